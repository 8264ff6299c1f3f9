-- The rules for reading typed text that held when a macro was saved. It keeps that reading.
ALTER TABLE macros ADD COLUMN edition BIGINT NOT NULL DEFAULT 1;

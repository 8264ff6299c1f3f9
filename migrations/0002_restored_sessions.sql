-- A game session that was open in a restored backup may have ended since, and shown its seed.
ALTER TABLE sessions ADD COLUMN restored BIGINT NOT NULL DEFAULT 0;

-- One row, which on PostgreSQL names the table and the transaction that wrote it. Restoring a
-- dump changes both and not the mark.
CREATE TABLE home (
    mark TEXT NOT NULL
);
INSERT INTO home (mark) VALUES ('');

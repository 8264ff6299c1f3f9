-- The code of the language that a server chose for all its replies, such as pt-BR. Empty for none.
ALTER TABLE servers ADD COLUMN language TEXT NOT NULL DEFAULT '';

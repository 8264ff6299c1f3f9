-- For a public follow-up, the number of the roll that it follows.
ALTER TABLE rolls ADD COLUMN parent BIGINT;
-- The character that the roller was playing, by its name at the time.
ALTER TABLE rolls ADD COLUMN character_name TEXT;

-- For a follow-up, the roll that its chain began with.
ALTER TABLE interactions ADD COLUMN first_id BIGINT;
ALTER TABLE interactions ADD COLUMN first_position BIGINT;

-- Something that can be rolled only once, such as a push or a player's entry in a group roll.
ALTER TABLE interactions ADD COLUMN claim_id BIGINT;
ALTER TABLE interactions ADD COLUMN claim_place BIGINT;
CREATE UNIQUE INDEX interactions_by_claim ON interactions (claim_id, claim_place)
    WHERE claim_id IS NOT NULL;

-- Its macros have the scope 'character'.
CREATE TABLE characters (
    -- The id of the interaction that created it.
    id       BIGINT PRIMARY KEY,
    user_id  BIGINT NOT NULL,
    name     TEXT NOT NULL,
    name_key BIGINT NOT NULL,
    UNIQUE (user_id, name_key)
);

-- Who plays which character where.
CREATE TABLE playing (
    channel_id   BIGINT NOT NULL,
    user_id      BIGINT NOT NULL,
    character_id BIGINT NOT NULL REFERENCES characters (id) ON DELETE CASCADE,
    PRIMARY KEY (channel_id, user_id)
);
CREATE INDEX playing_by_character ON playing (character_id);

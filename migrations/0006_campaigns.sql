-- From here on, channel_id names a log, by the channel that it began in. Only in button_state and
-- campaign_channels is it the channel itself.

-- Where it was rolled, and the public message that shows it.
ALTER TABLE interactions ADD COLUMN rolled_in BIGINT NOT NULL DEFAULT 0;
ALTER TABLE interactions ADD COLUMN message_id BIGINT;
UPDATE interactions SET rolled_in = channel_id;
CREATE INDEX interactions_by_place ON interactions (rolled_in, channel_id);

CREATE TABLE campaigns (
    log_id     BIGINT PRIMARY KEY REFERENCES channels (id) ON DELETE CASCADE,
    server_id  BIGINT NOT NULL,
    name       TEXT NOT NULL,
    name_key   BIGINT NOT NULL,
    starter_id BIGINT,
    UNIQUE (server_id, name_key)
);
CREATE INDEX campaigns_by_starter ON campaigns (starter_id);

-- A public thread without a row goes with its parent.
CREATE TABLE campaign_channels (
    channel_id BIGINT PRIMARY KEY,
    server_id  BIGINT NOT NULL,
    -- NULL once it has left, so that it does not join again by itself.
    log_id     BIGINT REFERENCES campaigns (log_id) ON DELETE CASCADE
);
CREATE INDEX campaign_channels_by_log ON campaign_channels (log_id);
CREATE INDEX campaign_channels_by_server ON campaign_channels (server_id);

-- A player's display name at their latest public roll.
CREATE TABLE names (
    user_id  BIGINT NOT NULL,
    -- The server or, outside one, the channel.
    place_id BIGINT NOT NULL,
    name     TEXT NOT NULL,
    PRIMARY KEY (user_id, place_id)
);

-- The index behind a search for text. A block is the rolls that share number / 256, and gets its
-- row once the log has moved past it.
CREATE TABLE roll_texts (
    channel_id BIGINT NOT NULL REFERENCES channels (id) ON DELETE CASCADE,
    block      BIGINT NOT NULL,
    -- Each different text on a line, without case. NULL until the block has been read.
    words      TEXT,
    -- JSON: for each line, the number % 256 of its rolls.
    places     TEXT,
    PRIMARY KEY (channel_id, block)
);
CREATE INDEX roll_texts_unread ON roll_texts (channel_id, block) WHERE words IS NULL;
INSERT INTO roll_texts (channel_id, block)
    SELECT DISTINCT r.channel_id, r.number / 256 FROM rolls r JOIN channels c ON c.id = r.channel_id
    WHERE r.number / 256 < c.last_number / 256;

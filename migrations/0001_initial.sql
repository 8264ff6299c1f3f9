-- Runs unchanged on SQLite and PostgreSQL. Ids are Discord's, as signed 64-bit integers; times are
-- seconds since 1970; flags are 0 or 1. docs/storage.md describes every table.

CREATE TABLE servers (
    id        BIGINT PRIMARY KEY,
    gm_role   BIGINT,
    dialect   TEXT NOT NULL DEFAULT 'standard',
    keep_days BIGINT,
    -- Whether the bot is in the server. A user install reaches servers that it never joined.
    member    BIGINT NOT NULL DEFAULT 0,
    left_at   BIGINT
);

-- Whatever changes a channel's log locks its row first.
CREATE TABLE channels (
    id          BIGINT PRIMARY KEY,
    server_id   BIGINT,
    last_number BIGINT NOT NULL DEFAULT 0,
    last_seat   BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX channels_by_server ON channels (server_id);

CREATE TABLE sessions (
    -- The id of the interaction that started it.
    id         BIGINT PRIMARY KEY,
    channel_id BIGINT NOT NULL,
    number     BIGINT NOT NULL,
    name       TEXT,
    name_key   BIGINT,
    gm_id      BIGINT,
    started_at BIGINT NOT NULL,
    ended_at   BIGINT,
    seed       BYTEA NOT NULL,
    head       BYTEA NOT NULL,
    covered    BIGINT NOT NULL DEFAULT 0,
    rolls      BIGINT NOT NULL DEFAULT 0,
    hidden     BIGINT NOT NULL DEFAULT 0,
    UNIQUE (channel_id, number)
);
CREATE UNIQUE INDEX sessions_open ON sessions (channel_id) WHERE ended_at IS NULL;
CREATE INDEX sessions_by_gm ON sessions (gm_id) WHERE gm_id IS NOT NULL;

CREATE TABLE interactions (
    id           BIGINT PRIMARY KEY,
    server_id    BIGINT,
    channel_id   BIGINT NOT NULL,
    user_id      BIGINT NOT NULL,
    rolled_at    BIGINT NOT NULL,
    session_id   BIGINT,
    visibility   TEXT NOT NULL,
    -- The GM who may view and reveal a gm or blind roll.
    gm_id        BIGINT,
    revealed     BIGINT NOT NULL DEFAULT 0,
    rules        BIGINT NOT NULL,
    script       TEXT NOT NULL,
    first_number BIGINT,
    rolls        BIGINT NOT NULL
);
CREATE INDEX interactions_by_time ON interactions (channel_id, rolled_at);
CREATE INDEX interactions_by_user ON interactions (user_id, channel_id, id);
CREATE INDEX interactions_by_gm ON interactions (gm_id) WHERE gm_id IS NOT NULL;

-- A *_key is the first 8 bytes of a text's SHA-256, which keeps index entries short.
CREATE TABLE rolls (
    interaction_id BIGINT NOT NULL REFERENCES interactions (id) ON DELETE CASCADE,
    position       BIGINT NOT NULL,
    channel_id     BIGINT NOT NULL,
    -- NULL for a hidden roll, which no reading of the log can then reach.
    number         BIGINT,
    user_id        BIGINT NOT NULL,
    session_id     BIGINT,
    expression_key BIGINT NOT NULL,
    label_key      BIGINT,
    expression     TEXT NOT NULL,
    label          TEXT,
    total          BIGINT NOT NULL,
    success        BIGINT,
    outcome        TEXT,
    -- JSON: [[sides, face], ...]
    draws          TEXT NOT NULL,
    -- In billionths, so that sums can be taken apart again without rounding.
    luck_rank      BIGINT,
    luck_variance  BIGINT,
    PRIMARY KEY (interaction_id, position)
);
CREATE UNIQUE INDEX rolls_by_number ON rolls (channel_id, number);
CREATE INDEX rolls_by_user ON rolls (channel_id, user_id, number);
CREATE INDEX rolls_by_expression ON rolls (channel_id, expression_key, number);
CREATE INDEX rolls_by_label ON rolls (channel_id, label_key, number) WHERE label_key IS NOT NULL;
CREATE INDEX rolls_by_session ON rolls (channel_id, session_id, number) WHERE session_id IS NOT NULL;

-- Which public rolls drew which size of die.
CREATE TABLE roll_dice (
    channel_id BIGINT NOT NULL,
    sides      BIGINT NOT NULL,
    number     BIGINT NOT NULL,
    PRIMARY KEY (channel_id, sides, number)
);

-- A game session's hash chain. Erasing a roll leaves only its leaf.
CREATE TABLE links (
    session_id     BIGINT NOT NULL,
    position       BIGINT NOT NULL,
    leaf           BYTEA NOT NULL,
    interaction_id BIGINT,
    salt           BYTEA,
    PRIMARY KEY (session_id, position)
);
CREATE INDEX links_by_interaction ON links (interaction_id) WHERE interaction_id IS NOT NULL;

-- The next three tables count public rolls twice: under session_id 0 for the whole log, and under
-- their game session.

-- A row here is all that ties a seat's face counts to a user. It goes with their last roll.
CREATE TABLE players (
    channel_id       BIGINT NOT NULL,
    session_id       BIGINT NOT NULL,
    user_id          BIGINT NOT NULL,
    seat             BIGINT NOT NULL,
    rolls            BIGINT NOT NULL,
    scored           BIGINT NOT NULL,
    rank_sum         BIGINT NOT NULL,
    variance_sum     BIGINT NOT NULL,
    d20s             BIGINT NOT NULL,
    last_face        BIGINT NOT NULL,
    run              BIGINT NOT NULL,
    longest_ones     BIGINT NOT NULL,
    longest_twenties BIGINT NOT NULL,
    PRIMARY KEY (channel_id, session_id, user_id)
);

-- Up to 100 sides a bin is one face. Above that it is ceil(sides / 100) faces. Bins count from 0.
CREATE TABLE faces (
    channel_id BIGINT NOT NULL,
    session_id BIGINT NOT NULL,
    sides      BIGINT NOT NULL,
    seat       BIGINT NOT NULL,
    bin        BIGINT NOT NULL,
    times      BIGINT NOT NULL,
    PRIMARY KEY (channel_id, session_id, sides, seat, bin)
);

CREATE TABLE totals (
    channel_id     BIGINT NOT NULL,
    session_id     BIGINT NOT NULL,
    expression_key BIGINT NOT NULL,
    user_id        BIGINT NOT NULL,
    total          BIGINT NOT NULL,
    times          BIGINT NOT NULL,
    PRIMARY KEY (channel_id, session_id, expression_key, user_id, total)
);
CREATE INDEX totals_emptied ON totals (channel_id, times) WHERE times = 0;

CREATE TABLE macros (
    -- 'user' or 'server'
    scope    TEXT NOT NULL,
    owner_id BIGINT NOT NULL,
    name     TEXT NOT NULL,
    -- As typed, in this dialect.
    script   TEXT NOT NULL,
    dialect  TEXT NOT NULL,
    PRIMARY KEY (scope, owner_id, name)
);

-- What a button needs when it does not fit the button's own id.
CREATE TABLE button_state (
    interaction_id BIGINT PRIMARY KEY,
    server_id      BIGINT,
    channel_id     BIGINT NOT NULL,
    user_id        BIGINT NOT NULL,
    saved_at       BIGINT NOT NULL,
    state          TEXT NOT NULL
);
CREATE INDEX button_state_by_user ON button_state (user_id);
CREATE INDEX button_state_by_channel ON button_state (channel_id);
CREATE INDEX button_state_by_time ON button_state (saved_at);

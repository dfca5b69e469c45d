-- Matches

ALTER TABLE challenges ADD COLUMN first_to INTEGER;
ALTER TABLE games ADD COLUMN first_to INTEGER;                   -- the wins that take the game's match, if it is in one
ALTER TABLE games ADD COLUMN x_wins INTEGER NOT NULL DEFAULT 0;  -- the match's score before this game
ALTER TABLE games ADD COLUMN o_wins INTEGER NOT NULL DEFAULT 0;

-- The dice of a match's next game, until that begins. Its key is that of the game before it, plus one.
CREATE TABLE next_games (
    key  INTEGER PRIMARY KEY,
    seed BLOB NOT NULL
) STRICT;

-- Playing on from a review

ALTER TABLE challenges ADD COLUMN from_game INTEGER;   -- the key of the game that is taken up
ALTER TABLE challenges ADD COLUMN from_choice INTEGER; -- at which of its real choices, counted from 0
ALTER TABLE games ADD COLUMN given INTEGER NOT NULL DEFAULT 0; -- how many lines of the log come from that game

-- The server against the computer

ALTER TABLE games ADD COLUMN crowd TEXT; -- the side that the whole server plays

CREATE TABLE crowds (
    id          INTEGER PRIMARY KEY,        -- rises with each game
    game        INTEGER NOT NULL UNIQUE,    -- the game's key
    server      INTEGER NOT NULL,
    vote_length TEXT NOT NULL,
    shown_at    INTEGER NOT NULL DEFAULT 0, -- when the board was last told to show the count
    last_count  TEXT                        -- how the latest vote went, as JSON
) STRICT;
CREATE INDEX crowds_by_server ON crowds (server);

CREATE TABLE votes (
    game          INTEGER NOT NULL,
    revision      INTEGER NOT NULL, -- the game's, at that choice
    player        INTEGER NOT NULL REFERENCES players,
    house         INTEGER NOT NULL,
    cast_at       INTEGER NOT NULL, -- the earliest on a choice starts its timer
    downtime_seen INTEGER NOT NULL,
    was_best      INTEGER,          -- NULL until it is counted
    PRIMARY KEY (game, revision, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX votes_by_player ON votes (player);

-- The rating against the computer

ALTER TABLE careers ADD COLUMN computer_value REAL;
ALTER TABLE careers ADD COLUMN computer_deviation REAL;
ALTER TABLE careers ADD COLUMN computer_volatility REAL;
DELETE FROM standings WHERE board = 'computer';
INSERT OR IGNORE INTO jobs (kind, subject, priority, due_at)
SELECT DISTINCT 'computer-rating', player, 3, 0 FROM scores WHERE kind IN ('novice', 'scribe', 'vizier', 'pharaoh');

-- Times are seconds since 1970. Discord's ids are stored as signed 64-bit integers.

-- Marks the file as ours: "SENT".
PRAGMA application_id = 0x53454E54;

-- Games refer to a player by this key alone, so that the person can be erased and the games kept.
CREATE TABLE players (
    key INTEGER PRIMARY KEY AUTOINCREMENT
) STRICT;

-- The only table that says who a player is. Nothing may refer to it: erasing rewrites it whole.
CREATE TABLE people (
    player       INTEGER PRIMARY KEY REFERENCES players,
    discord_id   INTEGER NOT NULL UNIQUE,
    name         TEXT NOT NULL,
    username     TEXT NOT NULL,
    throw_button INTEGER NOT NULL DEFAULT 0,
    pings        INTEGER NOT NULL DEFAULT 1,
    challenges   INTEGER NOT NULL DEFAULT 1,
    twists_met   INTEGER NOT NULL DEFAULT 0,
    newcomer     INTEGER NOT NULL DEFAULT 1,
    nicknames    TEXT NOT NULL -- a JSON object, by server id
) STRICT;

-- An accepted challenge is deleted; its key and seed go on in the game. A declined or withdrawn one
-- stays, closed, until it expires, so that repeating it does not ping again.
CREATE TABLE challenges (
    key          INTEGER NOT NULL UNIQUE,
    challenger   INTEGER NOT NULL REFERENCES players,
    opponent     INTEGER REFERENCES players, -- with no opponent and no level, anyone may accept
    level        TEXT,
    rules        TEXT NOT NULL,
    pieces       INTEGER NOT NULL,
    streak_limit INTEGER NOT NULL,
    clock        TEXT NOT NULL,
    rated        INTEGER NOT NULL,
    seed         BLOB NOT NULL,
    server       INTEGER,
    channel      INTEGER NOT NULL,
    locale       TEXT NOT NULL,
    has_bot      INTEGER NOT NULL,
    can_post     INTEGER NOT NULL,
    can_attach   INTEGER NOT NULL,
    message      INTEGER,
    rematch_of   INTEGER,
    open         INTEGER NOT NULL DEFAULT 1,
    expires_at   INTEGER NOT NULL
) STRICT;
CREATE INDEX challenges_by_challenger ON challenges (challenger);
CREATE INDEX challenges_by_opponent ON challenges (opponent);
CREATE INDEX challenges_by_expiry ON challenges (expires_at);
CREATE INDEX challenges_by_rematch ON challenges (rematch_of) WHERE rematch_of IS NOT NULL;

CREATE TABLE games (
    number         INTEGER PRIMARY KEY AUTOINCREMENT,
    key            INTEGER NOT NULL UNIQUE, -- random, and in every button
    revision       INTEGER NOT NULL,
    rules_revision INTEGER NOT NULL,
    rules          TEXT NOT NULL,
    pieces         INTEGER NOT NULL,
    streak_limit   INTEGER NOT NULL,
    clock          TEXT NOT NULL,
    rated          INTEGER NOT NULL, -- as the challenge asked
    stakes         TEXT NOT NULL,    -- what the game counts for
    seed           BLOB NOT NULL,
    salt           INTEGER NOT NULL,
    x_player       INTEGER, -- null on the computer's side
    o_player       INTEGER,
    level          TEXT,
    server         INTEGER,
    channel        INTEGER NOT NULL,
    locale         TEXT NOT NULL,
    has_bot        INTEGER NOT NULL,
    can_post       INTEGER NOT NULL,
    can_attach     INTEGER NOT NULL,
    board_message  INTEGER,
    rematch_of     INTEGER,
    began_at       INTEGER NOT NULL,
    mover          TEXT,    -- null once the game is over
    waiting_since  INTEGER NOT NULL,
    reminded       INTEGER NOT NULL DEFAULT 0,
    call_off_by    TEXT,
    wake_at        INTEGER, -- never later than the game's next timer; null when none is left
    ended_at       INTEGER,
    winner         TEXT,
    ending         TEXT,
    analysed       INTEGER NOT NULL DEFAULT 0,
    log            TEXT NOT NULL DEFAULT ''
) STRICT;
CREATE INDEX games_by_timer ON games (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX games_by_rematch ON games (rematch_of) WHERE rematch_of IS NOT NULL;

-- A person's part in a game: what finds their games, and what the game did to their rating.
CREATE TABLE seats (
    player        INTEGER NOT NULL REFERENCES players,
    game          INTEGER NOT NULL,
    server        INTEGER,
    ended_at      INTEGER,
    rating_before REAL,
    rating_after  REAL,
    PRIMARY KEY (player, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_end ON seats (player, ended_at);
CREATE INDEX seats_by_server ON seats (player, server, ended_at);

CREATE TABLE careers (
    player        INTEGER PRIMARY KEY REFERENCES players,
    games         INTEGER NOT NULL,
    wins          INTEGER NOT NULL,
    streak        INTEGER NOT NULL,
    best_streak   INTEGER NOT NULL,
    opponents     INTEGER NOT NULL,
    days          INTEGER NOT NULL,
    last_day      INTEGER NOT NULL,
    rule_sets_won INTEGER NOT NULL,
    run_level     TEXT,
    run           INTEGER NOT NULL,
    analysed      INTEGER NOT NULL,
    mistakes      REAL NOT NULL
) STRICT;

-- Wins and losses. `kind` is a rule set, for games between people, or a level of the computer.
CREATE TABLE scores (
    player INTEGER NOT NULL REFERENCES players,
    kind   TEXT NOT NULL,
    wins   INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    PRIMARY KEY (player, kind)
) STRICT, WITHOUT ROWID;

CREATE TABLE rivalries (
    player   INTEGER NOT NULL REFERENCES players,
    opponent INTEGER NOT NULL,
    wins     INTEGER NOT NULL,
    losses   INTEGER NOT NULL,
    earned   INTEGER NOT NULL, -- some game between them counted toward medals
    PRIMARY KEY (player, opponent)
) STRICT, WITHOUT ROWID;

CREATE TABLE medals (
    player    INTEGER NOT NULL REFERENCES players,
    medal     TEXT NOT NULL,
    game      INTEGER,
    earned_at INTEGER NOT NULL,
    PRIMARY KEY (player, medal)
) STRICT, WITHOUT ROWID;

CREATE TABLE ratings (
    player     INTEGER NOT NULL REFERENCES players,
    server     INTEGER NOT NULL,
    value      REAL NOT NULL,
    deviation  REAL NOT NULL,
    volatility REAL NOT NULL,
    wins       INTEGER NOT NULL,
    losses     INTEGER NOT NULL,
    PRIMARY KEY (player, server)
) STRICT, WITHOUT ROWID;

-- One row of one leaderboard. `board` is rating, wins, medals, computer, or a month such as 202612.
CREATE TABLE standings (
    player INTEGER NOT NULL REFERENCES players,
    server INTEGER NOT NULL,
    board  TEXT NOT NULL,
    score  INTEGER NOT NULL,
    hidden INTEGER NOT NULL, -- repeats hidden_members, so that a page is read from the index alone
    PRIMARY KEY (player, server, board)
) STRICT, WITHOUT ROWID;
CREATE INDEX standings_in_order ON standings (server, board, hidden, score DESC, player);

CREATE TABLE servers (
    server   INTEGER PRIMARY KEY,
    rules    TEXT,
    pieces   INTEGER,
    clock    TEXT,
    language TEXT,
    channels TEXT NOT NULL -- a JSON list of where games may start; anywhere, if it is empty
) STRICT;

CREATE TABLE hidden_members (
    player INTEGER NOT NULL REFERENCES players,
    server INTEGER NOT NULL,
    PRIMARY KEY (player, server)
) STRICT, WITHOUT ROWID;
CREATE INDEX hidden_members_by_server ON hidden_members (server);

-- When the bot was last connected.
CREATE TABLE heartbeat (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    at       INTEGER NOT NULL
) STRICT;

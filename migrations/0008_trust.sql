-- Restoring

ALTER TABLE heartbeat ADD COLUMN count INTEGER NOT NULL DEFAULT 0; -- repeated in a file beside the database

-- Servers

-- The panel's channel and that of the announcements are two settings.
ALTER TABLE servers ADD COLUMN panel INTEGER;
UPDATE servers SET panel = iif(has_panel, home, NULL), home = iif(announces, home, NULL);
ALTER TABLE servers RENAME COLUMN home TO announcements;
ALTER TABLE servers RENAME COLUMN home_locale TO locale;
ALTER TABLE servers DROP COLUMN has_panel;
ALTER TABLE servers DROP COLUMN announces;
CREATE INDEX bars_by_server ON bars (server);

-- Games that move

ALTER TABLE games ADD COLUMN fallback_is_shared INTEGER NOT NULL DEFAULT 0; -- both players can be reached there
ALTER TABLE games ADD COLUMN unreached TEXT;       -- the side that has not been seen in the game's channel
ALTER TABLE games ADD COLUMN last_seen_in INTEGER; -- the channel where that side was
ALTER TABLE games ADD COLUMN x_manages INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN o_manages INTEGER NOT NULL DEFAULT 0;

-- Leaderboards

ALTER TABLE standings ADD COLUMN played_at INTEGER NOT NULL DEFAULT 0; -- the end of the latest game behind a rating
UPDATE standings SET played_at = ifnull((
    SELECT max(ended_at) FROM seats
    WHERE (seats.player, seats.server) = (standings.player, standings.server) AND rating_after IS NOT NULL
), 0) WHERE board = 'rating';
UPDATE standings SET hidden = 1 WHERE (player, server) IN (SELECT player, server FROM bars);
DROP INDEX standings_in_order;
CREATE INDEX standings_in_order ON standings (server, board, hidden, score DESC, player, played_at);

-- Totals are worked out again where they hold a game that does not count.
INSERT OR IGNORE INTO jobs (kind, subject, priority, due_at)
SELECT 'recount', player, 3, 0 FROM people WHERE player IN (
    SELECT x_player FROM games WHERE voided_by IS NOT NULL AND winner IS NOT NULL
    UNION SELECT o_player FROM games WHERE voided_by IS NOT NULL AND winner IS NOT NULL
    UNION SELECT player FROM judgements JOIN games ON number = game WHERE NOT analysed
);

-- People

-- The blank rows of `identities`, which a card of that length or less can take.
CREATE TABLE free_slots (
    length INTEGER NOT NULL,
    slot   INTEGER NOT NULL,
    PRIMARY KEY (length, slot)
) STRICT, WITHOUT ROWID;
INSERT INTO free_slots SELECT length(card), slot FROM identities WHERE slot NOT IN (SELECT slot FROM people);

-- Someone who erased their data during a Swiss, under their reserved key. They cannot join it again.
CREATE TABLE former_entrants (
    player     INTEGER NOT NULL REFERENCES players,
    tournament INTEGER NOT NULL,
    PRIMARY KEY (player, tournament)
) STRICT, WITHOUT ROWID;

ALTER TABLE reserved_keys DROP COLUMN erased_at;
DELETE FROM daily_runs WHERE player NOT IN (SELECT player FROM people);
CREATE INDEX shared_runs ON daily_runs (day) WHERE shared_in IS NOT NULL;
DROP VIEW marked;

-- Time zones

ALTER TABLE servers ADD COLUMN timezone TEXT; -- null is UTC

-- Announcements

ALTER TABLE announcements ADD COLUMN due_at INTEGER;        -- null is at once
ALTER TABLE announcements ADD COLUMN refused_since INTEGER; -- when its channel first refused it

-- The servers that get a message each morning. Days are counted from 1970, in the server's zone.
CREATE TABLE mornings (
    server      INTEGER PRIMARY KEY,
    last_day    INTEGER NOT NULL, -- the last morning that has been dealt with
    awake_until INTEGER NOT NULL  -- the last morning that gets one, unless somebody plays
) STRICT;
INSERT INTO mornings SELECT server, ifnull((SELECT at / 86400 FROM heartbeat), 0), max(day) + 7
FROM daily_days JOIN servers USING (server) WHERE announces GROUP BY server;
INSERT INTO jobs (kind, subject, priority, due_at) SELECT 'morning', server, 3, 0 FROM mornings;
-- The next morning's message has these scores.
DELETE FROM announcements WHERE kind = 'digest';

-- The latest invitation of the bot to each server, if it was welcomed.
CREATE TABLE welcomes (
    server    INTEGER PRIMARY KEY,
    joined_at INTEGER NOT NULL,
    channel   INTEGER NOT NULL,
    locale    TEXT NOT NULL
) STRICT;
-- A server that had the bot before this upgrade gets no welcome.
CREATE TABLE first_welcome (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    after    INTEGER NOT NULL
) STRICT;
INSERT INTO first_welcome SELECT 1, ifnull((SELECT at FROM heartbeat), 0);

-- Tournaments

ALTER TABLE tournaments ADD COLUMN repeat TEXT NOT NULL DEFAULT 'never';
ALTER TABLE tournaments ADD COLUMN zone TEXT;                            -- if the manager named one with the start
ALTER TABLE tournaments ADD COLUMN series INTEGER NOT NULL DEFAULT 0;    -- the same for all in a series
ALTER TABLE tournaments ADD COLUMN series_began INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN series_stop TEXT;                     -- why none follows this one
ALTER TABLE tournaments ADD COLUMN is_cut_short INTEGER NOT NULL DEFAULT 0; -- by End now
ALTER TABLE tournaments ADD COLUMN thread_of INTEGER;                    -- if its channel is a thread
ALTER TABLE tournaments RENAME COLUMN empty_weeks TO empty_runs;
UPDATE tournaments SET repeat = iif(weekly, 'weekly', 'never'), series_began = starts_at, series = iif(weekly, (
    SELECT min(key) FROM tournaments other WHERE other.weekly AND (other.starts_at - tournaments.starts_at) % 604800 = 0
        AND (other.server, other.channel, other.name) = (tournaments.server, tournaments.channel, tournaments.name)
), key);
ALTER TABLE tournaments DROP COLUMN weekly;
-- A thread's parent was not stored, but it was one of the channels that allow games.
UPDATE tournaments SET thread_of = (SELECT channels ->> 0 FROM servers WHERE server = tournaments.server)
WHERE threads = 'needless';

-- A title can be shared.
ALTER TABLE entrants ADD COLUMN is_champion INTEGER NOT NULL DEFAULT 0;
UPDATE entrants SET is_champion = 1 WHERE (tournament, player) IN (SELECT key, champion FROM tournaments);
ALTER TABLE tournaments DROP COLUMN champion;
ALTER TABLE tournaments ADD COLUMN keeps_its_tie_break INTEGER NOT NULL DEFAULT 0;
UPDATE tournaments SET keeps_its_tie_break = 1 WHERE stage = 'finished' AND format = 'swiss';

-- The tournament was ended first, and this game went on as an ordinary one.
ALTER TABLE pairings ADD COLUMN is_dropped INTEGER NOT NULL DEFAULT 0;

INSERT INTO announcements (key, server, kind, subject, due_at)
SELECT random(), server, 'soon', key, starts_at - 1800 FROM tournaments WHERE stage = 'open';
INSERT INTO jobs (kind, subject, priority, due_at) SELECT 'announcement', key, 3, due_at FROM announcements WHERE kind = 'soon';

-- A game that is unfinished at its deadline is played out, so nothing counts who kept it waiting.
ALTER TABLE games DROP COLUMN round;
ALTER TABLE games DROP COLUMN round_reminder;
ALTER TABLE games DROP COLUMN x_waited;
ALTER TABLE games DROP COLUMN o_waited;
ALTER TABLE games DROP COLUMN waiting_for;

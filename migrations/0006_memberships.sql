-- The servers that have added the bot. While it is out of one, that server's clocks stand still.
CREATE TABLE memberships (
    server    INTEGER PRIMARY KEY,
    away_for  INTEGER,                    -- the seconds since the bot was removed, less its downtime; null while it is in
    downtime  INTEGER NOT NULL DEFAULT 0, -- the seconds of all its absences together
    back_at   INTEGER NOT NULL DEFAULT 0  -- the end of the latest absence, so far
) STRICT;

CREATE INDEX games_by_server ON games (server) WHERE server IS NOT NULL AND has_bot;

-- The servers in which the bot has been able to post. The next login shows which have removed it since.
-- A server that installed only the commands is never listed by Discord, so it must not be among them.
INSERT INTO memberships (server)
SELECT server FROM games WHERE server IS NOT NULL AND has_bot AND (has_clock OR can_post)
UNION SELECT server FROM servers WHERE home IS NOT NULL
UNION SELECT server FROM tournaments WHERE can_post;

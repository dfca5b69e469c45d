//! Tournaments, each read and written whole.

use serde_json::{Value, json};
use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::columns::{self, one_of, required};
use super::connection::{Connection, Rows, Writer};
use super::error::Result;
use super::people::{join_person, person_columns, read_seat};
use crate::domain::tournament::{
    Entrant, Format, Pairing, Plan, Presence, Progress, RoundLength, Stage, Tournament,
};
use crate::domain::{Key, PlayerKey, ServerId, Threads};

impl<C: Connection> Rows<C> {
    /// Read it in a snapshot or a transaction, so that its parts agree.
    pub(crate) async fn tournament(&mut self, key: Key) -> Result<Option<Tournament>> {
        let query = sqlx::query("SELECT * FROM tournaments WHERE key = ?").bind(key);
        let Some(row) = query.fetch_optional(self.db()).await? else { return Ok(None) };
        let entrants = sqlx::query(concat!(
            "SELECT e.player, presence, ",
            person_columns!("p"),
            " FROM entrants e",
            join_person!("p", "e.player"),
            "WHERE tournament = ? ORDER BY seed"
        ));
        let entrants =
            entrants.bind(key).fetch_all(self.db()).await?.iter().map(read_entrant).collect::<Result<_>>()?;
        let pairings = sqlx::query(
            "SELECT p.*, g.number, g.ended_at IS NOT NULL AS has_ended,
                 CASE WHEN voided_by IS NULL THEN CASE winner WHEN 'x' THEN x_player WHEN 'o' THEN o_player END END AS victor
             FROM pairings p LEFT JOIN games g ON g.key = p.key WHERE p.tournament = ? ORDER BY p.round, place",
        );
        let pairings =
            pairings.bind(key).fetch_all(self.db()).await?.iter().map(read_pairing).collect::<Result<_>>()?;
        read_tournament(&row, entrants, pairings).map(Some)
    }

    /// The server's that are running, those that are open, the soonest first, and the last that has ended.
    pub(crate) async fn current_tournaments(&mut self, server: ServerId) -> Result<Vec<Tournament>> {
        let query = sqlx::query_scalar(
            "SELECT key FROM tournaments WHERE server = ?1 AND (stage IN ('open', 'running') OR key = (
                 SELECT key FROM tournaments WHERE server = ?1 AND stage IN ('finished', 'stranded')
                 ORDER BY round_ends DESC LIMIT 1))
             ORDER BY stage != 'running', stage != 'open', starts_at",
        );
        let keys = query.bind(server).fetch_all(self.db()).await?;
        self.tournaments(keys).await
    }

    /// Those that the player has entered: all of them, or those that are not over.
    pub(crate) async fn tournaments_of(
        &mut self,
        player: PlayerKey,
        with_past: bool,
    ) -> Result<Vec<Tournament>> {
        let query = sqlx::query_scalar(
            "SELECT key FROM entrants JOIN tournaments ON key = tournament
             WHERE player = ? AND (? OR stage IN ('open', 'running')) ORDER BY starts_at DESC",
        );
        let keys = query.bind(player).bind(with_past).fetch_all(self.db()).await?;
        self.tournaments(keys).await
    }

    pub(crate) async fn tournament_of_pairing(&mut self, pairing: Key) -> Result<Option<Key>> {
        let query = sqlx::query_scalar("SELECT tournament FROM pairings WHERE key = ?");
        Ok(query.bind(pairing).fetch_optional(self.db()).await?)
    }

    async fn tournaments(&mut self, keys: Vec<Key>) -> Result<Vec<Tournament>> {
        let mut tournaments = Vec::new();
        for key in keys {
            tournaments.extend(self.tournament(key).await?);
        }
        Ok(tournaments)
    }
}

impl Writer {
    pub(crate) async fn insert_tournament(&mut self, tournament: &Tournament) -> Result<()> {
        let Tournament { plan, venue, .. } = tournament;
        sqlx::query(
            "INSERT INTO tournaments (key, name, format, rounds, round_length, rules, pieces, streak_limit, pace, clock,
                 rated, weekly, server, channel, locale, has_bot, can_post, can_attach, threads, starts_at, empty_weeks)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        )
        .bind(tournament.key)
        .bind(&plan.name)
        .bind(plan.format.id())
        .bind(plan.rounds)
        .bind(plan.round_length.id())
        .bind(plan.terms.rules().id())
        .bind(plan.terms.pieces())
        .bind(plan.terms.streak_limit())
        .bind(plan.terms.pace().id())
        .bind(plan.clock.id())
        .bind(plan.rated)
        .bind(plan.weekly)
        .bind(venue.server)
        .bind(venue.channel)
        .bind(&venue.locale)
        .bind(venue.has_bot)
        .bind(venue.can_post)
        .bind(venue.can_attach)
        .bind(tournament.threads.id())
        .bind(tournament.starts)
        .bind(tournament.empty_weeks)
        .execute(self.db())
        .await?;
        Ok(())
    }

    /// It must have been read in this transaction.
    pub(crate) async fn update_tournament(&mut self, tournament: &Tournament) -> Result<()> {
        let signed = |player: Option<PlayerKey>| player.map(|player| player.get().cast_signed());
        let entrants =
            tournament.entrants.iter().map(|it| json!([signed(Some(it.player)), it.presence.id()]));
        let pairings = tournament.pairings.iter().map(|pairing| {
            let (seed, walkover) = match pairing.progress {
                Progress::Unsealed(seed) => (Some(hex::encode(seed.0)), None),
                Progress::Unplayed(winner) => (None, signed(winner)),
                Progress::Playing(_) | Progress::Played(..) => (None, None),
            };
            let [one, other] = pairing.players.map(signed);
            json!([pairing.key.get().cast_signed(), pairing.round, one, other, seed, walkover])
        });
        sqlx::query(
            "UPDATE tournaments SET stage = ?2, last_round = ?3, round_ends = ?4, downtime_seen = ?5, champion = ?6,
                 notice = ?7, edition = ?8 WHERE key = ?1",
        )
        .bind(tournament.key)
        .bind(tournament.stage.id())
        .bind(tournament.last_round)
        .bind(tournament.round_ends)
        .bind(tournament.downtime_seen)
        .bind(tournament.champion)
        .bind(tournament.notice)
        .bind(tournament.edition)
        .execute(self.db())
        .await?;
        // As JSON, so that any number of rows take one trip to SQLite's thread. It is a query of its own since
        // sqlx counts the numbers that each statement skips, and binds no more once they outnumber the values.
        sqlx::query(
            "DELETE FROM entrants WHERE tournament = ?1;
             INSERT INTO entrants (tournament, player, seed, presence)
             SELECT ?1, value ->> 0, key, value ->> 1 FROM json_each(?2);
             REPLACE INTO pairings (key, tournament, round, place, one, other, seed, walkover)
             SELECT value ->> 0, ?1, value ->> 1, key, value ->> 2, value ->> 3, unhex(value ->> 4), value ->> 5
             FROM json_each(?3)",
        )
        .bind(tournament.key)
        .bind(entrants.collect::<Value>().to_string())
        .bind(pairings.collect::<Value>().to_string())
        .execute(self.db())
        .await?;
        Ok(())
    }
}

fn read_tournament(row: &SqliteRow, entrants: Vec<Entrant>, pairings: Vec<Pairing>) -> Result<Tournament> {
    Ok(Tournament {
        key: row.try_get("key")?,
        plan: Plan {
            name: row.try_get("name")?,
            format: required(row, "format", one_of(Format::ALL, Format::id))?,
            rounds: row.try_get("rounds")?,
            round_length: required(row, "round_length", one_of(RoundLength::ALL, RoundLength::id))?,
            terms: columns::terms(row)?,
            clock: columns::clock(row)?,
            rated: row.try_get("rated")?,
            weekly: row.try_get("weekly")?,
        },
        venue: columns::venue(row)?,
        threads: required(row, "threads", one_of(Threads::ALL, Threads::id))?,
        starts: row.try_get("starts_at")?,
        empty_weeks: row.try_get("empty_weeks")?,
        stage: required(row, "stage", one_of(Stage::ALL, Stage::id))?,
        last_round: row.try_get("last_round")?,
        round_ends: row.try_get("round_ends")?,
        downtime_seen: row.try_get("downtime_seen")?,
        champion: row.try_get("champion")?,
        notice: row.try_get("notice")?,
        edition: row.try_get("edition")?,
        entrants,
        pairings,
    })
}

fn read_entrant(row: &SqliteRow) -> Result<Entrant> {
    let presence = required(row, "presence", one_of(Presence::ALL, Presence::id))?;
    Ok(Entrant { player: row.try_get("player")?, seat: read_seat(row, "p")?, presence })
}

fn read_pairing(row: &SqliteRow) -> Result<Pairing> {
    let progress = match (row.try_get("number")?, row.try_get::<Option<&[u8]>, _>("seed")?) {
        (Some(game), _) if row.try_get("has_ended")? => Progress::Played(game, row.try_get("victor")?),
        (Some(game), _) => Progress::Playing(game),
        (None, Some(_)) => Progress::Unsealed(columns::seed(row)?),
        (None, None) => Progress::Unplayed(row.try_get("walkover")?),
    };
    let players = [row.try_get("one")?, row.try_get("other")?];
    Ok(Pairing { key: row.try_get("key")?, round: row.try_get("round")?, players, progress })
}

//! Loading and saving games.

use super::connection::{Connection, Rows, Writer};
use super::error::{Error, Result, Unreadable};
use super::game_row::{read_game, select_games, thread_id};
use super::people::{join_person, person_columns};
use crate::domain::{GameNumber, Key, MessageId, PlayerKey, SavedGame};
use crate::engine::Level;
use crate::game::{Seed, Time, Verdict};
use crate::rules::Side;

impl<C: Connection> Rows<C> {
    pub(crate) async fn game(&mut self, key: Key) -> Result<Option<SavedGame>> {
        let query = sqlx::query(select_games!("WHERE g.key = ?")).bind(key);
        query.fetch_optional(self.db()).await?.as_ref().map(read_game).transpose()
    }

    pub async fn game_numbered(&mut self, number: GameNumber) -> Result<Option<SavedGame>> {
        let query = sqlx::query(select_games!("WHERE g.number = ?")).bind(number);
        query.fetch_optional(self.db()).await?.as_ref().map(read_game).transpose()
    }

    /// The player's running games, oldest first. One that cannot be read does not fail the rest.
    pub(crate) async fn running_games(&mut self, player: PlayerKey) -> Result<Vec<Result<SavedGame>>> {
        let query = sqlx::query(select_games!(
            "WHERE g.number IN (SELECT game FROM seats INDEXED BY seats_in_order WHERE player = ? AND nth IS NULL)
             ORDER BY g.number"
        ));
        // The seat says that it is running, whatever a damaged row may say.
        let as_running = |error| match error {
            Error::Damaged(game) => Error::Damaged(Unreadable { is_running: true, ..game }),
            other => other,
        };
        Ok(query
            .bind(player)
            .fetch_all(self.db())
            .await?
            .iter()
            .map(|row| read_game(row).map_err(as_running))
            .collect())
    }

    pub(crate) async fn count_running_games(&mut self, player: PlayerKey) -> Result<u32> {
        let query = sqlx::query_scalar(
            "SELECT count(*) FROM seats INDEXED BY seats_in_order WHERE player = ? AND nth IS NULL",
        );
        Ok(query.bind(player).fetch_one(self.db()).await?)
    }

    /// The rematch of a game, while it is running.
    pub(crate) async fn running_rematch(&mut self, of: GameNumber) -> Result<Option<GameNumber>> {
        let query = sqlx::query_scalar("SELECT number FROM games WHERE rematch_of = ? AND ended_at IS NULL");
        Ok(query.bind(of).fetch_optional(self.db()).await?)
    }
}

impl Writer {
    /// Inserts the game with its seats, and gives it its number.
    pub(crate) async fn insert_game(&mut self, saved: &mut SavedGame) -> Result<()> {
        let (terms, venue, Seed(seed)) = (saved.game.terms(), &saved.place.venue, saved.game.sealed_seed());
        saved.number = sqlx::query_scalar(
            "INSERT INTO games (key, rules_revision, rules, pieces, streak_limit, clock, has_clock, rated, stakes, seed, salt,
                 x_player, o_player, level, server, has_bot, rematch_of, began_at,
                 tournament, round, revision, channel, locale, can_post, can_attach, waiting_since)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, 0, '', 0, 0, 0) RETURNING number",
        )
        .bind(saved.key)
        .bind(terms.revision())
        .bind(terms.rules().id())
        .bind(terms.pieces())
        .bind(terms.streak_limit())
        .bind(saved.clock.id())
        .bind(saved.has_clock)
        .bind(saved.asked_rated)
        .bind(saved.stakes.id())
        .bind(&seed[..])
        .bind(MessageId::new(saved.game.salt()))
        .bind(saved.seats.x.player())
        .bind(saved.seats.o.player())
        .bind(saved.level().map(Level::id))
        .bind(venue.server)
        .bind(venue.has_bot)
        .bind(saved.rematch_of)
        .bind(saved.game.began())
        .bind(saved.round.as_ref().map(|round| round.tournament))
        .bind(saved.round.as_ref().map(|round| round.round))
        .fetch_one(self.db())
        .await?;
        // Someone who plays both sides has one seat.
        for (_, person) in saved.people() {
            let seat = sqlx::query("INSERT OR IGNORE INTO seats (player, game, server) VALUES (?, ?, ?)");
            seat.bind(person.key).bind(saved.number).bind(venue.server).execute(self.db()).await?;
        }
        // The columns that change during a game are written in one place only.
        self.update_game(saved, true).await
    }

    /// Writes the game as its next version, unless it has been written since it was loaded.
    pub(crate) async fn update_game(&mut self, saved: &mut SavedGame, log_has_changed: bool) -> Result<()> {
        let (verdict, place, turn) = (saved.game.verdict(), &saved.place, saved.turn);
        let round = saved.round.as_deref();
        let written = sqlx::query(
            "UPDATE games SET version = version + 1, revision = ?, log = ifnull(?, log), mover = ?, call_off_by = ?,
                 pace = ?, speed_up = ?, ended_at = ?, winner = ?, ending = ?, analysed = ?,
                 waiting_since = ?, deadline = ?, warning = ?, extended = ?, downtime_seen = ?,
                 sealed_in = ?, channel = ?, locale = ?, can_post = ?, can_attach = ?, board_message = ?, edition = ?,
                 board_due = ?, x_ping_due = ?, o_ping_due = ?, fallback_channel = ?, fallback_asked_by = ?,
                 thread = ?, parent = ?, has_moved = ?, voided_by = ?, voided_own = ?,
                 round_ends = ?, round_reminder = ?, x_waited = ?, o_waited = ?, waiting_for = ?
             WHERE number = ? AND version = ?",
        )
        .bind(saved.revision)
        .bind(log_has_changed.then(|| saved.game.log()))
        .bind(saved.game.mover().map(Side::id))
        .bind(saved.call_off_by.map(Side::id))
        .bind(saved.game.terms().pace().id())
        .bind(saved.speed_up.id())
        .bind(saved.ended)
        .bind(verdict.and_then(Verdict::winner).map(Side::id))
        .bind(verdict.map(Verdict::id))
        .bind(saved.analysed)
        .bind(turn.since)
        .bind(turn.deadline)
        .bind(turn.warning as u8)
        .bind(turn.extended)
        .bind(saved.downtime_seen)
        .bind(Some(saved.sealed_in).filter(|&channel| channel != place.venue.channel))
        .bind(place.venue.channel)
        .bind(&place.venue.locale)
        .bind(place.venue.can_post)
        .bind(place.venue.can_attach)
        .bind(place.board)
        .bind(place.edition)
        .bind(place.board_due)
        .bind(place.pings_due.x)
        .bind(place.pings_due.o)
        .bind(place.fallback.map(|fallback| fallback.channel))
        .bind(place.fallback.map(|fallback| fallback.asked_by.id()))
        .bind(thread_id(place.thread))
        .bind(place.parent())
        .bind(place.has_moved)
        .bind(saved.voided.map(|voided| voided.by))
        .bind(saved.voided.is_some_and(|voided| voided.is_own))
        .bind(round.map(|round| round.ends))
        .bind(round.and_then(|round| round.reminder))
        .bind(round.map(|round| round.waited.x))
        .bind(round.map(|round| round.waited.o))
        .bind(round.and_then(|round| round.waiting_for).map(Side::id))
        .bind(saved.number)
        .bind(saved.version)
        .execute(self.db())
        .await?;
        saved.version += 1;
        (written.rows_affected() == 1).then_some(()).ok_or(Error::Conflict(saved.number))
    }

    /// Marks a game that cannot be read as void, and leaves the rest of its row for the host to look at.
    pub(crate) async fn void_game(&mut self, number: GameNumber, now: Time) -> Result<()> {
        let query = sqlx::query(
            "UPDATE games SET version = version + 1, ended_at = ?, ending = 'void', winner = NULL, mover = NULL
             WHERE number = ? AND ended_at IS NULL",
        );
        query.bind(now).bind(number).execute(self.db()).await?;
        Ok(())
    }
}

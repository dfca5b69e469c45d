//! Loading and saving games.

use sqlx::sqlite::SqliteRow;
use sqlx::{Row, SqliteExecutor};

use super::columns::{self, by_name, optional, required};
use super::people::{PERSON_COLUMNS, read_person_at};
use super::{Error, GameNumber, Key, MessageId, PlayerKey, Result, SavedGame, Seat, Store, results};
use crate::game::{Dice, Game, MINUTE, Phase, Reminded, Time, Verdict, Wait};
use crate::honours::Stakes;
use crate::rules::{BySide, Side};

/// A query for the rows that [`read_game`] takes; the games are `g`.
macro_rules! select_games {
    ($rest:literal) => {
        concat!(
            "SELECT x.*, o.*, g.* FROM games g
             LEFT JOIN people x ON x.player = g.x_player LEFT JOIN people o ON o.player = g.o_player ",
            $rest
        )
    };
}
pub(super) use select_games;

/// How long after its end a game wakes, in case the bot died before showing and analysing it.
const WRAP_UP_AFTER: i64 = MINUTE;

impl Store {
    pub async fn game(&self, key: Key) -> Result<Option<SavedGame>> {
        let query = sqlx::query(select_games!("WHERE g.key = ?")).bind(key);
        query.fetch_optional(&self.readers).await?.as_ref().map(read_game).transpose()
    }

    pub async fn game_numbered(&self, number: GameNumber) -> Result<Option<SavedGame>> {
        let query = sqlx::query(select_games!("WHERE g.number = ?")).bind(number);
        query.fetch_optional(&self.readers).await?.as_ref().map(read_game).transpose()
    }

    /// The player's running games, oldest first.
    pub async fn running_games(&self, player: PlayerKey) -> Result<Vec<SavedGame>> {
        self.running_rows(player).await?.iter().map(read_game).collect()
    }

    /// The same, less any that is damaged, so that it does not keep the player from the rest.
    pub async fn playable_games(&self, player: PlayerKey) -> Result<Vec<SavedGame>> {
        let sound = |row: &SqliteRow| {
            let number: i64 = row.try_get("number").unwrap_or_default();
            read_game(row).inspect_err(|error| tracing::error!("cannot read game {number}: {error}")).ok()
        };
        Ok(self.running_rows(player).await?.iter().filter_map(sound).collect())
    }

    async fn running_rows(&self, player: PlayerKey) -> Result<Vec<SqliteRow>> {
        let query = sqlx::query(select_games!(
            "WHERE g.number IN (SELECT game FROM seats WHERE player = ? AND ended_at IS NULL) ORDER BY g.number"
        ));
        Ok(query.bind(player).fetch_all(&self.readers).await?)
    }

    /// The rematch of a game, while it is running.
    pub async fn running_rematch(&self, of: GameNumber) -> Result<Option<SavedGame>> {
        let query = sqlx::query(select_games!("WHERE g.rematch_of = ? AND g.ended_at IS NULL")).bind(of);
        query.fetch_optional(&self.readers).await?.as_ref().map(read_game).transpose()
    }

    /// Saves what has been played since the game was loaded, as its next revision. If that ends the
    /// game, the same transaction settles its ratings, standings and medals.
    pub async fn save_play(&self, saved: &mut SavedGame, now: Time) -> Result<()> {
        let loaded = saved.revision;
        saved.revision += 1;
        saved.wait = Wait::new(now);
        if saved.game.verdict().is_none() {
            return write(&self.writer, saved, loaded).await;
        }
        saved.ended = Some(now);
        let mut tx = self.begin().await?;
        write(&mut *tx, saved, loaded).await?;
        results::settle(&mut tx, saved).await?;
        Ok(tx.commit().await?)
    }

    /// Saves what leaves the buttons valid: reminders, hints, an offer, the venue's permissions.
    pub async fn save_notes(&self, saved: &SavedGame) -> Result<()> {
        write(&self.writer, saved, saved.revision).await
    }

    pub async fn set_board(&self, game: GameNumber, board: Option<MessageId>) -> Result<()> {
        let query = sqlx::query("UPDATE games SET board_message = ? WHERE number = ?").bind(board).bind(game);
        query.execute(&self.writer).await?;
        Ok(())
    }
}

/// Writes the game if it is still running and still at revision `loaded`.
pub(super) async fn write(db: impl SqliteExecutor<'_>, saved: &SavedGame, loaded: u32) -> Result<()> {
    let verdict = saved.game.verdict();
    let wake_at = saved.ended.map_or_else(|| saved.next_alarm().0, |ended| ended + WRAP_UP_AFTER);
    // `max`, because time given back for an outage may have been added since the game was loaded.
    let written = sqlx::query(
        "UPDATE games SET revision = ?, locale = ?, can_post = ?, can_attach = ?, mover = ?,
             waiting_since = max(waiting_since, ?), reminded = ?, call_off_by = ?, wake_at = ?,
             ended_at = ?, winner = ?, ending = ?, log = ?
         WHERE number = ? AND revision = ? AND ended_at IS NULL",
    )
    .bind(saved.revision)
    .bind(&saved.venue.locale)
    .bind(saved.venue.can_post)
    .bind(saved.venue.can_attach)
    .bind(saved.game.mover().map(Side::id))
    .bind(saved.wait.since.0)
    .bind(saved.wait.reminded as u8)
    .bind(saved.call_off_by.map(Side::id))
    .bind(wake_at.0)
    .bind(saved.ended.map(|time| time.0))
    .bind(verdict.and_then(Verdict::winner).map(Side::id))
    .bind(verdict.map(Verdict::id))
    .bind(saved.game.log())
    .bind(saved.number)
    .bind(loaded)
    .execute(db)
    .await?;
    (written.rows_affected() == 1).then_some(()).ok_or(Error::Conflict(saved.number))
}

pub(super) fn read_game(row: &SqliteRow) -> Result<SavedGame> {
    let winner = optional(row, "winner", by_name)?;
    let resting = match optional(row, "ending", |ending| Verdict::from_parts(winner, ending))? {
        Some(verdict) => Phase::Over(verdict),
        None => Phase::Throwing(required(row, "mover", by_name)?),
    };
    let dice = Dice { seed: columns::seed(row)?, salt: row.try_get::<MessageId, _>("salt")?.get() };
    let began = Time(row.try_get("began_at")?);
    let reminded = Reminded::from_number(row.try_get("reminded")?).ok_or(Error::Nonsense("reminded"))?;
    Ok(SavedGame {
        number: row.try_get("number")?,
        key: row.try_get("key")?,
        revision: row.try_get("revision")?,
        game: Game::restore(columns::terms(row)?, dice, began, row.try_get("log")?, resting)?,
        seats: BySide { x: read_seat(row, "x_player", 0)?, o: read_seat(row, "o_player", PERSON_COLUMNS)? },
        clock: columns::clock(row)?,
        asked_rated: row.try_get("rated")?,
        stakes: required(row, "stakes", Stakes::from_id)?,
        venue: columns::venue(row)?,
        board: row.try_get("board_message")?,
        wait: Wait { since: Time(row.try_get("waiting_since")?), reminded },
        call_off_by: optional(row, "call_off_by", by_name)?,
        ended: row.try_get::<Option<i64>, _>("ended_at")?.map(Time),
        analysed: row.try_get("analysed")?,
    })
}

fn read_seat(row: &SqliteRow, player_column: &str, person_at: usize) -> Result<Seat> {
    let player: Option<PlayerKey> = row.try_get(player_column)?;
    let joined: Option<PlayerKey> = row.try_get(person_at)?;
    Ok(match (player, joined) {
        (None, _) => Seat::Computer(required(row, "level", by_name)?),
        (Some(_), None) => Seat::Former,
        (Some(_), Some(_)) => Seat::Person(read_person_at(row, person_at)?),
    })
}

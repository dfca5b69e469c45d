//! Reads a row of `games` as a [`SavedGame`].

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow as _, Result, Row};

use crate::app;
use crate::base::{ChannelId, Db, GameNumber, Key, MessageId, PlayerKey, Threads, Venue, invalid_column};
use crate::features::people::Seat;
use crate::features::play::policy::{
    Fallback, GameThread, MatchScore, PaceOffer, Place, RoundGame, SavedGame, Stakes, Turn, Unreached,
    Voided, Warning,
};
use crate::game::{Dice, Game, Phase, Terms, Time, UnknownRevision, Verdict};
use crate::rules::{BySide, Side};

/// Builds a query for the rows that [`read_game`] takes, with the table aliased as `g`.
macro_rules! select_games {
    ($rest:literal) => {
        concat!(
            "SELECT g.*, iif(g.has_bot, ",
            $crate::features::servers::language_sql!("g.server"),
            ", NULL) AS language, ",
            $crate::features::people::person_sql!("g.x_player"),
            " AS x_seat, ",
            $crate::features::people::person_sql!("g.o_player"),
            " AS o_seat FROM games g ",
            $rest
        )
    };
}
pub(super) use select_games;

stored_as_text!(Stakes => "rated friendly repeat together exposed practice", PaceOffer => "offered x o");
stored_as!(Warning, u8, |warning| *warning as u8, Self::from_repr);

/// A game's row, which may be damaged.
pub type Loaded = std::result::Result<SavedGame, Unreadable>;

/// A game whose row cannot be read.
#[derive(Clone, Debug, thiserror::Error)]
#[error("game {number} cannot be read: {cause}")]
pub struct Unreadable {
    pub number: GameNumber,
    pub key: Key,
    pub is_running: bool,
    /// Nothing is wrong with the game, but it is played by rules that only a later version knows.
    pub has_newer_rules: bool,
    pub cause: String,
}

pub(super) async fn read_games(db: &mut Db, rows: Vec<SqliteRow>) -> Result<Vec<Loaded>> {
    let mut games = Vec::with_capacity(rows.len());
    for row in rows {
        let round = match row.try_get::<Option<Key>, _>("tournament")? {
            Some(_) => app::round_of_game(db, row.try_get("key")?).await?,
            None => None,
        };
        games.push(read_game(&row, round)?);
    }
    Ok(games)
}

/// If `round` is `None`, as it is once a tournament has been cancelled or ended early, the game is read as an
/// ordinary one.
pub(super) fn read_game(row: &SqliteRow, round: Option<RoundGame>) -> Result<Loaded> {
    let (number, key) = (row.try_get("number")?, row.try_get("key")?);
    let is_running = row.try_get::<Option<Time>, _>("ended_at")?.is_none();
    Ok(read_columns(row, round).map_err(|cause| {
        let has_newer_rules = cause.is::<UnknownRevision>();
        Unreadable { number, key, is_running, has_newer_rules, cause: cause.to_string() }
    }))
}

fn read_columns(row: &SqliteRow, round: Option<RoundGame>) -> anyhow::Result<SavedGame> {
    let (game, ended) = (read_play(row)?, row.try_get::<Option<Time>, _>("ended_at")?);
    anyhow::ensure!(game.verdict().is_some() == ended.is_some(), invalid_column("ended_at"));
    let place = read_place(row)?;
    Ok(SavedGame {
        number: row.try_get("number")?,
        key: row.try_get("key")?,
        version: row.try_get("version")?,
        revision: row.try_get("revision")?,
        game,
        seats: BySide {
            x: read_seat(row, Side::X, "x_player", "x_seat")?,
            o: read_seat(row, Side::O, "o_player", "o_seat")?,
        },
        clock: row.try_get("clock")?,
        has_clock: row.try_get("has_clock")?,
        asked_rated: row.try_get("rated")?,
        stakes: row.try_get("stakes")?,
        rematch_of: row.try_get("rematch_of")?,
        sealed_in: row.try_get::<Option<ChannelId>, _>("sealed_in")?.unwrap_or(place.venue.channel),
        language: row.try_get("language")?,
        place,
        turn: Turn {
            since: row.try_get("waiting_since")?,
            deadline: row.try_get("deadline")?,
            // A game that ended under the first schema may hold any number in this column.
            warning: if ended.is_some() { Warning::NotDue } else { row.try_get("warning")? },
            extended: row.try_get("extended")?,
        },
        downtime_seen: row.try_get("downtime_seen")?,
        call_off_by: row.try_get("call_off_by")?,
        pace_offer: row.try_get("speed_up")?,
        round: round
            .map(|round| row.try_get("round_ends").map(|ends| Box::new(RoundGame { ends, ..round })))
            .transpose()?,
        match_score: match row.try_get("first_to")? {
            Some(first_to) => Some(MatchScore {
                first_to,
                wins: BySide { x: row.try_get("x_wins")?, o: row.try_get("o_wins")? },
            }),
            None => None,
        },
        voided: match row.try_get("voided_by")? {
            Some(by) => Some(Voided { by, is_own: row.try_get("voided_own")? }),
            None => None,
        },
        ended,
        analysed: row.try_get("analysed")?,
    })
}

fn read_play(row: &SqliteRow) -> anyhow::Result<Game> {
    let revision = row.try_get::<std::num::NonZeroU32, _>("rules_revision")?.get();
    let terms = Terms::from_row(row)?.with_revision(revision)?;
    let resting = match row.try_get("ending")? {
        Some(ending) => Phase::Over(
            Verdict::from_parts(row.try_get("winner")?, ending).ok_or_else(|| invalid_column("ending"))?,
        ),
        None => Phase::Throwing(row.try_get("mover")?),
    };
    let dice = Dice { seed: row.try_get("seed")?, salt: row.try_get::<MessageId, _>("salt")?.get() };
    let game = Game::restore(terms, dice, row.try_get("began_at")?, row.try_get("log")?, resting)?;
    Ok(game.with_given(row.try_get::<u32, _>("given")? as usize))
}

fn read_place(row: &SqliteRow) -> Result<Place> {
    let fallback =
        row.try_get::<Option<ChannelId>, _>("fallback_channel")?.zip(row.try_get("fallback_asked_by")?);
    let is_shared = row.try_get("fallback_is_shared")?;
    let unreached = row.try_get::<Option<Side>, _>("unreached")?.zip(row.try_get("last_seen_in")?);
    Ok(Place {
        venue: Venue::from_row(row)?,
        board: row.try_get("board_message")?,
        edition: row.try_get("edition")?,
        board_due: row.try_get("board_due")?,
        pings_due: BySide { x: row.try_get("x_ping_due")?, o: row.try_get("o_ping_due")? },
        fallback: fallback.map(|(channel, asked_by)| Fallback { channel, asked_by, is_shared }),
        unreached: unreached.map(|(side, last_seen_in)| Unreached { side, last_seen_in }),
        managers: BySide { x: row.try_get("x_manages")?, o: row.try_get("o_manages")? },
        thread: match row.try_get("parent")? {
            Some(parent) => GameThread::Of(parent),
            None => {
                row.try_get::<Option<Threads>, _>("thread")?.map_or(GameThread::None, GameThread::wanted_in)
            }
        },
        has_moved: row.try_get("has_moved")?,
        strays: Vec::new(),
    })
}

fn read_seat(row: &SqliteRow, side: Side, key_column: &str, seat_column: &str) -> Result<Seat> {
    match row.try_get::<Option<PlayerKey>, _>(key_column)? {
        Some(_) => row.try_get(seat_column),
        None if row.try_get::<Option<Side>, _>("crowd")? == Some(side) => Ok(Seat::Crowd),
        None => row.try_get("level").map(Seat::Computer),
    }
}

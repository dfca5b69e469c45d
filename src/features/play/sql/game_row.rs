//! A row of `games` as a [`SavedGame`].

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::columns::{self, by_name, one_of, optional, required};
use super::error::{Error, Result, Unreadable};
use super::people::read_seat;
use crate::domain::{
    ChannelId, Fallback, MessageId, Place, PlayerKey, RoundGame, SavedGame, Seat, SpeedUp, Thread, Threads,
    Turn, Voided, Warning,
};
use crate::game::{Dice, Game, Phase, Time, UnknownRevision, Verdict};
use crate::honours::Stakes;
use crate::rules::BySide;

/// A query for the rows that [`read_game`] takes; the games are `g`.
macro_rules! select_games {
    ($rest:literal) => {
        concat!(
            "SELECT g.*, s.language, ",
            // A cancelled tournament's games go on as ordinary ones.
            "(SELECT name FROM tournaments t WHERE t.key = g.tournament AND stage != 'cancelled') AS tournament_name, ",
            person_columns!("x"),
            ", ",
            person_columns!("o"),
            " FROM games g LEFT JOIN servers s ON s.server = g.server AND g.has_bot",
            join_person!("x", "g.x_player"),
            join_person!("o", "g.o_player"),
            $rest
        )
    };
}
pub(super) use select_games;

/// Whatever is wrong with the row, the error says which game it is.
pub(super) fn read_game(row: &SqliteRow) -> Result<SavedGame> {
    let (number, key) = (row.try_get("number")?, row.try_get("key")?);
    let is_running = row.try_get::<Option<Time>, _>("ended_at")?.is_none();
    read_columns(row).map_err(|cause| {
        let game = Unreadable { number, key, is_running, cause: cause.to_string() };
        if cause.is::<UnknownRevision>() { Error::NewerRules(game) } else { Error::Damaged(game) }
    })
}

fn read_columns(row: &SqliteRow) -> anyhow::Result<SavedGame> {
    let (game, ended) = (game(row)?, row.try_get::<Option<Time>, _>("ended_at")?);
    anyhow::ensure!(game.verdict().is_some() == ended.is_some(), Error::Nonsense("ended_at"));
    let place = place(row)?;
    Ok(SavedGame {
        number: row.try_get("number")?,
        key: row.try_get("key")?,
        version: row.try_get("version")?,
        revision: row.try_get("revision")?,
        game,
        seats: BySide { x: seat(row, "x_player", "x")?, o: seat(row, "o_player", "o")? },
        clock: columns::clock(row)?,
        has_clock: row.try_get("has_clock")?,
        asked_rated: row.try_get("rated")?,
        stakes: required(row, "stakes", Stakes::from_id)?,
        rematch_of: row.try_get("rematch_of")?,
        sealed_in: row.try_get::<Option<ChannelId>, _>("sealed_in")?.unwrap_or(place.venue.channel),
        language: row.try_get("language")?,
        place,
        turn: Turn {
            since: row.try_get("waiting_since")?,
            deadline: row.try_get("deadline")?,
            // A finished game of the first schema may hold anything there.
            warning: match ended {
                Some(_) => Warning::NotDue,
                None => Warning::from_number(row.try_get("warning")?).ok_or(Error::Nonsense("warning"))?,
            },
            extended: row.try_get("extended")?,
        },
        downtime_seen: row.try_get("downtime_seen")?,
        call_off_by: optional(row, "call_off_by", by_name)?,
        speed_up: optional(row, "speed_up", SpeedUp::from_id)?.unwrap_or(SpeedUp::NotOffered),
        round: round(row)?,
        voided: match row.try_get("voided_by")? {
            Some(by) => Some(Voided { by, is_own: row.try_get("voided_own")? }),
            None => None,
        },
        ended,
        analysed: row.try_get("analysed")?,
    })
}

fn game(row: &SqliteRow) -> anyhow::Result<Game> {
    let revision = row.try_get::<std::num::NonZeroU32, _>("rules_revision")?.get();
    let terms = columns::terms(row)?.with_revision(revision)?;
    let winner = optional(row, "winner", by_name)?;
    let resting = match optional(row, "ending", |ending| Verdict::from_parts(winner, ending))? {
        Some(verdict) => Phase::Over(verdict),
        None => Phase::Throwing(required(row, "mover", by_name)?),
    };
    let dice = Dice { seed: columns::seed(row)?, salt: row.try_get::<MessageId, _>("salt")?.get() };
    Ok(Game::restore(terms, dice, row.try_get("began_at")?, row.try_get("log")?, resting)?)
}

fn place(row: &SqliteRow) -> Result<Place> {
    let fallback = row.try_get::<Option<ChannelId>, _>("fallback_channel")?;
    let asked_by = optional(row, "fallback_asked_by", by_name)?;
    Ok(Place {
        venue: columns::venue(row)?,
        board: row.try_get("board_message")?,
        edition: row.try_get("edition")?,
        board_due: row.try_get("board_due")?,
        pings_due: BySide { x: row.try_get("x_ping_due")?, o: row.try_get("o_ping_due")? },
        fallback: fallback.zip(asked_by).map(|(channel, asked_by)| Fallback { channel, asked_by }),
        thread: match row.try_get("parent")? {
            Some(parent) => Thread::Of(parent),
            None => optional(row, "thread", one_of(Threads::ALL, Threads::id))?
                .map_or(Thread::None, Thread::wanted_in),
        },
        has_moved: row.try_get("has_moved")?,
        strays: Vec::new(),
    })
}

/// The column `thread`, for a game that is not in one of its own.
pub(super) const fn thread_id(thread: Thread) -> Option<&'static str> {
    match thread {
        Thread::None | Thread::Of(_) => None,
        Thread::Due => Some(Threads::Possible.id()),
        Thread::Denied(why) => Some(why.id()),
    }
}

fn round(row: &SqliteRow) -> Result<Option<Box<RoundGame>>> {
    let Some(name) = row.try_get("tournament_name")? else { return Ok(None) };
    Ok(Some(Box::new(RoundGame {
        tournament: row.try_get("tournament")?,
        name,
        round: row.try_get("round")?,
        ends: row.try_get("round_ends")?,
        reminder: row.try_get("round_reminder")?,
        waited: BySide { x: row.try_get("x_waited")?, o: row.try_get("o_waited")? },
        waiting_for: optional(row, "waiting_for", by_name)?,
    })))
}

fn seat(row: &SqliteRow, player_column: &str, joined_as: &str) -> Result<Seat> {
    match row.try_get::<Option<PlayerKey>, _>(player_column)? {
        Some(_) => read_seat(row, joined_as),
        None => Ok(Seat::Computer(required(row, "level", by_name)?)),
    }
}

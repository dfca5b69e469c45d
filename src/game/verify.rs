//! Checks a record by playing it again from its seed.

use std::fmt;

use serde::Deserialize;

use super::record::{FORMAT, RecordedThrow};
use super::{Dice, Ending, Game, Phase, Record, Seed, Terms, Time, Verdict};
use crate::engine::Level;
use crate::rules::{Board, Choice, House, PlayKind, Progress, Side, Throw};

/// A record that is consistent with itself.
///
/// To know that it is the game that was played, compare the commitment and the salt with the
/// challenge in Discord.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verified {
    /// SHA-256 of the seed, in hex, as the challenge showed it.
    pub commitment: String,
    /// The id of the challenge message.
    pub salt: u64,
    /// How many throws were checked, opening moves included.
    pub throws: usize,
    /// This many of the first throws come from another game, which this one takes up. The seed does not prove them.
    pub given: usize,
    /// Nobody wins a void game.
    pub winner: Option<Side>,
    /// `race`, `resignation`, `timeout` or `void`.
    pub by: &'static str,
}

/// The first thing that is wrong in a record. The wording is for people and may change.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {problem}")]
pub struct Flaw {
    place: String,
    problem: String,
}

fn flaw(place: &str, problem: impl fmt::Display) -> Flaw {
    Flaw { place: place.into(), problem: shortened(&problem.to_string()) }
}

/// Cuts the middle out of a long message. serde quotes a wrong value in full, and ends with its position.
fn shortened(problem: &str) -> String {
    const KEPT_AT_EACH_END: usize = 100;
    let head = problem.floor_char_boundary(KEPT_AT_EACH_END);
    let tail = problem.ceil_char_boundary(problem.len().saturating_sub(KEPT_AT_EACH_END));
    if head < tail { format!("{}…{}", &problem[..head], &problem[tail..]) } else { problem.into() }
}

/// Checks a game record: the commitment, every throw, every move and the result.
///
/// # Errors
/// The first thing that is wrong.
pub fn verify(json: &str) -> Result<Verified, Flaw> {
    let record = parse(json)?;
    let rules = record.rules.parse().map_err(|error| flaw("rules", error))?;
    let terms = Terms::new(rules, record.pieces).map_err(|error| flaw("pieces", error))?;
    let terms = terms.with_revision(record.rules_revision).map_err(|error| flaw("rules_revision", error))?;
    let mut game = Game::new(terms.with_streak_limit(record.streak_limit), dice(&record)?, Time::default());
    if record.challenger != game.challenger().id() {
        return Err(flaw("challenger", format!("the seed makes the challenger {}", game.challenger())));
    }
    check_player("players.x", &record.players.x)?;
    check_player("players.o", &record.players.o)?;
    let given = record.given.unwrap_or(0).min(record.throws.len());
    // Otherwise the field would excuse any throws in a game between people.
    if given > 0 && ![&record.players.x, &record.players.o].iter().any(|player| player.starts_with("cpu:")) {
        return Err(flaw("given", "only practice against the computer takes up another game"));
    }
    for (index, recorded) in record.throws.iter().enumerate() {
        replay(&mut game, recorded, index < given)
            .map_err(|problem| flaw(&format!("throws[{index}]"), problem))?;
    }
    let verdict = verdict(&game, &record).map_err(|problem| flaw("result", problem))?;
    Ok(Verified {
        commitment: game.commitment(),
        salt: game.salt(),
        throws: record.throws.len(),
        given,
        winner: verdict.winner(),
        by: verdict.id(),
    })
}

fn parse(json: &str) -> Result<Record, Flaw> {
    #[derive(Deserialize)]
    struct Versioned {
        format: u64,
    }

    let unreadable = |error| flaw("not a game record", error);
    // Read the version first, because a later format may lack the fields of this one.
    let Versioned { format } = serde_json::from_str(json).map_err(unreadable)?;
    if format != FORMAT {
        return Err(flaw("format", format!("this program reads format {FORMAT}, not {format}")));
    }
    serde_json::from_str(json).map_err(unreadable)
}

fn dice(record: &Record) -> Result<Dice, Flaw> {
    let mut seed = Seed([0; 32]);
    hex::decode_to_slice(&record.seed, &mut seed.0).map_err(|_| flaw("seed", "it is not 64 hex digits"))?;
    if !seed.commitment().eq_ignore_ascii_case(&record.commitment) {
        return Err(flaw(
            "commitment",
            format!("it is not the SHA-256 of the seed, which is {}", seed.commitment()),
        ));
    }
    let salt =
        plain_number(&record.salt).ok_or_else(|| flaw("salt", "it is not a message id in plain decimal"))?;
    Ok(Dice { seed, salt })
}

fn plain_number(text: &str) -> Option<u64> {
    text.parse().ok().filter(|number: &u64| number.to_string() == text)
}

fn check_player(place: &str, player: &str) -> Result<(), Flaw> {
    let is_computer = player.strip_prefix("cpu:").is_some_and(|level| level.parse::<Level>().is_ok());
    let known = is_computer || ["former", "crowd"].contains(&player) || plain_number(player).is_some();
    known.then_some(()).ok_or_else(|| flaw(place, "a player is a user id, cpu:LEVEL, crowd or former"))
}

fn replay(game: &mut Game, recorded: &RecordedThrow, is_given: bool) -> Result<(), String> {
    let was_running = game.verdict().is_none();
    if is_given {
        let throw =
            Throw::new(recorded.throw).filter(|&throw| game.terms().rules().check_throw(throw).is_ok());
        game.make_throw_of(throw.ok_or("these rules have no such throw")?, Time::default());
    } else {
        game.make_throw(Time::default());
    }
    let entry = game.entries().last().filter(|_| was_running).ok_or("the game was already over")?;
    let (side, throw) = (entry.play.side, entry.play.throw);
    if recorded.side != side.id() {
        return Err(format!("it is {side}'s turn, and the record names another side"));
    }
    match (entry.play.kind == PlayKind::Opening, recorded.opening) {
        (true, false) => return Err(format!("{side}'s opening move is due here")),
        (false, true) => return Err("no opening move is due here".into()),
        _ if recorded.throw != throw.number() => {
            return Err(format!("the seed gives a throw of {throw}, and the record says {}", recorded.throw));
        }
        _ => {}
    }
    let before = entry.play.before;
    let board: Board = recorded.board.parse().map_err(|error| format!("{error}"))?;
    if let Phase::Choosing(choice) = game.phase() {
        for from in moves_to(choice, board).unwrap_or_default() {
            game.choose(from, Time::default()).map_err(|_| "a legal move was refused")?;
        }
    }
    if game.board() != board || matches!(game.phase(), Phase::Choosing(_)) {
        return Err(format!("no legal play of {side}'s {throw} leads from the board {before} to {board}"));
    }
    Ok(())
}

/// The houses to move from, in order, so that the whole throw leaves the board `goal`.
fn moves_to(choice: Choice, goal: Board) -> Option<Vec<House>> {
    choice.moves().iter().find_map(|&mv| {
        let rest = match choice.play(mv) {
            Progress::Spare(spare) => moves_to(spare, goal)?,
            Progress::Done(outcome) => (outcome.board == goal).then(Vec::new)?,
        };
        Some([vec![mv.from], rest].concat())
    })
}

fn verdict(game: &Game, record: &Record) -> Result<Verdict, String> {
    let winner =
        record.result.winner.as_deref().map(str::parse).transpose().map_err(|error| format!("{error}"))?;
    let claimed = Verdict::from_parts(winner, &record.result.by)
        .filter(|verdict| verdict.id_in_records() == record.result.by)
        .ok_or("it is a winner by race, resignation or timeout, or void with a null winner")?;
    match (game.board().winner(), claimed) {
        (Some(_), _) if game.verdict() == Some(claimed) => Ok(claimed),
        (Some(winner), _) => Err(format!("the moves end with {winner} winning the race")),
        (None, Verdict::Won { by: Ending::Race, .. }) => {
            Err("both sides still have pieces on the board".into())
        }
        (None, Verdict::Won { winner, by: Ending::Timeout })
            if game.mover() == Some(winner) && !record.result.round_ended =>
        {
            Err(format!("it was {winner}'s turn, so the other side cannot have run out of time"))
        }
        (None, _) => Ok(claimed),
    }
}

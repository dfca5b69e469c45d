//! The JSON record of a finished game; `docs/formats.md` defines it.

use serde::{Deserialize, Serialize};

use super::{Ending, Game, Pace, Verdict};
use crate::rules::{BySide, PlayKind};

pub(super) const FORMAT: u64 = 1;

/// The fields are plain text and numbers, so that checking a record can say which one is wrong.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    pub(super) format: u64,
    pub(super) rules: String,
    #[serde(default = "first_revision")]
    pub(super) rules_revision: u32,
    pub(super) pieces: u8,
    pub(super) streak_limit: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) pace: Option<String>,
    pub(super) commitment: String,
    pub(super) seed: String,
    pub(super) salt: String,
    pub(super) challenger: String,
    pub(super) players: Players,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) given: Option<usize>,
    pub(super) throws: Vec<RecordedThrow>,
    pub(super) result: RecordedResult,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Players {
    pub x: String,
    pub o: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct RecordedThrow {
    pub side: String,
    pub throw: u8,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub opening: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub auto: bool,
    pub board: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct RecordedResult {
    pub winner: Option<String>,
    pub by: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub round_ended: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub played_out: bool,
}

/// A record that names no revision was played under the first.
const fn first_revision() -> u32 {
    1
}

impl Record {
    /// Returns `None` for a running game, because a record shows the seed.
    pub fn of(game: &Game, players: BySide<String>) -> Option<Self> {
        let verdict = game.verdict()?;
        let throws = game.entries().iter().filter(|entry| entry.finished).map(|entry| RecordedThrow {
            side: entry.play.side.to_string(),
            throw: entry.play.throw.number(),
            opening: entry.play.kind == PlayKind::Opening,
            auto: entry.automatic_moves() > 0,
            board: entry.play.after().to_string(),
        });
        Some(Self {
            format: FORMAT,
            rules: game.terms().rules().to_string(),
            rules_revision: game.terms().revision(),
            pieces: game.terms().pieces(),
            streak_limit: game.terms().streak_limit(),
            pace: Some(game.terms().pace()).filter(|&pace| pace == Pace::Brisk).map(|pace| pace.to_string()),
            commitment: game.commitment(),
            seed: game.revealed_seed()?,
            salt: game.salt().to_string(),
            challenger: game.challenger().to_string(),
            players: Players { x: players.x, o: players.o },
            given: Some(game.given()).filter(|&given| given > 0),
            throws: throws.collect(),
            result: RecordedResult {
                winner: verdict.winner().map(|side| side.to_string()),
                by: verdict.id_in_records().into(),
                round_ended: matches!(verdict, Verdict::Won { by: Ending::Deadline, .. }),
                played_out: game.was_played_out(),
            },
        })
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("a record is plain text and numbers") + "\n"
    }
}

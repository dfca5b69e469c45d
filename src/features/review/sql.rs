//! What the engine found in finished games, and how well each person played in them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::json;
use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::columns::required;
use super::connection::{Connection, Rows, Writer};
use super::error::Result;
use super::positions::{read_choice, read_move, write_choice};
use crate::domain::{GameNumber, PlayerKey};
use crate::engine::{Decision, Remainder, Review, Tally, Theme};
use crate::rules::{BySide, Side};

/// Chances are stored as whole numbers of these, which halves their length.
const CHANCE_UNITS: f64 = 100_000.0;

#[derive(Serialize, Deserialize)]
struct StoredReview {
    start: f64,
    chances: Vec<u32>,
    /// Openings, forfeits and the net's error.
    remainder: [f64; 3],
    /// `x` first.
    sides: [StoredSide; 2],
}

#[derive(Serialize, Deserialize)]
struct StoredSide {
    luck: f64,
    mistakes: f64,
    decisions: u32,
    at_stake: f64,
    themes: Themes,
    costliest: Vec<StoredDecision>,
    finest: Vec<StoredDecision>,
}

/// The play, the position, the better and the worse move, and the gap.
#[derive(Serialize, Deserialize)]
struct StoredDecision(usize, String, u8, u8, f32);

#[derive(Serialize, Deserialize)]
struct Themes(BTreeMap<String, f32>);

impl<C: Connection> Rows<C> {
    /// One that cannot be read, or that is not of so many `plays`, counts as none.
    pub(crate) async fn review(&mut self, game: GameNumber, plays: usize) -> Result<Option<Review>> {
        let query = sqlx::query_scalar("SELECT review FROM reviews WHERE game = ?").bind(game);
        let json: Option<String> = query.fetch_optional(self.db()).await?;
        let review = json.and_then(|json| serde_json::from_str::<StoredReview>(&json).ok()?.read());
        Ok(review.filter(|review| review.chances.len() == plays))
    }

    /// Latest first. Of a tally, only the mistakes, what was at stake and the themes are kept.
    pub(crate) async fn judgements(&mut self, player: PlayerKey) -> Result<Vec<(GameNumber, Tally)>> {
        let query = sqlx::query("SELECT * FROM judgements WHERE player = ? ORDER BY game DESC").bind(player);
        query.fetch_all(self.db()).await?.iter().map(read_judgement).collect()
    }
}

impl Writer {
    /// Whether it is the game's first. A game that has been deleted meanwhile gets none.
    pub(crate) async fn write_review(&mut self, game: GameNumber, review: &Review) -> Result<bool> {
        let had = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM reviews WHERE game = ?)");
        let had_one: bool = had.bind(game).fetch_one(self.db()).await?;
        let query =
            sqlx::query("REPLACE INTO reviews (game, review) SELECT number, ?2 FROM games WHERE number = ?1");
        query.bind(game).bind(json!(StoredReview::of(review)).to_string()).execute(self.db()).await?;
        Ok(!had_one)
    }

    /// Only those of the `most` latest games stay.
    pub(crate) async fn add_judgement(
        &mut self,
        player: PlayerKey,
        game: GameNumber,
        tally: &Tally,
        most: u32,
    ) -> Result<()> {
        let query = sqlx::query(
            "REPLACE INTO judgements (player, game, mistakes, at_stake, themes) VALUES (?1, ?2, ?3, ?4, ?5);
             DELETE FROM judgements WHERE player = ?1 AND game IN (
                 SELECT game FROM judgements WHERE player = ?1 ORDER BY game DESC LIMIT -1 OFFSET ?6)",
        );
        let query = query.bind(player).bind(game).bind(tally.mistakes).bind(tally.at_stake);
        query.bind(json!(Themes::of(tally)).to_string()).bind(most).execute(self.db()).await?;
        Ok(())
    }
}

fn read_judgement(row: &SqliteRow) -> Result<(GameNumber, Tally)> {
    let themes: Themes = required(row, "themes", |json| serde_json::from_str(json).ok())?;
    let (mistakes, at_stake) = (row.try_get("mistakes")?, row.try_get("at_stake")?);
    Ok((row.try_get("game")?, Tally { mistakes, at_stake, by_theme: themes.read(), ..Tally::default() }))
}

impl StoredReview {
    fn of(review: &Review) -> Self {
        let side = |side| {
            let tally @ Tally { luck, mistakes, decisions, at_stake, .. } = review.sides[side];
            let [costliest, finest] = [&review.costliest[side], &review.finest[side]]
                .map(|list| list.iter().map(StoredDecision::of).collect());
            StoredSide { luck, mistakes, decisions, at_stake, themes: Themes::of(&tally), costliest, finest }
        };
        let Remainder { openings, forfeits, net_error } = review.remainder;
        Self {
            start: review.start,
            chances: review.chances.iter().map(|chance| (chance * CHANCE_UNITS).round() as u32).collect(),
            remainder: [openings, forfeits, net_error],
            sides: Side::BOTH.map(side),
        }
    }

    fn read(&self) -> Option<Review> {
        let [openings, forfeits, net_error] = self.remainder;
        let mut review = Review {
            start: self.start,
            chances: self.chances.iter().map(|&units| f64::from(units) / CHANCE_UNITS).collect(),
            remainder: Remainder { openings, forfeits, net_error },
            sides: BySide::default(),
            costliest: BySide::default(),
            finest: BySide::default(),
        };
        let read_all = |list: &[StoredDecision]| list.iter().map(StoredDecision::read).collect::<Option<_>>();
        for (side, stored) in Side::BOTH.into_iter().zip(&self.sides) {
            let StoredSide { luck, mistakes, decisions, at_stake, .. } = *stored;
            review.sides[side] =
                Tally { luck, mistakes, decisions, at_stake, by_theme: stored.themes.read() };
            (review.costliest[side], review.finest[side]) =
                (read_all(&stored.costliest)?, read_all(&stored.finest)?);
        }
        Some(review)
    }
}

impl StoredDecision {
    fn of(&Decision { play, choice, better, worse, gap }: &Decision) -> Self {
        Self(play, write_choice(choice), better.from.number(), worse.from.number(), gap as f32)
    }

    fn read(&self) -> Option<Decision> {
        let (Self(play, _, better, worse, gap), choice) = (self, read_choice(&self.1)?);
        let (better, worse) = (read_move(choice, *better)?, read_move(choice, *worse)?);
        Some(Decision { play: *play, choice, better, worse, gap: (*gap).into() })
    }
}

impl Themes {
    fn of(tally: &Tally) -> Self {
        let costly = Theme::ALL.into_iter().zip(tally.by_theme).filter(|&(_, cost)| cost > 0.0);
        Self(costly.map(|(theme, cost)| (theme.id().into(), cost as f32)).collect())
    }

    fn read(&self) -> [f64; Theme::ALL.len()] {
        Theme::ALL.map(|theme| self.0.get(theme.id()).copied().unwrap_or_default().into())
    }
}

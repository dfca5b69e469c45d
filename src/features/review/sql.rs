//! The tables of reviews and judgements, and the JSON in which a review is stored.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sqlx::Result;
use sqlx::types::Json;

use super::policy::{JUDGED_GAMES, Judgement};
use crate::base::{Db, GameNumber, PlayerKey, StoredChoice, readable};
use crate::engine::{Decision, Remainder, Review, Tally, Theme};
use crate::features::play::SavedGame;
use crate::rules::{BySide, Side};

/// Chances are stored as whole numbers of these units, which halves their length.
const CHANCE_UNITS: f64 = 100_000.0;

#[derive(Serialize, Deserialize)]
struct StoredReview {
    start: f64,
    chances: Vec<u32>,
    /// Openings, forfeits and the net's error.
    remainder: [f64; 3],
    /// Side `x` comes first.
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
struct StoredDecision(usize, StoredChoice, u8, u8, f32);

#[derive(Serialize, Deserialize)]
struct Themes(BTreeMap<String, f32>);

/// Returns `None` if there is no review, if it cannot be read, or if it does not cover all of the game's
/// plays.
pub async fn stored(db: &mut Db, saved: &SavedGame) -> Result<Option<Review>> {
    let rows = sql!("SELECT review FROM reviews WHERE game = ?", saved.number).fetch_all(db).await?;
    let review = readable(&rows).pop().and_then(|(json,): (Json<StoredReview>,)| json.read());
    Ok(review.filter(|review| review.chances.len() == saved.game.plays().count()))
}

/// Returns whether this is the game's first review.
pub async fn write(db: &mut Db, game: GameNumber, review: &Review) -> Result<bool> {
    let had_one: bool =
        sql_scalar!("SELECT EXISTS (SELECT 1 FROM reviews WHERE game = ?)", game).fetch_one(&mut *db).await?;
    sql!("REPLACE INTO reviews (game, review) VALUES (?, ?)", game, Json(StoredReview::of(review)))
        .execute(db)
        .await?;
    Ok(!had_one)
}

/// Returns the player's judged games, latest first. Only `mistakes`, `at_stake` and `by_theme` are stored of
/// each tally.
pub async fn judgements(db: &mut Db, player: PlayerKey) -> Result<Vec<(GameNumber, Tally)>> {
    let read = "SELECT game, mistakes, at_stake, themes FROM judgements WHERE player = ? ORDER BY game DESC";
    let judgement = |(game, mistakes, at_stake, themes): (_, _, _, Json<Themes>)| {
        (game, Tally { mistakes, at_stake, by_theme: themes.read(), ..Tally::default() })
    };
    Ok(sql_as!(read, player).fetch_all(db).await?.into_iter().map(judgement).collect())
}

/// Adds a judgement, and keeps only those of the player's latest games.
pub async fn add_judgement(
    db: &mut Db,
    player: PlayerKey,
    Judgement { game, tally }: Judgement,
) -> Result<()> {
    let write =
        "REPLACE INTO judgements (player, game, mistakes, at_stake, themes) VALUES (?1, ?2, ?3, ?4, ?5);
         DELETE FROM judgements WHERE player = ?1 AND game IN (
             SELECT game FROM judgements WHERE player = ?1 ORDER BY game DESC LIMIT -1 OFFSET ?6)";
    sql!(write, player, game, tally.mistakes, tally.at_stake, Json(Themes::of(&tally)), JUDGED_GAMES)
        .execute(db)
        .await
        .map(drop)
}

pub async fn replace_judgements(db: &mut Db, player: PlayerKey, mut all: Vec<Judgement>) -> Result<()> {
    delete_judgements(db, player).await?;
    all.sort_by_key(|judgement| judgement.game);
    for judgement in all.into_iter().rev().take(JUDGED_GAMES as usize) {
        add_judgement(db, player, judgement).await?;
    }
    Ok(())
}

pub async fn delete_judgements(db: &mut Db, player: PlayerKey) -> Result<()> {
    sql!("DELETE FROM judgements WHERE player = ?", player).execute(db).await.map(drop)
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
        Self(play, StoredChoice(choice), better.from.number(), worse.from.number(), gap as f32)
    }

    fn read(&self) -> Option<Decision> {
        let &Self(play, choice, better, worse, gap) = self;
        Some(Decision {
            play,
            choice: choice.0,
            better: choice.move_from(better)?,
            worse: choice.move_from(worse)?,
            gap: gap.into(),
        })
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

//! What the end of a game does to its players' ratings, standings and medals.

use sqlx::SqliteConnection;

use super::honours::{award, read_career, read_standing, write_career};
use super::leaderboard::{Change, change_score};
use super::{Person, PlayerKey, Ranking, Result, SavedGame, ServerId, Standing, Store};
use crate::honours::{Analysis, Facts, Medal, Stakes};
use crate::rules::{BySide, Side};

/// Runs in the transaction that ends the game.
pub(super) async fn settle(db: &mut SqliteConnection, saved: &SavedGame) -> Result<()> {
    for (side, person) in saved.people() {
        let seat = sqlx::query("UPDATE seats SET ended_at = ? WHERE player = ? AND game = ?");
        seat.bind(saved.ended.map(|time| time.0))
            .bind(person.key)
            .bind(saved.number)
            .execute(&mut *db)
            .await?;
        let facts = saved.facts(side);
        let met = person.twists_met.after(saved.game.terms().rules(), saved.game.plays());
        let twists = sqlx::query(
            "UPDATE people SET twists_met = twists_met | ?, newcomer = newcomer AND ? WHERE player = ?",
        );
        twists.bind(met.0).bind(facts.is_none()).bind(person.key).execute(&mut *db).await?;
        if let Some(facts) = facts {
            credit(db, saved, side, person, &facts).await?;
        }
    }
    match saved.venue.home_server() {
        Some(server) if saved.stakes == Stakes::Rated => rate(db, saved, server).await,
        _ => Ok(()),
    }
}

/// Everything but the rating.
async fn credit(
    db: &mut SqliteConnection,
    saved: &SavedGame,
    side: Side,
    person: &Person,
    facts: &Facts,
) -> Result<()> {
    sqlx::query(
        "INSERT INTO scores VALUES (?1, ?2, ?3, NOT ?3)
         ON CONFLICT DO UPDATE SET wins = wins + ?3, losses = losses + (NOT ?3)",
    )
    .bind(person.key)
    .bind(facts.computer.map_or(facts.rules.id(), |level| level.id()))
    .bind(facts.won)
    .execute(&mut *db)
    .await?;
    let counts = saved.stakes != Stakes::Repeat;
    let new_opponent = match saved.seats[side.other()].person() {
        Some(opponent) => {
            note_rivalry(db, person.key, opponent.key, facts.won, counts && !facts.early).await?
        }
        None => false,
    };
    if !counts {
        return Ok(());
    }
    let career = read_career(&mut *db, person.key).await?.after(facts, new_opponent);
    write_career(db, person.key, &career).await?;
    let server = saved.venue.home_server();
    let medals = Medal::for_game(facts, &career).collect();
    award(db, person.key, medals, Some(saved.number), server, facts.ended).await?;
    if let (Some(server), Some(level)) = (server, facts.level_beaten()) {
        let strength = Change::AtLeast(Ranking::strength(level));
        change_score(db, person.key, server, Ranking::Computer, facts.ended, strength).await?;
    }
    Ok(())
}

/// Whether this is the first game between the two that earns.
async fn note_rivalry(
    db: &mut SqliteConnection,
    player: PlayerKey,
    opponent: PlayerKey,
    won: bool,
    earns: bool,
) -> Result<bool> {
    let query = sqlx::query_scalar("SELECT earned FROM rivalries WHERE player = ? AND opponent = ?");
    let had_earned = query.bind(player).bind(opponent).fetch_optional(&mut *db).await?.unwrap_or(false);
    sqlx::query(
        "INSERT INTO rivalries VALUES (?1, ?2, ?3, NOT ?3, ?4)
         ON CONFLICT DO UPDATE SET wins = wins + ?3, losses = losses + (NOT ?3), earned = earned OR ?4",
    )
    .bind(player)
    .bind(opponent)
    .bind(won)
    .bind(earns)
    .execute(db)
    .await?;
    Ok(earns && !had_earned)
}

async fn rate(db: &mut SqliteConnection, saved: &SavedGame, server: ServerId) -> Result<()> {
    let mut before = BySide::<Standing>::default();
    for (side, person) in saved.people() {
        before[side] = read_standing(&mut *db, person.key, server).await?.unwrap_or_default();
    }
    for (side, person) in saved.people() {
        let Some(facts) = saved.facts(side).filter(|facts| !(facts.won && facts.early)) else { continue };
        let Standing { rating, score } = before[side];
        let after = rating.after(before[side.other()].rating, facts.won);
        sqlx::query("REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?)")
            .bind(person.key)
            .bind(server)
            .bind(after.value)
            .bind(after.deviation)
            .bind(after.volatility)
            .bind(score.wins + u32::from(facts.won))
            .bind(score.losses + u32::from(!facts.won))
            .execute(&mut *db)
            .await?;
        let seat =
            sqlx::query("UPDATE seats SET rating_before = ?, rating_after = ? WHERE player = ? AND game = ?");
        seat.bind(rating.value)
            .bind(after.value)
            .bind(person.key)
            .bind(saved.number)
            .execute(&mut *db)
            .await?;
        change_score(db, person.key, server, Ranking::Rating, facts.ended, Change::To(after.points()))
            .await?;
        if facts.won {
            for ranking in [Ranking::Wins, Ranking::Month] {
                change_score(db, person.key, server, ranking, facts.ended, Change::AddOne).await?;
            }
        }
    }
    Ok(())
}

impl Store {
    /// Adds what the engine found to the players' careers and medals. Only the first call counts.
    /// Returns whether anyone got a new medal.
    pub async fn settle_analysis(&self, saved: &mut SavedGame, analyses: BySide<Analysis>) -> Result<bool> {
        let mut tx = self.begin().await?;
        let claim =
            sqlx::query("UPDATE games SET analysed = 1 WHERE number = ? AND NOT analysed").bind(saved.number);
        let first_time = claim.execute(&mut *tx).await?.rows_affected() == 1;
        let mut new_medals: Vec<&Medal> = Vec::new();
        for (side, person) in saved.people().filter(|_| first_time && saved.stakes != Stakes::Repeat) {
            let Some(facts) = saved.facts(side).filter(|facts| !facts.early) else { continue };
            // They may have been erased while the engine was thinking.
            if super::people::person_by_key(&mut *tx, person.key).await?.is_none() {
                continue;
            }
            if facts.shows_skill() {
                let mut career = read_career(&mut *tx, person.key).await?;
                career.analysed += 1;
                career.mistakes += analyses[side].mistakes;
                write_career(&mut tx, person.key, &career).await?;
            }
            let medals = Medal::for_analysis(&facts, &analyses[side]).collect();
            let server = saved.venue.home_server();
            new_medals
                .extend(award(&mut tx, person.key, medals, Some(saved.number), server, facts.ended).await?);
        }
        tx.commit().await?;
        saved.analysed = true;
        Ok(!new_medals.is_empty())
    }
}

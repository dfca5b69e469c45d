//! Undoing what a finished game gave its players, inside the transaction that voids it.

use super::error::Result;
use crate::domain::{
    Credit, GameNumber, GameResult, Month, PlayerKey, Ranking, SavedGame, ScoreChange, ServerId,
};
use crate::engine::Level;
use crate::honours::{Analysis, Facts, Medal, Stakes};
use crate::store::{Occasion, Writer};

/// Every other write waits while they are read.
const MOST_GAMES_SEARCHED: u32 = 200;

pub(super) async fn take_back(db: &mut Writer, saved: &SavedGame, server: ServerId) -> Result<()> {
    let Some(ended) = saved.ended.filter(|_| !saved.is_together()) else { return Ok(()) };
    for (side, person) in saved.people() {
        let (player, Some(facts)) = (person.key, Facts::of(&saved.game, side, saved.level(), ended)) else {
            continue;
        };
        // They may have been erased since the game was loaded.
        if !db.is_known(player).await? {
            continue;
        }
        db.remove_result(player, GameResult::of(saved, side, &facts)).await?;
        if saved.stakes != Stakes::Repeat {
            let career = db.career(player).await?.without(&facts);
            db.write_career(player, &career).await?;
        }
        take_back_medals(db, player, saved.number).await?;
        let mut scores = unrate(db, saved, player, server, facts.won).await?;
        if facts.level_beaten().is_some() {
            // Their medals are all that says which levels they have beaten in other games.
            let medals = db.medals(player).await?;
            let is_beaten = |level: &&Level| {
                medals.iter().any(|medal| medal.id.strip_prefix("beat-") == Some(level.id()))
            };
            let strongest = Level::ALL.iter().rfind(is_beaten).map_or(0, |&level| Ranking::strength(level));
            scores.push((Ranking::Computer, ScoreChange::AtMost(strongest)));
        }
        for change in scores {
            db.change_score(player, server, change, ended).await?;
        }
        db.remove_empty_standings(player).await?;
    }
    if Month::of(ended).number() <= db.last_crowned().await? && saved.stakes == Stakes::Rated {
        db.crown(server, Month::of(ended)).await?;
    }
    Ok(())
}

/// A medal that a later game would have earned passes to that game.
async fn take_back_medals(db: &mut Writer, player: PlayerKey, game: GameNumber) -> Result<()> {
    let (mut lost, career) = (db.awards(player, game).await?.medals, db.career(player).await?);
    db.remove_medals(player, game).await?;
    for number in db.games_since(player, game, MOST_GAMES_SEARCHED).await? {
        if lost.is_empty() {
            break;
        }
        // A game that cannot be read earns nothing, and does not stop the void.
        let Ok(Some(later)) = db.game_numbered(number).await else { continue };
        let own = later.people().find(|(_, person)| person.key == player && later.stakes != Stakes::Repeat);
        let Some((side, facts)) = own.and_then(|(side, _)| Some((side, later.facts(side)?))) else {
            continue;
        };
        let mut earned: Vec<_> = Medal::for_game(&facts, &career).collect();
        if let Some(review) = db.review(number, later.game.plays().count()).await? {
            earned.extend(Medal::for_analysis(&facts, &Analysis::of(&review, side)));
        }
        let new_medals = lost.extract_if(.., |medal| earned.contains(medal)).collect();
        let occasion = Occasion { player, game: Some(number), server: None, at: facts.ended };
        db.credit(occasion, &Credit { new_medals, ..Credit::default() }).await?;
    }
    Ok(())
}

/// Takes the game out of the player's rating, and gives what that does to the leaderboards.
async fn unrate(
    db: &mut Writer,
    saved: &SavedGame,
    player: PlayerKey,
    server: ServerId,
    won: bool,
) -> Result<Vec<(Ranking, ScoreChange)>> {
    let Some(seat) = db.unrate_seat(player, saved.number).await? else { return Ok(Vec::new()) };
    let mut scores = Vec::new();
    // After a reset, a rating rests only on the games since.
    if let Some(standing) =
        db.standing(player, server).await?.filter(|it| it.score.games() > seat.games_since)
    {
        let standing = standing.without(seat.gain, won);
        db.write_standing(player, server, standing).await?;
        scores.push((Ranking::Rating, ScoreChange::To(standing.rating.points())));
    }
    if won {
        scores.extend([Ranking::Wins, Ranking::Month].map(|ranking| (ranking, ScoreChange::Add(-1))));
    }
    Ok(scores)
}

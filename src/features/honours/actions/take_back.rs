//! Undoing what a finished game gave its players, inside the transaction that voids it.

use super::months;
use crate::base::{Db, GameNumber, Month, PlayerKey, Result, ServerId};
use crate::engine::Level;
use crate::features::honours::policy::{Analysis, Facts, GameResult, Medal, Occasion, Ranking, ScoreChange};
use crate::features::honours::sql;
use crate::features::play::{self, SavedGame, Stakes};
use crate::features::{people, review};

/// The search is limited because every other write waits while the games are read.
const MOST_GAMES_SEARCHED: u32 = 200;

pub async fn take_back(db: &mut Db, saved: &SavedGame) -> Result {
    let (Some(ended), Some(server), false) = (saved.ended, saved.place.venue.server, saved.is_together())
    else {
        return Ok(());
    };
    for (side, person) in saved.people() {
        let (player, Some(facts)) = (person.key, Facts::of(&saved.game, side, saved.level(), ended)) else {
            continue;
        };
        // The player may have been erased since the game was loaded.
        if !people::is_known(db, player).await? {
            continue;
        }
        sql::remove_result(db, player, GameResult::of(saved, side, &facts)).await?;
        if saved.stakes != Stakes::Repeat {
            let career = sql::career(db, player).await?.without(&facts);
            sql::write_career(db, player, &career).await?;
        }
        take_back_medals(db, player, saved.number).await?;
        let mut scores = unrate(db, saved, player, server, facts.won).await?;
        if facts.level_beaten().is_some() {
            // Only their medals say which levels they have beaten in other games.
            let medals = sql::medals_of(db, player, None).await?;
            let is_beaten = |level: &&Level| {
                medals.iter().any(|medal| medal.id.strip_prefix("beat-") == Some(level.id()))
            };
            let strongest = Level::ALL.iter().rfind(is_beaten).map_or(0, |&level| Ranking::strength(level));
            scores.push((Ranking::Computer, ScoreChange::AtMost(strongest)));
        }
        for change in scores {
            sql::change_score(db, player, server, change, ended).await?;
        }
        sql::remove_empty_standings(db, player).await?;
    }
    if Month::of(ended).number() <= sql::last_crowned(db).await? && saved.stakes == Stakes::Rated {
        months::crown(db, server, Month::of(ended)).await?;
    }
    Ok(())
}

/// Removes the medals that `game` earned. If a later game would also have earned one, the medal moves to that
/// game.
async fn take_back_medals(db: &mut Db, player: PlayerKey, game: GameNumber) -> Result {
    let (mut lost, career) = (sql::medals_of(db, player, Some(game)).await?, sql::career(db, player).await?);
    sql::remove_medals(db, player, game).await?;
    for number in play::games_since(db, player, game, MOST_GAMES_SEARCHED).await? {
        if lost.is_empty() {
            break;
        }
        // A game that cannot be read earns nothing, and does not stop the void.
        let Some(Ok(later)) = play::game_numbered(db, number).await? else { continue };
        let own = later.people().find(|(_, person)| person.key == player && later.stakes != Stakes::Repeat);
        let Some((side, facts)) = own.and_then(|(side, _)| Some((side, Facts::counted(&later, side)?)))
        else {
            continue;
        };
        let mut earned: Vec<_> = Medal::for_game(&facts, &career).collect();
        if let Some(review) = review::stored(db, &later).await? {
            earned.extend(Medal::for_analysis(&facts, &Analysis::of(&review, side)));
        }
        let passed: Vec<_> = lost.extract_if(.., |medal| earned.contains(medal)).collect();
        for medal in passed {
            sql::add_medal(db, Occasion::of_game(&later, player, facts.ended), medal).await?;
        }
    }
    Ok(())
}

/// Takes the game out of the player's rating, and returns the resulting changes to the leaderboards.
async fn unrate(
    db: &mut Db,
    saved: &SavedGame,
    player: PlayerKey,
    server: ServerId,
    won: bool,
) -> Result<Vec<(Ranking, ScoreChange)>> {
    let Some((before, after)) = play::rating_change(db, player, saved.number).await? else {
        return Ok(Vec::new());
    };
    play::set_rating_change(db, player, saved.number, None).await?;
    let (games_since, mut scores) =
        (play::count_rated_games_since(db, player, server, saved.number).await?, Vec::new());
    // If the ratings have been reset since this game, the present rating does not rest on it.
    if let Some(rated) =
        sql::server_rating(db, player, server).await?.filter(|rated| rated.score.games() > games_since)
    {
        let rated = rated.without(after - before, won);
        sql::write_server_rating(db, player, server, rated).await?;
        scores.push((Ranking::Rating, ScoreChange::To(rated.rating.points())));
    }
    if won {
        scores.extend([Ranking::Wins, Ranking::Month].map(|ranking| (ranking, ScoreChange::Add(-1))));
    }
    Ok(scores)
}

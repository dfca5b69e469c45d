//! Crediting players with what a game, its analysis, a lesson or a puzzle has earned.

use crate::base::{Call, Context, Db, Key, Language, PlayerKey, Result, ServerId};
use crate::features::honours::messages::medals;
use crate::features::honours::policy::{
    Account, Analysis, Awards, Career, Credit, Medal, Occasion, ServerRating,
};
use crate::features::honours::sql;
use crate::features::play::{self, Change, Rewards, SavedGame, Task};
use crate::features::review::Judgement;
use crate::features::{people, review};
use crate::game::Time;
use crate::rules::BySide;

/// Adds a game that has just ended to both players' accounts.
pub async fn credit_game(db: &mut Db, saved: &SavedGame, now: Time) -> Result {
    let accounts = accounts(db, saved).await?;
    for (side, person) in saved.people() {
        let credit = Credit::for_game(saved, side, &accounts[side], accounts[side.other()].rated.rating);
        write(db, Occasion::of_game(saved, person.key, now), &credit).await?;
    }
    Ok(())
}

/// Credits a finished game's players with the statistics and medals that need the engine. A second call does
/// nothing.
pub async fn analyse(cx: &Context, key: Key) -> Result {
    // Games are analysed one at a time, so that this takes one core at most.
    let (_turn, saved) = (cx.locks.lock("analysis", 0).await, play::load(cx, key).await?);
    if saved.due(Task::Analysis).is_none() {
        return Ok(());
    }
    let review = review::review_of(cx, &saved).await?;
    let mut change = Change::begin(cx, key).await?;
    if change.saved.due(Task::Analysis).is_none() {
        return change.commit().await.map(drop);
    }
    let (mut db, saved) = (cx.write().await?, &mut change.saved);
    let (accounts, mut any_medal) = (accounts(&mut db, saved).await?, false);
    for (side, person) in saved.people() {
        // The player may have been erased since the game was loaded.
        if people::is_known(&mut db, person.key).await? {
            let credit = Credit::for_analysis(saved, side, &accounts[side], &Analysis::of(&review, side));
            write(&mut db, Occasion::of_game(saved, person.key, change.now), &credit).await?;
            if let Some(judgement) = Judgement::of(saved, side, &review) {
                review::add_judgement(&mut db, person.key, judgement).await?;
            }
            any_medal |= !credit.new_medals.is_empty();
        }
    }
    saved.analysed = true;
    if any_medal {
        saved.owe_board(change.now);
    }
    change.commit_in(db).await.map(drop)
}

/// Awards what finishing a lesson earns, and returns the medals that the player did not have yet.
pub async fn credit_lesson(db: &mut Db, call: &Call<'_>, player: PlayerKey) -> Result<Vec<&'static Medal>> {
    credit_outside_a_game(db, call, player, Credit::for_lesson).await
}

/// Changes the player's career by `grow`, and returns the medals that this earns.
pub async fn grow_career(
    db: &mut Db,
    call: &Call<'_>,
    player: PlayerKey,
    grow: impl FnOnce(Career) -> Career,
) -> Result<Vec<&'static Medal>> {
    credit_outside_a_game(db, call, player, |own| Credit::for_totals(own, grow(own.career))).await
}

async fn credit_outside_a_game(
    db: &mut Db,
    call: &Call<'_>,
    player: PlayerKey,
    credit: impl FnOnce(&Account) -> Credit,
) -> Result<Vec<&'static Medal>> {
    let credit = credit(&account(db, player, None, None).await?);
    write(
        db,
        Occasion { player, game: None, server: call.venue().joined_server(), at: call.cx.now() },
        &credit,
    )
    .await?;
    Ok(credit.new_medals)
}

async fn accounts(db: &mut Db, saved: &SavedGame) -> Result<BySide<Account>> {
    let mut accounts = BySide::<Account>::default();
    for (side, person) in saved.people() {
        accounts[side] =
            account(db, person.key, saved.seats[side.other()].player(), saved.place.venue.joined_server())
                .await?;
    }
    Ok(accounts)
}

async fn account(
    db: &mut Db,
    player: PlayerKey,
    opponent: Option<PlayerKey>,
    server: Option<ServerId>,
) -> Result<Account> {
    Ok(Account {
        has_met_opponent: sql::has_met(db, player, opponent).await?,
        career: sql::career(db, player).await?,
        medals: sql::medals_of(db, player, None).await?,
        rated: match server {
            Some(server) => sql::server_rating(db, player, server).await?.unwrap_or_default(),
            None => ServerRating::default(),
        },
    })
}

async fn write(db: &mut Db, occasion: Occasion, credit: &Credit) -> Result {
    let Occasion { player, game, server, at } = occasion;
    if let Some(result) = credit.result {
        sql::add_result(db, player, result).await?;
    }
    if let Some(career) = &credit.career {
        sql::write_career(db, player, career).await?;
    }
    for medal in &credit.new_medals {
        sql::add_medal(db, occasion, medal).await?;
    }
    let Some(server) = server else { return Ok(()) };
    if let Some(((before, after), game)) = credit.rating.zip(game) {
        sql::write_server_rating(db, player, server, after).await?;
        play::set_rating_change(db, player, game, Some((before.value, after.rating.value))).await?;
    }
    for &change in &credit.scores {
        sql::change_score(db, player, server, change, at).await?;
    }
    Ok(())
}

/// Looks up the rating changes and medals that a finished game's board shows.
pub async fn rewards(db: &mut Db, lang: Language, saved: &SavedGame) -> Result<Rewards> {
    let (mut awards, mut next_level) = (BySide::<Awards>::default(), None);
    for (side, person) in saved.people().filter(|_| saved.voided.is_none()) {
        awards[side].rating = play::rating_change(db, person.key, saved.number).await?;
        awards[side].medals = sql::medals_of(db, person.key, Some(saved.number)).await?;
        if let Some(level) = saved.level() {
            next_level = sql::career(db, person.key).await?.suggested_after(level);
        }
    }
    Ok(medals::rewards(lang, saved, &awards, next_level))
}

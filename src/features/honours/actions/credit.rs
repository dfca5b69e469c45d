//! The players' side of a game's end, inside the transaction that ends it.

use super::error::Result;
use super::take_back::take_back;
use super::walkouts::giving_up;
use crate::domain::tournament::Presence;
use crate::domain::{Credit, Deed, GivingUp, Job, Ledger, News, Object, PlayerKey, Refusal, SavedGame};
use crate::game::{Time, Verdict};
use crate::honours::Analysis;
use crate::rules::{BySide, Side};
use crate::store::{Occasion, Writer};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Settlement {
    /// If the game has ended, its result.
    Usual,
    /// It has ended because this side left before it was under way.
    Walkout(Side),
    /// It had ended before, and the engine has now gone through it.
    Analysis(BySide<Analysis>),
    /// A manager has voided it.
    Void { was_over: bool },
}

pub(super) async fn settle(
    db: &mut Writer,
    saved: &mut SavedGame,
    settlement: Settlement,
    now: Time,
) -> Result<()> {
    if let Settlement::Analysis(analyses) = settlement {
        return add_analysis(db, saved, analyses, now).await;
    }
    tell_the_club(db, saved, now).await?;
    if let (Settlement::Void { was_over }, Some(voided), Some(server)) =
        (settlement, saved.voided, saved.place.venue.server)
    {
        let deed = if voided.is_own { Deed::VoidOwn } else { Deed::Void };
        db.log(server, voided.by, deed, Object::Game(saved.number), now).await?;
        if was_over {
            return take_back(db, saved, server).await;
        }
    }
    if let Settlement::Walkout(side) = settlement
        && let Some(player) = saved.seats[side].player()
    {
        // Another of their games may have taken the day's last one since this was decided.
        if giving_up(db, saved, side, now).await? != GivingUp::Walkout {
            return Err(Refusal::AskAgain.into());
        }
        db.add_walkout(player, now).await?;
    }
    db.end_seats(saved.number, now).await?;
    let has_winner = saved.game.verdict() != Some(Verdict::Void);
    if !has_winner {
        db.delete_meeting(saved.number).await?;
    }
    if saved.is_together() {
        return Ok(());
    }
    let ledgers = ledgers(db, saved).await?;
    for (side, person) in saved.people() {
        let twists = person.twists_met.after(saved.game.terms().rules(), saved.game.plays());
        db.set_experience(person.key, twists, has_winner).await?;
        let credit = Credit::for_game(saved, side, &ledgers[side], ledgers[side.other()].standing.rating);
        db.credit(occasion(saved, person.key, now), &credit).await?;
    }
    Ok(())
}

/// Has the result shown in the channel of the game's thread, and its tournament go on.
async fn tell_the_club(db: &mut Writer, saved: &SavedGame, now: Time) -> Result<()> {
    if let Some(server) = saved.place.parent().and(saved.place.venue.server) {
        db.announce(server, News::Result(saved.key), now).await?;
    }
    let Some(round) = &saved.round else { return Ok(()) };
    if let Some(absentee) = saved.absentee().filter(|_| saved.voided.is_none())
        && let Some(mut tournament) = db.tournament(round.tournament).await?
    {
        tournament.withdraw(absentee, Presence::Absent);
        db.update_tournament(&tournament).await?;
    }
    Ok(db.schedule(&[(Job::Tournament(round.tournament), Some(now))]).await?)
}

async fn add_analysis(
    db: &mut Writer,
    saved: &mut SavedGame,
    analyses: BySide<Analysis>,
    now: Time,
) -> Result<()> {
    let (ledgers, mut any_medal) = (ledgers(db, saved).await?, false);
    for (side, person) in saved.people() {
        // They may have been erased since the game was loaded.
        if db.is_known(person.key).await? {
            let credit = Credit::for_analysis(saved, side, &ledgers[side], &analyses[side]);
            db.credit(occasion(saved, person.key, now), &credit).await?;
            any_medal |= !credit.new_medals.is_empty();
        }
    }
    saved.analysed = true;
    if any_medal {
        saved.owe_board(now);
    }
    Ok(())
}

async fn ledgers(db: &mut Writer, saved: &SavedGame) -> Result<BySide<Ledger>> {
    let mut ledgers = BySide::<Ledger>::default();
    for (side, person) in saved.people() {
        let opponent = saved.seats[side.other()].player();
        ledgers[side] = db.ledger(person.key, opponent, saved.place.venue.home_server()).await?;
    }
    Ok(ledgers)
}

fn occasion(saved: &SavedGame, player: PlayerKey, now: Time) -> Occasion {
    Occasion {
        player,
        game: Some(saved.number),
        server: saved.place.venue.home_server(),
        at: saved.ended.unwrap_or(now),
    }
}

//! A player's visit to their game: throwing, moving, and asking to see it.

use tokio::task::spawn_blocking;

use super::change::Change;
use super::error::Result;
use super::showing::Showing;
use super::state::Service;
use crate::domain::{Fallback, Key, Refusal, SavedGame, Seat, Visitor};
use crate::engine;
use crate::game::{Dice, Game, Pace, Phase, Terms, Thrower, Time};
use crate::rules::{BySide, House, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Play {
    Move(House),
    Throw,
    /// Throws, for both sides, until the next real choice or the end.
    ThrowOn,
    /// A throw if one is due, and otherwise a look at the choices.
    WhateverIsDue,
}

/// Either way, there is a board to show.
#[derive(Debug)]
pub(crate) enum Played {
    Done(Showing),
    /// The button was on a board that the game has left behind, so nothing was played.
    Outdated(Showing),
}

impl Service {
    /// Begins a change for one of the game's players, and notes what their request shows. `pressed` is
    /// the revision of the board whose button they pressed.
    pub(super) async fn visit(
        &self,
        key: Key,
        visitor: Visitor<'_>,
        pressed: Option<u32>,
    ) -> Result<(Change<'_>, Side)> {
        let mut change = self.change(key).await?;
        let side = change.saved.own_side(visitor.user.id)?;
        if pressed == Some(change.saved.revision) && change.saved.is_in(visitor.venue) {
            self.leases.board_was_pressed(key, change.saved.revision);
        }
        change.saved.note_visit(side, visitor.venue, pressed, change.now);
        Ok((change, side))
    }

    /// The game, for a request that only looks at it. Anyone may, and it waits for no lock unless a
    /// player's request has something to be noted.
    pub(crate) async fn look(
        &self,
        key: Key,
        visitor: Visitor<'_>,
        pressed: Option<u32>,
    ) -> Result<SavedGame> {
        let (mut saved, now) = (self.load(key).await?, self.now());
        saved.catch_up(self.presence().downtime, now);
        let Some(side) = saved.side_of(visitor.user.id) else { return Ok(saved) };
        let before = (saved.place.clone(), saved.turn);
        saved.note_visit(side, visitor.venue, pressed, now);
        if (&saved.place, saved.turn) == (&before.0, before.1) {
            return Ok(saved);
        }
        self.visit(key, visitor, pressed).await?.0.commit().await
    }

    /// A player asks for their game's board.
    pub(crate) async fn ask_for_board(
        &self,
        key: Key,
        visitor: Visitor<'_>,
        pressed: Option<u32>,
    ) -> Result<Showing> {
        let (mut change, side) = self.visit(key, visitor, pressed).await?;
        self.follow_player(&mut change, side, visitor).await?;
        if pressed.is_some() && !change.saved.place.venue.can_post {
            // There, moving a board down empties the old one first.
            change.saved.owe_board(change.now);
        }
        change.commit_and_show().await
    }

    pub(crate) async fn play(
        &self,
        key: Key,
        visitor: Visitor<'_>,
        pressed: Option<u32>,
        play: Play,
    ) -> Result<Played> {
        let (mut change, side) = self.visit(key, visitor, pressed).await?;
        self.follow_player(&mut change, side, visitor).await?;
        let (saved, now) = (&mut change.saved, change.now);
        if pressed.is_some_and(|revision| revision != saved.revision) {
            return change.commit_and_show().await.map(Played::Outdated);
        }
        saved.active_side(visitor)?;
        if !saved.anyone_may_throw() || matches!(play, Play::Move(_)) {
            saved.require_turn(side)?;
        }
        match (play, saved.game.phase()) {
            (Play::Move(from), Phase::Choosing(choice)) => {
                if saved.game.choose(from, now).is_err() {
                    return Err(Refusal::Blocked { saved: Box::new(saved.clone()), choice, from }.into());
                }
            }
            (Play::Move(_), _) => return Err(Refusal::ThrowFirst.into()),
            (Play::Throw | Play::ThrowOn, Phase::Choosing(_)) => return Err(Refusal::AlreadyThrown.into()),
            (Play::WhateverIsDue, Phase::Choosing(_)) => {
                return change.commit_and_show().await.map(Played::Done);
            }
            (Play::ThrowOn, _) if saved.anyone_may_throw() => {
                saved.game.throw(side, now);
                Box::pin(self.throw_on(saved, now)).await?;
            }
            (Play::Throw | Play::ThrowOn | Play::WhateverIsDue, _) => saved.game.throw(side, now),
        }
        // Playing on is the answer to an offer to call the game off.
        saved.call_off_by.take_if(|by| *by != side);
        if saved.seats[side]
            .person()
            .is_some_and(|person| !person.is_called(visitor.user, visitor.venue.server))
        {
            saved.seats[side] = Seat::Person(self.enrol(visitor.user, visitor.venue.server).await?);
        }
        self.play_on(&mut saved.game, &saved.seats, now).await?;
        saved.next_revision(Some(side), now);
        self.commit_play(change).await.map(Played::Done)
    }

    /// Where the bot cannot edit the final board later, the medals that need the engine have to be on it now.
    pub(super) async fn commit_play(&self, change: Change<'_>) -> Result<Showing> {
        let showing = change.commit_and_show().await?;
        if showing.saved.ended.is_none() || showing.saved.is_reachable() {
            return Ok(showing);
        }
        let key = showing.saved.key;
        drop(showing);
        self.analyse(key).await?;
        self.change(key).await?.commit_and_show().await
    }

    /// A new game, played as far as it goes by itself, and who has which side. The challenger comes first.
    pub(super) async fn deal(
        &self,
        terms: Terms,
        dice: Dice,
        [challenger, opponent]: [Seat; 2],
    ) -> Result<(Game, BySide<Seat>)> {
        let now = self.now();
        let mut game = Game::new(terms, dice, now);
        let seats = BySide::seen_from(game.challenger(), challenger, opponent);
        self.play_on(&mut game, &seats, now).await?;
        Ok((game, seats))
    }

    /// Plays on until a person is needed or the game is over.
    pub(super) async fn play_on(&self, game: &mut Game, seats: &BySide<Seat>, now: Time) -> Result<()> {
        self.advance(game, seats, BySide::from_fn(|side| seats[side].thrower()), now).await
    }

    /// The same, with no stop for a throw.
    pub(super) async fn throw_on(&self, saved: &mut SavedGame, now: Time) -> Result<()> {
        self.advance(&mut saved.game, &saved.seats, BySide::from_fn(|_| Thrower::Bot), now).await
    }

    async fn advance(
        &self,
        game: &mut Game,
        seats: &BySide<Seat>,
        throwers: BySide<Thrower>,
        now: Time,
    ) -> Result<()> {
        let levels = BySide::from_fn(|side| seats[side].level());
        // Most moves need no engine, and so no other thread.
        if game.terms().pace() == Pace::Full {
            game.advance(throwers, now);
            if game.mover().is_none_or(|side| levels[side].is_none()) {
                return Ok(());
            }
        }
        let (mut thinking, mut rng) = (game.clone(), self.chance.rng());
        let thought = spawn_blocking(move || {
            thinking.advance(throwers, now);
            while let Phase::Choosing(choice) = thinking.phase()
                && let Some(level) = levels[choice.side()]
            {
                // The engine gets the position alone: the dice stay in the game.
                let mv = engine::choose(level, choice, &mut rng)?;
                thinking.choose(mv.from, now).ok()?;
                thinking.advance(throwers, now);
            }
            Some(thinking)
        });
        *game = thought.await?.ok_or_else(|| anyhow::anyhow!("the computer found no legal move"))?;
        Ok(())
    }

    /// If the game's channel is closed, it comes to where the player has asked for it.
    async fn follow_player(&self, change: &mut Change<'_>, side: Side, visitor: Visitor<'_>) -> Result<()> {
        let (saved, here) = (&mut change.saved, visitor.venue);
        if saved.ended.is_none()
            && !saved.is_in(here)
            && here.can_post
            && here.shares_server_with(&saved.place.venue)
            && self.config(here).await?.allows_games_for(visitor)
        {
            saved.asked_for_elsewhere(Fallback { channel: here.channel, asked_by: side }, change.now);
        }
        Ok(())
    }
}

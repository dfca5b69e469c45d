//! What the bot does unasked: pings, warnings, timeouts and expiry, all fed from the database.

use std::panic::AssertUnwindSafe;

use futures_util::{FutureExt, StreamExt, stream};

use super::show::{Notice, Sight};
use super::view::challenge::{self, Fate};
use super::{Chat, Context, Courier};
use crate::game::{Alarm, MINUTE, Reminded, Thrower, Time};
use crate::rules::{BySide, Side};
use crate::store::{Challenge, Key, SavedGame};

/// How many games, and challenges, one tick takes on, and how many of them at a time.
const BATCH: u32 = 32;
const AT_ONCE: usize = 8;
const RETRY_AFTER: i64 = MINUTE;
/// For how long a final board is tried again while Discord fails. A press on the old one shows it too.
const GIVE_UP_AFTER: i64 = 15 * MINUTE;

impl Chat {
    /// Notes that players can reach the bot, and gives the clocks back any time when they could not.
    /// Call it every few seconds while connected, and before the first [`Self::tick`].
    pub async fn heartbeat(&self, now: Time) -> anyhow::Result<()> {
        if let Some(away) = self.store.heartbeat(now).await? {
            tracing::info!("back after {away} s; every clock has been given that time");
        }
        Ok(())
    }

    /// Does what has fallen due. Ticks may overlap, and one game's trouble stops no other.
    pub async fn tick(&self, courier: &dyn Courier, now: Time) -> anyhow::Result<()> {
        let context = self.context(courier, now);
        let due = self.store.due_games(now, BATCH).await?;
        stream::iter(due).for_each_concurrent(AT_ONCE, |key| context.wake_guarded(key)).await;
        let expired = self.store.take_expired_challenges(now, BATCH).await?;
        stream::iter(expired).for_each_concurrent(AT_ONCE, |challenge| context.expire(challenge)).await;
        Ok(())
    }
}

impl Context<'_> {
    async fn wake_guarded(&self, key: Key) {
        // Whoever holds the lock is dealing with the game; if it is still due then, a later tick will.
        let Some(_turn) = self.chat.locks.try_lock(key) else { return };
        let woken = AssertUnwindSafe(self.wake(key)).catch_unwind().await;
        if let Err(error) = woken.unwrap_or_else(|_| Err(anyhow::anyhow!("it panicked"))) {
            tracing::error!("a game's timer failed: {error:#}");
            // Behind the others in the queue. If this fails too, the next tick simply tries again.
            self.store.set_wake(key, Some(self.now + RETRY_AFTER)).await.ok();
        }
    }

    async fn wake(&self, key: Key) -> anyhow::Result<()> {
        let Some(mut saved) = self.store.game(key).await? else { return Ok(()) };
        let Some(mover) = saved.game.mover() else {
            self.analyse(&mut saved).await?;
            let is_worth_another_try = self.refresh(&mut saved).await? == Sight::Unsure
                && saved.ended.is_some_and(|ended| self.now - ended < GIVE_UP_AFTER);
            return Ok(self
                .store
                .set_wake(key, is_worth_another_try.then(|| self.now + RETRY_AFTER))
                .await?);
        };
        match saved.next_alarm() {
            (at, _) if at > self.now => Ok(self.store.set_wake(key, Some(at)).await?),
            (_, Alarm::Ping) => self.ping(&mut saved, mover).await,
            (_, Alarm::Warn) => self.warn(&mut saved, mover).await,
            (_, Alarm::TimeOut) => {
                saved.game.time_out();
                self.save_and_announce(&mut saved).await
            }
            (_, Alarm::Abandon) => {
                saved.game.call_off();
                saved.call_off_by = None;
                self.save_play(&mut saved).await?;
                // After a month of silence, a new message would only be noise.
                let sight =
                    if saved.board.is_some() { self.refresh(&mut saved).await? } else { Sight::ShutOut };
                self.wrap_up(&saved, sight).await;
                Ok(())
            }
            (_, Alarm::ThrowOn) => {
                saved.game.advance(BySide::from_fn(|_| Thrower::Bot), self.now);
                self.save_and_announce(&mut saved).await
            }
        }
    }

    async fn ping(&self, saved: &mut SavedGame, mover: Side) -> anyhow::Result<()> {
        // Noted first: a crash may lose a ping, but never doubles one.
        saved.wait.reminded = Reminded::Pinged;
        self.store.save_notes(saved).await?;
        let notice = Notice::for_sides(saved, &[mover]);
        if !notice.pings.is_empty() {
            self.repost(saved, notice).await?;
        }
        Ok(())
    }

    async fn warn(&self, saved: &mut SavedGame, mover: Side) -> anyhow::Result<()> {
        // Noted last: a crash may double a warning, but never loses one.
        let notice = Notice { pings: saved.seats[mover].user().into_iter().collect(), warning: true };
        let delivered = self.repost(saved, notice).await? == Sight::Shown;
        saved.wait = saved.wait.after_warning(delivered);
        Ok(self.store.save_notes(saved).await?)
    }

    /// The end is news to both players; a new turn gets its ping in the usual way.
    async fn save_and_announce(&self, saved: &mut SavedGame) -> anyhow::Result<()> {
        self.save_play(saved).await?;
        let sight = match saved.ended {
            Some(_) => self.announce(saved, Notice::for_sides(saved, &Side::BOTH)).await?,
            None => self.refresh(saved).await?,
        };
        self.wrap_up(saved, sight).await;
        Ok(())
    }

    async fn expire(&self, challenge: Challenge) {
        if challenge.open {
            self.mark_challenge(&challenge, Fate::Expired).await;
        }
    }

    /// Takes the buttons off a challenge's message. If they stay, pressing one says what happened.
    pub(super) async fn mark_challenge(&self, challenge: &Challenge, fate: Fate) {
        if let (Some(id), Ok(lang)) = (challenge.message, self.public_language(&challenge.venue).await) {
            self.edit(&challenge.venue, id, &challenge::closed(lang, challenge, fate)).await.ok();
        }
    }
}

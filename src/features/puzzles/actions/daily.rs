//! The daily: making a day's five, and a person's run through them.

use super::error::Result;
use super::people::{enrol, grow_totals};
use super::state::Service;
use crate::domain::{
    Daily, Drill, MOST_DRILLS, News, PlayerKey, Ranking, Refusal, Run, ScoreChange, Visitor, days_in_a_row,
};
use crate::engine::{IN_A_SET, Puzzle};
use crate::game::Time;
use crate::honours::Medal;
use crate::rules::House;
use crate::store::Writer;

/// A run, and what its pages say besides.
#[derive(Debug)]
pub(crate) struct DailyPage {
    pub run: Run,
    /// The days in a row that end with this run's, once it is finished.
    pub streak: u32,
    /// What the request has earned.
    pub medals: Vec<&'static Medal>,
    pub now: Time,
}

impl Service {
    /// Yesterday's run, if the visitor has left it half done, and otherwise today's.
    pub(crate) async fn daily(&self, visitor: Visitor<'_>) -> Result<DailyPage> {
        let today = Daily::at(self.now(), self.config(visitor.venue).await?.rules.unwrap_or_default());
        let yesterday = Daily { day: today.day - 1, ..today };
        let mut is_half_done = false;
        if let Some(person) = self.person(visitor.user.id).await? {
            let mut db = self.store.read().await?;
            is_half_done = db.run(person.key, today).await?.is_none()
                && db.run(person.key, yesterday).await?.is_some_and(|run| run.score().is_none());
        }
        self.go_on_with_daily(visitor, if is_half_done { yesterday } else { today }).await
    }

    /// The visitor's run, which begins if this is its day.
    pub(crate) async fn go_on_with_daily(&self, visitor: Visitor<'_>, daily: Daily) -> Result<DailyPage> {
        let now = self.now();
        let today = if daily.day == now.day() { Some(self.daily_set(daily).await?) } else { None };
        let mut db = self.store.write().await?;
        let player = enrol(&mut db, visitor.user, visitor.venue.server).await?.key;
        let run = match (db.run(player, daily).await?, today) {
            (Some(run), _) if run.score().is_some() || daily.may_be_finished(now) => run,
            (None, Some(puzzles)) => {
                let run = Run { daily, puzzles, answers: Vec::new() };
                db.write_run(player, &run).await?;
                run
            }
            _ => return Err(Refusal::DailyOver.into()),
        };
        let page = self.enter(&mut db, visitor, player, run, now).await?;
        db.commit().await?;
        Ok(page)
    }

    /// The one try at puzzle `index`. Returns whether this was it: a later one changes nothing.
    pub(crate) async fn answer_daily(
        &self,
        visitor: Visitor<'_>,
        daily: Daily,
        index: usize,
        from: House,
    ) -> Result<(DailyPage, bool)> {
        let (mut db, now) = (self.store.write().await?, self.now());
        let player = db.person(visitor.user.id).await?.ok_or(Refusal::PuzzleGone)?.key;
        let mut run = db.run(player, daily).await?.ok_or(Refusal::PuzzleGone)?;
        let is_first_try = run.answer(index, from, now)?;
        if is_first_try {
            db.write_run(player, &run).await?;
            if let Some(drill) = Drill::of_miss(&run.puzzles[index], from, now) {
                db.add_drill(player, drill, MOST_DRILLS).await?;
            }
        }
        let mut page = self.enter(&mut db, visitor, player, run, now).await?;
        if let Some(solved) = page.run.score().filter(|_| is_first_try) {
            let streak = page.streak;
            page.medals =
                grow_totals(&mut db, visitor, player, now, |career| career.after_daily(solved, streak))
                    .await?;
        }
        db.commit().await?;
        Ok((page, is_first_try))
    }

    /// Notes that the visitor's result is to be shown where they are, or after all was not.
    pub(crate) async fn set_daily_shared(
        &self,
        visitor: Visitor<'_>,
        daily: Daily,
        is_shared: bool,
    ) -> Result<()> {
        let mut db = self.store.write().await?;
        let player = db.person(visitor.user.id).await?.ok_or(Refusal::PuzzleGone)?.key;
        if !db.set_run_shared(player, daily, is_shared.then_some(visitor.venue.channel)).await? && is_shared {
            return Err(Refusal::DailyShared.into());
        }
        Ok(db.commit().await?)
    }

    /// A finished run counts in each server where the person opens it in time.
    async fn enter(
        &self,
        db: &mut Writer,
        visitor: Visitor<'_>,
        player: PlayerKey,
        run: Run,
        now: Time,
    ) -> Result<DailyPage> {
        let (daily, mut streak) = (run.daily, 0);
        if let Some(solved) = run.score() {
            streak = days_in_a_row(&db.daily_days(player).await?, daily.day);
            if let Some(server) = visitor.venue.home_server().filter(|_| daily.may_be_finished(now))
                && !db.is_barred(player, Some(server)).await?
                && db.add_daily_entry(server, daily.day, player, solved).await?
            {
                db.change_score(
                    player,
                    server,
                    (Ranking::Daily, ScoreChange::Add(solved.into())),
                    daily.begins(),
                )
                .await?;
                if db.add_daily_day(server, daily.day).await? {
                    db.announce(server, News::Digest(daily.day), now).await?;
                }
            }
        }
        Ok(DailyPage { run, streak, medals: Vec::new(), now })
    }

    /// Whoever asks first waits while it is made.
    async fn daily_set(&self, daily: Daily) -> Result<[Puzzle; IN_A_SET]> {
        let _making = self.making_a_daily.lock().await;
        if let Some(puzzles) = self.store.read().await?.daily_set(daily).await? {
            return Ok(puzzles);
        }
        let puzzles = self.mine(move |rng| Puzzle::set(daily.rules, rng)).await?;
        let mut db = self.store.write().await?;
        db.add_daily_set(daily, &puzzles).await?;
        db.commit().await?;
        Ok(puzzles)
    }
}

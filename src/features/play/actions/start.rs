//! Making a game from its specification.

use super::error::{Error, Result};
use super::settle::{Settlement, settle};
use super::showing::Showing;
use super::state::Service;
use crate::domain::{
    Arrival, GameSpec, Job, MOST_OPEN_GAMES, MessageId, Person, Refusal, SavedGame, ServerId, Task, Thread,
    UserId,
};
use crate::game::DAY;
use crate::honours::Stakes;
use crate::rules::Side;
use crate::store::{Connection, Rows, Schedule, Writer};

impl Service {
    /// Starts a game whose first board is already in its channel, as the message that `show` gives.
    /// Tests and benchmarks set their scenes with it.
    pub async fn start_shown(
        &self,
        spec: GameSpec,
        show: impl FnOnce(&SavedGame) -> MessageId,
    ) -> anyhow::Result<()> {
        let started = async {
            let showing = self.start(self.store.write().await?, spec, &[]).await?;
            let board = show(&showing.saved);
            self.board_delivered(showing.into_receipt(), board, Arrival::Posted, None).await
        };
        started.await.map_err(Error::into_fault)
    }

    /// Adds the game to the transaction `db`, and commits that. Its first board pings `absent`.
    pub(super) async fn start(&self, mut db: Writer, spec: GameSpec, absent: &[UserId]) -> Result<Showing> {
        let now = self.now();
        for person in [&spec.seats.x, &spec.seats.o].into_iter().filter_map(|seat| seat.person()) {
            if !db.is_known(person.key).await? {
                return Err(Refusal::ChallengeClosed.into());
            }
            require_welcome(&mut db, person, spec.venue.home_server()).await?;
            // They cannot choose when a tournament's game comes.
            if spec.setting.round.is_none() {
                require_room(&mut db, person).await?;
            }
        }
        let pair = spec.pair();
        let games_today = match pair {
            Some(pair) => db.count_meetings(pair, now + -DAY).await?,
            None => 0,
        };
        let (stakes, config) = (spec.stakes(games_today), db.config(spec.venue.home_server()).await?);
        let thread = thread_for(&mut db, &spec, config.threads).await;
        let mut saved = SavedGame::new(spec, stakes, self.presence().downtime, now);
        (saved.language, saved.place.thread) = (config.language, thread);
        for side in Side::BOTH {
            // A ping is also what brings a player into a thread.
            if thread == Thread::Due || saved.seats[side].user().is_some_and(|user| absent.contains(&user)) {
                saved.owe_ping(side, now);
            }
        }
        db.insert_game(&mut saved).await?;
        if let Some(pair) = pair.filter(|_| stakes != Stakes::Repeat) {
            db.add_meeting(saved.number, pair, now).await?;
        }
        if saved.ended.is_some() {
            settle(&mut db, &mut saved, Settlement::Usual, now).await?;
        }
        let jobs: Schedule = Task::ALL.map(|task| (Job::Game(saved.key, task), saved.due(task))).into();
        db.schedule(&jobs).await?;
        let lease = self.leases.take_board(&saved, true);
        db.commit().await?;
        self.wake_runner_for(&jobs, now);
        Ok(Showing { saved, now, lease })
    }
}

/// A rematch in its game's own thread goes on there.
async fn thread_for(db: &mut Writer, spec: &GameSpec, is_wanted: bool) -> Thread {
    let earlier = match spec.rematch_of {
        Some(number) => db.game_numbered(number).await.ok().flatten(),
        None => None,
    };
    match earlier.filter(|earlier| earlier.is_in(&spec.venue)).and_then(|earlier| earlier.place.parent()) {
        Some(parent) => Thread::Of(parent),
        None if is_wanted && spec.venue.can_post => Thread::wanted_in(spec.setting.threads),
        None => Thread::None,
    }
}

pub(super) async fn require_welcome(
    db: &mut Rows<impl Connection>,
    person: &Person,
    server: Option<ServerId>,
) -> Result<()> {
    if db.is_barred(person.key, server).await? { Err(Refusal::Barred(person.id).into()) } else { Ok(()) }
}

pub(super) async fn require_room(db: &mut Rows<impl Connection>, person: &Person) -> Result<()> {
    if db.count_running_games(person.key).await? >= MOST_OPEN_GAMES {
        return Err(Refusal::TooManyGames(person.id).into());
    }
    Ok(())
}

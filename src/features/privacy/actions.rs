//! Giving a person their data, and erasing it.

use super::error::Result;
use super::profile::{Totals, totals};
use super::showing::Showing;
use super::state::Service;
use crate::domain::tournament::Tournament;
use crate::domain::{
    Challenge, Drill, Exercise, Fate, GameNumber, Job, LogEntry, Person, PlayerKey, Refusal, SavedGame, Seat,
    ServerId, Standing, Trophy, UserId,
};
use crate::engine::Tally;
use crate::game::Ending;
use crate::store::{self, RunSummary, Writer};

/// All that is kept about someone, but for their finished games, which may be too many to hold at once.
#[derive(Debug)]
pub(crate) struct PersonalData {
    pub person: Person,
    pub totals: Totals,
    pub standings: Vec<(ServerId, Standing)>,
    pub open_challenges: Vec<Challenge>,
    pub running_games: Vec<SavedGame>,
    pub finished_games: u32,
    pub judgements: Vec<(GameNumber, Tally)>,
    pub dailies: Vec<RunSummary>,
    pub exercise: Option<Exercise>,
    pub drills: Vec<Drill>,
    pub tournaments: Vec<Tournament>,
    pub trophies: Vec<Trophy>,
    pub alerts: Vec<ServerId>,
    pub bars: Vec<ServerId>,
    pub blocks: Vec<(PlayerKey, Seat)>,
    pub deeds: Vec<(ServerId, LogEntry)>,
}

/// Stands for the running games that someone has agreed to give up. With none it is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stake(pub u64);

impl Stake {
    pub(crate) fn of(games: &[SavedGame]) -> Self {
        // Keys are random, so no two sets of games give the same.
        Self(games.iter().fold(0, |stake, saved| stake ^ saved.key.get()))
    }
}

impl Service {
    pub(crate) async fn personal_data(&self, user: UserId) -> Result<PersonalData> {
        let running_games = self.running_games(user).await?;
        let mut db = self.store.snapshot().await?;
        let person = db.person(user).await?.ok_or(Refusal::NothingKept)?;
        Ok(PersonalData {
            totals: totals(&mut db, person.key).await?,
            standings: db.standings(person.key).await?,
            open_challenges: db.open_challenges(person.key).await?,
            finished_games: db.count_finished_games(person.key, None).await?,
            judgements: db.judgements(person.key).await?,
            dailies: db.runs(person.key).await?,
            exercise: db.exercise(person.key).await?,
            drills: db.drills(person.key).await?,
            tournaments: db.tournaments_of(person.key, true).await?,
            trophies: db.trophies(person.key).await?,
            alerts: db.alerts(person.key).await?,
            bars: db.bars(person.key).await?,
            blocks: db.blocks(person.key).await?,
            deeds: db.deeds_about(person.key).await?,
            running_games,
            person,
        })
    }

    /// Resigns the games of `agreed` and erases the person. Gives the final boards of those against people.
    pub(crate) async fn erase(&self, user: UserId, agreed: Stake) -> Result<Vec<Showing>> {
        let person = self.person(user).await?.ok_or(Refusal::NothingKept)?;
        self.running_as_agreed(user, agreed).await?;
        // First, so that none can be accepted while the games are being resigned.
        let mut db = self.store.write().await?;
        self.withdraw(&mut db, person.key).await?;
        db.commit().await?;
        let running = self.running_as_agreed(user, agreed).await?;
        // Holding these keeps the final boards back until they can be without the name.
        let mut resigned = Vec::new();
        for saved in running {
            let mut change = self.change(saved.key).await?;
            let Ok(side) = change.saved.running_side(user) else { continue };
            self.give_up(&mut change, side, Ending::Resignation).await?;
            // A game that concerns nobody else is about to be deleted, and its board with it.
            if let Some(board) = change.saved.place.board.filter(|_| saved.is_solo()) {
                change.saved.place.discard(saved.place.venue.channel, board);
            }
            let mut showing = change.commit_and_show().await?;
            self.just_shown.take(saved.key);
            showing.saved.seats[side] = Seat::Former;
            resigned.push(showing);
        }
        let unplayable = self.store.read().await?.running_games(person.key).await?;
        for game in unplayable {
            if let Err(store::Error::NewerRules(game)) = game {
                self.void_unreadable(&game).await?;
            }
        }
        let mut db = self.store.write().await?;
        if db.count_running_games(person.key).await? > 0 {
            // They have begun another game in between.
            return Err(Refusal::AskAgain.into());
        }
        self.withdraw(&mut db, person.key).await?;
        db.reserve_key(&person, self.now()).await?;
        db.erase(person.key).await?;
        self.purge_with(db, person.key).await?;
        self.leases.wake_runner();
        resigned.retain(|showing| !showing.saved.is_solo());
        Ok(resigned)
    }

    async fn running_as_agreed(&self, user: UserId, agreed: Stake) -> Result<Vec<SavedGame>> {
        let running = self.running_games(user).await?;
        if Stake::of(&running) == agreed { Ok(running) } else { Err(Refusal::AskAgain.into()) }
    }

    /// From all that could still give them a game.
    async fn withdraw(&self, db: &mut Writer, player: PlayerKey) -> Result<()> {
        self.remove_from_tournaments(db, player, None).await?;
        for challenge in db.open_challenges(player).await? {
            self.close_challenge(db, challenge.key, Fate::Cancelled).await?;
        }
        Ok(())
    }

    pub(super) async fn purge(&self, player: PlayerKey) -> Result<()> {
        self.purge_with(self.store.write().await?, player).await
    }

    /// One step, which is all of it unless the person's past is long. It commits `db`.
    async fn purge_with(&self, mut db: Writer, player: PlayerKey) -> Result<()> {
        let is_done = db.purge(player).await?;
        db.schedule(&[(Job::Purge(player), (!is_done).then(|| self.now()))]).await?;
        db.commit().await?;
        Ok(self.store.empty_wal().await?)
    }
}

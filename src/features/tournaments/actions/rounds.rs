//! A tournament running itself. Each step is one transaction, with the jobs that it owes.

use std::collections::HashMap;

use super::error::Result;
use super::state::Service;
use crate::domain::tournament::{Pairing, Progress, Stage, Tournament};
use crate::domain::{GameSpec, Job, Key, MessageId, News, Seat, Setting, Task, Threads};
use crate::game::{Dice, MINUTE, Seed};
use crate::store::Writer;

/// The message that has to be posted before a pair's game can begin: its id is the salt.
#[derive(Debug)]
pub(crate) struct Seal {
    pub key: Key,
    pub tournament: Tournament,
    pub seats: [Seat; 2],
    seed: Seed,
}

impl Seal {
    /// Nothing, unless the pair `key` is still waiting for its game.
    fn of(tournament: Tournament, key: Key) -> Option<Self> {
        let pairing = tournament.pairings.iter().find(|pairing| pairing.key == key)?;
        let Pairing { players: [Some(one), Some(other)], progress: Progress::Unsealed(seed), .. } = *pairing
        else {
            return None;
        };
        let seats = [tournament.entrant(one)?.seat.clone(), tournament.entrant(other)?.seat.clone()];
        Some(Self { key, tournament, seats, seed })
    }

    pub(crate) fn commitment(&self) -> String {
        self.seed.commitment()
    }
}

impl Service {
    pub(super) async fn tend_tournament(&self, key: Key) -> Result<()> {
        let (mut db, now) = (self.store.write().await?, self.now());
        let Some(mut tournament) = db.tournament(key).await? else {
            db.schedule(&[(Job::Tournament(key), None)]).await?;
            return Ok(db.commit().await?);
        };
        let before = tournament.clone();
        if tournament.stage == Stage::Open && now >= tournament.starts {
            self.begin_tournament(&mut db, &mut tournament).await?;
        }
        if tournament.stage == Stage::Running {
            tournament.catch_up(self.presence().downtime, now);
        }
        while tournament.is_between_rounds() {
            self.next_round(&mut db, &mut tournament).await?;
        }
        if tournament.stage == Stage::Finished {
            // Voiding a game can change the champion afterwards.
            tournament.champion = tournament.leader();
        }
        if let Some(server) = tournament.venue.server.filter(|_| tournament.champion != before.champion) {
            db.set_trophy(server, key, tournament.champion, now).await?;
        }
        if tournament.stage.is_over() && (!before.stage.is_over() || tournament.champion != before.champion) {
            self.announce_the_end(&mut db, &tournament).await?;
        }
        if tournament != before {
            self.save_tournament(&mut db, &mut tournament).await?;
        }

        let mut jobs = Vec::new();
        let due = match tournament.stage {
            Stage::Open => Some(tournament.starts),
            Stage::Running if now < tournament.round_ends => Some(tournament.round_ends),
            Stage::Running => {
                // Each game ends itself, but its clock's job may be pausing after a warning that failed.
                let playing = tournament.pairings.iter().filter(|pairing| !pairing.is_settled());
                jobs.extend(playing.map(|pairing| (Job::Game(pairing.key, Task::Clock), Some(now))));
                Some(now + MINUTE)
            }
            _ => None,
        };
        jobs.push((Job::Tournament(key), due));
        db.schedule(&jobs).await?;
        Ok(db.commit().await?)
    }

    /// Closes the entry list, and puts up next week's if there is to be one.
    pub(super) async fn begin_tournament(&self, db: &mut Writer, tournament: &mut Tournament) -> Result<()> {
        let mut ratings = HashMap::new();
        for (entrant, server) in tournament.entrants.iter().zip(tournament.venue.server.iter().cycle()) {
            ratings.insert(
                entrant.player,
                db.standing(entrant.player, *server).await?.unwrap_or_default().rating.points(),
            );
        }
        tournament.begin(|player| ratings.get(&player).copied().unwrap_or_default());
        if let Some(mut next) = tournament.next_week(self.new_key(), self.now()) {
            db.insert_tournament(&next).await?;
            self.save_tournament(db, &mut next).await?;
        }
        Ok(())
    }

    /// Writes it, and has its notice brought up to date and its next step looked at.
    pub(super) async fn save_tournament(&self, db: &mut Writer, tournament: &mut Tournament) -> Result<()> {
        tournament.edition += 1;
        db.update_tournament(tournament).await?;
        let jobs = [Job::Tournament(tournament.key), Job::TournamentNotice(tournament.key)];
        Ok(db.schedule(&jobs.map(|job| (job, Some(self.now())))).await?)
    }

    /// With nobody in it, the notice says enough.
    pub(super) async fn announce_the_end(&self, db: &mut Writer, tournament: &Tournament) -> Result<()> {
        if let Some(server) = tournament.venue.server.filter(|_| !tournament.entrants.is_empty()) {
            db.announce(server, News::TournamentOver(tournament.key), self.now()).await?;
        }
        Ok(())
    }

    async fn next_round(&self, db: &mut Writer, tournament: &mut Tournament) -> Result<()> {
        let Some(pairs) = tournament.pair_or_finish(&mut self.chance.rng()) else { return Ok(()) };
        let (now, dealt) =
            (self.now(), pairs.into_iter().map(|pair| Ok((pair, self.new_key(), self.chance.seed()?))));
        tournament.begin_round(dealt.collect::<Result<_>>()?, now);
        let games = tournament.pairings.iter().filter(|pairing| !pairing.is_settled());
        let jobs: Vec<_> = games.map(|pairing| (Job::Pairing(pairing.key), Some(now))).collect();
        if let Some(server) = tournament.venue.server.filter(|_| !jobs.is_empty()) {
            db.announce(server, News::Round(tournament.key, tournament.round()), now).await?;
        }
        Ok(db.schedule(&jobs).await?)
    }

    pub(super) async fn tend_pairing(&self, key: Key) -> Result<Option<Seal>> {
        let mut db = self.store.write().await?;
        let seal = self.seal(&mut db, key).await?;
        if seal.is_none() {
            db.schedule(&[(Job::Pairing(key), None)]).await?;
            db.commit().await?;
        }
        Ok(seal)
    }

    /// Starts the pair's game, unless things have changed while the seal was on its way.
    pub(crate) async fn seal_delivered(&self, seal: Seal, message: MessageId) -> Result<()> {
        let Seal { key, tournament, seats, seed } = seal;
        let absent: Vec<_> = seats.iter().filter_map(Seat::user).collect();
        let (game, seats) =
            self.deal(tournament.plan.terms, Dice { seed, salt: message.get() }, seats).await?;

        let mut db = self.store.write().await?;
        let Some(Seal { tournament, .. }) = self.seal(&mut db, key).await? else { return Ok(()) };
        db.schedule(&[(Job::Pairing(key), None)]).await?;
        // The permission may have been given since.
        let threads =
            if tournament.threads == Threads::NoPermission { Threads::Possible } else { tournament.threads };
        let setting = Setting { sealed_in: None, threads, round: Some(tournament.round_game()) };
        let (venue, clock, rated) = (tournament.venue, tournament.plan.clock, tournament.plan.rated);
        let spec = GameSpec { key, game, seats, venue, clock, rated, rematch_of: None, setting };
        self.start(db, spec, &absent).await.map(drop)
    }

    async fn seal(&self, db: &mut Writer, key: Key) -> Result<Option<Seal>> {
        let Some(of) = db.tournament_of_pairing(key).await? else { return Ok(None) };
        Ok(db.tournament(of).await?.and_then(|mut tournament| {
            tournament.catch_up(self.presence().downtime, self.now());
            Seal::of(tournament, key)
        }))
    }

    /// The notice of `shown` is `message`, or can be nowhere. If there has been news since, its job goes on.
    pub(crate) async fn tournament_notice_delivered(
        &self,
        shown: &Tournament,
        message: Option<MessageId>,
    ) -> Result<()> {
        let mut db = self.store.write().await?;
        let Some(tournament) = db.tournament(shown.key).await? else { return Ok(()) };
        if tournament.edition == shown.edition {
            db.schedule(&[(Job::TournamentNotice(shown.key), None)]).await?;
        }
        if message.is_some() && message != tournament.notice {
            db.update_tournament(&Tournament { notice: message, ..tournament }).await?;
        }
        Ok(db.commit().await?)
    }
}

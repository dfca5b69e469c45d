//! What members and managers can do with a tournament.

use super::error::Result;
use super::people::enrol;
use super::start::require_welcome;
use super::state::Service;
use crate::domain::tournament::{FEWEST_ENTRANTS, MOST_TOURNAMENTS, PlanWishes, Presence, Stage, Tournament};
use crate::domain::{Deed, Key, Object, PlayerKey, Refusal, SavedGame, ServerId, Visitor};
use crate::store::Writer;

#[derive(Debug)]
pub(crate) struct TournamentPage {
    pub tournament: Tournament,
    /// The reader's game of the present round.
    pub own_game: Option<SavedGame>,
    /// The server's other current ones.
    pub others: Vec<Tournament>,
}

impl Service {
    pub(crate) async fn create_tournament(
        &self,
        visitor: Visitor<'_>,
        wishes: PlanWishes,
    ) -> Result<Tournament> {
        let (server, mut db) = (visitor.managed_server()?, self.store.write().await?);
        let config = db.config(Some(server)).await?;
        let (plan, starts) = wishes.settle(&config, self.now())?;
        if !visitor.venue.can_post {
            return Err(Refusal::CannotPostHere.into());
        }
        if !config.allows_games_for(visitor) {
            return Err(Refusal::WrongChannel(config.channels).into());
        }
        if db.current_tournaments(server).await?.iter().filter(|it| !it.stage.is_over()).count()
            >= MOST_TOURNAMENTS
        {
            return Err(Refusal::TooManyTournaments.into());
        }
        let tournament =
            Tournament::new(self.new_key(), plan, visitor.venue.clone(), visitor.threads, starts);
        db.insert_tournament(&tournament).await?;
        self.commit_tournament(db, tournament).await
    }

    /// The one named; or else one that the visitor is in; or else the first that they can see.
    pub(crate) async fn tournament_page(
        &self,
        visitor: Visitor<'_>,
        key: Option<Key>,
    ) -> Result<TournamentPage> {
        let (server, user) = (visitor.server()?, visitor.user.id);
        self.refresh_names(visitor).await?;
        let mut db = self.store.snapshot().await?;
        let (config, mut current) = (db.config(Some(server)).await?, db.current_tournaments(server).await?);
        current.retain(|it| {
            visitor.can_see(it.venue.channel)
                || config.is_open_to_all(it.venue.channel)
                || it.entrant_who_is(user).is_some()
        });
        let tournament = if let Some(key) = key {
            db.tournament(key).await?.filter(|it| it.venue.server == Some(server))
        } else {
            let is_theirs = |it: &&Tournament| !it.stage.is_over() && it.entrant_who_is(user).is_some();
            current.iter().find(is_theirs).or(current.first()).cloned()
        };
        let tournament = tournament.ok_or(Refusal::NoTournament)?;
        let player = tournament.entrant_who_is(user).map(|entrant| entrant.player);
        let pairing =
            tournament.pairings_of(tournament.round()).find(|it| player.is_some_and(|player| it.has(player)));
        let own_game = match pairing {
            Some(pairing) => db.game(pairing.key).await.ok().flatten(),
            None => None,
        };
        let others = current.into_iter().filter(|it| it.key != tournament.key).collect();
        Ok(TournamentPage { tournament, own_game, others })
    }

    pub(crate) async fn join_tournament(&self, key: Key, visitor: Visitor<'_>) -> Result<Tournament> {
        let (mut db, mut tournament) = self.change_tournament(key, visitor).await?;
        // Its games and their warnings will be there.
        if !visitor.can_see(tournament.venue.channel) {
            return Err(Refusal::JoinElsewhere(tournament.venue.channel).into());
        }
        let person = enrol(&mut db, visitor.user, visitor.venue.server).await?;
        require_welcome(&mut db, &person, visitor.venue.server).await?;
        tournament.join(person)?;
        self.commit_tournament(db, tournament).await
    }

    /// Where there would be no coming back, the visitor has to be `sure`.
    pub(crate) async fn leave_tournament(
        &self,
        key: Key,
        visitor: Visitor<'_>,
        sure: bool,
    ) -> Result<Tournament> {
        let (db, mut tournament) = self.change_tournament(key, visitor).await?;
        let entrant =
            tournament.entrant_who_is(visitor.user.id).filter(|entrant| entrant.presence == Presence::In);
        let player = entrant.ok_or(Refusal::NotEntered)?.player;
        if !sure && !tournament.has_rounds_to_join() {
            return Err(Refusal::AskAgain.into());
        }
        tournament.withdraw(player, Presence::Left);
        self.commit_tournament(db, tournament).await
    }

    pub(crate) async fn start_tournament_now(&self, key: Key, visitor: Visitor<'_>) -> Result<Tournament> {
        let (mut db, mut tournament) = self.manage_tournament(key, visitor, Deed::StartTournament).await?;
        if tournament.stage != Stage::Open {
            return Err(Refusal::TournamentBegun.into());
        }
        if tournament.entrants.len() < FEWEST_ENTRANTS {
            return Err(Refusal::TooFewEntrants.into());
        }
        self.begin_tournament(&mut db, &mut tournament).await?;
        self.commit_tournament(db, tournament).await
    }

    /// `was_open` is what the manager was told of it.
    pub(crate) async fn cancel_tournament(
        &self,
        key: Key,
        visitor: Visitor<'_>,
        was_open: bool,
    ) -> Result<Tournament> {
        let (mut db, mut tournament) = self.manage_tournament(key, visitor, Deed::CancelTournament).await?;
        if (tournament.stage == Stage::Open) != was_open {
            return Err(Refusal::AskAgain.into());
        }
        tournament.stage = Stage::Cancelled;
        self.announce_the_end(&mut db, &tournament).await?;
        self.commit_tournament(db, tournament).await
    }

    /// For someone who is barred from `server`, or with none, is being erased.
    pub(super) async fn remove_from_tournaments(
        &self,
        db: &mut Writer,
        player: PlayerKey,
        server: Option<ServerId>,
    ) -> Result<()> {
        for mut tournament in db.tournaments_of(player, false).await? {
            if server.is_none() || server == tournament.venue.server {
                tournament.withdraw(player, Presence::Removed);
                self.save_tournament(db, &mut tournament).await?;
            }
        }
        Ok(())
    }

    /// The same as [`Self::change_tournament`], with the `deed` logged unless the transaction is dropped.
    async fn manage_tournament(
        &self,
        key: Key,
        visitor: Visitor<'_>,
        deed: Deed,
    ) -> Result<(Writer, Tournament)> {
        let server = visitor.managed_server()?;
        let (mut db, tournament) = self.change_tournament(key, visitor).await?;
        let manager = enrol(&mut db, visitor.user, Some(server)).await?.key;
        db.log(server, manager, deed, Object::Tournament(tournament.plan.name.clone()), self.now()).await?;
        Ok((db, tournament))
    }

    /// One of the visitor's server that is not over, and the transaction in which it was read.
    async fn change_tournament(&self, key: Key, visitor: Visitor<'_>) -> Result<(Writer, Tournament)> {
        let (server, mut db) = (visitor.server()?, self.store.write().await?);
        let tournament = db.tournament(key).await?.filter(|it| it.venue.server == Some(server));
        match tournament.ok_or(Refusal::NoTournament)? {
            over if over.stage.is_over() => Err(Refusal::TournamentOver.into()),
            tournament => Ok((db, tournament)),
        }
    }

    async fn commit_tournament(&self, mut db: Writer, mut tournament: Tournament) -> Result<Tournament> {
        self.save_tournament(&mut db, &mut tournament).await?;
        db.commit().await?;
        self.leases.wake_runner();
        Ok(tournament)
    }
}

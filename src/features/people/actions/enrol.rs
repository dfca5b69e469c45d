//! Keeping someone's names and preferences, and crediting what they do outside a game.

use super::error::{Error, Result};
use super::state::Service;
use crate::domain::{Credit, Identity, Person, PlayerKey, Preference, ServerId, UserId, Visitor};
use crate::game::Time;
use crate::honours::{Career, Medal};
use crate::store::{self, Occasion, Writer};

impl Service {
    /// The person, if anything is kept about them.
    pub(crate) async fn person(&self, id: UserId) -> Result<Option<Person>> {
        Ok(self.store.read().await?.person(id).await?)
    }

    pub(crate) async fn knows_only(&self, users: &[UserId]) -> Result<bool, store::Error> {
        let (mut db, mut known) = (self.store.snapshot().await?, 0);
        for &user in users {
            known += u32::from(db.person(user).await?.is_some());
        }
        Ok(db.count_people().await? == known)
    }

    /// The person, who is from now on kept under their present names.
    pub(super) async fn enrol(&self, identity: &Identity, server: Option<ServerId>) -> Result<Person> {
        if let Some(person) =
            self.person(identity.id).await?.filter(|person| person.is_called(identity, server))
        {
            return Ok(person);
        }
        let mut db = self.store.write().await?;
        let person = enrol(&mut db, identity, server).await?;
        db.commit().await?;
        Ok(person)
    }

    /// Someone for [`Self::start_shown`] to seat.
    pub async fn enrolled(&self, identity: &Identity, server: Option<ServerId>) -> anyhow::Result<Person> {
        self.enrol(identity, server).await.map_err(Error::into_fault)
    }

    pub(crate) async fn set_preference(
        &self,
        visitor: Visitor<'_>,
        preference: Preference,
        on: bool,
    ) -> Result<()> {
        let mut db = self.store.write().await?;
        let person = enrol(&mut db, visitor.user, visitor.venue.server).await?;
        db.set_preference(person.key, preference, on).await?;
        Ok(db.commit().await?)
    }

    pub(crate) async fn set_language(&self, visitor: Visitor<'_>, language: Option<&str>) -> Result<()> {
        let mut db = self.store.write().await?;
        let person = enrol(&mut db, visitor.user, visitor.venue.server).await?;
        db.set_language(person.key, language).await?;
        Ok(db.commit().await?)
    }

    /// Before a list that may name the visitor: if they are known, it is by their present names.
    pub(super) async fn refresh_names(&self, Visitor { user, venue, .. }: Visitor<'_>) -> Result<()> {
        if self.person(user.id).await?.is_some_and(|person| !person.is_called(user, venue.server)) {
            let mut db = self.store.write().await?;
            // They may have been erased meanwhile.
            if db.person(user.id).await?.is_some() {
                enrol(&mut db, user, venue.server).await?;
            }
            db.commit().await?;
        }
        Ok(())
    }

    /// Awards what finishing a lesson earns, and returns what the player did not have yet.
    pub(crate) async fn finish_lesson(&self, visitor: Visitor<'_>) -> Result<Vec<&'static Medal>> {
        let mut db = self.store.write().await?;
        let player = enrol(&mut db, visitor.user, visitor.venue.server).await?.key;
        let credit = Credit::for_lesson(&db.ledger(player, None, None).await?);
        db.credit(outside_a_game(visitor, player, self.now()), &credit).await?;
        db.commit().await?;
        Ok(credit.new_medals)
    }
}

/// Changes the player's totals, and returns the medals that this earns.
pub(super) async fn grow_totals(
    db: &mut Writer,
    visitor: Visitor<'_>,
    player: PlayerKey,
    now: Time,
    grow: impl FnOnce(Career) -> Career,
) -> Result<Vec<&'static Medal>> {
    let ledger = db.ledger(player, None, None).await?;
    let credit = Credit::for_totals(&ledger, grow(ledger.career));
    db.credit(outside_a_game(visitor, player, now), &credit).await?;
    Ok(credit.new_medals)
}

fn outside_a_game(visitor: Visitor<'_>, player: PlayerKey, at: Time) -> Occasion {
    Occasion { player, game: None, server: visitor.venue.home_server(), at }
}

/// Adds the person if they are new, and renames them if their names have changed.
pub(super) async fn enrol(db: &mut Writer, identity: &Identity, server: Option<ServerId>) -> Result<Person> {
    let person = match db.person(identity.id).await? {
        Some(person) if person.is_called(identity, server) => return Ok(person),
        Some(mut person) => {
            person.rename(identity, server);
            person
        }
        None => match db.reserved_key(identity.id).await? {
            Some(reserved) => Person::new(reserved, identity, server),
            None => Person::new(db.new_player_key().await?, identity, server),
        },
    };
    db.write_names(&person).await?;
    Ok(person)
}

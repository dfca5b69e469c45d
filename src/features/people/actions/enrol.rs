//! Adding a person to the database, and keeping their names up to date.

use crate::base::{Call, Context, Db, Identity, PlayerKey, Result, ServerId, UserId};
use crate::features::people::policy::Person;
use crate::features::people::sql;

/// Returns `None` if nothing is stored about the user.
pub async fn find(cx: &Context, user: UserId) -> Result<Option<Person>> {
    Ok(sql::person(&mut *cx.read().await?, user).await?)
}

/// The key that the user has, or would get back after an erasure.
pub async fn known_key(db: &mut Db, user: UserId) -> Result<Option<PlayerKey>> {
    Ok(match sql::person(db, user).await? {
        Some(person) => Some(person.key),
        None => sql::reserved_key(db, user).await?,
    })
}

/// Adds the person if they are new, and renames them if their names have changed.
pub async fn enrol(db: &mut Db, identity: &Identity, server: Option<ServerId>) -> Result<Person> {
    let person = match sql::person(db, identity.id).await? {
        Some(person) if person.is_called(identity, server) => return Ok(person),
        Some(mut person) => {
            person.rename(identity, server);
            person
        }
        None => match sql::reserved_key(db, identity.id).await? {
            Some(reserved) => Person::new(reserved, identity, server),
            None => Person::new(sql::new_key(db).await?, identity, server),
        },
    };
    sql::write_names(db, &person).await?;
    Ok(person)
}

/// Enrols the user who has made the request, as part of the transaction `db`.
pub async fn enrol_caller(db: &mut Db, call: &Call<'_>) -> Result<Person> {
    enrol(db, &call.request.user, call.venue().server).await
}

/// Enrols the user who has made the request, in a transaction of its own if anything has to be written.
pub async fn enrolled_caller(call: &Call<'_>) -> Result<Person> {
    let is_current = |person: &Person| person.is_called(&call.request.user, call.venue().server);
    if let Some(person) = find(call.cx, call.user()).await?.filter(is_current) {
        return Ok(person);
    }
    let mut db = call.cx.write().await?;
    let person = enrol_caller(&mut db, call).await?;
    db.commit().await?;
    Ok(person)
}

/// Updates the user's names if they are already known. Call it before showing a list that may name them.
pub async fn refresh_names(call: &Call<'_>) -> Result {
    let is_outdated = |person: Person| !person.is_called(&call.request.user, call.venue().server);
    if find(call.cx, call.user()).await?.is_some_and(is_outdated) {
        let mut db = call.cx.write().await?;
        // They may have been erased meanwhile.
        if sql::person(&mut db, call.user()).await?.is_some() {
            enrol_caller(&mut db, call).await?;
        }
        db.commit().await?;
    }
    Ok(())
}

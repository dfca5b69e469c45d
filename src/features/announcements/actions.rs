//! Announcements, and the end of a month.

use super::error::Result;
use super::state::Service;
use crate::domain::tournament::Tournament;
use crate::domain::{Job, Key, Month, News, Person, SavedGame, ServerId, Trophy, Venue, days_in_a_row};
use crate::store::{Connection, Rows};

/// So many servers are crowned in one transaction, which moves have to wait for.
const CROWNED_AT_ONCE: usize = 50;

/// An announcement, with all that it is to say.
#[derive(Debug)]
pub(crate) struct Bulletin {
    pub key: Key,
    pub venue: Venue,
    pub story: Story,
}

#[derive(Debug)]
pub(crate) enum Story {
    /// The scores come best first.
    Digest {
        day: i64,
        scores: Vec<(Person, u32)>,
        streak: u32,
    },
    Champions(Month, Vec<Trophy>),
    Round(Box<Tournament>, u8),
    TournamentOver(Box<Tournament>),
    Result(Box<SavedGame>),
}

impl Service {
    /// Nothing, if it is not due yet, or has nothing or nowhere to say.
    pub(super) async fn tend_announcement(&self, key: Key) -> Result<Option<Bulletin>> {
        let (mut db, now) = (self.store.snapshot().await?, self.now());
        let announcement = db.announcement(key).await?;
        let later = announcement.map(|(_, news)| news.due(now)).filter(|&due| due > now);
        if let Some((server, news)) = announcement.filter(|_| later.is_none())
            && let Some((venue, story)) = story(&mut db, server, news).await?
        {
            return Ok(Some(Bulletin { key, venue, story }));
        }
        drop(db);
        let mut db = self.store.write().await?;
        match later {
            Some(_) => db.schedule(&[(Job::Announcement(key), later)]).await?,
            None => db.delete_announcement(key).await?,
        }
        db.commit().await?;
        Ok(None)
    }

    /// It has arrived, or never can.
    pub(crate) async fn bulletin_delivered(&self, bulletin: &Bulletin) -> Result<()> {
        let mut db = self.store.write().await?;
        db.delete_announcement(bulletin.key).await?;
        Ok(db.commit().await?)
    }

    /// Crowning is done again if the bot dies half way; only the last transaction announces.
    pub(super) async fn end_months(&self) -> Result<()> {
        let (now, mut reader) = (self.now(), self.store.read().await?);
        let (month, last) = (Month::of(now), reader.last_crowned().await?);
        let boards = reader.monthly_boards(last, month).await?;
        drop(reader);
        for some in boards.chunks(CROWNED_AT_ONCE) {
            let mut db = self.store.write().await?;
            for &(server, ended) in some {
                db.crown(server, ended).await?;
            }
            db.commit().await?;
        }
        let mut db = self.store.write().await?;
        for (server, ended) in boards {
            if db.config(Some(server)).await?.home.is_some_and(|home| home.announces) {
                db.announce(server, News::Champions(ended), now).await?;
            }
        }
        db.set_last_crowned(month.previous()).await?;
        db.schedule(&[(Job::Month, Some(month.next().begins()))]).await?;
        Ok(db.commit().await?)
    }
}

async fn story(
    db: &mut Rows<impl Connection>,
    server: ServerId,
    news: News,
) -> Result<Option<(Venue, Story)>> {
    let home =
        db.config(Some(server)).await?.home.filter(|home| home.announces).map(|home| home.venue(server));
    Ok(match news {
        News::Digest(day) => {
            let (scores, days) = (db.daily_entries(server, day).await?, db.server_days(server).await?);
            let home = home.filter(|_| !scores.is_empty());
            home.zip(Some(Story::Digest { day, scores, streak: days_in_a_row(&days, day) }))
        }
        News::Champions(month) => {
            let champions = db.champions_of(server, month).await?;
            home.filter(|_| !champions.is_empty()).zip(Some(Story::Champions(month, champions)))
        }
        News::Round(key, round) => {
            db.tournament(key).await?.map(|it| (it.venue.clone(), Story::Round(Box::new(it), round)))
        }
        News::TournamentOver(key) => {
            db.tournament(key).await?.map(|it| (it.venue.clone(), Story::TournamentOver(Box::new(it))))
        }
        News::Result(key) => db.game(key).await?.and_then(|saved| {
            Some((
                Venue { channel: saved.place.parent()?, ..saved.place.venue.clone() },
                Story::Result(Box::new(saved)),
            ))
        }),
    })
}

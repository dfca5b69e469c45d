//! What is shown of a player: their totals, their rating and their place in a server.

use super::error::Result;
use super::state::Service;
use crate::domain::{
    Form, Leaderboard, Month, PAGE_SIZE, Page, PlayerKey, Ranked, Ranking, Refusal, Score, Standing, Trophy,
    UserId, Visitor, living_streak,
};
use crate::engine::Level;
use crate::honours::{Career, Medal, Rating};
use crate::rules::RuleSet;
use crate::store::{Connection, Rows};

/// How many of a player's latest rated games their curve shows.
const CURVE_LENGTH: u32 = 100;

#[derive(Debug)]
pub(crate) struct Profile {
    pub totals: Totals,
    /// In the visitor's server.
    pub rated: Option<Rated>,
    pub against_visitor: Option<Score>,
    pub form: Form,
    pub daily_streak: u32,
    /// In the visitor's server, latest first.
    pub trophies: Vec<Trophy>,
}

#[derive(Debug, Default)]
pub(crate) struct Totals {
    pub career: Career,
    pub medals: Vec<&'static Medal>,
    pub against_people: Vec<(RuleSet, Score)>,
    pub against_computer: Vec<(Level, Score)>,
    pub puzzle_rating: Option<Rating>,
}

#[derive(Debug)]
pub(crate) struct Rated {
    pub standing: Standing,
    /// None, for someone who is hidden.
    pub rank: Option<u32>,
    pub curve: Vec<f64>,
}

/// Where the reader of a leaderboard stands.
#[derive(Debug)]
pub(crate) enum OwnRow {
    OnThePage,
    Elsewhere(Ranked),
    Hidden,
    Absent,
}

impl Totals {
    /// How many of the wins and losses are not among the career's games.
    pub(crate) fn uncounted_games(&self) -> u32 {
        let scores = self
            .against_people
            .iter()
            .map(|(_, score)| score)
            .chain(self.against_computer.iter().map(|(_, score)| score));
        scores.map(|score| score.games()).sum::<u32>().saturating_sub(self.career.games)
    }
}

impl Service {
    /// Empty, for a stranger to the bot.
    pub(crate) async fn totals(&self, of: UserId) -> Result<Totals> {
        let mut db = self.store.snapshot().await?;
        match db.person(of).await? {
            Some(person) => totals(&mut db, person.key).await,
            None => Ok(Totals::default()),
        }
    }

    pub(crate) async fn profile(&self, visitor: Visitor<'_>, of: UserId) -> Result<Profile> {
        let mut db = self.store.snapshot().await?;
        let player = db.person(of).await?.ok_or(Refusal::NoProfile(of))?.key;
        let judged: Vec<_> = db.judgements(player).await?.into_iter().map(|(_, tally)| tally).collect();
        let mut profile = Profile {
            totals: totals(&mut db, player).await?,
            rated: None,
            against_visitor: None,
            form: Form::of(&judged),
            daily_streak: living_streak(&db.daily_days(player).await?, self.now().day()),
            trophies: db.trophies(player).await?,
        };
        profile.trophies.retain(|trophy| Some(trophy.server) == visitor.venue.home_server());
        if let Some(server) = visitor.venue.home_server()
            && let Some(standing) = db.standing(player, server).await?
        {
            let rank =
                db.ranked(server, Ranking::Rating, player, self.now()).await?.map(|ranked| ranked.rank);
            // After a reset, it begins again.
            let curve = db.rating_curve(player, server, standing.score.games().min(CURVE_LENGTH)).await?;
            profile.rated = Some(Rated { standing, rank, curve });
        }
        if let Some(other) = db.person(visitor.user.id).await?.filter(|other| other.key != player) {
            profile.against_visitor = Some(db.score_against(player, other.key).await?);
        }
        Ok(profile)
    }

    pub(crate) async fn leaderboard(
        &self,
        visitor: Visitor<'_>,
        ranking: Ranking,
        month: Month,
        page: i64,
    ) -> Result<(Leaderboard, OwnRow)> {
        let (server, when) = (visitor.server()?, month.begins());
        self.refresh_names(visitor).await?;
        let mut db = self.store.snapshot().await?;
        let board = db.leaderboard(server, ranking, page, when).await?;
        if board.rows.iter().any(|ranked| ranked.person.id == visitor.user.id) {
            return Ok((board, OwnRow::OnThePage));
        }
        let Some(reader) = db.person(visitor.user.id).await? else { return Ok((board, OwnRow::Absent)) };
        let own = match db.ranked(server, ranking, reader.key, when).await? {
            Some(ranked) => OwnRow::Elsewhere(ranked),
            None if db.is_hidden(server, reader.key).await? => OwnRow::Hidden,
            None => OwnRow::Absent,
        };
        Ok((board, own))
    }

    pub(crate) async fn hall_of_fame(&self, visitor: Visitor<'_>, page: i64) -> Result<(Page, Vec<Trophy>)> {
        self.refresh_names(visitor).await?;
        let (server, mut db) = (visitor.server()?, self.store.snapshot().await?);
        let page = Page::nearest(page, db.count_hall_of_fame(server).await?, PAGE_SIZE);
        Ok((page, db.hall_of_fame(server, (page.number - 1) * PAGE_SIZE, PAGE_SIZE).await?))
    }
}

pub(super) async fn totals(db: &mut Rows<impl Connection>, player: PlayerKey) -> Result<Totals> {
    let mut totals = Totals {
        career: db.career(player).await?,
        medals: db.medals(player).await?,
        puzzle_rating: db.puzzle_rating(player).await?,
        ..Totals::default()
    };
    for &rules in RuleSet::ALL {
        totals.against_people.push((rules, db.score(player, rules.id()).await?));
    }
    for &level in Level::ALL {
        totals.against_computer.push((level, db.score(player, level.id()).await?));
    }
    Ok(totals)
}

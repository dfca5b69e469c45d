//! A player's totals over every server, and `/senet medals`, which shows their medals.

use crate::base::{Call, Context, Db, Identity, PlayerKey, Result, UserId, markdown};
use crate::engine::Level;
use crate::features::honours::messages::medals;
use crate::features::honours::policy::{Career, Medal, Score};
use crate::features::honours::sql;
use crate::features::servers::Audience;
use crate::features::{people, play};
use crate::rules::RuleSet;

#[derive(Debug, Default)]
pub struct Totals {
    pub career: Career,
    pub medals: Vec<&'static Medal>,
    pub against_people: Vec<(RuleSet, Score)>,
    pub against_computer: Vec<(Level, Score)>,
}

impl Totals {
    pub async fn of(db: &mut Db, player: PlayerKey) -> Result<Self> {
        let (career, medals) = (sql::career(db, player).await?, sql::medals_of(db, player, None).await?);
        let mut totals = Self { career, medals, ..Self::default() };
        for &rules in RuleSet::ALL {
            totals.against_people.push((rules, sql::score(db, player, rules.id()).await?));
        }
        for &level in Level::ALL {
            totals.against_computer.push((level, sql::score(db, player, level.id()).await?));
        }
        Ok(totals)
    }

    /// Someone whom the bot does not know has empty totals.
    pub async fn of_user(cx: &Context, user: UserId) -> Result<Self> {
        let mut db = cx.snapshot().await?;
        match people::person(&mut db, user).await? {
            Some(person) => Self::of(&mut db, person.key).await,
            None => Ok(Self::default()),
        }
    }

    /// Each score, with the id of its rule set or level.
    pub fn scores(&self) -> impl Iterator<Item = (&'static str, Score)> {
        let rule_sets = self.against_people.iter().map(|&(rules, score)| (rules.id(), score));
        rule_sets.chain(self.against_computer.iter().map(|&(level, score)| (level.id(), score)))
    }

    /// How many of the wins and losses are not among the career's games.
    pub fn uncounted_games(&self) -> u32 {
        self.scores().map(|(_, score)| score.games()).sum::<u32>().saturating_sub(self.career.games)
    }
}

/// Returns the key of someone whose totals the user may see here: their own, or those of someone who has played in
/// this server or conversation. Anyone else is refused just as a stranger to the bot is.
pub async fn visible_player(db: &mut Db, call: &Call<'_>, owner: UserId) -> Result<PlayerKey> {
    let refused = || refusal!("no-profile", player = markdown::mention(owner));
    let player = people::person(db, owner).await?.ok_or_else(refused)?.key;
    let is_visible = match call.venue().server {
        _ if owner == call.user() => true,
        Some(here) => {
            play::has_played_in(db, player, here).await?
                || sql::standings_of(db, player).await?.iter().any(|&(server, ..)| server == here)
        }
        None => play::has_played_in_channels(db, player, None, call.request.channels()).await?,
    };
    Ok(is_visible.then_some(player).ok_or_else(refused)?)
}

/// `/senet medals`.
pub async fn show_cabinet(call: &Call<'_>, owner: &Identity) -> Result {
    if owner.id != call.user() {
        visible_player(&mut *call.cx.read().await?, call, owner.id).await?;
    }
    let (totals, audience) = (Totals::of_user(call.cx, owner.id).await?, Audience::of(call).await?);
    audience.show(call, medals::cabinet(audience.lang, owner, &totals.career, &totals.medals)).await
}

pub async fn show_medal_guide(call: &Call<'_>, page: i64) -> Result {
    let totals = Totals::of_user(call.cx, call.user()).await?;
    call.update_or_whisper(medals::guide(call.lang, page, &totals.career, &totals.medals)).await
}

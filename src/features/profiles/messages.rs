//! A player's card.

use crate::app::Press;
use crate::base::{Attachment, Button, Identity, Language, Message, markdown, names, yes_no};
use crate::features::honours::{self, MEDALS, Medal, Rating, Score, ServerRating, TROPHY, Totals, Trophy};
use crate::features::play::COUNTED_GAMES_A_DAY;
use crate::features::review::{self, Form};
use crate::render::{Picture, ProfileScene, WinsAndLosses};

/// The card lists at most this many of the latest trophies.
const MOST_TROPHIES: usize = 5;

#[derive(Debug)]
pub struct Profile {
    pub totals: Totals,
    /// The player's rating in the reader's server.
    pub rated: Option<Rated>,
    pub against_reader: Option<Score>,
    pub form: Form,
    pub puzzle_rating: Option<Rating>,
    pub daily_streak: u32,
    /// The player's trophies in the reader's server, latest first.
    pub trophies: Vec<Trophy>,
}

#[derive(Debug)]
pub struct Rated {
    pub rating: ServerRating,
    /// Someone who is hidden, barred or long idle has no rank.
    pub rank: Option<u32>,
    pub curve: Vec<f64>,
}

pub fn card(lang: Language, subject: &Identity, profile: &Profile, reader: &Identity) -> Message {
    let trophies = &profile.trophies[..profile.trophies.len().min(MOST_TROPHIES)];
    let mut scene = ProfileScene {
        name: names::drawn(lang, subject),
        rating: "–".into(),
        rating_caption: say!(lang, "profile.unrated"),
        tallies: tallies(lang, &profile.totals),
        facts: facts(lang, profile, reader),
        tally_heads: [say!(lang, "profile.won"), say!(lang, "profile.lost")],
        badges: trophies
            .iter()
            .map(|_| TROPHY)
            .chain(profile.totals.medals.iter().copied().map(Medal::badge))
            .collect(),
        ..ProfileScene::default()
    };
    if let Some(rated) = &profile.rated {
        let provisional = yes_no(rated.rating.score.is_provisional());
        scene.rating = rated.rating.rating.points().to_string();
        scene.rating_caption =
            say!(lang, "profile.rank", rank = rated.rank.unwrap_or(0), provisional = provisional);
        scene.curve = rated.curve.iter().map(|&rating| rating as f32).collect();
    }
    let title = say!(
        lang,
        "profile",
        player = markdown::mention(subject.id),
        rating = &scene.rating,
        caption = &scene.rating_caption
    );
    let tallies = scene.tallies.iter().map(|tally| {
        say!(lang, "profile.tally", kind = &tally.label, wins = tally.wins, losses = tally.losses)
    });
    let details: Vec<_> =
        tallies.chain(scene.facts.iter().map(|(label, value)| lang.labelled(label, value))).collect();
    let picture =
        Attachment::picture(lang, "profile", Picture::Profile(scene), &markdown::sentences(&details))
            .told_by(lang, &details);
    let uncounted = profile.totals.uncounted_games();
    let note = (uncounted > 0).then(|| {
        markdown::small(&say!(lang, "profile.uncounted", games = uncounted, most = COUNTED_GAMES_A_DAY))
    });
    let history = Button::grey(say!(lang, "button.history"), Press::History(subject.id, 1, None));
    let titles = trophies.iter().map(|trophy| format!("🏆 {}", honours::trophy_title(lang, trophy)));
    let lines = [title].into_iter().chain(titles).chain(form(lang, profile.form)).chain(note);
    Message::lines(lines).with(picture).row([history])
}

/// Describes the trend of the player's accuracy, and the kind of mistake that costs them most.
fn form(lang: Language, Form { recent, earlier, costliest }: Form) -> impl Iterator<Item = String> {
    /// A smaller change in accuracy is put down to chance.
    const STEADY: f64 = 0.05;
    let trend = recent.map(|recent| {
        let key = match earlier.map(|earlier| recent - earlier) {
            None => "profile.form",
            Some(STEADY..) => "profile.form-rising",
            Some(change) if change <= -STEADY => "profile.form-falling",
            Some(_) => "profile.form-steady",
        };
        say!(
            lang,
            key,
            accuracy = review::accuracy(lang, recent),
            earlier = lang.percent(earlier.unwrap_or_default())
        )
    });
    let weakness = costliest
        .map(|theme| say!(lang, "profile.weakness", theme = say!(lang, format!("theme.{}", theme.id()))));
    trend.into_iter().chain(weakness)
}

fn tallies(lang: Language, totals: &Totals) -> Vec<WinsAndLosses> {
    let rule_sets = totals.against_people.iter().map(|&(rules, score)| (names::rules(lang, rules), score));
    let levels = totals.against_computer.iter().map(|&(level, score)| (names::computer(lang, level), score));
    let played = rule_sets.chain(levels).filter(|(_, score)| score.games() > 0);
    played.map(|(label, Score { wins, losses })| WinsAndLosses { label, wins, losses }).collect()
}

fn facts(lang: Language, profile: &Profile, reader: &Identity) -> Vec<(String, String)> {
    let Totals { career, medals, .. } = &profile.totals;
    let mut facts = vec![
        (say!(lang, "profile.streak"), career.streak.to_string()),
        (say!(lang, "profile.best-streak"), career.best_streak.to_string()),
        (say!(lang, "profile.medals"), format!("{} / {}", medals.len(), MEDALS.len())),
    ];
    facts.extend(
        career
            .computer_rating
            .map(|rating| (say!(lang, "profile.computer-rating"), rating.points().to_string())),
    );
    if career.analysed > 0 {
        facts.push((say!(lang, "profile.mistakes"), lang.gap(career.mistakes / f64::from(career.analysed))));
    }
    if !profile.trophies.is_empty() {
        facts.push((say!(lang, "profile.trophies"), profile.trophies.len().to_string()));
    }
    if let Some(rating) = profile.puzzle_rating {
        facts.push((say!(lang, "profile.puzzle-rating"), rating.points().to_string()));
    }
    if career.dailies > 0 {
        facts.push((
            say!(lang, "profile.daily-streak"),
            say!(lang, "span.days", from = "", count = profile.daily_streak),
        ));
    }
    if let Some(score) = profile.against_reader.filter(|score| score.games() > 0) {
        let name = markdown::plain(reader.shown_name());
        let score = say!(lang, "profile.score", wins = score.wins, losses = score.losses);
        facts.push((say!(lang, "profile.against", name = name), score));
    }
    facts
}

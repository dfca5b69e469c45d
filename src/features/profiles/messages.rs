//! A player's card and their medal cabinet.

use crate::chat::call::{Call, Handled};
use crate::chat::language::{Language, yes_no};
use crate::chat::markdown;
use crate::chat::message::{Attachment, Button, Message};
use crate::chat::press::Press;
use crate::chat::view::{lists, medals, names, news, review};
use crate::domain::{Form, Identity, Page, Score};
use crate::honours::{COUNTED_GAMES_A_DAY, MEDALS};
use crate::render::{CabinetScene, Name, Picture, ProfileScene, Slot, Tally};
use crate::service::{Profile, Totals};

/// How many locked medals the cabinet's text suggests.
const NEXT_GOALS: usize = 3;
/// The latest so many are shown one by one.
const MOST_TROPHIES: usize = 5;

fn drawn_name(lang: Language, subject: &Identity) -> Name {
    Name::new(subject.nickname.iter().chain([&subject.name, &subject.username, &say!(lang, "some-player")]))
}

/// `/senet profile`.
pub(crate) async fn card(call: &Call<'_>, subject: &Identity) -> Handled {
    let (profile, stage) = (call.service.profile(call.visitor(), subject.id).await?, call.stage().await?);
    let lang = stage.lang;
    let trophies = &profile.trophies[..profile.trophies.len().min(MOST_TROPHIES)];
    let mut scene = ProfileScene {
        name: drawn_name(lang, subject),
        rating: "–".into(),
        rating_caption: say!(lang, "profile.unrated"),
        tallies: tallies(lang, &profile.totals),
        facts: facts(lang, &profile, &call.request.user),
        tally_heads: [say!(lang, "profile.won"), say!(lang, "profile.lost")],
        badges: trophies
            .iter()
            .map(|_| news::TROPHY)
            .chain(profile.totals.medals.iter().copied().map(medals::badge))
            .collect(),
        ..ProfileScene::default()
    };
    if let Some(rated) = &profile.rated {
        let provisional = yes_no(rated.standing.score.is_provisional());
        scene.rating = rated.standing.rating.points().to_string();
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
    let history = Button::grey(say!(lang, "button.history"), Press::History(subject.id, 1));
    let titles = trophies.iter().map(|trophy| format!("🏆 {}", news::title(lang, trophy)));
    let lines = [title].into_iter().chain(titles).chain(form(lang, profile.form)).chain(note);
    call.show(stage, Message::lines(lines).with(picture).row([history])).await;
    Ok(())
}

/// The trend of the player's accuracy, and what costs them most.
fn form(lang: Language, Form { recent, earlier, costliest }: Form) -> impl Iterator<Item = String> {
    /// A smaller change is chance.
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

fn tallies(lang: Language, totals: &Totals) -> Vec<Tally> {
    let rule_sets = totals.against_people.iter().map(|&(rules, score)| (names::rules(lang, rules), score));
    let levels = totals.against_computer.iter().map(|&(level, score)| (names::computer(lang, level), score));
    let played = rule_sets.chain(levels).filter(|(_, score)| score.games() > 0);
    played.map(|(label, Score { wins, losses })| Tally { label, wins, losses }).collect()
}

fn facts(lang: Language, profile: &Profile, visitor: &Identity) -> Vec<(String, String)> {
    let Totals { career, medals, .. } = &profile.totals;
    let mut facts = vec![
        (say!(lang, "profile.streak"), career.streak.to_string()),
        (say!(lang, "profile.best-streak"), career.best_streak.to_string()),
        (say!(lang, "profile.medals"), format!("{} / {}", medals.len(), MEDALS.len())),
    ];
    if career.analysed > 0 {
        let points = lang.points(career.mistakes / f64::from(career.analysed));
        facts.push((say!(lang, "profile.mistakes"), say!(lang, "profile.points", points = points)));
    }
    if !profile.trophies.is_empty() {
        facts.push((say!(lang, "profile.trophies"), profile.trophies.len().to_string()));
    }
    if let Some(rating) = profile.totals.puzzle_rating {
        facts.push((say!(lang, "profile.puzzle-rating"), rating.points().to_string()));
    }
    if career.dailies > 0 {
        facts.push((
            say!(lang, "profile.daily-streak"),
            say!(lang, "span.days", from = "", count = profile.daily_streak),
        ));
    }
    if let Some(score) = profile.against_visitor.filter(|score| score.games() > 0) {
        let name = markdown::plain(visitor.shown_name());
        let score = say!(lang, "profile.score", wins = score.wins, losses = score.losses);
        facts.push((say!(lang, "profile.against", name = name), score));
    }
    facts
}

/// `/senet medals`.
pub(crate) async fn cabinet(call: &Call<'_>, subject: &Identity) -> Handled {
    let Totals { career, medals: earned, .. } = call.service.totals(subject.id).await?;
    let stage = call.stage().await?;
    let lang = stage.lang;
    let title = say!(lang, "cabinet-count", earned = earned.len(), all = MEDALS.len());
    let slots = MEDALS.iter().map(|medal| Slot {
        badge: medals::badge(medal),
        name: medals::name(lang, medal),
        earned: earned.contains(&medal),
        progress: medal.progress(&career),
    });
    let names: Vec<_> = earned.iter().map(|medal| medals::name(lang, medal)).collect();
    let mut lines = vec![format!("{} · **{title}**", markdown::mention(subject.id))];
    lines.extend((!names.is_empty()).then(|| format!("🏅 {}", names.join(" · "))));
    let locked = MEDALS.iter().filter(|medal| !earned.contains(medal));
    lines.extend(locked.take(NEXT_GOALS).map(|medal| medals::entry(lang, medal, false, &career)));
    let alt = say!(lang, "cabinet-alt", count = &title, names = names.join(", "));
    let scene = CabinetScene { owner: drawn_name(lang, subject), title, slots: slots.collect() };
    let guide = Button::grey(say!(lang, "button.medal-guide"), Press::MedalGuide(1));
    call.show(
        stage,
        Message::lines(lines)
            .with(Attachment::picture(lang, "medals", Picture::Cabinet(scene), &alt))
            .row([guide]),
    )
    .await;
    Ok(())
}

/// How each medal is earned, how far the user has come with it, and what its name means.
pub(crate) async fn medal_guide(call: &Call<'_>, wanted: i64) -> Handled {
    const ON_A_PAGE: u32 = 6;
    let Totals { career, medals: earned, .. } = call.service.totals(call.user()).await?;
    let page = Page::nearest(wanted, MEDALS.len() as u32, ON_A_PAGE);
    let shown = MEDALS.iter().skip(((page.number - 1) * ON_A_PAGE) as usize).take(ON_A_PAGE as usize);
    let entries = shown.flat_map(|medal| {
        [
            medals::entry(call.lang, medal, earned.contains(&medal), &career),
            markdown::small(&medals::lore(call.lang, medal)),
        ]
    });
    let lines = entries.chain([say!(call.lang, "medal-guide-note")]);
    let paging = lists::paging(call.lang, page, Press::MedalGuide);
    call.turn_page(Message::lines(lines).row(paging)).await;
    Ok(())
}

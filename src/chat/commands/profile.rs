//! A player's card and their medal cabinet.

use super::options::Options;
use crate::chat::call::Handled;
use crate::chat::language::yes_no;
use crate::chat::press::Press;
use crate::chat::view::{medals, names};
use crate::chat::{Attachment, Button, Call, Language, Message, markdown};
use crate::engine::Level;
use crate::honours::{Career, MEDALS, Medal};
use crate::render::{CabinetScene, Name, Picture, ProfileScene, Slot, Tally};
use crate::rules::RuleSet;
use crate::store::{Identity, Person, Ranking};

/// How many locked medals the cabinet's text suggests.
const NEXT_GOALS: usize = 3;

/// Someone's career and medals; both are empty for a stranger to the bot.
async fn honours(
    call: &Call<'_>,
    subject: &Identity,
) -> Handled<(Option<Person>, Career, Vec<&'static Medal>)> {
    let Some(person) = call.store.person(subject.id).await? else { return Ok(Default::default()) };
    let (career, earned) = (call.store.career(person.key).await?, call.store.medals(person.key).await?);
    Ok((Some(person), career, earned))
}

fn drawn_name(lang: Language, subject: &Identity) -> Name {
    Name::new(subject.nickname.iter().chain([&subject.name, &subject.username, &say!(lang, "some-player")]))
}

/// `/senet profile`.
pub async fn card(call: &Call<'_>, options: Options<'_>) -> Handled {
    let subject = options.subject()?;
    let (person, career, earned) = honours(call, subject).await?;
    let person =
        person.ok_or_else(|| refusal!(call, "no-profile", player = markdown::mention(subject.id)))?;
    let lang = call.public_language(call.venue()).await?;
    let mut scene = ProfileScene {
        name: drawn_name(lang, subject),
        rating: "–".into(),
        rating_caption: say!(lang, "profile.unrated"),
        tallies: tallies(call, lang, &person).await?,
        facts: facts(call, lang, &person, &career, earned.len()).await?,
        badges: earned.iter().copied().map(medals::badge).collect(),
        ..ProfileScene::default()
    };
    if let Some(server) = call.venue().home_server()
        && let Some(standing) = call.store.standing(person.key, server).await?
    {
        let ranked = call.store.ranked(server, Ranking::Rating, person.key, call.now).await?;
        let provisional = yes_no(standing.score.is_provisional());
        scene.rating = standing.rating.points().to_string();
        scene.rating_caption = say!(
            lang,
            "profile.rank",
            rank = ranked.map_or(0, |ranked| ranked.rank),
            provisional = provisional
        );
        scene.curve = call
            .store
            .rating_curve(person.key, server)
            .await?
            .into_iter()
            .map(|rating| rating as f32)
            .collect();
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
        tallies.chain(scene.facts.iter().map(|(label, value)| format!("{label}: {value}"))).collect();
    let picture = Attachment::picture(lang, "profile", Picture::Profile(scene), &details.join(". "))
        .or_else(&details.join("\n"));
    let history = Button::grey(say!(lang, "button.history"), Press::History { of: subject.id, page: 1 });
    call.tell_everyone(Message::text(title).with(picture).row([history])).await;
    Ok(())
}

async fn tallies(call: &Call<'_>, lang: Language, person: &Person) -> Handled<Vec<Tally>> {
    let rule_sets = RuleSet::ALL.iter().map(|&rules| (rules.id(), names::rules(lang, rules)));
    let levels = Level::ALL.iter().map(|&level| (level.id(), names::computer(lang, level)));
    let mut tallies = Vec::new();
    for (kind, label) in rule_sets.chain(levels).collect::<Vec<_>>() {
        let score = call.store.score(person.key, kind).await?;
        tallies.extend((score.games() > 0).then_some(Tally {
            label,
            wins: score.wins,
            losses: score.losses,
        }));
    }
    Ok(tallies)
}

async fn facts(
    call: &Call<'_>,
    lang: Language,
    person: &Person,
    career: &Career,
    medals: usize,
) -> Handled<Vec<(String, String)>> {
    let mut facts = vec![
        (say!(lang, "profile.streak"), career.streak.to_string()),
        (say!(lang, "profile.best-streak"), career.best_streak.to_string()),
        (say!(lang, "profile.medals"), format!("{medals} / {}", MEDALS.len())),
    ];
    if career.analysed > 0 {
        let points = lang.points(career.mistakes / f64::from(career.analysed));
        facts.push((say!(lang, "profile.mistakes"), say!(lang, "profile.points", points = points)));
    }
    if let Some(caller) = call.known_person().await?.filter(|caller| caller.key != person.key) {
        let score = call.store.score_against(person.key, caller.key).await?;
        facts.push((say!(lang, "profile.against-caller"), format!("{}–{}", score.wins, score.losses)));
    }
    Ok(facts)
}

/// `/senet medals`.
pub async fn cabinet(call: &Call<'_>, options: Options<'_>) -> Handled {
    let subject = options.subject()?;
    let (_, career, earned) = honours(call, subject).await?;
    let lang = call.public_language(call.venue()).await?;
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
    let guide = Button::grey(say!(lang, "button.medal-guide"), Press::MedalGuide { page: 1 });
    call.tell_everyone(
        Message::lines(lines)
            .with(Attachment::picture(lang, "medals", Picture::Cabinet(scene), &alt))
            .row([guide]),
    )
    .await;
    Ok(())
}

/// How each medal is earned, and how far the user has come with it.
pub async fn medal_guide(call: &Call<'_>, wanted: i64) -> Handled {
    const ON_A_PAGE: usize = 14;
    let (_, career, earned) = honours(call, &call.request.user).await?;
    let pages = MEDALS.len().div_ceil(ON_A_PAGE) as u32;
    let page = wanted.clamp(1, pages.into()) as u32;
    let shown = MEDALS.iter().skip((page as usize - 1) * ON_A_PAGE).take(ON_A_PAGE);
    let entries = shown.map(|medal| medals::entry(call.lang, medal, earned.contains(&medal), &career));
    let lines = entries.chain([markdown::small(&say!(call.lang, "medal-guide-note"))]);
    let paging = crate::chat::view::lists::paging(call.lang, page, pages, |page| Press::MedalGuide { page });
    call.turn_page(Message::lines(lines).row(paging)).await;
    Ok(())
}

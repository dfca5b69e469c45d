use std::collections::{BTreeMap, BTreeSet};

use senet::game::{DAY, HOUR};
use senet::internals::{Input, Kind, Language, Localized, Posted, Pressed, Root, Style};
use strum::VariantArray;

use crate::features::tournaments::club;
use crate::world::{Actor, World, assert_says, blue, button, labels, person};

/// Any other language may be partial.
const COMPLETE: [&str; 6] = ["en", "ru", "es", "pt-BR", "de", "fr"];

fn source(language: Language) -> String {
    std::fs::read_to_string(format!("{}/assets/locales/{}.ftl", env!("CARGO_MANIFEST_DIR"), language.id()))
        .unwrap()
}

/// Each message and attribute of a Fluent file, with the variables that it uses.
fn outline(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let text = source(language);
    let (mut outline, mut message, mut key) =
        (BTreeMap::<_, BTreeSet<_>>::new(), String::new(), String::new());
    for line in text.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
        let name = line.split_once(" =").map(|(name, _)| name).unwrap_or_default();
        if !line.starts_with(' ') {
            (message, key) = (name.into(), name.into());
        } else if name.trim().starts_with('.') {
            key = format!("{message}{}", name.trim());
        }
        let variables = line.split('$').skip(1).map(|rest| {
            rest.chars().take_while(|c| c.is_ascii_alphanumeric() || *c == '_').collect::<String>()
        });
        outline.entry(key.clone()).or_default().extend(variables);
    }
    outline
}

#[test]
fn six_languages_have_every_text_and_none_has_a_key_or_variable_of_its_own() {
    let english = outline(Language::english());
    assert!(english["prompt.choose"].contains("player"));
    for language in Language::all() {
        for (key, variables) in outline(language) {
            assert_eq!(english.get(&key), Some(&variables), "{key} in {language:?}");
        }
    }
    for id in COMPLETE {
        let own = outline(Language::from_id(id).unwrap());
        assert_eq!(english.keys().find(|&key| !own.contains_key(key)), None, "{id}");
    }
}

#[test]
fn every_letter_of_every_text_can_be_drawn() {
    for language in Language::all() {
        // From U+2100 on there are the emoji, which no picture has.
        let is_in_words = |c: &char| c.is_alphanumeric() || (' '..'\u{2100}').contains(c);
        let lacking: BTreeSet<_> =
            source(language).chars().filter(is_in_words).filter(|&c| !senet::render::can_write(c)).collect();
        assert_eq!(lacking, BTreeSet::new(), "{language:?}");
    }
}

#[test]
fn every_label_fits_a_button_on_a_phone() {
    for language in Language::all() {
        for (key, variables) in outline(Language::english()) {
            for value in
                ["yes", "no"].into_iter().filter(|_| key.starts_with("button.") || key.ends_with(".button"))
            {
                let label =
                    language.format(&key, &variables.iter().map(|name| (name.clone(), value)).collect());
                assert!((1..=38).contains(&label.chars().count()), "{language:?}: {label}");
            }
        }
    }
}

#[test]
fn descriptions_and_choices_fit_discord_in_every_language() {
    let mut texts: Vec<_> = Root::VARIANTS.iter().map(|root| root.description()).collect();
    for subcommand in senet::internals::subcommands() {
        texts.push(subcommand.description);
        for option in subcommand.options {
            texts.push(option.description);
            if let Kind::OneOf(choices) = option.kind {
                texts.extend(choices.into_iter().map(|(_, label)| label));
            }
        }
    }
    for text in Language::all().flat_map(|language| texts.iter().map(move |text| text.text(language))) {
        assert!((1..=100).contains(&text.chars().count()), "{text}");
    }
}

#[test]
fn each_command_fits_discord_with_the_longest_of_every_text() {
    let longest = |text: &Localized| Language::all().map(|it| text.text(it).chars().count()).max().unwrap();
    for &root in Root::VARIANTS {
        let mut size = root.to_string().len() + longest(&root.description());
        let subcommands: Vec<_> =
            senet::internals::subcommands().into_iter().filter(|it| it.root == root).collect();
        for subcommand in &subcommands {
            size += subcommand.name.len() + longest(&subcommand.description);
            for option in &subcommand.options {
                size += option.name.len() + longest(&option.description);
                if let Kind::OneOf(choices) = &option.kind {
                    size += choices.iter().map(|(value, label)| value.len() + longest(label)).sum::<usize>();
                }
            }
        }
        println!("{root:?}: {size} characters");
        assert!(size <= 8000 && subcommands.len() <= 25, "{root:?}: {size}");
    }
}

#[test]
fn russian_counts_in_its_three_forms() {
    let russian = Language::from_id("ru").unwrap();
    let wins = |count: u32| russian.format("ranking-wins.score", &[("score", count)].into_iter().collect());
    assert_eq!([1, 2, 5, 11, 21].map(wins), ["1 победа", "2 победы", "5 побед", "11 побед", "21 победа"]);
}

#[test]
fn none_is_singular_in_french_and_portuguese_and_is_not_called_one() {
    for (id, none) in [("fr", "0 victoire"), ("pt-BR", "0 vitória"), ("es", "0 victorias"), ("de", "0 Siege")]
    {
        let language = Language::from_id(id).unwrap();
        assert!(
            language
                .format("ranking-wins.score", &[("score", 0)].into_iter().collect())
                .replace('\u{a0}', " ")
                .starts_with(none)
        );
    }
    for id in ["fr", "pt-BR", "ru"] {
        assert!(!source(Language::from_id(id).unwrap()).contains("[one] 1"), "{id}");
    }
}

#[tokio::test]
async fn a_persons_own_choice_governs_their_private_answers_and_solo_games_and_nothing_else() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    w.slash(&ana, "settings language:ru").await.assert_private("Русский");
    let w = w.restarted().await;
    w.slash(&ana, "move").await.assert_private("парти");
    let offer = w.slash(&ana, "play").await;
    let game = w.press(&ana, offer.last(), "Начать").await.game();
    w.play_until(game, [&ana, &ana], |saved| saved.revision > 2).await;
    assert_says(&w.board(game).await, "**Партия 1**");
    assert_says(&w.board(w.start(&ana, &ben, "").await).await, "**Game 2**");
    assert_says(w.slash(&ana, "leaderboard").await.last(), "Leaderboard");

    w.slash(&ana, "settings language:auto").await.assert_private("The same as my Discord");
    assert_says(w.slash(&ana, "board game:1").await.last(), "**Game 1**");
}

#[tokio::test]
async fn private_replies_follow_the_user_and_public_ones_the_server() {
    let (w, ben) = (World::new().await, person(2));
    let russian = person(1).but(|request| request.locale = "ru".into());
    assert_says(w.challenge(&russian, &ben, "").await.last(), "challenges you");
    assert!(!w.challenge(&russian, &russian, "").await.text().contains("cannot"));

    let on_a_russian_server =
        ben.in_server(7).but(|request| (request.locale, request.venue.locale) = ("ja".into(), "ru".into()));
    assert_eq!(labels(w.slash(&on_a_russian_server, "challenge").await.last())[0], "Принять");
    w.slash(&on_a_russian_server, "move").await.assert_private("no game going");
}

/// Presses the last button with that verb, whatever it is called.
async fn press(w: &World, actor: &Actor, posted: &Posted, verb: &str) -> Option<Posted> {
    let is_it = |it: &&senet::internals::Button| it.enabled && it.custom_id.split(':').nth(1) == Some(verb);
    let custom_id = posted.message.buttons().filter(is_it).last()?.custom_id.clone();
    w.wait(10);
    let pressed = Pressed { custom_id, message: posted.id, private: posted.only_for.is_some() };
    Some(w.send(actor, Input::Press(pressed)).await.first().clone())
}

async fn play_and_learn(w: &World, [ana, ben]: [&Actor; 2]) {
    for (game, rules) in (1..).zip(["pharaohs", "scarabs", "kendall"]) {
        let options = format!("rules:{rules} rated:false streak_limit:true pace:brisk pieces:3");
        press(w, ben, w.challenge(ana, ben, &options).await.last(), "accept").await.unwrap();
        w.slash(w.turn(game, [ana, ben]).await[0], "hint").await;
        w.play_out(game, [ana, ben]).await;
        w.slash(ana, &format!("rules rules:{rules}")).await;
    }
    let lessons = ["pharaohs", "scarabs", "kendall"].map(|rules| format!("learn rules:{rules}"));
    for line in lessons.iter().map(String::as_str).chain(["learn strategy:true", "daily"]) {
        let (mut page, mut tries) = (w.slash(ana, line).await.last().clone(), 0);
        let leads_on =
            |it: &&senet::internals::Button| it.style != Style::Grey && !it.custom_id.contains("first");
        loop {
            let Some(label) = page.message.buttons().filter(leads_on).nth(tries).map(|it| it.label.clone())
            else {
                break;
            };
            w.wait(3);
            let next = w.send(ana, button(&page, &label)).await.first().clone();
            tries = if blue(&next).is_empty() || blue(&page).is_empty() { 0 } else { tries + 1 };
            page = next;
        }
    }
}

/// Every message is held to Discord's limits as it is sent.
#[tokio::test]
async fn every_language_plays_learns_and_runs_a_tournament_with_no_english_left() {
    for id in &COMPLETE[1..] {
        let locale = Language::from_id(id).unwrap().locales().next().unwrap();
        let speaker = |number| {
            person(number)
                .but(|it| (it.locale, it.venue.locale, it.manager) = (locale.into(), locale.into(), true))
        };
        let (w, [ana, ben, cy]) = (World::new().await, [1, 2, 3].map(speaker));
        // Boards in words are the longest.
        press(&w, &ben, w.slash(&ben, "settings").await.last(), "set").await.unwrap();
        play_and_learn(&w, [&ana, &ben]).await;

        let channels = w.slash(&ana, "admin setup").await;
        let zones = press(&w, &ana, channels.last(), "setupin").await.unwrap();
        w.pick(&ana, &zones, "Asia/Tokyo").await;
        let notice = w.slash(&ana, "admin tournament rounds:1 pieces:2 round_length:1d").await.last().clone();
        for (actor, verb) in [(&ana, "join"), (&ben, "join"), (&cy, "join"), (&ana, "startnow")] {
            press(&w, actor, &notice, verb).await.unwrap();
        }
        let [one, other] = club::pair(&w.game(4).await).map(speaker);
        w.play_out(4, [&one, &other]).await;

        for (line, verb) in [("medals", "medals"), ("rules", "egypt"), ("review", "mistake")] {
            let mut page = w.slash(&ana, line).await.last().clone();
            for _ in 0..6 {
                page = press(&w, &ana, &page, verb).await.unwrap_or(page);
            }
        }
        let screens = "help, config, profile, history, replay, record, forget, lobby, tournament, practice, block, \
                       leaderboard by:champions, admin panel, admin log, admin void game:1";
        for line in screens.split(", ") {
            w.wait(60);
            w.slash(&ana, line).await;
        }
        // A morning, the league's start, a slow game with its reminder, and a deadline.
        let league = w
            .public()
            .into_iter()
            .find(|it| it.message.buttons().any(|it| it.custom_id.contains("startnow")));
        for actor in [&ana, &ben] {
            press(&w, actor, league.as_ref().unwrap(), "join").await.unwrap();
        }
        for seconds in [DAY / 2, 5 * DAY / 2 - HOUR / 2, HOUR / 2, DAY] {
            w.tick_after(seconds).await;
        }
        press(&w, &ana, w.slash(&ana, "tournament").await.last(), "endnow").await.unwrap();
        w.tick_after(20 * DAY).await;
        for message in w.room.messages().into_iter().map(|posted| posted.message) {
            for text in [&message.text].into_iter().chain(message.attachment.iter().map(|file| &file.alt)) {
                assert!(
                    ![" the ", " and ", " is ", "Sorry"].iter().any(|word| text.contains(word)),
                    "{id}: {text}"
                );
            }
        }
        assert_eq!(w.count("trophies WHERE month IS NULL").await, 1, "{id}");
    }
}

//! Watching a game, stepping through it afterwards, and playing on from one of its choices.

use senet::game::Phase;
use senet::internals::Posted;
use senet::rules::{Choice, Move, Play, RuleSet};

use crate::world::{Actor, World, assert_says, blue, file, labels, person, scene};

/// The first page of Step through for a game between members 1 and 2, in which moves were pressed at random.
async fn first_step(w: &World, reader: &Actor, rules: &str) -> Posted {
    let (ana, ben) = (person(1), person(2));
    w.play_out(w.start(&ana, &ben, &format!("pieces:3 rules:{rules}")).await, [&ana, &ben]).await;
    let review = w.press(reader, &w.board(1).await, "Review").await;
    w.press(reader, review.last(), "Step through").await.last().clone()
}

fn has(page: &Posted, label: &str) -> bool {
    page.message.buttons().any(|button| button.enabled && button.label == label)
}

/// `page`, and every later one that `label` leads to.
async fn follow(w: &World, reader: &Actor, page: Posted, label: &str) -> Vec<Posted> {
    let mut pages = vec![page];
    while let Some(page) = pages.last().filter(|page| has(page, label)) {
        w.wait(1);
        pages.push(w.press(reader, page, label).await.first().clone());
    }
    pages
}

fn texts<'a>(pages: impl IntoIterator<Item = &'a Posted>) -> Vec<&'a str> {
    pages.into_iter().map(|page| &*page.message.text).collect()
}

#[tokio::test]
async fn watching_follows_the_game_at_a_press_and_shows_no_advice() {
    let (w, [ana, ben, cy]) = (World::new().await, [1, 2, 3].map(person));
    let (game, _) = w.under_way([&ana, &ben], "pieces:3").await;
    let mut copy = w.press(&cy, w.slash(&cy, "lobby").await.last(), "Watch").await.last().clone();
    assert_eq!(labels(&copy), ["Refresh"]);
    for revision in [10, 15] {
        let saved = w.play_until(game, [&ana, &ben], |saved| saved.revision >= revision).await;
        let refreshed = w.press(&cy, &copy, "Refresh").await;
        assert_eq!((refreshed.effects(), refreshed.last().id), (vec!["update"], copy.id));
        copy = refreshed.last().clone();
        assert_eq!((scene(&copy).board, scene(&copy).best), (saved.game.board(), None));
        assert!(!copy.message.text.contains('%'));
    }
    w.play_out(game, [&ana, &ben]).await;
    assert!(labels(w.press(&cy, &copy, "Refresh").await.last()).contains(&"Review"));
}

#[tokio::test]
async fn next_and_back_visit_every_real_choice_and_the_jumps_every_mistake() {
    let (w, reader) = (World::new().await, person(3));
    let pages = follow(&w, &reader, first_step(&w, &reader, "kendall").await, "Next").await;
    let game = w.game(1).await.game;
    let options =
        |play: &Play| Choice::new(RuleSet::Kendall, play.before, play.side, play.throw).moves().len();
    let choices: Vec<_> =
        game.entries().iter().map(|entry| &entry.play).filter(|play| options(play) > 1).collect();
    assert_eq!(pages.len(), choices.len());
    for (nth, (page, play)) in pages.iter().zip(choices).enumerate() {
        assert_says(page, &format!("choice {} of {}", nth + 1, pages.len()));
        assert_eq!(
            (scene(page).board, scene(page).played.or(scene(page).best)),
            (play.before, Some(play.moves[0]))
        );
        let listed = page.message.text.lines().filter(|line| line.starts_with(['⭐', '▫']));
        assert_eq!(listed.count(), options(play));
    }
    let backward = follow(&w, &reader, pages[pages.len() - 1].clone(), "Back").await;
    assert_eq!(texts(backward.iter().rev()), texts(&pages));

    let gives_away = |page: &Posted| {
        let chance =
            |mv: Option<Move>| {
                let from = mv.map(|mv| format!("{} →", mv.from.number()))?;
                let line =
                    page.message.text.lines().filter(|line| line.starts_with(['⭐', '▫'])).find(|line| {
                        line.trim_start_matches(|c: char| !c.is_ascii_digit()).starts_with(&from)
                    })?;
                line.rsplit(' ').next()?.trim_end_matches('%').parse::<f64>().ok()
            };
        chance(scene(page).played).map_or(0.0, |played| chance(scene(page).best).unwrap() - played)
    };
    let jumps = follow(&w, &reader, pages[0].clone(), "Next mistake").await;
    // A mistake costs half a percent or more, and each chance is rounded to a tenth.
    for page in &pages[1..] {
        let is_jumped_to = texts(&jumps).contains(&&*page.message.text);
        assert!(
            if is_jumped_to { gives_away(page) > 0.35 } else { gives_away(page) < 0.65 },
            "{}",
            page.message.text
        );
    }
    assert!(jumps.len() > 3 && jumps.iter().any(|page| page.message.text.contains("That cost")));
    assert_eq!(
        w.press(&reader, &jumps[2], "Previous mistake").await.first().message.text,
        jumps[1].message.text
    );
}

#[tokio::test]
async fn play_from_here_goes_on_with_fresh_dice_and_earns_nothing() {
    for rules in ["pharaohs", "scarabs", "kendall"] {
        let (w, cy) = (World::new().await, person(3));
        let mut page = first_step(&w, &cy, rules).await;
        for _ in 0..8 {
            page = w.press(&cy, &page, "Next").await.last().clone();
        }
        let offer = w.press(&cy, &page, "Play from here").await;
        assert_says(offer.last(), "practice");
        let game = w.press(&cy, offer.last(), "Start").await.game();
        let (begun, board) = (w.game(game).await, w.board(game).await);
        assert!(begun.is_waiting_for(cy.id()) && matches!(begun.game.phase(), Phase::Choosing(_)));
        assert_eq!((scene(&board).board, scene(&board).turn), (scene(&page).board, scene(&page).turn));
        assert!(blue(&board).iter().all(|button| page.message.text.contains(&button.label)));
        assert_ne!(begun.game.commitment(), w.game(1).await.game.commitment());

        let w = w.restarted().await;
        let end = w.play_out(game, [&cy, &cy]).await;
        assert_says(&w.board(game).await, "earns nothing");
        assert_says(w.slash(&cy, "history").await.last(), "practice against");
        w.slash(&cy, "review").await;
        let key = w.rows().await.person(cy.id()).await.unwrap().key;
        for table in ["careers", "medals", "scores", "standings", "judgements"] {
            assert_eq!(w.count(&format!("{table} WHERE player = {}", key.get())).await, 0, "{table}");
        }

        let record = file(w.slash(&cy, "record").await.last()).to_owned();
        let verified = senet::verify(&record).unwrap();
        assert_eq!((verified.given, verified.winner), (begun.game.entries().len(), end.winner()));
        let mut claimed: serde_json::Value = serde_json::from_str(&record).unwrap();
        claimed.as_object_mut().unwrap().remove("given");
        assert!(senet::verify(&claimed.to_string()).is_err(), "the given throws pass for the seed's");
        assert!(senet::verify(&record.replace("cpu:scribe", "7")).is_err(), "people's throws go unproved");
    }
}

#[tokio::test]
async fn a_running_game_has_no_steps() {
    let (w, ana, ben) = (World::new().await, person(1), person(2));
    let mut page = first_step(&w, &ana, "pharaohs").await;
    let (running, _) = w.under_way([&ana, &ben], "").await;
    let [finished, running] =
        [w.game(1).await.key, w.game(running).await.key].map(|key| key.get().to_string());
    for button in page.message.rows.iter_mut().flatten() {
        button.custom_id = button.custom_id.replace(&finished, &running);
    }
    for label in ["Next", "Play from here"] {
        w.press(&ana, &page, label).await.assert_private("still going on");
    }
}

//! Playing by screen reader. The players here read the text and the labels, and never the picture.

use senet::internals::{Posted, Style};
use senet::rules::{Board, Choice, House, Houses, Landing, RuleSet, Side};

use crate::world::{Actor, World, assert_says, blue, labels, person, scene};

async fn listener(w: &World) -> Actor {
    let ana = person(1);
    let settings = w.press(&ana, w.slash(&ana, "settings").await.last(), "Turn positions in words on").await;
    assert_is_plain(settings.last());
    ana
}

#[track_caller]
fn assert_is_plain(posted: &Posted) {
    let text = format!("{}\n{}", posted.message.text, labels(posted).join("\n"));
    assert!(text.chars().all(|c| c < '\u{2190}' || c == '−') && !text.contains("```"), "{text}");
}

fn numbers(text: &str) -> Vec<u8> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}

/// The numbers in the sentence of `line` that begins with `start`, item by item.
fn listed(line: &str, start: &str) -> Vec<Vec<u8>> {
    let list = line.split_once(start).map(|(_, rest)| rest.split('.').next().unwrap());
    list.into_iter().flat_map(|list| list.split(';')).map(numbers).collect()
}

/// Rebuilds the board from the words, and holds all that they say to the rules. Gives the number of threats.
#[track_caller]
fn assert_tells_its_position(posted: &Posted) -> usize {
    assert_is_plain(posted);
    let (rules, text) = (scene(posted).rules, &posted.message.text);
    let names = if rules == RuleSet::Scarabs { ["Scarabs: ", "Suns: "] } else { ["Red: ", "Blue: "] };
    let head =
        if scene(posted).best.is_some() { "The position before the move:\n" } else { "The position:\n" };
    assert!(scene(posted).best.is_none() || text.contains("\nThe throw is "), "{text}");
    let told = text.split_once(head).unwrap_or_else(|| panic!("{text}")).1;
    let lines = names.map(|name| told.lines().find(|line| line.starts_with(name)).unwrap());
    let houses = |list: &[u8]| list.iter().map(|&number| House::new(number).unwrap()).collect::<Houses>();
    let [x, o] = lines.map(|line| houses(&numbers(line.split(';').next().unwrap())));
    let board = Board::new(x, o).unwrap();
    assert_eq!(board, scene(posted).board);

    let mut count = 0;
    for (side, line) in Side::BOTH.into_iter().zip(lines) {
        let walls: Vec<u8> = listed(line, "Walls:").iter().flat_map(|wall| wall[0]..=wall[1]).collect();
        let protected = [listed(line, "Protected pairs:").concat(), walls.clone()].concat();
        assert_eq!(
            (houses(&walls), houses(&protected)),
            (board.walls(side), board.protected(side)),
            "{line}"
        );

        let threats = listed(line, "Open to a swap:");
        let mut said: Vec<_> =
            threats.iter().flat_map(|it| it[1..].iter().map(|&throw| (it[0], throw))).collect();
        let mut real = Vec::new();
        for &(throw, _) in rules.throws().iter().filter(|_| board.winner().is_none()) {
            for mv in Choice::new(rules, board, side.other(), throw).moves().iter() {
                if let Landing::Swap(house) = mv.landing {
                    real.push((house.number(), throw.number()));
                }
            }
        }
        said.sort_unstable();
        real.sort_unstable();
        assert_eq!(said, real, "{text}");
        count += said.len();
    }
    count
}

#[tokio::test]
async fn whole_games_are_told_in_words_with_or_without_pictures() {
    let w = World::new().await;
    let (ana, ben, mut threats) = (listener(&w).await, person(2), 0);
    for (options, can_attach) in [
        ("rules:pharaohs pieces:5", true),
        ("rules:scarabs pieces:3", false),
        ("rules:kendall pieces:7 pace:brisk", true),
    ] {
        let [ana, ben] = [&ana, &ben].map(|actor| actor.but(|request| request.venue.can_attach = can_attach));
        let game = w.start(&ben, &ana, &format!("{options} rated:false")).await;
        for turn in 0.. {
            let board = w.board(game).await;
            if can_attach {
                threats += assert_tells_its_position(&board);
            } else {
                assert!(
                    board.message.text.contains("The position:\n") && !board.message.text.contains("```")
                );
            }
            let moves = blue(&board);
            let Some(chosen) = moves.get(turn % moves.len().max(1)) else { break };
            w.wait(1);
            w.press(w.turn(game, [&ana, &ben]).await[0], &board, &chosen.label).await;
        }
        assert_says(&w.board(game).await, "won!");
    }
    assert!(threats > 100);
    assert_is_plain(w.slash(&ana, "review").await.last());
}

#[tokio::test]
async fn a_lesson_and_a_daily_are_told_in_words() {
    let w = World::new().await;
    let ana = listener(&w).await;
    for (line, end) in [("learn", "That is all of"), ("daily", "Daily done!")] {
        let (mut page, mut tries) = (w.slash(&ana, line).await.last().clone(), 0);
        while !page.message.text.contains(end) {
            assert_tells_its_position(&page);
            assert!(page.message.attachment.iter().all(|picture| picture.alt.matches("Best:").count() < 2));
            let onward: Vec<_> = page.message.buttons().filter(|it| it.style != Style::Grey).collect();
            tries = if page.message.text.contains("Try another piece") { tries + 1 } else { 0 };
            w.wait(3);
            page = w.press(&ana, &page, &onward[tries].label).await.first().clone();
        }
        assert_is_plain(&page);
    }
    let marks = w.slash(&ana, "daily").await.text().lines().nth(1).unwrap().to_owned();
    assert_eq!(marks.matches("right").count(), usize::from(numbers(&marks)[0]), "{marks}");
}

#[tokio::test]
async fn standings_and_brackets_are_told_in_words() {
    for (format, expected) in [("swiss", "Player16, 0 points"), ("knockout", "Player16")] {
        let w = World::new().await;
        let ana = listener(&w).await;
        crate::features::tournaments::club::begun(&w, &format!("format:{format}"), 16).await;
        let page = w.slash(&ana, "tournament").await;
        assert_is_plain(page.last());
        assert_says(page.last(), expected);
    }
}

#[tokio::test]
async fn alt_text_has_the_pairs_and_walls_for_everyone() {
    let (w, ana) = (World::new().await, person(1));
    let game = w.start_against_computer(&ana, "pieces:7 level:novice").await;
    let has_both =
        |board: Board| !board.walls(Side::X).is_empty() && board.protected(Side::X) != board.walls(Side::X);
    let board = w.play_until(game, [&ana, &ana], |saved| has_both(saved.game.board())).await.game.board();
    let shown = w.board(game).await.message;
    let alt = shown.attachment.unwrap().alt;
    assert_eq!(listed(&alt, "Walls:")[0][0], board.walls(Side::X).lowest().unwrap().number(), "{alt}");
    assert!(alt.contains("Protected pairs: ") && !shown.text.contains("The position:"));
}

/// Newcomers get every explanation and medal, and with one piece all in the same few boards.
#[tokio::test]
async fn the_longest_boards_lose_neither_their_position_nor_their_end() {
    let w = World::new().await;
    let mut newcomers = (1..).map(person);
    for locale in ["fr", "de"] {
        for options in [
            "rules:scarabs pieces:1",
            "rules:pharaohs pieces:1",
            "rules:kendall pieces:2",
            "rules:scarabs pieces:3",
        ] {
            let [ana, ben] =
                [(); 2].map(|()| newcomers.next().unwrap().but(|it| it.venue.locale = locale.into()));
            w.press(&ana, w.slash(&ana, "settings").await.last(), "Turn positions").await;
            let challenge = w.challenge(&ana, &ben, &format!("{options} pace:brisk streak_limit:true")).await;
            w.press(&ben, challenge.last(), labels(challenge.last())[0]).await;
            // A message that has been cut fails as it is sent.
            let end = w.play_out(w.count("games").await as u64, [&ana, &ben]).await;
            assert!(w.board(end.number.get()).await.message.text.contains(&format!("{}**", end.number)));
        }
    }
}

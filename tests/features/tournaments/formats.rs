//! Tournaments from the notice to the trophy.

use std::collections::HashSet;

use senet::game::HOUR;
use senet::internals::{OptionValue, Style};

use crate::features::tournaments::club::{
    actors, begun, crownings, pair, play_a_round, posts_saying, put_up, running, table, win,
};
use crate::world::{World, assert_says, file, labels, manager, person};

#[tokio::test]
async fn a_swiss_runs_itself_from_its_start_to_a_trophy() {
    let w = World::new().await;
    let notice = put_up(&w, "format:swiss starts:2h", 5).await;
    assert_eq!(labels(&notice), ["Join", "Leave", "Start now", "Cancel"]);
    assert_says(&w.room.message(notice.id).unwrap(), "Players (5 of 64)");
    w.tick_after(2 * HOUR - 1).await;
    assert_eq!(w.count("games").await, 0);
    w.tick_after(1).await;

    let (mut met, mut byes) = (HashSet::new(), HashSet::new());
    for round in 1..=3 {
        for saved in running(&w).await {
            let (board, seal) =
                (w.board(saved.number.get()).await, posts_saying(&w, &saved.game.commitment()));
            assert_eq!(
                HashSet::from_iter(board.pinged),
                HashSet::from(actors(&saved).map(|actor| actor.id()))
            );
            assert_eq!((seal[0].id.get(), &seal[0].pinged[..]), (saved.game.salt(), &[][..]));
            assert_says(w.slash(&actors(&saved)[0], "tournament").await.last(), "Your game");
        }
        let pairs = play_a_round(&w).await;
        assert_eq!(pairs.len(), 2, "round {round}");
        assert!(byes.insert((1..=5).find(|player| !pairs.concat().contains(player))));
        assert!(pairs.into_iter().all(|pair| met.insert(pair)));
    }
    let [crowning] = &crownings(&w)[..] else { panic!("one champion") };
    assert_eq!(crowning.pinged, [person(1).id()]);
    assert!(table(&w).await.contains("1: Player1, 3 points"));
    assert_says(w.slash(&person(1), "profile").await.last(), "Cup");
    assert_says(w.slash(&person(2), "leaderboard by:champions").await.last(), "Player1");
    assert_eq!(labels(&w.room.message(notice.id).unwrap()), ["Standings"]);
    w.press(&person(6), &notice, "Join").await.assert_private("is over");
}

#[tokio::test]
async fn a_knockout_is_seeded_by_rating_with_byes_for_the_top() {
    let w = World::new().await;
    w.beat(&person(5), &person(1), "pieces:3").await;
    begun(&w, "format:knockout", 5).await;
    // The seeds are 5, then 2, 3 and 4 as they joined, and 1.
    assert_eq!(play_a_round(&w).await, [[1, 4]]);
    assert!(table(&w).await.contains("Semi-finals"));
    assert_says(w.slash(&person(4), "tournament").await.last(), "knocked out");
    let question = w.press(&person(1), w.slash(&person(1), "tournament").await.last(), "Leave").await;
    assert_says(question.last(), "cannot come back");
    assert_eq!(HashSet::from_iter(play_a_round(&w).await), HashSet::from([[1, 5], [2, 3]]));
    assert_eq!(play_a_round(&w).await, [[1, 2]]);
    assert_eq!(crownings(&w)[0].pinged, [person(1).id()]);
}

#[tokio::test]
async fn a_newcomer_can_join_until_half_way_and_whoever_left_can_return_later() {
    let w = World::new().await;
    let notice = begun(&w, "rounds:4", 6).await;
    play_a_round(&w).await;
    assert_says(w.press(&person(7), &notice, "Join").await.first(), "from the next round on");
    w.press(&person(7), &notice, "Join").await.assert_private("already in");
    w.press(&person(6), &notice, "Leave").await;
    play_a_round(&w).await;
    let playing = running(&w).await.iter().flat_map(pair).collect::<HashSet<_>>();
    assert_eq!(playing, HashSet::from([1, 2, 3, 4, 5, 7]));
    w.press(&person(8), &notice, "Join").await.assert_private("too late");
    assert_says(w.press(&person(6), &notice, "Join").await.first(), "You are in");
}

#[tokio::test]
async fn only_managers_start_or_cancel_and_cancelling_asks_afresh_once_it_has_begun() {
    let (w, boss) = (World::new().await, manager(99));
    w.slash(&person(1), "admin tournament").await.assert_private("Manage Server");
    let notice = put_up(&w, "format:swiss", 2).await;
    for label in ["Start now", "Cancel"] {
        w.press(&person(1), &notice, label).await.assert_private("Manage Server");
        assert_says(w.press(&boss.in_server(7), &notice, label).await.last(), "no tournament");
    }
    w.press(&boss, &notice, "Start now").await.assert_private("at least 3");
    w.press(&person(3), &notice, "Join").await;
    let question = w.press(&boss, &notice, "Cancel").await;
    assert_eq!(question.last().message.rows[0][0].style, Style::Red);
    w.press(&boss, &notice, "Start now").await;
    w.press(&boss, &notice, "Start now").await.assert_private("already begun");
    let again = w.press(&boss, question.last(), "Cancel the").await;
    assert_says(again.last(), "go on as ordinary ones");
    let cancelled = w.press(&boss, again.last(), "Cancel the").await;
    assert_eq!(cancelled.sent.iter().flat_map(|(_, sent)| &sent.pinged).count(), 3);

    w.tick_after(HOUR).await;
    assert!(!w.board(1).await.message.text.contains("Cup") && crownings(&w).is_empty());
    assert_says(w.slash(&boss, "admin log").await.last(), "cancelled **Cup**");
}

#[tokio::test]
async fn bad_plans_are_refused_with_their_cause() {
    let (w, boss) = (World::new().await, manager(99));
    let too_long = format!("name:{}", "x".repeat(51));
    for (options, cause) in [
        ("starts:soon", "Write `starts`"),
        ("starts:61d", "60 days"),
        ("rounds:13", "1 to 12"),
        ("format:knockout rounds:2", "leave `rounds` out"),
        (&too_long, "at most 50"),
    ] {
        w.slash(&boss, &format!("admin tournament {options}")).await.assert_private(cause);
    }
    w.slash(&boss, "tournament").await.assert_private("no tournament");
    for _ in 0..5 {
        put_up(&w, "", 0).await;
    }
    w.slash(&boss, "admin tournament").await.assert_private("already has 5");
}

#[tokio::test]
async fn its_name_stays_text_everywhere() {
    let (w, boss) = (World::new().await, manager(99));
    let name = ("name".into(), OptionValue::Text("**@everyone\n<@1> [a](https://b.c)".into()));
    let notice = w.slash_with(&boss, "admin tournament rounds:1", vec![name]).await.last().clone();
    for number in 1..=3 {
        w.press(&person(number), &notice, "Join").await;
    }
    w.press(&boss, &notice, "Start now").await;
    play_a_round(&w).await;
    for line in ["tournament", "profile", "leaderboard by:champions", "admin log"] {
        w.slash(&manager(1), line).await;
    }
    let naming: Vec<_> =
        w.room.messages().into_iter().filter(|it| it.message.text.contains("everyone ")).collect();
    assert!(naming.len() > 10);
    for posted in naming {
        assert_says(&posted, "\\*\\*@\u{200b}everyone \\<@\u{200b}1\\> \\[a\\](https\\:\\/\\/b.c)");
    }
}

#[tokio::test]
async fn sixty_four_fit_and_each_reader_gets_their_own_page() {
    let w = World::new().await;
    let notice = put_up(&w, "format:knockout", 64).await;
    w.press(&person(65), &notice, "Join").await.assert_private("full");
    w.press(&manager(99), &notice, "Start now").await;
    assert_eq!(running(&w).await.len(), 32);
    for number in [1, 2, 64] {
        let page = w.slash(&person(number), "tournament").await.last().clone();
        let alt = page.message.attachment.unwrap().alt;
        assert!(
            alt.contains(&format!(
                "Player{} against Player{}.",
                number.min(65 - number),
                number.max(65 - number)
            )),
            "{alt}"
        );
    }
}

#[tokio::test]
async fn it_copes_with_a_player_who_is_erased_one_who_is_barred_and_one_with_25_games() {
    let (w, boss) = (World::new().await, manager(99));
    for _ in 0..25 {
        w.start_against_computer(&person(3), "pieces:3").await;
    }
    begun(&w, "rounds:2", 6).await;
    assert_eq!(w.count("games").await, 28);
    let question = w.slash(&person(1), "forget").await;
    let data: serde_json::Value = serde_json::from_str(file(question.last())).unwrap();
    assert_eq!(data["club"]["tournaments"][0]["name"], "Cup");
    w.press(&person(1), question.last(), "Erase").await;
    w.slash_with(&boss, "admin bar", vec![person(2).named("user")]).await;
    for round in 1..=2 {
        for saved in running(&w).await.iter().filter(|saved| saved.number.get() > 25) {
            assert!(round == 1 || pair(saved)[0] > 2);
            win(&w, saved, pair(saved)[0].max(3).min(pair(saved)[1])).await;
        }
    }
    let table = table(&w).await;
    assert!(!table.contains("Player1") && table.contains("a former player"), "{table}");
    let champion = crownings(&w)[0].pinged[0];
    assert!((3..=6).any(|number| person(number).id() == champion));
}

#[tokio::test]
async fn voiding_the_deciding_game_takes_the_trophy_back() {
    let w = World::new().await;
    begun(&w, "format:knockout", 4).await;
    play_a_round(&w).await;
    win(&w, &w.game(3).await, 2).await;
    assert_says(w.slash(&person(2), "profile").await.last(), "Cup");
    w.void(&manager(99), 3).await;
    assert!(!w.slash(&person(2), "profile").await.text().contains("Cup"));
    assert_eq!(w.count("trophies").await, 0);
    assert_eq!(posts_saying(&w, "no champion").len(), 2, "the notice, and the news");
}

#[tokio::test]
async fn a_winner_who_leaves_does_not_let_the_loser_back_in() {
    let w = World::new().await;
    let notice = begun(&w, "format:knockout", 4).await;
    let games = running(&w).await;
    let [winner, loser] = actors(&games[0]);
    w.resign(&loser, games[0].number.get()).await;
    w.press(&winner, w.press(&winner, &notice, "Leave").await.last(), "Leave").await;
    play_a_round(&w).await;
    assert_eq!((w.count("games").await, &crownings(&w)[0].pinged[..]), (2, &[actors(&games[1])[0].id()][..]));
}

#[tokio::test]
async fn it_gives_no_hints_and_is_not_shown_outside_its_channel() {
    let w = World::new().await;
    begun(&w, "rated:false", 2).await;
    assert!(!labels(&w.board(1).await).contains(&"Hint"));
    w.slash(&actors(&w.game(1).await)[0], "hint").await.assert_private("no hints in a tournament");
    w.slash(&person(4).in_channel(11), "tournament").await.assert_private("no tournament");
    w.slash(&person(1).in_channel(11), "tournament").await.assert_private("Cup");
}

#[tokio::test]
async fn erasing_and_joining_again_takes_up_no_places() {
    let (w, ana) = (World::new().await, person(5));
    let notice = begun(&w, "rounds:3", 4).await;
    for _ in 0..2 {
        w.press(&ana, &notice, "Join").await;
        w.erase(&ana).await;
    }
    assert_eq!(w.count("entrants").await, 4);
}

//! Every medal is earned by playing, and not by a near miss.

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use senet::engine;
use senet::game::{Clock, DAY, Dice, Game, Phase, Seed, Terms, Thrower, Time};
use senet::internals::{self, Arrival, GameSpec, Key, MEDALS, Seat, Threads};
use senet::render::Picture;
use senet::rules::{BySide, House, Landing, RuleSet, Side};

use crate::world::{Actor, World, assert_says, blue, labels, person, picture, scene};

async fn held(w: &World, actor: &Actor) -> BTreeSet<&'static str> {
    let Some(person) = w.rows().await.person(actor.id()).await else { return BTreeSet::new() };
    w.rows().await.medals(person.key).await.iter().map(|medal| medal.id).collect()
}

async fn has(w: &World, actor: &Actor, medal: &str) -> bool {
    held(w, actor).await.contains(medal)
}

/// A game played in advance, to find dice and choices with which something happens to `x`.
struct Script {
    game: Game,
    choices: Vec<House>,
}

impl Script {
    fn new(rules: RuleSet, pieces: u8, salt: u64, x_plays_well: bool) -> Self {
        let mut game =
            Game::new(Terms::new(rules, pieces).unwrap(), Dice { seed: Seed([7; 32]), salt }, Time(0));
        let (mut rng, mut choices) = (StdRng::seed_from_u64(salt), Vec::new());
        loop {
            game.advance(BySide::from_fn(|_| Thrower::Bot), Time(0));
            let Phase::Choosing(choice) = game.phase() else { return Self { game, choices } };
            let best = (x_plays_well && choice.side() == Side::X).then(|| engine::best(choice).unwrap());
            choices.push(best.unwrap_or_else(|| *choice.moves().choose(&mut rng).unwrap()).from);
            game.choose(choices[choices.len() - 1], Time(0)).unwrap();
        }
    }

    fn find(rules: RuleSet, pieces: u8, wanted: impl Fn(&Self) -> bool) -> Self {
        (0..5000).map(|salt| Self::new(rules, pieces, salt, false)).find(wanted).expect("no such game")
    }

    fn won(&self) -> bool {
        !self.end().contains('x')
    }

    fn end(&self) -> String {
        self.game.board().to_string()
    }

    fn landings(&self) -> impl Iterator<Item = (House, Landing)> {
        self.game
            .plays()
            .filter(|play| play.side == Side::X)
            .flat_map(|play| &play.moves)
            .map(|mv| (mv.from, mv.landing))
    }

    fn longest_row(&self) -> usize {
        let boards = self.game.plays().map(|play| play.after().to_string());
        boards.map(|board| board.split(['.', 'o']).map(str::len).max().unwrap()).max().unwrap()
    }

    fn longest_turn(&self) -> usize {
        self.game
            .plays()
            .map(|play| play.side.id())
            .collect::<String>()
            .split('o')
            .map(str::len)
            .max()
            .unwrap()
    }

    fn longest_swap(&self) -> u8 {
        let swaps =
            self.landings().filter_map(
                |(from, landing)| if let Landing::Swap(to) = landing { Some((from, to)) } else { None },
            );
        swaps.map(|(from, to)| to.number().saturating_sub(from.number())).max().unwrap_or(0)
    }

    fn drownings(&self) -> usize {
        self.landings().filter(|(_, landing)| matches!(landing, Landing::Water { .. })).count()
    }

    fn lowest_chance(&self) -> f64 {
        let odds = self
            .game
            .plays()
            .map(|play| (play.side, engine::odds(self.game.terms().rules(), play.before, play.side)));
        odds.map(|(side, odds)| if side == Side::X { odds } else { 1.0 - odds }).fold(1.0, f64::min)
    }

    /// Two newcomers play it through the bot; returns the medals of `x`.
    async fn earns(&self, with_a_hint: bool) -> BTreeSet<&'static str> {
        let (w, players) = (World::new().await, BySide { x: person(1), o: person(2) });
        let seat = async |side: Side| Seat::Person(w.enrol(&players[side]).await);
        let spec = GameSpec {
            key: Key::new(1),
            game: Game::new(self.game.terms(), Dice { seed: Seed([7; 32]), salt: self.game.salt() }, w.now()),
            seats: BySide { x: seat(Side::X).await, o: seat(Side::O).await },
            venue: players.x.0.venue.clone(),
            clock: Clock::Day,
            rated: false,
            rematch_of: None,
            sealed_in: players.x.0.venue.channel,
            threads: Threads::Needless,
            round: None,
            match_score: None,
        };
        let any_message = w.slash(&players.x, "medals").await.last().id;
        let cx = &w.app.cx;
        let pending = internals::start(cx, cx.write().await.unwrap(), spec, &[]).await.unwrap();
        pending.into_in_flight().arrived(cx, any_message, Arrival::Posted, None).await.unwrap();

        let mut choices = self.choices.iter();
        loop {
            match w.game(1).await.game.phase() {
                Phase::Throwing(side) => drop(w.slash(&players[side], "move").await),
                Phase::Choosing(choice) => {
                    if with_a_hint && w.game(1).await.game.hints(Side::X) == 0 {
                        w.slash(&players.x, "hint").await;
                    }
                    w.slash(&players[choice.side()], &format!("move from:{}", choices.next().unwrap())).await;
                }
                Phase::Over(_) => break,
            }
        }
        // Those that take the engine come after the first final board, and have to reach it too.
        let (held, board) = (held(&w, &players.x).await, w.board(1).await);
        for medal in MEDALS.iter().filter(|medal| held.contains(medal.id)) {
            assert!(scene(&board).badges.iter().any(|badge| badge.sign == medal.sign), "{}", medal.id);
        }
        held
    }
}

type Test = fn(&Script) -> bool;

/// The medal, the game, what earns it and what just fails to.
#[rustfmt::skip]
const FEATS: &[(&str, RuleSet, u8, Test, Test)] = &[
    ("first-win",    RuleSet::Pharaohs, 1, Script::won, |s| !s.won()),
    ("win-pharaohs", RuleSet::Pharaohs, 1, Script::won, |s| !s.won()),
    ("win-scarabs",  RuleSet::Scarabs,  1, Script::won, |s| !s.won()),
    ("win-kendall",  RuleSet::Kendall,  1, Script::won, |s| !s.won()),
    ("seven-pieces", RuleSet::Kendall,  7, Script::won, |s| !s.won()),
    ("wall",         RuleSet::Pharaohs, 3, |s| s.longest_row() == 3 && s.won(), |s| s.longest_row() == 2),
    ("great-wall",   RuleSet::Pharaohs, 6, |s| s.longest_row() == 5, |s| s.longest_row() == 4),
    ("long-swap",    RuleSet::Kendall,  2, |s| s.longest_swap() == 5, |s| s.longest_swap() == 4),
    ("long-turn",    RuleSet::Kendall,  2, |s| s.longest_turn() == 7, |s| s.longest_turn() == 6),
    ("drowned",      RuleSet::Pharaohs, 3, |s| s.won() && s.drownings() == 3, |s| s.won() && s.drownings() == 2),
    ("dry",          RuleSet::Kendall,  5, |s| s.won() && s.drownings() == 0, |s| s.won() && s.drownings() == 1),
    ("shutout",      RuleSet::Pharaohs, 3, |s| s.won() && s.end().matches('o').count() == 3, |s| s.won() && s.end().matches('o').count() == 2),
    ("close-finish", RuleSet::Kendall,  3, |s| s.end().ends_with(&format!("{}o..", ".".repeat(27))), |s| s.end() == format!("{}o....", ".".repeat(25))),
    ("comeback",     RuleSet::Kendall,  3, |s| s.won() && s.lowest_chance() < 0.09, |s| s.won() && (0.11..0.15).contains(&s.lowest_chance())),
];

const TESTED_APART: &[&str] = &[
    "lesson",
    "flawless",
    "beat-novice",
    "beat-scribe",
    "beat-vizier",
    "beat-pharaoh",
    "first-game",
    "ten-games",
    "many-games",
    "many-wins",
    "five-in-a-row",
    "seven-days",
    "all-rules",
    "opponents",
    // In `daily.rs`.
    "first-daily",
    "perfect-daily",
    "daily-week",
    "daily-month",
    "many-puzzles",
];

#[test]
fn every_medal_has_a_test_and_a_badge_of_its_own() {
    let tested: BTreeSet<_> = FEATS.iter().map(|feat| feat.0).chain(TESTED_APART.iter().copied()).collect();
    let signs: BTreeSet<_> =
        MEDALS.iter().map(|medal| medal.sign).filter(|&sign| senet::render::can_draw(sign)).collect();
    assert_eq!(tested, MEDALS.iter().map(|medal| medal.id).collect());
    assert!(signs.len() == MEDALS.len() && MEDALS.len() >= 24);
}

#[tokio::test]
async fn feats_on_the_board() {
    for &(medal, rules, pieces, earns, just_fails) in FEATS {
        assert!(
            Script::find(rules, pieces, earns).earns(false).await.contains(medal),
            "{medal} was not awarded"
        );
        assert!(
            !Script::find(rules, pieces, just_fails).earns(false).await.contains(medal),
            "{medal} came too cheap"
        );
    }
}

#[tokio::test]
async fn flawless_play_counts_only_without_hints() {
    let perfect = Script::new(RuleSet::Kendall, 4, 1, true);
    assert!(perfect.earns(false).await.contains("flawless"));
    assert!(!perfect.earns(true).await.contains("flawless"));
    assert!(!Script::new(RuleSet::Kendall, 4, 1, false).earns(false).await.contains("flawless"));
}

#[tokio::test]
async fn each_level_is_beaten_with_three_pieces_and_no_hints() {
    let (w, ana) = (World::new().await, person(1));
    for level in ["novice", "scribe", "vizier", "pharaoh"] {
        for (pieces, with_a_hint) in [(2, false), (3, true), (3, false)] {
            let mut has_won = false;
            while !has_won {
                assert!(!has(&w, &ana, &format!("beat-{level}")).await);
                let game = w.start_against_computer(&ana, &format!("level:{level} pieces:{pieces}")).await;
                if with_a_hint {
                    w.slash(&ana, "hint").await;
                }
                let end = w.play_out(game, [&ana, &ana]).await;
                has_won = end.game.board().winner() == end.side_of(ana.id());
            }
        }
        assert!(has(&w, &ana, &format!("beat-{level}")).await);
    }
}

#[tokio::test]
async fn totals_earn_their_medals_exactly_on_reaching_them_and_once() {
    let (w, ana) = (World::new().await, person(1));
    let (mut wins, mut run, mut longest_run, mut won_in, mut announced) =
        (0, 0, 0, BTreeSet::new(), String::new());
    assert!(!has(&w, &ana, "first-game").await);
    for games in 1..=100 {
        let rules = ["pharaohs", "scarabs", "kendall"][games % 3];
        w.wait(if games % 10 == 0 { DAY - (w.now().0 % DAY) } else { 0 });
        let game = w.start_against_computer(&ana, &format!("pieces:2 level:novice rules:{rules}")).await;
        let end = w.play_out(game, [&ana, &ana]).await;
        run = if end.game.board().winner() == end.side_of(ana.id()) { run + 1 } else { 0 };
        if run > 0 {
            (wins, longest_run) = (wins + 1, longest_run.max(run));
            won_in.insert(rules);
        }
        announced += &w.board(game).await.message.text;
        let (held, days) = (held(&w, &ana).await, 1 + games / 10);
        let due = [
            ("first-game", true),
            ("ten-games", games >= 10),
            ("many-games", games >= 100),
            ("many-wins", wins >= 25),
            ("five-in-a-row", longest_run >= 5),
            ("seven-days", days >= 7),
            ("all-rules", won_in.len() == 3),
        ];
        for (medal, is_due) in due {
            assert_eq!(held.contains(medal), is_due, "{medal} after {games} games");
        }
    }
    for name in [
        "Opener of the Ways",
        "Djed Pillar",
        "Heh of Millions",
        "Ankh",
        "Horus Victorious",
        "Barque of Ra",
        "Double Crown",
    ] {
        assert_eq!(announced.matches(name).count(), 1, "{name}");
    }
}

#[tokio::test]
async fn five_different_opponents_and_the_cabinet_shows_the_way_there() {
    let (w, ana) = (World::new().await, person(1));
    for other in [2, 3, 4, 5, 5] {
        w.beat(&person(other), &ana, "").await;
    }
    let reply = w.slash(&ana, "medals").await;
    let Picture::Cabinet(cabinet) = picture(reply.last()) else { panic!("no cabinet") };
    let slot =
        |name| cabinet.slots.iter().find(|slot| slot.name == name).map(|slot| (slot.earned, slot.progress));
    assert_eq!(
        [slot("Voyage to Punt"), slot("Opener of the Ways")],
        [Some((false, Some((4, 5)))), Some((true, None))]
    );
    let mut guide = w.press(&ana, reply.last(), "How to earn").await;
    while !guide.text().contains("Voyage to Punt") {
        guide = w.press(&ana, guide.last(), "Next").await;
    }
    assert_says(guide.last(), "🔒 **Voyage to Punt**: play five different people. (4/5)");
    assert_says(
        w.beat(&person(6), &ana, "").await.last(),
        &format!("{} earned **Voyage to Punt**", ana.mention()),
    );
}

#[tokio::test]
async fn the_lesson_earns_its_medal_only_at_the_end() {
    let (w, ana) = (World::new().await, person(1));
    let (mut page, mut tries) = (w.slash(&ana, "learn").await.last().clone(), 0);
    while matches!(picture(&page), Picture::Board(_)) {
        assert!(!has(&w, &ana, "lesson").await);
        tries += 1;
        page = w.press(&ana, &page, labels(&page)[tries % blue(&page).len().max(1)]).await.last().clone();
    }
    assert!(has(&w, &ana, "lesson").await && matches!(picture(&page), Picture::Badge(_)));
    assert_says(w.press(&ana, &page, "Play a short game").await.last(), "Novice");
}

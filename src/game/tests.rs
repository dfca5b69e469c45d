use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::*;
use crate::engine::{Level, Theme};
#[cfg(feature = "bot")]
use crate::fuzzing::tests::share_of_mutants_accepted;
use crate::rules::{BySide, House, PlayKind, RuleSet, Side, Throw};

const BOT_THROWS: BySide<Thrower> = BySide { x: Thrower::Bot, o: Thrower::Bot };
const START: Time = Time(1_800_000_000);

fn dice(salt: u64) -> Dice {
    Dice { seed: Seed(std::array::from_fn(|index| index as u8)), salt }
}

fn game(rules: RuleSet, pieces: u8, salt: u64) -> Game {
    Game::new(Terms::new(rules, pieces).unwrap(), dice(salt), START)
}

/// Plays random moves to the end, showing `visit` the game wherever it rests.
fn play_out(mut game: Game, mut visit: impl FnMut(&Game)) -> Game {
    let mut rng = StdRng::seed_from_u64(game.salt());
    let (throwers, mut now) = (BySide { x: Thrower::Player, o: Thrower::BotUntilTheFinish }, START);
    for _ in 0..20_000 {
        game.advance(throwers, now);
        visit(&game);
        now = now + rng.random_range(0..100);
        match game.phase() {
            Phase::Throwing(side) => game.throw(side, now),
            Phase::Choosing(choice) => {
                game.choose(choice.moves().choose(&mut rng).unwrap().from, now).unwrap();
            }
            Phase::Over(_) => return game,
        }
    }
    panic!("the game did not end");
}

fn every_kind_of_game(games_of_each: u64) -> impl Iterator<Item = Game> {
    let kinds =
        RuleSet::ALL.iter().flat_map(|&rules| (1..=rules.most_pieces()).map(move |pieces| (rules, pieces)));
    kinds.flat_map(move |(rules, pieces)| {
        let terms =
            move |salt: u64| Terms::new(rules, pieces).unwrap().with_streak_limit(salt.is_multiple_of(2));
        (0..games_of_each)
            .map(move |salt| Game::new(terms(salt), dice(salt + 100 * u64::from(pieces)), START))
    })
}

fn record(game: &Game) -> Value {
    serde_json::to_value(Record::of(game, BySide { x: "11".into(), o: "cpu:scribe".into() }).unwrap())
        .unwrap()
}

/// The expected values were computed with Python's `hmac` and `hashlib`.
#[test]
fn the_dice_follow_the_published_formula() {
    let sealed = dice(1_321_400_000_000_000_000);
    let throws = |rules| (0..16).map(|n| sealed.throw(rules, n).number()).collect::<Vec<_>>();
    assert_eq!(sealed.seed.commitment(), "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd");
    assert_eq!(throws(RuleSet::Pharaohs), [2, 5, 2, 4, 1, 3, 1, 1, 1, 3, 5, 2, 3, 1, 4, 3]);
    assert_eq!(throws(RuleSet::Scarabs), [2, 1, 4, 2, 3, 2, 3, 1, 4, 2, 6, 1, 2, 6, 4, 3]);
    assert_eq!(throws(RuleSet::Kendall), [2, 1, 4, 2, 3, 2, 3, 1, 4, 2, 5, 1, 2, 5, 4, 3]);
    let challengers = |rules| (0..16).map(|salt| dice(salt).challenger(rules).id()).collect::<String>();
    assert_eq!(challengers(RuleSet::Pharaohs), "xxxooxxooxxxooox");
    assert_eq!(challengers(RuleSet::Scarabs), "xxxoooxxxxoxoooo");
}

#[test]
fn pieces_are_conserved_and_every_game_ends_on_its_last_piece() {
    for game in every_kind_of_game(20) {
        let game =
            play_out(game, |game| assert_eq!(game.verdict().is_some(), game.board().winner().is_some()));
        let mut left = BySide::from_fn(|_| usize::from(game.terms().pieces()));
        for play in game.plays() {
            assert!(left.x > 0 && left.o > 0, "play went on after the last piece");
            left[play.side] -= play.moves.iter().filter(|mv| mv.rests_on().is_none()).count();
            let board = play.after().to_string();
            assert_eq!(
                (board.matches('x').count(), board.matches('o').count()),
                (left.x, left.o),
                "{play:?}"
            );
            assert_eq!(play.after().side_on(House::WATER), None);
        }
        assert_eq!(game.verdict().and_then(Verdict::winner).map(|winner| left[winner]), Some(0));
    }
}

#[test]
fn a_game_is_restored_equal_wherever_it_rests() {
    for game in every_kind_of_game(2) {
        play_out(game, |game| {
            let stored_phase = game.mover().map_or(game.phase(), Phase::Throwing);
            assert_eq!(
                Game::restore(game.terms(), dice(game.salt()), START, &game.log(), stored_phase).as_ref(),
                Ok(game)
            );
        });
    }
}

#[test]
fn a_record_verifies_however_the_game_ends() {
    for game in every_kind_of_game(3) {
        let mut rests = 0_u32;
        let raced = play_out(game, |game| {
            rests += 1;
            let mut stopped = game.clone();
            match rests {
                1 | 2 | 30 => stopped.forfeit(Side::O, Ending::Resignation),
                3 | 20 => stopped.forfeit(game.mover().unwrap(), Ending::Timeout),
                10 => stopped.call_off(),
                _ => return,
            }
            assert_eq!(
                verify(&record(&stopped).to_string()).map(|found| found.by),
                Ok(stopped.verdict().unwrap().id())
            );
        });
        assert_eq!(verify(&record(&raced).to_string()).unwrap().winner, raced.board().winner());
    }
}

#[test]
fn the_first_thing_wrong_in_an_altered_record_is_named() {
    let sound = record(&play_out(game(RuleSet::Scarabs, 3, 1), |_| ()));
    let other = |pointer: &str| json!(if sound.pointer(pointer).unwrap() == "x" { "o" } else { "x" });
    let alterations = [
        ("/format", json!(2), "format: "),
        ("/rules", json!("ur"), "rules: "),
        ("/rules_revision", json!(0), "rules_revision: the game needs revision 0 "),
        ("/rules_revision", json!(1000), "rules_revision: the game needs revision 1000 "),
        ("/pieces", json!(6), "pieces: "),
        ("/pieces", json!(2), "throws[0]: no legal play"),
        ("/seed", json!("00".repeat(32)), "commitment: "),
        ("/seed", json!("00"), "seed: "),
        ("/salt", json!("01"), "salt: "),
        ("/challenger", other("/challenger"), "challenger: "),
        ("/players/x", json!("somebody"), "players.x: "),
        ("/throws/0/opening", json!(false), "throws[0]: x's opening move is due"),
        ("/throws/7/throw", json!(5), "throws[7]: the seed gives"),
        ("/throws/7/side", other("/throws/7/side"), "throws[7]: it is"),
        ("/throws/7/board", json!("xo............................"), "throws[7]: no legal play"),
        ("/throws", json!([]), "result: both sides still have pieces"),
        ("/result/winner", other("/result/winner"), "result: the moves end with"),
        ("/result/by", json!("timeout"), "result: the moves end with"),
        ("/result/by", json!("void"), "result: it is a winner by"),
        ("/result", json!(3), "not a game record: "),
    ];
    for (pointer, value, expected) in alterations {
        let mut altered = sound.clone();
        *altered.pointer_mut(pointer).unwrap() = value;
        let flaw = verify(&altered.to_string()).unwrap_err().to_string();
        assert!(flaw.starts_with(expected), "{pointer}: {flaw}");
    }
    let mut longer = sound.clone();
    longer["throws"].as_array_mut().unwrap().push(sound["throws"][1].clone());
    assert!(verify(&longer.to_string()).unwrap_err().to_string().ends_with("the game was already over"));
}

#[test]
fn new_terms_have_the_present_revision_and_no_later_one_is_known() {
    let terms = Terms::new(RuleSet::Kendall, 5).unwrap();
    assert_eq!(terms.revision(), RULES_REVISION);
    assert_eq!(terms.with_revision(1).map(Terms::revision), Ok(1));
    assert!(terms.with_revision(RULES_REVISION + 1).is_err());
}

#[test]
fn the_seed_stays_sealed_until_the_end() {
    let mut game = game(RuleSet::Kendall, 5, 1);
    assert!(game.revealed_seed().is_none() && Record::of(&game, BySide::default()).is_none());
    assert!(format!("{game:?}").contains("Seed(sealed)"));
    game.call_off();
    assert!(game.revealed_seed().unwrap().starts_with("00010203"));
}

#[test]
fn scarabs_open_with_their_front_piece_and_suns_with_theirs_if_they_can() {
    let mut suns_opened = [false; 2];
    for salt in 0..40 {
        let game = play_out(game(RuleSet::Scarabs, 5, salt), |_| ());
        let plays: Vec<_> = game.plays().collect();
        assert_eq!(
            (plays[0].kind, plays[0].after().to_string()),
            (PlayKind::Opening, "oxoxoxoxo.x...................".into())
        );
        assert_eq!((plays[1].side, plays[1].throw), (Side::X, dice(salt).throw(RuleSet::Scarabs, 0)));

        let first = plays.iter().position(|play| play.side == Side::O).unwrap();
        let before = plays[first].before.to_string();
        let can_open = &before[8..9] == "o" && &before[9..10] != "o" && &before[9..11] != "xx";
        assert_eq!(plays[first].kind == PlayKind::Opening, can_open, "{before}");
        assert!(
            !can_open || (&plays[first].after().to_string()[9..10], plays[first + 1].side) == ("o", Side::O)
        );
        assert_eq!(
            plays.iter().filter(|play| play.kind == PlayKind::Opening).count(),
            1 + usize::from(can_open)
        );
        suns_opened[usize::from(can_open)] = true;
    }
    assert_eq!(suns_opened, [true; 2]);
}

#[test]
fn the_streak_limit_forfeits_a_fifth_throw_that_would_earn_a_sixth() {
    let (mut forfeits, mut longest_without_the_limit) = (0, 0);
    for game in every_kind_of_game(6).map(|game| play_out(game, |_| ())) {
        let again: &[Throw] = match game.terms().rules() {
            RuleSet::Pharaohs => &[Throw::One, Throw::Four],
            RuleSet::Scarabs => &[Throw::One, Throw::Four, Throw::Six],
            RuleSet::Kendall => &[Throw::One, Throw::Four, Throw::Five],
        };
        let throws: Vec<_> = game.plays().filter(|play| play.kind != PlayKind::Opening).collect();
        for turn in throws.chunk_by(|one, next| one.side == next.side) {
            for (index, play) in turn.iter().enumerate() {
                let is_forfeit = game.terms().streak_limit() && index == 4 && again.contains(&play.throw);
                assert_eq!(play.kind == PlayKind::Forfeited, is_forfeit);
                assert!(!is_forfeit || (play.moves.is_empty() && turn.len() == 5));
                forfeits += usize::from(is_forfeit);
            }
            longest_without_the_limit = longest_without_the_limit.max(turn.len());
        }
    }
    assert!(forfeits > 5 && longest_without_the_limit > 5);
}

#[test]
fn a_game_is_not_under_way_until_both_sides_have_chosen() {
    let mut game = game(RuleSet::Kendall, 5, 3);
    let mut has_chosen = BySide::from_fn(|_| false);
    while !(has_chosen.x && has_chosen.o) {
        game.advance(BOT_THROWS, START);
        assert!(!game.is_under_way());
        let Phase::Choosing(choice) = game.phase() else { panic!("a choice is due") };
        game.choose(choice.moves()[0].from, START).unwrap();
        has_chosen[choice.side()] = true;
    }
    assert!(game.is_under_way());
}

#[test]
fn a_forfeit_is_a_loss_from_the_start_and_its_record_verifies() {
    let fresh = game(RuleSet::Kendall, 5, 3);
    let mut choosing = fresh.clone();
    choosing.advance(BOT_THROWS, START);
    for game in [fresh, choosing] {
        let mover = game.mover().unwrap();
        for (loser, by, noted) in [
            (mover, Ending::Timeout, "timeout"),
            (mover, Ending::Resignation, "resignation"),
            (mover, Ending::Race, "resignation"),
            (mover.other(), Ending::Resignation, "resignation"),
            (mover.other(), Ending::Timeout, "resignation"),
        ] {
            let mut game = game.clone();
            game.forfeit(loser, by);
            game.forfeit(loser.other(), by);
            let verified = verify(&record(&game).to_string()).unwrap();
            assert_eq!((verified.winner, verified.by), (Some(loser.other()), noted));
        }
    }
}

#[test]
fn a_hint_is_noted_on_its_own_throw_after_the_game_has_gone_on() {
    let mut game = play_out(game(RuleSet::Kendall, 2, 3), |_| ());
    game.note_hint(3);
    game.note_hint(game.entries().len());
    let hinted: Vec<_> = (0..game.entries().len()).filter(|&index| game.entries()[index].hinted).collect();
    assert_eq!(hinted, [3]);
}

#[test]
fn the_bot_stops_only_for_real_choices_and_for_each_turn_of_the_finish() {
    for game in every_kind_of_game(2) {
        play_out(game, |game| match game.phase() {
            Phase::Choosing(choice) => assert!(choice.moves().len() > 1),
            Phase::Throwing(Side::O) => {
                assert!(Side::BOTH.iter().any(|&side| game.board().pieces(side).len() == 1));
                assert!(
                    game.plays()
                        .last()
                        .is_some_and(|last| last.side == Side::X || last.kind == PlayKind::Opening)
                );
            }
            _ => {}
        });
    }
}

#[test]
#[cfg(feature = "bot")]
fn a_fuzzed_record_verifies_only_if_it_is_still_the_same_game() {
    let games =
        [RuleSet::Pharaohs, RuleSet::Scarabs].map(|rules| record(&play_out(game(rules, 2, 1), |_| ())));
    let samples = games.each_ref().map(Value::to_string);
    let accepted = share_of_mutants_accepted(&samples, 3000, |mutant| {
        let text = String::from_utf8_lossy(mutant);
        if verify(&text).is_err() {
            return false;
        }
        let essence = |record: &Value| {
            let throws = record["throws"].as_array().unwrap().iter();
            let throws: Vec<_> =
                throws.map(|throw| json!([throw["side"], throw["throw"], throw["board"]])).collect();
            json!([
                record["rules"],
                record["salt"],
                record["result"]["winner"],
                record["result"]["by"],
                throws
            ])
        };
        let mutant = essence(&serde_json::from_str(&text).unwrap());
        assert!(games.iter().any(|game| essence(game) == mutant), "{text}");
        true
    });
    assert!(accepted < 1.0 / 3.0, "{accepted}");
}

/// Two pieces each: `x` on 1 and 3 and `o` on 2 and 4, or in `scarabs` the other way round.
fn restore(rules: RuleSet, log: &str, stored_phase: Phase) -> Result<Game, Damaged> {
    Game::restore(Terms::new(rules, 2).unwrap(), dice(1), START, log, stored_phase)
}

const X_THROWS: Phase = Phase::Throwing(Side::X);
const X_TAKES_BOTH_OFF: &str = "x1 0 0 1-31\nx1 0 0 3-31\n";

#[test]
fn a_log_that_no_game_could_leave_is_damaged() {
    let nonsense = [
        ("x2 0 0 5-7\n", "from an empty house"),
        ("x2 0 0 4-6\n", "the opponent's piece"),
        ("x2 0 0 1-3\n", "onto its own piece"),
        ("x1 0 0 1-2\n", "onto an enemy, without a swap"),
        ("x2 0 0 3x5\n", "a swap with nobody"),
        ("x2 0 0 1x3\n", "a swap with a friend"),
        ("x2 0 0 3-27\n", "resting in the water"),
        ("x2 0 0 3~2\n", "reborn on a piece"),
        ("x2 0 0 3-5b\n", "backward to a later house"),
        ("x2 0 0 3-5+2\n", "every step left over"),
        ("x2 0 0 3-5 1-3\n", "a second move with no steps left"),
        ("x2u 0 0 3-5\n", "unfinished with no steps left"),
        ("x2u 0 0\no2 0 0 4-6\n", "unfinished and not last"),
        ("x1f 0 0 3x4\n", "forfeited and played"),
        ("x1s 0 0\n", "an opening with no move"),
        ("x6 0 0 3-9\n", "a throw that the sticks lack"),
        ("x2q 0 0 3-5\n", "an unknown letter"),
        ("x2 0 0 3-5", "cut short"),
    ];
    for (log, what) in nonsense {
        assert_eq!(restore(RuleSet::Kendall, log, X_THROWS), Err(Damaged::Line(1)), "{what}");
    }
    let played_on = format!("{X_TAKES_BOTH_OFF}o2 0 0\n");
    assert_eq!(restore(RuleSet::Kendall, &played_on, X_THROWS), Err(Damaged::Line(3)));
}

#[test]
fn a_log_has_to_lead_to_the_stored_turn_or_result() {
    let won_by = |winner| Phase::Over(Verdict::Won { winner, by: Ending::Race });
    assert!(restore(RuleSet::Pharaohs, X_TAKES_BOTH_OFF, won_by(Side::X)).is_ok());
    for (log, stored_phase) in [
        (X_TAKES_BOTH_OFF, X_THROWS),
        (X_TAKES_BOTH_OFF, won_by(Side::O)),
        (X_TAKES_BOTH_OFF, Phase::Over(Verdict::Void)),
        ("", won_by(Side::X)),
        // A 5 moves nothing, so there would be no button to press.
        ("x5u 0 0\n", X_THROWS),
    ] {
        assert_eq!(
            restore(RuleSet::Pharaohs, log, stored_phase),
            Err(Damaged::End),
            "{log} {stored_phase:?}"
        );
    }
}

#[test]
fn stored_moves_are_not_judged_again_and_time_may_go_back() {
    let log = "x5tch -7 86400 3-8\n";
    let game = restore(RuleSet::Pharaohs, log, X_THROWS).unwrap();
    assert_eq!(game.board().to_string(), "xo.o...x......................");
    assert_eq!((game.entries()[0].played, &*game.log()), (START + 86_393, log));
}

#[test]
fn the_released_logs_are_read_and_written_back_unchanged() {
    let witness: Value = serde_json::from_str(include_str!("../../tests/fixtures/schema-1.json")).unwrap();
    // Its first three games have three pieces, and a rule set each.
    for (index, &rules) in RuleSet::ALL[..3].iter().enumerate() {
        let text = witness["games"][index]["log"].as_str().unwrap();
        let entries = log::read(text, Terms::new(rules, 3).unwrap(), START).unwrap();
        assert_eq!(entries.last().unwrap().play.after().to_string(), witness["games"][index]["board"]);
        assert_eq!(log::write(&entries, START), text);
    }
}

#[test]
#[cfg(feature = "bot")]
fn a_fuzzed_log_is_damaged_or_can_be_played_out_reviewed_and_recorded() {
    for &rules in RuleSet::ALL {
        let mut logs = Vec::new();
        play_out(game(rules, 2, 1), |game| logs.push(game.log()));
        let altered = std::cell::Cell::new(0);
        let accepted = share_of_mutants_accepted(&logs, 3000, |log| {
            let Ok(game) = restore(rules, &String::from_utf8_lossy(log), X_THROWS) else { return false };
            let game = play_out(game, |_| ());
            assert_eq!(record(&game)["result"]["by"], "race");
            // Most mutants that pass differ only in their times, and a review is slow.
            if altered.get() < 20 && verify(&record(&game).to_string()).is_err() {
                altered.set(altered.get() + 1);
                let plays: Vec<_> = game.plays().cloned().collect();
                assert!(
                    crate::engine::review(rules, &plays, |_, _| true)
                        .chances
                        .iter()
                        .all(|chance| chance.is_finite())
                );
                assert!(crate::engine::fairness(rules, &plays).x.throws > 0);
            }
            true
        });
        assert!(
            accepted < 2.0 / 3.0 && altered.get() > 0,
            "{rules}: {accepted} accepted, {altered:?} altered"
        );
    }
}

#[test]
fn a_brisk_game_is_about_as_long_as_its_invitation_says() {
    const GAMES: u16 = 30;
    let terms = Terms::new(RuleSet::Kendall, 3).unwrap().with_pace(Pace::Brisk);
    let mut choices = 0;
    for salt in 0..GAMES {
        let mut game = Game::new(terms, dice(salt.into()), START);
        game.advance(BOT_THROWS, START);
        while let Phase::Choosing(choice) = game.phase() {
            game.choose(crate::engine::best(choice).unwrap().from, START).unwrap();
            game.advance(BOT_THROWS, START);
            choices += 1;
        }
    }
    assert!((choices / GAMES).abs_diff(terms.usual_length().choices[1]) <= 6, "{}", choices / GAMES);
}

/// Databases, records and buttons hold these, so renaming or reordering a variant must not change them.
#[test]
fn the_stored_names_and_bits_never_change() {
    use strum::VariantArray;

    fn ids<T: Copy, N: ToString>(all: &[T], id: fn(T) -> N) -> String {
        all.iter().map(|&it| id(it).to_string()).collect::<Vec<_>>().join(" ")
    }
    assert_eq!(ids(RuleSet::ALL, RuleSet::id), "pharaohs scarabs kendall");
    assert_eq!(ids(&Side::BOTH, Side::id), "x o");
    assert_eq!(ids(Level::ALL, Level::id), "novice scribe vizier pharaoh");
    assert_eq!(ids(&Theme::ALL, Theme::id), "race safety attack water blocking freedom finish");
    assert_eq!(ids(Pace::VARIANTS, |pace| pace), "adaptive full brisk");
    assert_eq!(ids(Clock::VARIANTS, |clock| clock), "5m 1h 8h 1d 3d 7d");
    let endings = [Ending::Race, Ending::Resignation, Ending::Timeout, Ending::Deadline, Ending::PlayedOut];
    assert_eq!(ids(&endings, |by| by.into_str()), "race resignation timeout deadline played-out");

    let twists =
        "opening throw-again swap water backward rebound spare-steps wall seth beauty dead-throw forfeit";
    for (rules, first_bit) in [(RuleSet::Pharaohs, 0), (RuleSet::Scarabs, 16), (RuleSet::Kendall, 32)] {
        let twist_of =
            |bit: u8| Twist::ALL.into_iter().find(|&twist| Twists(1 << bit).contains(rules, twist));
        let by_bit: Vec<_> = (first_bit..first_bit + 16).map_while(twist_of).collect();
        assert_eq!(ids(&by_bit, Twist::id), twists);
    }
}

#[test]
#[cfg(feature = "bot")]
fn a_date_is_read_only_as_it_is_written() {
    let last_second = Time::from_date("2027-01-01").unwrap() + -1;
    assert_eq!((last_second, &*last_second.date()), (Time(1_798_761_599), "2026-12-31"));
    assert_eq!(["2027-02-29", "2027-1-1", "20270101", "2027-01-01T10:00"].map(Time::from_date), [None; 4]);
}

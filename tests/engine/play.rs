use senet::engine::duel::{Contestant, Referee};
use senet::engine::net::{Kernel, Net};
use senet::engine::{Evaluator, Level, Search, best, choose, dice, odds};
use senet::rules::RuleSet::{Kendall, Pharaohs, Scarabs};
use senet::rules::{Landing, Progress, RuleSet, Side};

use super::{assert_near, board, choice, choice_in, duel, house, random_games, two_pieces};

const PHARAOH: Contestant = Contestant::Computer(Level::Pharaoh);

#[test]
fn each_embedded_net_is_for_its_rules_and_under_three_megabytes() {
    for &rules in RuleSet::ALL {
        let mut bytes = Vec::new();
        Net::embedded(rules).write(&mut bytes).unwrap();
        assert_eq!(Net::embedded(rules).rules(), rules);
        assert!(bytes.len() <= 3_000_000);
        assert!(bytes == std::fs::read(format!("assets/nets/{rules}.net")).unwrap());
    }
}

#[test]
fn vector_instructions_agree_with_the_portable_code_to_the_bit() {
    for &rules in RuleSet::ALL {
        let nets: Vec<_> =
            Kernel::available().map(|it| Net::embedded(rules).clone().with_kernel(it)).collect();
        for play in random_games(rules, rules.most_pieces(), 2).flatten() {
            let chances: Vec<_> =
                nets.iter().map(|net| net.chance(play.before, play.side).to_bits()).collect();
            assert!(
                chances.iter().all(|&chance| chance == chances[0]),
                "{rules} {}: {chances:?}",
                play.before
            );
        }
    }
}

#[test]
fn every_level_takes_a_win_that_needs_its_spare_steps() {
    for &level in Level::ALL {
        for seed in 0..20 {
            let mut progress = Progress::Spare(choice(Scarabs, &[26, 30], &[28], 6));
            while let Progress::Spare(rest) = progress {
                progress = rest.play(choose(level, rest, &mut dice::seeded(seed, 0)).unwrap());
            }
            assert!(matches!(progress, Progress::Done(outcome) if outcome.next.is_none()), "{level}");
        }
    }
}

#[test]
fn the_best_move_does_not_drown_a_piece_for_nothing() {
    for rules in [Pharaohs, Kendall] {
        let chosen = best(choice(rules, &[20, 26], &[17, 23], 1)).unwrap();
        assert_eq!(chosen.from, house(20), "{rules}");
    }
    assert_eq!(best(choice(Scarabs, &[20, 24], &[12, 13], 3)).unwrap().landing, Landing::Step(house(23)));
}

#[test]
fn the_pharaoh_never_misses_a_move_that_is_worth_five_points() {
    for &rules in RuleSet::ALL {
        let (table, mut sure_things) = (Search::new(two_pieces(rules), 0), 0);
        for choice in random_games(rules, 2, 100).flatten().map(|play| choice_in(rules, &play)) {
            let moves = choice.moves();
            let mut regrets = moves.iter().filter_map(|&mv| table.regret(choice, mv));
            if let Some((right, _)) = regrets.find(|&(_, cost)| cost > 0.05) {
                assert_eq!(best(choice), Some(right), "{choice:?}");
                sure_things += 1;
            }
        }
        assert!(sure_things > 50, "{rules}: {sure_things}");
    }
}

#[test]
fn with_no_legal_move_there_is_none_to_choose() {
    for &level in Level::ALL {
        assert_eq!(choose(level, choice(Pharaohs, &[1], &[2], 5), &mut dice::seeded(0, 0)), None);
    }
}

#[test]
fn the_odds_of_a_finished_game_are_certain() {
    assert_near(odds(Kendall, board(&[], &[5]), Side::X), 1.0, 0.0);
    assert_near(odds(Kendall, board(&[], &[5]), Side::O), 0.0, 0.0);
}

#[test]
fn the_odds_of_five_pieces_are_near_the_published_solution() {
    assert_near(odds(Kendall, Kendall.start(5).unwrap(), Side::X), 0.502_504, 0.003);
}

#[test]
fn the_pharaoh_is_close_to_the_exact_table_and_random_moves_are_not() {
    for &rules in RuleSet::ALL {
        let referee = Some(Referee::Table(two_pieces(rules)));
        let report = duel(rules, 2, PHARAOH, Contestant::Random).run(10, referee, || ());
        assert!(report.loss.unwrap().mean < 0.0002, "{rules}: {report:?}");
        assert!(report.odds_error.unwrap().mean < 0.003, "{rules}: {report:?}");
        let report = duel(rules, 2, Contestant::Random, Contestant::Random).run(2, referee, || ());
        assert!(report.loss.unwrap().mean > 0.004, "{rules}: {report:?}");
    }
}

#[test]
fn each_level_gives_away_less_than_the_one_below() {
    for &rules in RuleSet::ALL {
        let table = Search::new(two_pieces(rules), 0);
        let choices: Vec<_> =
            random_games(rules, 2, 60).flatten().map(|play| choice_in(rules, &play)).collect();
        let mut rng = dice::seeded(0, 0);
        let loss = |&level: &Level| -> f32 {
            let regrets = choices.iter().filter_map(|&it| table.regret(it, choose(level, it, &mut rng)?));
            regrets.map(|(_, cost)| cost).sum()
        };
        let losses: Vec<f32> = Level::ALL.iter().map(loss).collect();
        assert!(losses.is_sorted_by(|weaker, stronger| weaker > stronger), "{rules}: {losses:?}");
    }
}

#[test]
fn the_novice_beats_random_moves_but_not_by_much() {
    for &rules in RuleSet::ALL {
        let wins = duel(rules, 5, Contestant::Computer(Level::Novice), Contestant::Random)
            .run(250, None, || ())
            .wins;
        assert_near(wins.unwrap().mean, 0.6, 0.07);
    }
}

#[test]
fn the_pharaoh_beats_random_moves_and_gets_on_with_the_game() {
    let reports =
        RuleSet::ALL.iter().map(|&rules| duel(rules, 5, PHARAOH, Contestant::Random).run(5, None, || ()));
    let mut wins = 0.0;
    for report in reports {
        assert!(report.throws.unwrap().mean < 300.0, "{report:?}");
        wins += report.wins.unwrap().mean / 3.0;
    }
    assert!(wins > 0.65, "{wins}");
}

#[test]
fn a_level_is_read_back_from_its_name() {
    assert!(Level::ALL.iter().all(|level| level.to_string().parse() == Ok(*level)));
    assert!("Pharaoh".parse::<Level>().is_err());
}

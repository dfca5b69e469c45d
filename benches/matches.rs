//! How much more a match says of skill than a game, and how the rating against the computer ranks players:
//! `cargo bench --bench matches`. `docs/honours.md` has the figures.

#![allow(clippy::unwrap_used, reason = "a benchmark's own input")]

use rayon::prelude::*;
use senet::engine::Level;
use senet::engine::duel::{Contestant, Duel};
use senet::game::Terms;
use senet::internals::Rating;
use senet::rules::{RuleSet, Side};

const RULES: RuleSet = RuleSet::Pharaohs;
const PIECES: u8 = 5;
const GAMES: u64 = 200_000;
/// A career against the computer is this many games.
const CAREER: usize = 20;
const CAREERS: u64 = 200;

fn main() {
    let [novice, scribe, vizier] = [Level::Novice, Level::Scribe, Level::Vizier].map(Contestant::Computer);
    println!(
        "The better player's share of matches, its log-odds over those of a game, and the weight in use"
    );
    for (better, worse) in [(scribe, novice), (vizier, scribe), (vizier, novice)] {
        let games = results(better, worse, GAMES);
        let one_game = share_of_matches(&games, 1);
        print!("{better} against {worse}: one game {:.1}%", 100.0 * one_game);
        for first_to in 2..=5 {
            let share = share_of_matches(&games, first_to);
            let (ratio, weight) = (log_odds(share) / log_odds(one_game), Rating::weight_of_a_match(first_to));
            print!("; to {first_to}: {:.1}%, {ratio:.2}, {weight:.2}", 100.0 * share);
        }
        println!();
    }
    println!(
        "The rating after {CAREER} games against the computer: 5th percentile, median and 95th percentile"
    );
    let terms = Terms::new(RULES, PIECES).unwrap();
    for (player, level) in [
        (Contestant::Random, Level::Pharaoh),
        (Contestant::Random, Level::Novice),
        (scribe, Level::Scribe),
        (vizier, Level::Scribe),
        (vizier, Level::Pharaoh),
    ] {
        let games = results(player, Contestant::Computer(level), CAREERS * CAREER as u64);
        let after = |rating: Rating, &won: &bool| rating.after_computer(level, terms, won);
        let mut ratings: Vec<_> = games
            .chunks(CAREER)
            .map(|career| career.iter().fold(Rating::RANDOM_MOVER, after).points())
            .collect();
        ratings.sort_unstable();
        println!(
            "{player} against {level}: {:?}",
            [5, 50, 95].map(|percent| ratings[ratings.len() * percent / 100])
        );
    }
}

/// Whether `player` won each game. Every game has dice of its own, and the sides alternate.
fn results(player: Contestant, opponent: Contestant, games: u64) -> Vec<bool> {
    let duel = Duel { rules: RULES, start: RULES.start(PIECES).unwrap(), player, opponent, seed: 1 };
    let has_won = |number: u64| {
        let own = Side::BOTH[number as usize % 2];
        duel.game(number, own).last().and_then(|play| play.after().winner()) == Some(own)
    };
    (0..games).into_par_iter().map(has_won).collect()
}

/// Cuts the games into matches.
fn share_of_matches(games: &[bool], first_to: u8) -> f64 {
    let (mut score, mut matches) = ([0; 2], [0.0; 2]);
    for winner in games.iter().map(|&won| usize::from(won)) {
        score[winner] += 1;
        if score[winner] == first_to {
            score = [0; 2];
            matches[winner] += 1.0;
        }
    }
    matches[1] / (matches[0] + matches[1])
}

fn log_odds(share: f64) -> f64 {
    (share / (1.0 - share)).ln()
}

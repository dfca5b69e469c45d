//! How many choices a game has at each pace, and how much of its skill they hold; see `docs/pace.md`.

use std::process::ExitCode;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;
use senet::engine::{self, Level};
use senet::game::{Dice, Game, Pace, Phase, Seed, Terms, Thrower, Time};
use senet::rules::{BySide, Choice, Invalid, PlayKind, Progress, RuleSet};

const GAMES: u64 = 200;
/// Weighing every move in full is slow, so the skill is taken from so many of them.
const GAMES_WEIGHED: usize = 100;
const THRESHOLDS: [f32; 3] = [0.006, 0.008, 0.01];

struct Played {
    game: Game,
    asked: Vec<Choice>,
}

fn main() -> Result<ExitCode, Invalid> {
    let mut is_met = true;
    println!("vizier against itself: choices, hand-overs, skill kept (and at thresholds of {THRESHOLDS:?})");
    for (&rules, pieces) in RuleSet::ALL.iter().flat_map(|rules| [(rules, 5), (rules, 3)]) {
        let terms = Terms::new(rules, pieces)?;
        let [full, brisk] = [Pace::Full, Pace::Brisk].map(|pace| games(terms.with_pace(pace), Level::Vizier));
        let ([choices, hand_overs], [kept, by_threshold @ ..]) =
            (length(&brisk), skill(&brisk[..GAMES_WEIGHED]));
        println!(
            "{rules}, {pieces}: full {:.1?}; brisk {choices:.1}, {hand_overs:.1}, {kept:.3} {by_threshold:.3?}; {:.0} throws at full pace",
            length(&full),
            mean(&full, |played| played.game.throws_made()),
        );
        is_met &= pieces < 5
            || rules == RuleSet::Scarabs
            || (choices <= 45.0 && hand_overs <= 20.0 && kept >= 0.75);
    }
    println!("\nFor src/game/length.rs, from scribe and vizier:");
    for (&rules, pace) in
        RuleSet::ALL.iter().flat_map(|rules| [Pace::Full, Pace::Brisk].map(|pace| (rules, pace)))
    {
        let mut rows = Vec::new();
        for pieces in 1..=rules.most_pieces() {
            let terms = Terms::new(rules, pieces)?.with_pace(pace);
            let [a, b] = [Level::Scribe, Level::Vizier].map(|level| length(&games(terms, level)));
            rows.push(
                [a[0].min(b[0]), a[0].max(b[0]), a[1].min(b[1]), a[1].max(b[1])].map(|it| it.round() as u16),
            );
        }
        println!("        (RuleSet::{rules:?}, Pace::{pace:?}) => &{rows:?},");
    }
    Ok(if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn games(terms: Terms, level: Level) -> Vec<Played> {
    let play = |number| {
        let (mut rng, mut asked) = (StdRng::seed_from_u64(number), Vec::new());
        let mut game = Game::new(terms, Dice { seed: Seed(rng.random()), salt: number }, Time(0));
        loop {
            game.advance(BySide::from_fn(|_| Thrower::Bot), Time(0));
            let Phase::Choosing(choice) = game.phase() else { return Played { game, asked } };
            let mv = engine::choose(level, choice, &mut rng).expect("a choice has moves");
            game.choose(mv.from, Time(0)).expect("the engine's move is legal");
            asked.push(choice);
        }
    };
    (0..GAMES).into_par_iter().map(play).collect()
}

fn mean(games: &[Played], count: impl Fn(&Played) -> usize) -> f64 {
    games.iter().map(count).sum::<usize>() as f64 / games.len() as f64
}

fn length(games: &[Played]) -> [f64; 2] {
    let hand_overs =
        |played: &Played| played.asked.windows(2).filter(|pair| pair[0].side() != pair[1].side()).count();
    [mean(games, |played| played.asked.len()), mean(games, hand_overs)]
}

/// Of all that random moves would give away, the share in the choices that were asked; and then in those
/// that reach each threshold.
fn skill(games: &[Played]) -> [f64; 4] {
    let at_stake = |choice: Choice| {
        let advice = engine::advise(choice);
        advice[0].chance - advice.iter().map(|it| it.chance).sum::<f64>() / advice.len() as f64
    };
    let asked: f64 = games.par_iter().flat_map(|played| &played.asked).map(|&choice| at_stake(choice)).sum();
    let all = games.par_iter().flat_map(|played| every_choice(&played.game));
    let all: Vec<_> = all.map(|choice| (engine::spread(choice), at_stake(choice))).collect();
    let from = |threshold: f32| all.iter().filter(|it| it.0 >= threshold).map(|it| it.1).sum::<f64>();
    let [low, middle, high] = THRESHOLDS.map(from);
    [asked, low, middle, high].map(|share| share / from(0.0))
}

fn every_choice(game: &Game) -> Vec<Choice> {
    let mut choices = Vec::new();
    for play in game.plays().filter(|play| play.kind == PlayKind::Thrown) {
        let mut choice = Choice::new(game.terms().rules(), play.before, play.side, play.throw);
        for &mv in &play.moves {
            choices.extend((choice.moves().len() > 1).then_some(choice));
            if let Progress::Spare(rest) = choice.play(mv) {
                choice = rest;
            }
        }
    }
    choices
}

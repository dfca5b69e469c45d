//! Seeded random games, shared by the picture tests and the benchmark.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use senet::render::{BoardScene, HighlightsScene, MOST_MOMENTS, Name, ReplayScene, Thrown, TurningPoint};
use senet::rules::{BySide, Choice, Play, PlayKind, Progress, RuleSet, Side};

pub fn names() -> BySide<Name> {
    BySide { x: Name::new(["Nefertari"]), o: Name::new(["Ramesses the Great"]) }
}

/// A whole game of random moves.
pub fn random_game(rules: RuleSet, pieces: u8, seed: u64) -> Vec<Play> {
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(seed);
    let throws: Vec<_> = rules
        .throws()
        .iter()
        .flat_map(|&(throw, weight)| std::iter::repeat_n(throw, weight.into()))
        .collect();
    let (mut before, mut next) = (rules.start(pieces).expect("a legal piece count"), Some(Side::X));
    let mut plays = Vec::new();
    while let Some(side) = next {
        let throw = throws[chance.random_range(0..throws.len())];
        let (mut choice, mut moves) = (Choice::new(rules, before, side, throw), arrayvec::ArrayVec::new());
        let outcome = loop {
            let legal = choice.moves();
            if legal.is_empty() {
                break choice.pass();
            }
            let mv = legal[chance.random_range(0..legal.len())];
            moves.push(mv);
            match choice.play(mv) {
                Progress::Spare(rest) => choice = rest,
                Progress::Done(outcome) => break outcome,
            }
        };
        plays.push(Play { side, throw, kind: PlayKind::Thrown, before, moves });
        (before, next) = (outcome.board, outcome.next);
    }
    plays
}

/// Random games of five pieces that last exactly this many throws.
pub fn games_lasting(rules: RuleSet, throws: usize) -> impl Iterator<Item = Vec<Play>> {
    (0..100_000).map(move |seed| random_game(rules, 5, seed)).filter(move |plays| plays.len() == throws)
}

/// The board that a player is shown at each real choice of a game.
pub fn choices(rules: RuleSet, pieces: u8, plays: &[Play]) -> Vec<BoardScene> {
    let mut since_last_choice: BySide<Vec<_>> = BySide::default();
    let mut scenes = Vec::new();
    for play in plays {
        let moves = Choice::new(rules, play.before, play.side, play.throw).moves().to_vec();
        if moves.len() > 1 {
            scenes.push(BoardScene {
                names: names(),
                turn: Some(play.side),
                throw: Some(Thrown::new(play.throw)),
                moves,
                recent: std::mem::take(&mut since_last_choice[play.side]),
                caption: if play.side == Side::X { "Nefertari to move" } else { "Ramesses to move" }.into(),
                ..BoardScene::new(rules, pieces, play.before)
            });
        }
        for side in Side::BOTH {
            since_last_choice[side].extend(play.moves.iter().map(|&mv| (play.side, mv)));
        }
    }
    scenes
}

/// The board after each `throws` throws, with all their moves as the recent ones.
pub fn after_long_stretches(rules: RuleSet, pieces: u8, plays: &[Play], throws: usize) -> Vec<BoardScene> {
    let scene = |stretch: &[Play]| BoardScene {
        names: names(),
        recent: stretch.iter().flat_map(|play| play.moves.iter().map(|&mv| (play.side, mv))).collect(),
        ..BoardScene::new(rules, pieces, stretch[stretch.len() - 1].after())
    };
    plays.chunks(throws).map(scene).collect()
}

/// Moments spread evenly through a game of five pieces.
pub fn highlights(rules: RuleSet, plays: Vec<Play>) -> HighlightsScene {
    let moments = (1..=MOST_MOMENTS).map(|nth| nth * plays.len() / (MOST_MOMENTS + 1)).map(|play| {
        TurningPoint { play, caption: format!("Throw {}: Red up from 35% to 62%", play + 1), chance: 0.62 }
    });
    let card = ["Red: luck +12.0, mistakes −8.1", "Синие: удача −12,0, ошибки −3,4", "214 throws"];
    HighlightsScene {
        moments: moments.collect(),
        card: card.map(String::from).into(),
        game: replay(rules, 5, plays),
    }
}

pub fn replay(rules: RuleSet, pieces: u8, plays: Vec<Play>) -> ReplayScene {
    let start = rules.start(pieces).expect("a legal piece count");
    let winner = plays.last().and_then(|play| play.after().winner());
    ReplayScene { rules, pieces, names: names(), start, plays, winner, caption: "Game over".into() }
}

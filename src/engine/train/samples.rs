//! Makes training samples by self-play. Their targets come from the exact table or from TD(λ).

use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::recipe::Recipe;
use crate::engine::evaluator::{Evaluator, throws};
use crate::engine::net::Net;
use crate::engine::table::Table;
use crate::engine::{delay, dice};
use crate::rules::{Board, Choice, House, Outcome, RuleSet, Side};

/// The share of games in which one side moves at random, as a beginner might.
const CARELESS_GAMES: f64 = 0.15;
/// The share of the samples from the table that is kept, because those of one game are too much alike.
const EXACT_KEPT: f64 = 0.25;
/// Games are cut off here, because an untrained net may move its pieces back and forth for ever.
const MOST_THROWS: usize = 400;

/// A position, and the chance that the net should give it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sample {
    pub board: Board,
    /// Who is about to throw.
    pub side: Side,
    pub chance: f32,
}

/// Evaluates a position by the table if that covers it, and otherwise by the net.
#[derive(Clone, Copy, Debug)]
pub(super) struct SelfPlay<'a> {
    pub table: &'a Table,
    pub net: &'a Net,
    /// The λ of TD(λ): how much of what later throws reveal is passed back to each earlier one.
    pub lambda: f32,
}

impl Evaluator for SelfPlay<'_> {
    fn rules(&self) -> RuleSet {
        self.net.rules()
    }

    fn chance(&self, board: Board, side: Side) -> f32 {
        if self.table.covers(board) { self.table.chance(board, side) } else { self.net.chance(board, side) }
    }
}

/// A position of a game that the table does not cover.
struct Searched {
    /// Its target is the chance averaged over every throw, each played best.
    sample: Sample,
    /// The estimate of this position that was made one throw earlier, if the best move led to it.
    expected: Option<f32>,
}

impl SelfPlay<'_> {
    /// Plays one game and returns its samples.
    pub(super) fn play(&self, rng: &mut impl Rng) -> Vec<Sample> {
        let rules = self.rules();
        let (mut board, mut side) = (first_board(rules, rng), Side::X);
        let careless = rng.random_bool(CARELESS_GAMES).then(|| Side::BOTH[rng.random_range(0..2)]);
        let (mut exact, mut searched) = (Vec::new(), Vec::new());
        let (mut outcomes, mut unthrown) = (Vec::new(), Vec::new());
        let mut expected = None;
        for _ in 0..MOST_THROWS {
            let thrown = Choice::new(rules, board, side, dice::throw(rules, rng));
            let best = self.rate(thrown, &mut outcomes);

            if self.table.covers(board) {
                exact.extend(outcomes.iter().filter_map(|&(outcome, _)| self.exact_sample(outcome)));
            } else {
                let mut value =
                    |choice| if choice == thrown { best.1 } else { self.rate(choice, &mut unthrown).1 };
                let chance = throws(rules, board, side).map(|(choice, share)| share * value(choice)).sum();
                searched.push(Searched { sample: Sample { board, side, chance }, expected });
            }

            let explores = careless == Some(side) || rng.random_bool(Recipe::of(rules).exploration);
            let &(outcome, chance) = outcomes.choose(rng).filter(|_| explores).unwrap_or(&best);
            let Some(next) = outcome.next else { break };
            expected = (outcome == best.0).then_some(if next == side { chance } else { 1.0 - chance });
            (board, side) = (outcome.board, next);
        }
        self.apply_td_lambda(&mut searched);
        exact.retain(|_| rng.random_bool(EXACT_KEPT));
        // A searched sample costs twenty times as much as one from the table, so each is used twice.
        exact.extend(searched.iter().flat_map(|position| [position.sample; 2]));
        exact
    }

    /// Fills `outcomes` with every outcome of `choice` and the mover's chance there, and returns the one that
    /// the computer would play.
    fn rate(&self, choice: Choice, outcomes: &mut Vec<(Outcome, f32)>) -> (Outcome, f32) {
        outcomes.clear();
        choice.for_each_outcome(&mut |outcome| {
            outcomes.push((outcome, self.chance_after(choice.side(), outcome)));
        });
        let merits =
            outcomes.iter().map(|rated| (rated, rated.1 - delay::delay_penalty(choice, rated.0.board)));
        *merits.max_by(|a, b| a.1.total_cmp(&b.1)).expect("even a lost throw has an outcome").0
    }

    fn exact_sample(&self, Outcome { board, next }: Outcome) -> Option<Sample> {
        next.map(|side| Sample { board, side, chance: self.table.chance(board, side) })
    }

    /// Passes each temporal-difference error back to the earlier positions. The error compares two estimates
    /// of the same position, so unlike a game's result it holds none of the luck of the dice.
    fn apply_td_lambda(&self, searched: &mut [Searched]) {
        for later in (1..searched.len()).rev() {
            let Searched { sample, expected: Some(expected) } = searched[later] else { continue };
            let earlier = &mut searched[later - 1].sample;
            let td_error =
                if sample.side == earlier.side { sample.chance - expected } else { expected - sample.chance };
            earlier.chance = (earlier.chance + self.lambda * td_error).clamp(0.0, 1.0);
        }
    }
}

fn first_board(rules: RuleSet, rng: &mut impl Rng) -> Board {
    let recipe = Recipe::of(rules);
    let (pieces, _) =
        recipe.pieces.choose_weighted(rng, |&(_, weight)| weight).expect("the weights are positive");
    let pieces = rules.most_pieces().min(*pieces);
    if rng.random_bool(recipe.scattered_games) {
        scattered(rng.random_range(pieces.div_ceil(2)..=pieces), rng.random_range(1..=pieces), rng)
    } else {
        rules.start(pieces).expect("every rule set is played with one piece up to its most")
    }
}

/// A board with `x` and `o` pieces on random houses.
fn scattered(x: u8, o: u8, rng: &mut impl Rng) -> Board {
    let mut houses = House::all().filter(|&house| house != House::WATER).sample(rng, (x + o).into());
    houses.shuffle(rng);
    let (x, o) = houses.split_at(x.into());
    Board::new(x.iter().copied().collect(), o.iter().copied().collect())
        .expect("the houses differ and are dry")
}

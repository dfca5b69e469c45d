//! Positions with one clear answer, mined from the engine's own games.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::advice::{Advice, advise, chance_of_finding, weigh};
use super::coach::Contrast;
use super::duel::{Contestant, Duel};
use super::figure::Theme;
use super::level::Level;
use super::net::Net;
use super::search::Search;
use crate::rules::{Choice, House, Landing, Move, RuleSet, Side};

/// How many puzzles a daily set has.
pub const IN_A_SET: usize = 5;
/// Puzzles have three pieces a side, so that the exact table can check every answer.
const PIECES: u8 = 3;
/// The answer must lead the second-best move by this much winning chance, with and without a search.
const LEAD: f64 = 0.02;
/// Answers are confirmed by a search that is one throw deeper than a hint's.
const CONFIRMING_DEPTH: u8 = 3;
/// A move that loses less winning chance than this also solves the puzzle.
const AS_GOOD: f64 = 0.005;
/// The mover's chance must be in this range. In a game that is all but decided, no move seems to matter.
const LIVE_CHANCES: std::ops::Range<f64> = 0.1..0.9;
/// The rating of a puzzle that an average player solves half of the time.
const AVERAGE_RATING: f64 = 1500.0;
/// How many candidates there are for each puzzle that is wanted.
const CANDIDATES: usize = 16;

/// A choice, and what each of its moves is worth.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub choice: Choice,
    /// How many pieces each side began with.
    pub pieces: u8,
    /// Every legal move, best first. There are at least two.
    advice: Vec<Advice>,
}

/// A way to guess the answer without thinking, such as always moving the front piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum RuleOfThumb {
    Front,
    Rear,
    Middle,
    Swap,
    Off,
    /// Landing on 26.
    Beauty,
}

impl RuleOfThumb {
    const PLACES: [Self; 3] = [Self::Rear, Self::Middle, Self::Front];
    const KINDS: [Self; 3] = [Self::Swap, Self::Off, Self::Beauty];

    /// How many puzzles of a set the rule may solve. A rule about a kind of move gets only one, because its
    /// user still has a guess wherever there is no such move.
    fn most_in_a_set(self) -> usize {
        if Self::KINDS.contains(&self) { 1 } else { IN_A_SET / 2 }
    }
}

impl Puzzle {
    /// Returns `None` unless the choice has several moves and `advice` holds each of them once.
    pub fn new(choice: Choice, pieces: u8, mut advice: Vec<Advice>) -> Option<Self> {
        advice.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        let moves = choice.moves();
        let is_whole =
            advice.len() == moves.len() && moves.iter().all(|&mv| advice.iter().any(|it| it.mv == mv));
        (is_whole && moves.len() > 1).then_some(Self { choice, pieces, advice })
    }

    /// Makes a puzzle of a choice from a real game, which need not have one clear answer.
    pub fn from_game(choice: Choice, pieces: u8) -> Option<Self> {
        Self::new(choice, pieces, advise(choice))
    }

    pub fn advice(&self) -> &[Advice] {
        &self.advice
    }

    pub fn answer(&self) -> Move {
        self.advice[0].mv
    }

    /// The move of the piece on `from`, if it has one.
    pub fn attempt(&self, from: House) -> Option<Advice> {
        self.advice.iter().copied().find(|advice| advice.mv.from == from)
    }

    /// The winning chance that the move from `from` gives away. An illegal move gives away all of it.
    pub fn cost(&self, from: House) -> f64 {
        self.advice[0].chance - self.attempt(from).map_or(0.0, |advice| advice.chance)
    }

    pub fn is_solved_by(&self, from: House) -> bool {
        self.cost(from) < AS_GOOD
    }

    pub fn lead(&self) -> f64 {
        self.advice[0].chance - self.advice[1].chance
    }

    /// The rating of a player who would solve it half of the time.
    pub fn rating(&self) -> f64 {
        let found = chance_of_finding(self.choice, &self.advice).clamp(0.01, 0.99);
        AVERAGE_RATING + 400.0 * ((1.0 - found) / found).log10()
    }

    pub fn theme(&self) -> Option<Theme> {
        Contrast::of(self.choice, self.answer(), self.advice[1].mv).theme()
    }

    /// A day's puzzles, from easy to hard. Their themes vary, and no rule of thumb solves more than two.
    pub fn set(rules: RuleSet, rng: &mut impl Rng) -> [Self; IN_A_SET] {
        loop {
            let mut pool = candidates(rules, CANDIDATES * IN_A_SET, rng);
            pool.sort_by(|(a, _), (b, _)| a.rating().total_cmp(&b.rating()));
            let mut set: Vec<(Self, Theme)> = Vec::new();
            // Hard puzzles have the least variety, so they are picked first.
            for band in pool.chunks_mut(CANDIDATES).rev() {
                band.shuffle(rng);
                band.sort_by_key(|(_, theme)| set.iter().filter(|(_, taken)| taken == theme).count());
                let mut fitting = band.iter().filter(|(puzzle, _)| puzzle.keeps_set_hard_to_guess(&set));
                let picked = fitting.find_map(|(puzzle, _)| puzzle.confirmed());
                set.extend(picked);
            }
            set.sort_by(|(a, _), (b, _)| a.rating().total_cmp(&b.rating()));
            if let Ok(set) = <[_; IN_A_SET]>::try_from(set) {
                return set.map(|(puzzle, _)| puzzle);
            }
        }
    }

    /// A puzzle whose rating is close to `rating`, preferably on another theme than `last`.
    pub fn near(rules: RuleSet, rating: f64, last: Option<Theme>, rng: &mut impl Rng) -> Self {
        const SAME_THEME: f64 = 100.0;
        let misfit = |(puzzle, theme): &(Self, Theme)| {
            (puzzle.rating() - rating).abs() + if Some(*theme) == last { SAME_THEME } else { 0.0 }
        };
        // Draw the kind of answer before the puzzle, so that no rule of thumb pays at any rating.
        let place = RuleOfThumb::PLACES[rng.random_range(0..RuleOfThumb::PLACES.len())];
        let excluded: Vec<_> =
            RuleOfThumb::KINDS.into_iter().filter(|_| rng.random_range(0..IN_A_SET) > 0).collect();
        loop {
            let mut pool = candidates(rules, 4 * CANDIDATES, rng);
            pool.retain(|(puzzle, _)| {
                puzzle.is_guessed_by(place) && !excluded.iter().any(|&kind| puzzle.is_guessed_by(kind))
            });
            pool.sort_by(|a, b| misfit(a).total_cmp(&misfit(b)));
            if let Some((puzzle, _)) = pool.iter().find_map(|(puzzle, _)| puzzle.confirmed()) {
                return puzzle;
            }
        }
    }

    /// The puzzle with the chances of a deeper search, and its theme. Returns `None` if that search finds
    /// another answer, too small a lead, or no reason that the coach can give.
    fn confirmed(&self) -> Option<(Self, Theme)> {
        let advice = weigh(&Search::new(Net::embedded(self.choice.rules()), CONFIRMING_DEPTH), self.choice);
        let deeper = Self { advice, ..*self };
        let theme = deeper.theme().filter(|_| deeper.answer() == self.answer() && deeper.lead() >= LEAD)?;
        Some((deeper, theme))
    }

    fn keeps_set_hard_to_guess(&self, set: &[(Self, Theme)]) -> bool {
        let mut own = RuleOfThumb::PLACES
            .into_iter()
            .chain(RuleOfThumb::KINDS)
            .filter(|&rule| self.is_guessed_by(rule));
        own.all(|rule| {
            set.iter().filter(|(other, _)| other.is_guessed_by(rule)).count() < rule.most_in_a_set()
        })
    }

    fn is_guessed_by(&self, rule: RuleOfThumb) -> bool {
        let (moves, answer) = (self.choice.moves(), self.answer());
        match rule {
            RuleOfThumb::Rear => moves.first() == Some(&answer),
            RuleOfThumb::Middle => moves.get(1) == Some(&answer),
            RuleOfThumb::Front => moves.last() == Some(&answer),
            RuleOfThumb::Swap => matches!(answer.landing, Landing::Swap(_)),
            RuleOfThumb::Off => answer.landing == Landing::Off,
            RuleOfThumb::Beauty => answer.rests_on() == Some(House::BEAUTY),
        }
    }
}

/// Choices in which every piece can move, the net finds one move clearly best, and the coach can say why.
fn candidates(rules: RuleSet, wanted: usize, rng: &mut impl Rng) -> Vec<(Puzzle, Theme)> {
    // Positions from the same game are too much alike.
    const MOST_FROM_A_GAME: usize = 3;
    let start = rules.start(PIECES).expect("every rule set is played with three pieces");
    let player = Contestant::Computer(Level::Scribe);
    let duel = Duel { rules, start, player, opponent: player, seed: rng.random() };
    let candidate = |choice: Choice| {
        let puzzle = Puzzle::new(choice, PIECES, weigh(Net::embedded(rules), choice))?;
        let is_clear = puzzle.lead() >= LEAD && LIVE_CHANCES.contains(&puzzle.advice[0].chance);
        let theme = is_clear.then(|| puzzle.theme())??;
        Some((puzzle, theme))
    };
    let of_game = |number| {
        let plays = duel.game(number, Side::X);
        let choices = plays.iter().map(|play| Choice::new(rules, play.before, play.side, play.throw));
        let mut choices: Vec<_> =
            choices.filter(|choice| choice.moves().len() == usize::from(PIECES)).collect();
        choices.shuffle(rng);
        choices.into_iter().filter_map(candidate).take(MOST_FROM_A_GAME)
    };
    (0..).flat_map(of_game).take(wanted).collect()
}

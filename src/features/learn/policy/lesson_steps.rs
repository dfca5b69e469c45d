//! The positions of the lessons. The learner plays `x`; each step's words are `lesson-ID`.

use crate::rules::{Board, Choice, House, Houses, Progress, RuleSet, Side, Throw};

#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub id: &'static str,
    x: &'static [u8],
    o: &'static [u8],
    throw: Throw,
    /// A piece that has already moved, leaving spare steps.
    led_by: Option<u8>,
    /// The pieces whose move does what the step asks.
    answers: &'static [u8],
    spotlight: &'static [u8],
}

const fn step(
    id: &'static str,
    x: &'static [u8],
    o: &'static [u8],
    throw: Throw,
    answers: &'static [u8],
    spotlight: &'static [u8],
) -> Step {
    Step { id, x, o, throw, led_by: None, answers, spotlight }
}

#[rustfmt::skip]
mod steps {
    use super::{Step, step};
    use crate::rules::Throw::{Four, One, Three, Two};

    //                                id           x             o             throw  answers   spotlight
    pub(super) const PATH: Step =       step("path",       &[2, 9],      &[1, 7],      Three, &[9],     &[10, 11]);
    pub(super) const THROWS: Step =     step("throws",     &[3, 12],     &[1, 9],      Four,  &[3, 12], &[]);
    pub(super) const SWAP: Step =       step("swap",       &[4, 13],     &[1, 16],     Three, &[13],    &[16]);
    pub(super) const PAIR: Step =       step("pair",       &[6, 14, 19], &[8, 9, 16],  Two,   &[14],    &[8, 9]);
    pub(super) const BUILD_WALL: Step = step("build-wall", &[8, 12, 13], &[3, 6, 9],   Three, &[8],     &[11]);
    pub(super) const MEET_WALL: Step =  step("meet-wall",  &[4, 5, 14],  &[6, 7, 8],   Four,  &[14],    &[6, 7, 8]);
    pub(super) const SETH: Step =       step("seth",       &[16, 21],    &[10, 12],    Two,   &[16],    &[21]);
    pub(super) const BEAUTY: Step =     step("beauty",     &[23, 25],    &[12, 18],    Three, &[23],    &[26]);
    pub(super) const WATER: Step =      step("water",      &[17, 26],    &[9, 13],     One,   &[26],    &[27, 15]);
    pub(super) const STRAGGLER: Step =  step("straggler",  &[10, 30],    &[19, 23],    One,   &[10],    &[10]);
    pub(super) const EXACT: Step =      step("exact",      &[28, 29],    &[20, 22],    Two,   &[29],    &[28, 29, 30]);
    pub(super) const BACKWARD: Step =   step("backward",   &[14, 15],    &[16, 17],    Two,   &[14, 15], &[16, 17]);
    pub(super) const REBOUND: Step =    step("rebound",    &[23],        &[26],        Three, &[23],    &[26, 28, 29]);
    pub(super) const LEAVE: Step =      step("leave",      &[17, 29],    &[12, 22],    Two,   &[29],    &[]);
    pub(super) const SPARE: Step = Step {
        led_by: Some(29),     ..step("spare",      &[13, 18, 29], &[3, 6, 20], Four,  &[18],    &[20])
    };
}

pub(super) const fn steps(rules: RuleSet) -> &'static [Step] {
    use steps::{
        BACKWARD, BEAUTY, BUILD_WALL, EXACT, LEAVE, MEET_WALL, PAIR, PATH, REBOUND, SETH, SPARE, STRAGGLER,
        SWAP, THROWS, WATER,
    };
    match rules {
        RuleSet::Pharaohs => {
            &[PATH, THROWS, SWAP, PAIR, BUILD_WALL, MEET_WALL, SETH, BEAUTY, WATER, STRAGGLER, EXACT]
        }
        RuleSet::Scarabs => {
            &[PATH, THROWS, SWAP, PAIR, BUILD_WALL, MEET_WALL, BACKWARD, WATER, REBOUND, LEAVE, SPARE]
        }
        RuleSet::Kendall => {
            &[PATH, THROWS, SWAP, PAIR, BUILD_WALL, MEET_WALL, BACKWARD, BEAUTY, WATER, EXACT]
        }
    }
}

impl Step {
    /// What the learner has to play, by the real rules.
    pub(super) fn choice(&self, rules: RuleSet) -> Option<Choice> {
        let whole = Choice::new(rules, Board::new(houses(self.x), houses(self.o)).ok()?, Side::X, self.throw);
        let Some(leader) = self.led_by else { return Some(whole) };
        match whole.play(whole.judge(House::new(leader)?).ok()?) {
            Progress::Spare(rest) => Some(rest),
            Progress::Done(_) => None,
        }
    }

    pub(super) const fn pieces(&self) -> u8 {
        self.x.len() as u8
    }

    pub(super) fn is_answer(&self, from: House) -> bool {
        houses(self.answers).contains(from)
    }

    pub(super) fn spotlight(&self) -> Houses {
        houses(self.spotlight)
    }
}

pub(super) fn houses(numbers: &[u8]) -> Houses {
    numbers.iter().copied().filter_map(House::new).collect()
}

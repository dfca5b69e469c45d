//! The positions of the lessons. The learner plays `x`; each step's words are `lesson-ID`.

use crate::rules::{Board, Choice, House, Houses, Progress, RuleSet, Side, Throw};

#[derive(Clone, Copy, Debug)]
pub struct LessonStep {
    pub id: &'static str,
    x: &'static [u8],
    o: &'static [u8],
    throw: Throw,
    /// The house of a piece that moves first, so that the learner plays the spare steps.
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
) -> LessonStep {
    LessonStep { id, x, o, throw, led_by: None, answers, spotlight }
}

#[rustfmt::skip]
mod steps {
    use super::{LessonStep, step};
    use crate::rules::Throw::{Four, One, Three, Two};

    //                                id           x             o             throw  answers   spotlight
    pub const PATH: LessonStep =       step("path",       &[2, 9],      &[1, 7],      Three, &[9],     &[10, 11]);
    pub const THROWS: LessonStep =     step("throws",     &[3, 12],     &[1, 9],      Four,  &[3, 12], &[]);
    pub const SWAP: LessonStep =       step("swap",       &[4, 13],     &[1, 16],     Three, &[13],    &[16]);
    pub const PAIR: LessonStep =       step("pair",       &[6, 14, 19], &[8, 9, 16],  Two,   &[14],    &[8, 9]);
    pub const BUILD_WALL: LessonStep = step("build-wall", &[8, 12, 13], &[3, 6, 9],   Three, &[8],     &[11]);
    pub const MEET_WALL: LessonStep =  step("meet-wall",  &[4, 5, 14],  &[6, 7, 8],   Four,  &[14],    &[6, 7, 8]);
    pub const SETH: LessonStep =       step("seth",       &[16, 21],    &[10, 12],    Two,   &[16],    &[21]);
    pub const BEAUTY: LessonStep =     step("beauty",     &[23, 25],    &[12, 18],    Three, &[23],    &[26]);
    pub const WATER: LessonStep =      step("water",      &[17, 26],    &[9, 13],     One,   &[26],    &[27, 15]);
    pub const STRAGGLER: LessonStep =  step("straggler",  &[10, 30],    &[19, 23],    One,   &[10],    &[10]);
    pub const EXACT: LessonStep =      step("exact",      &[28, 29],    &[20, 22],    Two,   &[29],    &[28, 29, 30]);
    pub const BACKWARD: LessonStep =   step("backward",   &[14, 15],    &[16, 17],    Two,   &[14, 15], &[16, 17]);
    pub const REBOUND: LessonStep =    step("rebound",    &[23],        &[26],        Three, &[23],    &[26, 28, 29]);
    pub const LEAVE: LessonStep =      step("leave",      &[17, 29],    &[12, 22],    Two,   &[29],    &[]);
    pub const SPARE: LessonStep = LessonStep {
        led_by: Some(29),     ..step("spare",      &[13, 18, 29], &[3, 6, 20], Four,  &[18],    &[20])
    };
}

pub const fn lesson_steps(rules: RuleSet) -> &'static [LessonStep] {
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

impl LessonStep {
    /// Returns the choice that the learner faces, worked out by the real rules.
    pub fn choice(&self, rules: RuleSet) -> Option<Choice> {
        let whole = Choice::new(rules, Board::new(houses(self.x), houses(self.o)).ok()?, Side::X, self.throw);
        let Some(leader) = self.led_by else { return Some(whole) };
        match whole.play(whole.judge(House::new(leader)?).ok()?) {
            Progress::Spare(rest) => Some(rest),
            Progress::Done(_) => None,
        }
    }

    pub const fn pieces(&self) -> u8 {
        self.x.len() as u8
    }

    pub fn is_answer(&self, from: House) -> bool {
        houses(self.answers).contains(from)
    }

    pub fn spotlight(&self) -> Houses {
        houses(self.spotlight)
    }
}

pub fn houses(numbers: &[u8]) -> Houses {
    numbers.iter().copied().filter_map(House::new).collect()
}

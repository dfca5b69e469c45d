use super::{FEWEST_PIECES_FOR_SKILL, ended_early};
use crate::engine::Level;
use crate::game::{Game, Time};
use crate::rules::{Board, House, Landing, PlayKind, RuleSet, Side};

/// What one side did in a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "the facts are independent")]
pub struct Facts {
    pub won: bool,
    /// The game was won by taking the last piece off.
    pub raced: bool,
    pub early: bool,
    pub hinted: bool,
    pub ended: Time,
    pub rules: RuleSet,
    pub pieces: u8,
    /// The opponent, if it was the computer.
    pub computer: Option<Level>,
    pub longest_wall: u8,
    pub longest_streak: usize,
    pub longest_swap: u8,
    pub drownings: usize,
    pub enemy_pieces_left: u8,
    /// The opponent's rearmost piece at the end.
    pub enemy_rear: Option<House>,
}

/// What the engine found out about one side's game afterwards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Analysis {
    /// The lowest that the side's chance of winning fell, from 0 to 1.
    pub lowest_chance: f64,
    /// The chance of winning given away, summed over its decisions.
    pub mistakes: f64,
    pub decisions: u32,
}

impl Facts {
    /// Nothing, unless the game has a winner.
    pub fn of(game: &Game, side: Side, computer: Option<Level>, ended: Time) -> Option<Self> {
        let winner = game.verdict()?.winner()?;
        let own = || game.plays().filter(move |play| play.side == side);
        let moves = || own().flat_map(|play| &play.moves);
        let swaps = moves().filter_map(|mv| match mv.landing {
            Landing::Swap(to) => to.number().checked_sub(mv.from.number()),
            _ => None,
        });
        let walls = own().flat_map(|play| {
            let landed = play.moves.iter().filter_map(|mv| mv.rests_on());
            landed.map(|house| run_through(play.after(), side, house))
        });
        let throws: Vec<_> = game.plays().filter(|play| play.kind != PlayKind::Opening).collect();
        let turns = throws.chunk_by(|a, b| a.side == b.side).filter(|turn| turn[0].side == side);
        let enemy = game.board().pieces(side.other());
        Some(Self {
            won: winner == side,
            raced: game.board().winner().is_some(),
            early: ended_early(game),
            hinted: game.hints(side) > 0,
            ended,
            rules: game.terms().rules(),
            pieces: game.terms().pieces(),
            computer,
            longest_wall: walls.max().unwrap_or(0),
            longest_streak: turns.map(<[_]>::len).max().unwrap_or(0),
            longest_swap: swaps.max().unwrap_or(0),
            drownings: moves().filter(|mv| matches!(mv.landing, Landing::Water { .. })).count(),
            enemy_pieces_left: enemy.len(),
            enemy_rear: enemy.lowest(),
        })
    }

    /// Whether the game says something about the player's own skill.
    pub const fn shows_skill(&self) -> bool {
        !self.hinted && self.pieces >= FEWEST_PIECES_FOR_SKILL
    }

    /// The level of the computer that the player beat by their own skill.
    pub fn level_beaten(&self) -> Option<Level> {
        self.computer.filter(|_| self.won && self.shows_skill())
    }
}

/// How many of `side`'s pieces stand in an unbroken run with the one on `house`.
fn run_through(board: Board, side: Side, house: House) -> u8 {
    let held = |other: &House| board.pieces(side).contains(*other);
    let ahead = House::all().filter(|&other| other >= house).take_while(held).count();
    let behind = House::all().rev().filter(|&other| other < house).take_while(held).count();
    (ahead + behind) as u8
}

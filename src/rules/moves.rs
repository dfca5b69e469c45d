use arrayvec::ArrayVec;

use super::{Board, House, Side, Throw};

/// One legal move of one piece. A piece has at most one legal move, so `from` identifies it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Move {
    /// Where the piece stood.
    pub from: House,
    /// What became of it.
    pub landing: Landing,
    /// Which way it went.
    pub course: Course,
    /// Steps left over for another piece; only `scarabs` has them.
    pub spare: u8,
}

impl Move {
    /// Where the piece is afterwards, unless it left the board.
    #[inline]
    pub const fn rests_on(self) -> Option<House> {
        match self.landing {
            Landing::Step(house) | Landing::Swap(house) | Landing::Water { reborn: house } => Some(house),
            Landing::Off => None,
        }
    }
}

/// How a move ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Landing {
    /// On an empty house.
    Step(House),
    /// On an enemy piece, which goes to where the mover came from.
    Swap(House),
    /// In the water on 27.
    Water {
        /// Where the piece is put back.
        reborn: House,
    },
    /// Off the board.
    Off,
}

/// The way that a piece went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Course {
    /// Forward by all the steps.
    Forward,
    /// Forward, stopping one house short of an enemy in a safe house.
    Rebound,
    /// Backward, because no piece could go forward.
    Backward,
}

/// The legal moves, rearmost piece first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moves(pub(super) ArrayVec<Move, { Moves::MOST }>);

impl Moves {
    /// One move for each house that can hold a piece: a [`Board`] may have more pieces than any game.
    pub(crate) const MOST: usize = 29;
}

impl std::ops::Deref for Moves {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.0
    }
}

/// The rule that stops a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Obstacle {
    /// The house is empty.
    NoPiece,
    /// The piece is the opponent's.
    EnemyPiece,
    /// A 5 moves nothing in `pharaohs`.
    DeadThrow,
    /// Spare steps are for another piece than the one that has just moved.
    JustMoved,
    /// It would land on a piece of its own side.
    OwnPiece(House),
    /// It would land on an enemy that has a friend beside it.
    Protected(House),
    /// It would land on an enemy in a safe house.
    SafeHouse(House),
    /// It would pass three enemies in a row.
    Wall {
        /// The lowest of the three houses.
        first: House,
    },
    /// It would rebound from a safe house onto a house that is taken.
    NoRoomToRebound {
        /// The safe house.
        safe: House,
    },
    /// It is on 21, and the throw is not 1, 4 or 6.
    HeldBySeth,
    /// It would go too far without having stopped on 26.
    MustStopOnBeauty,
    /// It can only leave the board, with exactly this throw.
    NeedsExactly(Throw),
    /// It cannot leave while its side has a piece on the first row.
    Straggler(House),
    /// It would go back beyond house 1.
    BeforeStart,
}

/// One throw of a game, and what was done with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    pub side: Side,
    pub throw: Throw,
    pub kind: PlayKind,
    pub before: Board,
    /// Empty for a lost or forfeited throw. Spare steps add moves, up to one for each step of a 6.
    pub moves: ArrayVec<Move, 6>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayKind {
    Thrown,
    /// A fixed first move in `scarabs`. It counts as a 1, but nothing was thrown.
    Opening,
    /// The streak limit cancelled this throw.
    Forfeited,
}

impl Play {
    pub fn after(&self) -> Board {
        self.moves.iter().fold(self.before, |board, &mv| board.after(self.side, mv))
    }
}

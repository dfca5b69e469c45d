use std::fmt::{self, Write};
use std::str::FromStr;

use super::{BySide, House, Houses, Invalid, Landing, Move, Side};

/// Where the pieces stand. Pieces that are not on it are off.
///
/// As text it is 30 characters, house 1 first: `x`, `o`, or `.` for an empty house.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board(BySide<Houses>);

impl Board {
    /// A board with these pieces.
    ///
    /// # Errors
    /// If the sides share a house, or a piece is on 27.
    #[inline]
    pub fn new(x: Houses, o: Houses) -> Result<Self, Invalid> {
        if x.0 & o.0 != 0 {
            Err(Invalid::Board)
        } else if Houses(x.0 | o.0).contains(House::WATER) {
            Err(Invalid::PieceInWater)
        } else {
            Ok(Self(BySide { x, o }))
        }
    }

    /// The houses that `side` holds.
    #[inline]
    pub fn pieces(self, side: Side) -> Houses {
        self.0[side]
    }

    /// Whose piece is on `house`.
    pub fn side_on(self, house: House) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.0[side].contains(house))
    }

    /// The pieces of `side` that have a friend on the previous or next house.
    #[inline]
    pub fn protected(self, side: Side) -> Houses {
        let own = self.0[side].0;
        Houses(own & (own << 1 | own >> 1))
    }

    /// The pieces of `side` that stand in a run of three or more.
    pub fn walls(self, side: Side) -> Houses {
        let starts = self.0[side].wall_starts().0;
        Houses(starts | starts << 1 | starts << 2)
    }

    /// The number of steps that `side` needs to take all its pieces off, if nothing is in their way.
    #[doc(hidden)]
    pub fn houses_to_go(self, side: Side) -> u16 {
        self.0[side].iter().map(|house| u16::from(31 - house.number())).sum()
    }

    /// The side that has taken its last piece off.
    #[inline]
    pub fn winner(self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.0[side].is_empty())
    }

    /// Whether `side` has a piece on `mv.from`, and the target house is empty or holds an enemy as `mv`
    /// claims. If so, [`Self::after`] gives a valid board, whether or not the rules allow the move.
    #[inline]
    pub(crate) fn fits(self, side: Side, mv: Move) -> bool {
        let is_free = |house| house != House::WATER && self.empty_houses().contains(house);
        self.0[side].contains(mv.from)
            && match mv.landing {
                Landing::Step(to) => is_free(to),
                Landing::Swap(to) => self.0[side.other()].contains(to),
                Landing::Water { reborn } => is_free(reborn) || reborn == mv.from,
                Landing::Off => true,
            }
    }

    /// The board after `side` has made a move that the rules gave for this board.
    #[doc(hidden)]
    #[inline]
    pub fn after(mut self, side: Side, mv: Move) -> Self {
        let origin = 1 << mv.from.0;
        self.0[side].0 &= !origin;
        if let Some(house) = mv.rests_on() {
            self.0[side].0 |= 1 << house.0;
        }
        if let Landing::Swap(house) = mv.landing {
            self.0[side.other()].0 ^= origin | 1 << house.0;
        }
        self
    }

    #[inline]
    pub(super) fn empty_houses(self) -> Houses {
        Houses::from_bits(!(self.0.x.0 | self.0.o.0))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        House::all().try_for_each(|house| match self.side_on(house) {
            Some(side) => f.write_str(side.id()),
            None => f.write_char('.'),
        })
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}

impl FromStr for Board {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        if text.len() != 30 || !text.bytes().all(|mark| b"xo.".contains(&mark)) {
            return Err(Invalid::Board);
        }
        let marked = |wanted: u8| -> Houses {
            let houses = House::all().zip(text.bytes());
            houses.filter(|&(_, mark)| mark == wanted).map(|(house, _)| house).collect()
        };
        Self::new(marked(b'x'), marked(b'o'))
    }
}

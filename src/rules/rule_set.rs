use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{Board, House, Houses, Invalid, Side, Throw};

/// A reconstruction of Senet's lost rules.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase", const_into_str, parse_err_ty = Invalid, parse_err_fn = unknown)]
#[non_exhaustive]
pub enum RuleSet {
    /// Game of Pharaohs, with a die.
    #[default]
    Pharaohs,
    /// Scarabs and Suns, with sticks and spare steps.
    Scarabs,
    /// Timothy Kendall's rules, as most software plays them.
    Kendall,
}

const fn unknown(_: &str) -> Invalid {
    Invalid::RuleSet
}

impl RuleSet {
    /// Every rule set.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The name in commands and records.
    pub const fn id(self) -> &'static str {
        self.into_str()
    }

    /// The most pieces that a side may have. The fewest is one.
    pub const fn most_pieces(self) -> u8 {
        match self {
            Self::Pharaohs | Self::Kendall => 7,
            Self::Scarabs => 5,
        }
    }

    /// Each possible throw with its weight: sixths for the die, sixteenths for the sticks.
    #[inline]
    pub const fn throws(self) -> &'static [(Throw, u8)] {
        use Throw::{Five, Four, One, Six, Three, Two};
        match self {
            Self::Pharaohs => &[(One, 1), (Two, 1), (Three, 1), (Four, 1), (Five, 1), (Six, 1)],
            Self::Scarabs => &[(One, 4), (Two, 6), (Three, 4), (Four, 1), (Six, 1)],
            Self::Kendall => &[(One, 4), (Two, 6), (Three, 4), (Four, 1), (Five, 1)],
        }
    }

    /// The sum of the weights in [`Self::throws`].
    #[inline]
    pub const fn total_weight(self) -> u8 {
        if self.uses_sticks() { 16 } else { 6 }
    }

    /// Whether throws come from four sticks rather than a die.
    #[inline]
    pub const fn uses_sticks(self) -> bool {
        !matches!(self, Self::Pharaohs)
    }

    /// Whether playing `throw` earns another throw.
    #[inline]
    pub const fn throws_again(self, throw: Throw) -> bool {
        match throw {
            Throw::One | Throw::Four => true,
            Throw::Two | Throw::Three => false,
            Throw::Five | Throw::Six => self.uses_sticks(),
        }
    }

    /// Whether `house` shelters its piece from a swap.
    #[inline]
    pub const fn is_safe(self, house: House) -> bool {
        !matches!(self, Self::Kendall) && matches!(house.0, 26 | 28 | 29)
    }

    /// The throw that a piece on `house` needs, if only one throw can move it.
    #[inline]
    pub const fn exact_throw(self, house: House) -> Option<Throw> {
        match (self, house.0) {
            (Self::Scarabs, _) | (_, ..=27) => None,
            (_, 28) => Some(Throw::Three),
            (_, 29) => Some(Throw::Two),
            _ => Some(Throw::One),
        }
    }

    /// The starting layout, before any opening move.
    ///
    /// # Errors
    /// If the rule set is not played with that many pieces.
    pub fn start(self, pieces: u8) -> Result<Board, Invalid> {
        if !(1..=self.most_pieces()).contains(&pieces) {
            return Err(Invalid::PieceCount(self));
        }
        let odd: Houses = House::all().step_by(2).take(pieces.into()).collect();
        let even = Houses(odd.0 << 1);
        match self {
            Self::Scarabs => Board::new(even, odd),
            Self::Pharaohs | Self::Kendall => Board::new(odd, even),
        }
    }

    /// Checks that a running game under these rules could show `board`.
    ///
    /// # Errors
    /// If a side has no pieces, or too many.
    pub fn check_board(self, board: Board) -> Result<(), Invalid> {
        Side::BOTH.into_iter().try_for_each(|side| match board.pieces(side).len() {
            0 => Err(Invalid::NoPieces(side)),
            count if count > self.most_pieces() => Err(Invalid::PieceCount(self)),
            _ => Ok(()),
        })
    }

    /// Checks that these rules have `throw`.
    ///
    /// # Errors
    /// If the sticks cannot show it.
    pub fn check_throw(self, throw: Throw) -> Result<(), Invalid> {
        let known = self.throws().iter().any(|&(possible, _)| possible == throw);
        known.then_some(()).ok_or(Invalid::ThrowNotIn(self, throw))
    }
}

use std::ops::{Index, IndexMut};

use strum::{Display, EnumString, IntoStaticStr};

use super::Invalid;

/// One of the two players. `X` moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str, parse_err_ty = Invalid, parse_err_fn = unknown)]
pub enum Side {
    /// Red, or the scarabs.
    X,
    /// Blue, or the suns.
    O,
}

const fn unknown(_: &str) -> Invalid {
    Invalid::Side
}

impl Side {
    /// Both sides, the first mover first.
    pub const BOTH: [Self; 2] = [Self::X, Self::O];

    /// The opponent.
    pub const fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    /// `"x"` or `"o"`, as in boards and records.
    pub const fn id(self) -> &'static str {
        self.into_str()
    }
}

/// A value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BySide<T> {
    pub x: T,
    pub o: T,
}

impl<T> BySide<T> {
    pub fn from_fn(mut value_of: impl FnMut(Side) -> T) -> Self {
        Self { x: value_of(Side::X), o: value_of(Side::O) }
    }

    /// `own` for `side` and `other` for its opponent.
    pub fn seen_from(side: Side, own: T, other: T) -> Self {
        match side {
            Side::X => Self { x: own, o: other },
            Side::O => Self { x: other, o: own },
        }
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    #[inline]
    fn index(&self, side: Side) -> &T {
        match side {
            Side::X => &self.x,
            Side::O => &self.o,
        }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    #[inline]
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::X => &mut self.x,
            Side::O => &mut self.o,
        }
    }
}

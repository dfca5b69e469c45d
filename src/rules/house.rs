use std::fmt;

/// One of the thirty houses, numbered along the path as players count them.
///
/// ```
/// use senet::rules::House;
///
/// assert_eq!(House::new(27), Some(House::WATER));
/// assert_eq!(House::new(31), None); // leaving the board is a move, not a place
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(pub(super) u8);

impl House {
    /// 15, where a piece comes back from the water.
    pub const REBIRTH: Self = Self(15);
    /// 21, which holds a piece in `pharaohs`.
    pub const SETH: Self = Self(21);
    /// 26, the House of Beauty or of Happiness.
    pub const BEAUTY: Self = Self(26);
    /// 27, on which no piece ever rests.
    pub const WATER: Self = Self(27);

    /// The house with this number, from 1 to 30.
    pub const fn new(number: u8) -> Option<Self> {
        match number {
            1..=30 => Some(Self(number)),
            _ => None,
        }
    }

    /// From 1 to 30.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Every house, along the path.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (1..=30).map(Self)
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A set of houses. It iterates along the path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Houses(pub(super) u32);

impl Houses {
    /// Whether `house` is in the set.
    #[inline]
    pub const fn contains(self, house: House) -> bool {
        self.0 >> house.0 & 1 == 1
    }

    /// How many houses the set holds.
    #[inline]
    pub const fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// Whether the set holds no house.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The house nearest the start.
    #[inline]
    pub const fn lowest(self) -> Option<House> {
        House::new(self.0.trailing_zeros() as u8)
    }

    /// The house nearest the end.
    #[inline]
    pub fn highest(self) -> Option<House> {
        self.0.checked_ilog2().map(|number| House(number as u8))
    }

    /// The houses, along the path.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = House> {
        std::iter::from_fn(move || {
            let house = self.lowest()?;
            self.0 &= self.0 - 1;
            Some(house)
        })
    }

    /// Bit n stands for house n.
    #[doc(hidden)]
    #[inline]
    pub const fn bits(self) -> u32 {
        self.0
    }

    /// The reverse of [`Self::bits`]; bits 0 and 31 are dropped.
    #[doc(hidden)]
    #[inline]
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits & 0x7fff_fffe)
    }

    /// The houses numbered above `low` and below `high`.
    #[inline]
    pub(super) const fn between(low: u8, high: u8) -> Self {
        Self(((1 << high) - 1) & !((2 << low) - 1))
    }

    /// The first house of every run of three.
    #[inline]
    pub(super) const fn wall_starts(self) -> Self {
        Self(self.0 & self.0 >> 1 & self.0 >> 2)
    }
}

impl FromIterator<House> for Houses {
    fn from_iter<I: IntoIterator<Item = House>>(houses: I) -> Self {
        Self(houses.into_iter().fold(0, |bits, house| bits | 1 << house.0))
    }
}

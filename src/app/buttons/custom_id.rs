//! How the parts of a button are written in its `custom_id`.

use std::fmt;
use std::str::Split;

use crate::base::{ChannelId, CommonZone, Key, Month, PlayerKey, UserId};
use crate::engine::Level;
use crate::features::honours::Ranking;
use crate::features::people::Preference;
use crate::features::play::OnGame;
use crate::features::puzzles::Daily;
use crate::features::review::Shareable;
use crate::rules::{House, RuleSet, Side};

pub(super) type Words<'a> = Split<'a, char>;

/// A part of a `custom_id`: any number of words, each after a colon.
pub(super) trait Field: Sized {
    fn write(self, f: &mut fmt::Formatter<'_>) -> fmt::Result;
    fn read(words: &mut Words<'_>) -> Option<Self>;
}

macro_rules! one_word {
    ($($type:ty),*) => {$(
        impl Field for $type {
            fn write(self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, ":{self}")
            }

            fn read(words: &mut Words<'_>) -> Option<Self> {
                words.next()?.parse().ok()
            }
        }
    )*};
}
one_word!(
    bool, u8, u32, u64, i64, Key, UserId, ChannelId, PlayerKey, Month, Side, Level, RuleSet, Ranking,
    Preference, Shareable, CommonZone
);

impl Field for House {
    fn write(self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().write(f)
    }

    fn read(words: &mut Words<'_>) -> Option<Self> {
        Self::new(Field::read(words)?)
    }
}

macro_rules! in_order {
    ($($type:ty { $($field:ident),* }),*) => {$(
        impl Field for $type {
            fn write(self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                $(self.$field.write(f)?;)*
                Ok(())
            }

            fn read(words: &mut Words<'_>) -> Option<Self> {
                Some(Self { $($field: Field::read(words)?),* })
            }
        }
    )*};
}
in_order!(OnGame { key, revision }, Daily { day, rules });

/// Only a button's last field may be optional.
impl<T: Field> Field for Option<T> {
    fn write(self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.map_or(Ok(()), |field| field.write(f))
    }

    fn read(words: &mut Words<'_>) -> Option<Self> {
        Some(T::read(words))
    }
}

//! A newtype for each kind of id.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        pub struct $name(u64);

        impl $name {
            pub const fn new(id: u64) -> Self {
                Self(id)
            }

            pub const fn get(self) -> u64 {
                self.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.get().fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, ParseIntError> {
                text.parse().map(Self::new)
            }
        }
    };
}

id!(UserId);
id!(ServerId);
id!(ChannelId);
id!(MessageId);
id!(
    /// The bot's own id for a player. It stays in other people's games after the player is erased.
    PlayerKey
);
id!(
    /// The short number that every board shows.
    GameNumber
);
id!(
    /// The random id of a challenge and its game, or of a tournament, an announcement or a practice puzzle.
    /// Buttons hold a game's key and not its number, because numbers are given out again after a backup is
    /// restored.
    Key
);

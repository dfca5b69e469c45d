//! Reading Discord's JSON so that a field of an unexpected shape is lost alone, and not the whole payload.

use std::ops::Deref;

use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;
use serenity::all::Permissions;

/// A field that is empty if it is absent, null or of an unexpected shape.
#[derive(Clone, Debug)]
pub(super) struct Maybe<T>(pub Option<T>);

/// Permissions as a string or a number, even once Discord has more than 64 of them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Granted(pub Permissions);

pub(super) fn read<'a, T: Deserialize<'a>>(json: &'a RawValue) -> Option<T> {
    serde_json::from_str(json.get()).ok()
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Maybe<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(Option::<&RawValue>::deserialize(deserializer)?.and_then(read)))
    }
}

impl<T> Deref for Maybe<T> {
    type Target = Option<T>;

    fn deref(&self) -> &Option<T> {
        &self.0
    }
}

impl<'de> Deserialize<'de> for Granted {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let digits = <&RawValue>::deserialize(deserializer)?.get().trim_matches('"');
        let bits: u128 = digits.parse().map_err(serde::de::Error::custom)?;
        Ok(Self(Permissions::from_bits_retain(bits as u64)))
    }
}

impl Granted {
    pub(super) fn allows(self, needed: Permissions) -> bool {
        self.0.administrator() || self.0.contains(needed)
    }
}

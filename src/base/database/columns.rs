//! The columns that several tables share.

use std::str::FromStr;

use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::sqlite::{SqliteRow, SqliteTypeInfo, SqliteValueRef};
use sqlx::{Database, Decode, Encode, Row, Sqlite, Type};

use super::error::{Error, Result};
use crate::domain::{ChannelId, GameNumber, Key, MessageId, PlayerKey, Score, ServerId, UserId, Venue};
use crate::game::{Clock, Pace, Seed, Terms, Time};
use crate::honours::Rating;

macro_rules! stored_as_an_integer {
    ($name:ty, $to_integer:expr, $from_integer:expr) => {
        impl Type<Sqlite> for $name {
            fn type_info() -> SqliteTypeInfo {
                <i64 as Type<Sqlite>>::type_info()
            }

            fn compatible(kind: &SqliteTypeInfo) -> bool {
                <i64 as Type<Sqlite>>::compatible(kind)
            }
        }

        impl Encode<'_, Sqlite> for $name {
            fn encode_by_ref(&self, to: &mut <Sqlite as Database>::ArgumentBuffer) -> Result<IsNull, BoxDynError> {
                <i64 as Encode<Sqlite>>::encode($to_integer(*self), to)
            }
        }

        impl Decode<'_, Sqlite> for $name {
            fn decode(value: SqliteValueRef<'_>) -> Result<Self, BoxDynError> {
                <i64 as Decode<Sqlite>>::decode(value).map($from_integer)
            }
        }
    };
    // SQLite's integers are signed and Discord's ids are not; the cast loses nothing either way.
    (ids: $($name:ty),*) => {
        $(stored_as_an_integer!($name, |id: Self| id.get().cast_signed(), |id| Self::new(id.cast_unsigned()));)*
    };
}

stored_as_an_integer!(ids: UserId, ServerId, ChannelId, MessageId, PlayerKey, GameNumber, Key);
stored_as_an_integer!(Time, |time: Self| time.0, Time);

/// A text column that may be null, read with `parse`.
pub(super) fn optional<T>(
    row: &SqliteRow,
    column: &'static str,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>> {
    let text: Option<&str> = row.try_get(column)?;
    text.map(|text| parse(text).ok_or(Error::Nonsense(column))).transpose()
}

pub(super) fn required<T>(
    row: &SqliteRow,
    column: &'static str,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<T> {
    optional(row, column, parse)?.ok_or(Error::Nonsense(column))
}

/// Reads one of `all` by its `id`.
pub(super) fn one_of<T: Copy, const N: usize>(
    all: [T; N],
    id: fn(T) -> &'static str,
) -> impl Fn(&str) -> Option<T> {
    move |text| all.into_iter().find(|&known| id(known) == text)
}

pub(super) fn by_name<T: FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}

pub(super) fn terms(row: &SqliteRow) -> Result<Terms> {
    let terms = Terms::new(required(row, "rules", by_name)?, row.try_get("pieces")?);
    let terms = terms.map_err(|_| Error::Nonsense("pieces"))?.with_streak_limit(row.try_get("streak_limit")?);
    Ok(terms.with_pace(required(row, "pace", Pace::from_id)?))
}

pub(super) fn clock(row: &SqliteRow) -> Result<Clock> {
    required(row, "clock", Clock::from_id)
}

pub(super) fn seed(row: &SqliteRow) -> Result<Seed> {
    row.try_get::<&[u8], _>("seed")?.try_into().map(Seed).map_err(|_| Error::Nonsense("seed"))
}

pub(super) fn score(row: &SqliteRow) -> Result<Score> {
    Ok(Score { wins: row.try_get("wins")?, losses: row.try_get("losses")? })
}

pub(super) fn rating(row: &SqliteRow) -> Result<Rating> {
    Ok(Rating {
        value: row.try_get("value")?,
        deviation: row.try_get("deviation")?,
        volatility: row.try_get("volatility")?,
    })
}

pub(super) fn venue(row: &SqliteRow) -> Result<Venue> {
    Ok(Venue {
        server: row.try_get("server")?,
        channel: row.try_get("channel")?,
        locale: row.try_get("locale")?,
        has_bot: row.try_get("has_bot")?,
        can_post: row.try_get("can_post")?,
        can_attach: row.try_get("can_attach")?,
    })
}

//! Reading the columns that several tables share.

use std::str::FromStr;

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::{Error, Result, Venue};
use crate::game::{Clock, Seed, Terms};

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

pub(super) fn by_name<T: FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}

pub(super) fn terms(row: &SqliteRow) -> Result<Terms> {
    let terms = Terms::new(required(row, "rules", by_name)?, row.try_get("pieces")?);
    Ok(terms.map_err(|_| Error::Nonsense("pieces"))?.with_streak_limit(row.try_get("streak_limit")?))
}

pub(super) fn clock(row: &SqliteRow) -> Result<Clock> {
    required(row, "clock", Clock::from_id)
}

pub(super) fn seed(row: &SqliteRow) -> Result<Seed> {
    row.try_get::<&[u8], _>("seed")?.try_into().map(Seed).map_err(|_| Error::Nonsense("seed"))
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

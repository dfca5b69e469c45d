//! Shorthand for queries, and how the shared types are stored.

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use crate::base::{ChannelId, GameNumber, Key, MessageId, Month, PlayerKey, ServerId, UserId};
use crate::engine::Level;
use crate::game::{Clock, Pace, Seed, Terms, Time};
use crate::rules::{House, RuleSet, Side};

/// `sql!(text, value, …)`: a query with its values bound in order.
macro_rules! sql {
    ($text:expr $(, $value:expr)* $(,)?) => { sqlx::query($text)$(.bind($value))* };
}

/// Like `sql!`, for a query that reads each row as a struct or a tuple.
macro_rules! sql_as {
    ($text:expr $(, $value:expr)* $(,)?) => { sqlx::query_as($text)$(.bind($value))* };
}

/// Like `sql!`, for a query that reads one column.
macro_rules! sql_scalar {
    ($text:expr $(, $value:expr)* $(,)?) => { sqlx::query_scalar($text)$(.bind($value))* };
}

/// `read_from!(Type, Column, convert)` lets a column be read as `Type`, by a conversion that may fail.
macro_rules! read_from {
    ($name:ty, $column:ty, $convert:expr) => {
        impl sqlx::Type<sqlx::Sqlite> for $name {
            fn type_info() -> sqlx::sqlite::SqliteTypeInfo {
                <$column as sqlx::Type<sqlx::Sqlite>>::type_info()
            }

            fn compatible(kind: &sqlx::sqlite::SqliteTypeInfo) -> bool {
                <$column as sqlx::Type<sqlx::Sqlite>>::compatible(kind)
            }
        }

        impl sqlx::Decode<'_, sqlx::Sqlite> for $name {
            fn decode(value: sqlx::sqlite::SqliteValueRef<'_>) -> Result<Self, sqlx::error::BoxDynError> {
                let convert: fn($column) -> Option<Self> = $convert;
                convert(sqlx::Decode::<sqlx::Sqlite>::decode(value)?)
                    .ok_or_else(|| "its value makes no sense".into())
            }
        }
    };
}

/// `stored_as!(Type, Column, to_column, from_column)` lets `Type` be both bound and read.
macro_rules! stored_as {
    ($name:ty, $column:ty, $to_column:expr, $from_column:expr) => {
        read_from!($name, $column, $from_column);

        impl sqlx::Encode<'_, sqlx::Sqlite> for $name {
            fn encode_by_ref(
                &self,
                to: &mut <sqlx::Sqlite as sqlx::Database>::ArgumentBuffer,
            ) -> Result<sqlx::encode::IsNull, sqlx::error::BoxDynError> {
                let convert: fn(&Self) -> $column = $to_column;
                sqlx::Encode::<sqlx::Sqlite>::encode(convert(self), to)
            }
        }
    };
}

/// Stores each enum by its name, so that the order of its variants does not matter.
///
/// After the arrow go the names that databases already hold. A test then fails if a variant is renamed.
macro_rules! stored_as_text {
    ($($name:ty => $stored:literal),* $(,)?) => {
        $(stored_as!($name, String, ToString::to_string, |text| text.parse().ok());)*

        #[test]
        fn the_stored_names_are_still_read_and_written() {
            $(for stored in $stored.split(' ') {
                assert_eq!(stored.parse::<$name>().ok().map(|read| read.to_string()).as_deref(), Some(stored));
            })*
        }
    };
}

/// SQLite's integers are signed and Discord's ids are not. The cast loses nothing either way.
macro_rules! stored_as_id {
    ($($name:ty),*) => {
        $(stored_as!($name, i64, |id| id.get().cast_signed(), |id| Some(Self::new(id.cast_unsigned())));)*
    };
}

stored_as_id!(UserId, ServerId, ChannelId, MessageId, PlayerKey, GameNumber, Key);
stored_as_text! {
    RuleSet => "pharaohs scarabs kendall",
    Side => "x o",
    Level => "novice scribe vizier pharaoh",
    Clock => "5m 1h 8h 1d 3d 7d",
    Pace => "adaptive full brisk",
}
stored_as!(Time, i64, |time| time.0, |seconds| Some(Self(seconds)));
stored_as!(Month, i64, |month| month.number(), Self::from_number);
stored_as!(House, u8, |house| house.number(), Self::new);
stored_as!(Seed, Vec<u8>, |seed| seed.0.into(), |bytes| bytes.try_into().ok().map(Self));

impl sqlx::FromRow<'_, SqliteRow> for Terms {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        let terms =
            Self::new(row.try_get("rules")?, row.try_get("pieces")?).map_err(|_| invalid_column("pieces"))?;
        Ok(terms.with_streak_limit(row.try_get("streak_limit")?).with_pace(row.try_get("pace")?))
    }
}

/// Makes the error for a column that has the right type, but holds a value that the bot never writes.
pub fn invalid_column(column: &str) -> sqlx::Error {
    sqlx::Error::ColumnDecode { index: format!("{column:?}"), source: "its value makes no sense".into() }
}

/// Whether an error comes from what a row holds, and not from the database or the disk.
pub const fn is_decode_error(error: &sqlx::Error) -> bool {
    matches!(error, sqlx::Error::ColumnDecode { .. })
}

/// Decodes the rows and skips any that are damaged, so that one bad row does not hide the rest of a list.
pub fn readable<T: for<'r> sqlx::FromRow<'r, SqliteRow>>(rows: &[SqliteRow]) -> Vec<T> {
    rows.iter().filter_map(|row| T::from_row(row).ok()).collect()
}

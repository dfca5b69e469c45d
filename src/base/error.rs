//! Why a request or a job was not carried out.

use std::fmt;

use crate::base::{Language, Message, Undelivered};

/// `refusal!("key", variable = value, …)` makes a [`Refusal`] from one text. It takes the key and variables
/// that `say!` takes.
macro_rules! refusal {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        let (key, values): (&'static str, _) = ($key, ($($value,)*));
        $crate::base::Refusal::new(move |lang| {
            let ($($name,)*) = values;
            $crate::base::Message::text(say!(lang, key $(, $name = $name)*))
        })
    }};
}

pub type Result<T = (), E = Error> = std::result::Result<T, E>;

#[derive(Debug)]
pub enum Error {
    /// The user asked for something that cannot be done, and is told why. Nothing has changed.
    Refused(Refusal),
    /// The game or other subject no longer exists. A user is told so, and a job is dropped.
    Gone(Refusal),
    /// The facts behind a decision changed before it was saved. A user is asked again, and a job runs again.
    Changed,
    /// A message did not arrive. The courier has logged why, and a job is tried again later.
    Undelivered(Undelivered),
    /// Something broke. It is logged in full, and the user gets an apology.
    Fault(anyhow::Error),
}

/// The reason for refusing a request. It is put into words later, in the reader's language.
pub struct Refusal(Box<dyn FnOnce(Language) -> Message + Send + Sync>);

impl Refusal {
    pub fn new(words: impl FnOnce(Language) -> Message + Send + Sync + 'static) -> Self {
        Self(Box::new(words))
    }

    pub fn message(self, lang: Language) -> Message {
        self.0(lang)
    }
}

impl fmt::Debug for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Refusal")
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Undelivered> for Error {
    fn from(why: Undelivered) -> Self {
        Self::Undelivered(why)
    }
}

impl From<anyhow::Error> for Error {
    fn from(error: anyhow::Error) -> Self {
        Self::Fault(error)
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        Self::Fault(error.into())
    }
}

impl From<tokio::task::JoinError> for Error {
    fn from(error: tokio::task::JoinError) -> Self {
        Self::Fault(error.into())
    }
}

/// Outside a request there is no user to tell, so every error is reported to the host.
impl From<Error> for anyhow::Error {
    fn from(error: Error) -> Self {
        match error {
            Error::Refused(why) | Error::Gone(why) => Self::msg(why.message(Language::english()).text),
            Error::Fault(error) => error,
            other => anyhow::anyhow!("{other:?}"),
        }
    }
}

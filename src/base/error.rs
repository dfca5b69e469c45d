//! The two ways in which something is not done.

use crate::domain::Refusal;

#[derive(Debug)]
pub(crate) enum Error {
    /// The user asked for something that cannot be done, and is told why.
    Refused(Refusal),
    /// Something broke: it is logged in full, and the user gets an apology.
    Fault(anyhow::Error),
}

pub(super) type Result<T, E = Error> = std::result::Result<T, E>;

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<anyhow::Error> for Error {
    fn from(error: anyhow::Error) -> Self {
        Self::Fault(error)
    }
}

impl From<crate::store::Error> for Error {
    fn from(error: crate::store::Error) -> Self {
        Self::Fault(error.into())
    }
}

impl From<tokio::task::JoinError> for Error {
    fn from(error: tokio::task::JoinError) -> Self {
        Self::Fault(error.into())
    }
}

impl Error {
    /// For work that nobody asked for, where there is nobody to tell but the host.
    pub(crate) fn into_fault(self) -> anyhow::Error {
        match self {
            Self::Refused(refusal) => anyhow::anyhow!("refused: {refusal:?}"),
            Self::Fault(error) => error,
        }
    }
}

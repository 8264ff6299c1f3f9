//! Why a command gave no answer. The caller is always told, and in private.

use std::time::Duration;

use super::Ending;
use crate::bot::reply::Reply;
use crate::bot::store;
use crate::dice::roll::NoEntropy;

/// A refusal or a fault.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The request cannot be met, for a reason that the reply gives.
    #[error("the request was refused")]
    Refused(Reply),
    #[error("the database failed: {0}")]
    Store(#[from] store::Error),
    #[error(transparent)]
    NoEntropy(#[from] NoEntropy),
    #[error("the caller already has heavy work under way")]
    AlreadyWorking,
    #[error("the queue of heavy work is full")]
    Busy,
    #[error("over the rate limit for another {0:?}")]
    RateLimited(Duration),
    #[error("past the credit for work and storage for another {0:?}")]
    Overspent(Duration),
    #[error("more to store than any account can pay for")]
    TooLargeToKeep,
    /// A defect of the program. The text is for the log, never for the user.
    #[error("{0}")]
    Internal(String),
}

impl Error {
    /// Who was at fault, for the metrics and the log.
    pub fn ending(&self) -> Ending {
        match self {
            Self::Refused(_) | Self::TooLargeToKeep => Ending::Refused,
            Self::AlreadyWorking | Self::Busy | Self::RateLimited(_) | Self::Overspent(_) => {
                Ending::Limited
            }
            Self::Store(_) | Self::NoEntropy(_) | Self::Internal(_) => Ending::Failed,
        }
    }
}

impl From<Reply> for Error {
    fn from(refusal: Reply) -> Self {
        Self::Refused(refusal)
    }
}

//! Why a command gave no answer. The caller is always told, and in private.

use std::time::Duration;

use crate::reply::Reply;
use crate::roll::NoEntropy;

/// A refusal or a fault.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The request cannot be met, for a reason that the reply gives.
    #[error("the request was refused")]
    Refused(Reply),
    #[error(transparent)]
    NoEntropy(#[from] NoEntropy),
    #[error("the caller already has heavy work under way")]
    AlreadyWorking,
    #[error("the queue of heavy work is full")]
    Busy,
    #[error("over the rate limit for another {0:?}")]
    RateLimited(Duration),
    /// A defect of the program. The text is for the log, never for the user.
    #[error("{0}")]
    Internal(String),
}

impl From<Reply> for Error {
    fn from(refusal: Reply) -> Self {
        Self::Refused(refusal)
    }
}

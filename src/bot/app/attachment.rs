//! A file that a user attached to a command.

use futures_util::future::BoxFuture;

use super::Error;
use crate::bot::view::failure;

/// Nothing is fetched until it is asked for.
pub struct Attachment {
    /// In bytes, as Discord reports it.
    pub size: usize,
    /// Gives at most `size` bytes, or the reason why not.
    pub download: BoxFuture<'static, Result<Vec<u8>, String>>,
}

impl Attachment {
    /// Refuses a file of more than `most` bytes.
    pub(super) fn within(self, most: usize) -> Result<Self, Error> {
        if self.size > most { Err(failure::file_too_large(most).into()) } else { Ok(self) }
    }

    pub(super) async fn fetch(self) -> Result<Vec<u8>, Error> {
        self.download.await.map_err(|cause| {
            tracing::warn!(%cause, "an attachment could not be fetched");
            failure::file_unreachable().into()
        })
    }
}

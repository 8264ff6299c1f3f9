//! The difference between a chat message and a terminal.

/// Where a reply is read, which decides how long a list may be and which options exist.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    Message,
    Terminal,
}

impl Medium {
    /// How many rows a list may have here.
    pub(super) fn rows(self, in_a_message: usize) -> usize {
        match self {
            Self::Message => in_a_message,
            Self::Terminal => usize::MAX,
        }
    }
}

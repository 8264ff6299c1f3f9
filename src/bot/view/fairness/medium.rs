//! The difference between a chat message, a terminal and a web page.

/// Where a reply is read, which decides how long a list may be and which options exist.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    Message,
    Terminal,
    Page,
}

/// The most rows of a list on a web page.
const PAGE_ROWS: usize = 50;

impl Medium {
    /// How many rows a list may have here.
    pub(super) fn rows(self, in_a_message: usize) -> usize {
        match self {
            Self::Message => in_a_message,
            Self::Terminal => usize::MAX,
            Self::Page => PAGE_ROWS,
        }
    }
}

//! How a roll is to be shown. None of this changes what is rolled.

/// The wishes of a whole input.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Style {
    /// Dice, and several rolls, are listed from the highest.
    pub is_sorted: bool,
    /// Only the one who rolled sees the result.
    pub is_private: bool,
    /// Totals stand without their dice.
    pub is_brief: bool,
}

impl Style {
    /// Every wish of either.
    pub(super) fn and(self, other: Self) -> Self {
        Self {
            is_sorted: self.is_sorted || other.is_sorted,
            is_private: self.is_private || other.is_private,
            is_brief: self.is_brief || other.is_brief,
        }
    }
}

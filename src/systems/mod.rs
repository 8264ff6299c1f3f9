//! Game systems: one file a game, and one list.

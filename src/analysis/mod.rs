//! Questions that need both the engine and the roller.

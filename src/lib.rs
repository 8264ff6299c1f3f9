//! A dice language, a roller and an exact probability engine: the heart of the Oddsmith bot.
//!
//! [`parse`] reads notation into a [`Script`], which can be rolled or asked for its odds. Both
//! follow the same checked plan, so they cannot mean different things.
//!
//! ```
//! use oddsmith::ChaCha;
//!
//! let script = oddsmith::parse("adv+4 vs 15")?;
//! assert_eq!(script.to_string(), "2d20kh1+4 >= 15");
//!
//! let roll = &script.roll(&mut ChaCha::from_entropy()?)?[0];
//! assert_eq!(roll.success, Some(roll.total >= 15));
//!
//! let odds = &script.odds()?[0];
//! assert_eq!(odds.odds().chance().and_then(|chance| chance.fraction()), Some((3, 4)));
//!
//! // Input with two likely readings is never guessed at.
//! assert_eq!(oddsmith::parse("4d6r1").unwrap_err().choices(), ["4d6ro1", "4d6rr1"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Turn off the default feature, `bot`, to build only this.
#![cfg_attr(not(test), warn(clippy::unwrap_used))]
// Some of the engine, such as the trace of each die, is read only by the bot.
#![cfg_attr(not(feature = "bot"), allow(dead_code, unused_imports))]

#[cfg(feature = "bot")]
mod bot;
mod dice;

#[cfg(feature = "bot")]
pub use bot::main;
pub use dice::analysis::{Analysis, Method, Outcome};
pub use dice::notation::{Dialect, Error, UnknownDialect};
pub use dice::odds::{Chance, Odds, Row};
pub use dice::roll::{ChaCha, Draw, Faces, NoEntropy};
#[cfg(feature = "fuzz")]
#[doc(hidden)]
pub use dice::script::exercise::exercise;
pub use dice::script::{Rolled, Script, parse, parse_in};

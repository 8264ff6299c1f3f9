//! Where faces come from.

use rand::rngs::SysRng;
use rand::{Rng, SeedableRng, TryRng};
use rand_chacha::ChaCha20Rng;
use serde::{Deserialize, Serialize};

/// A source of die faces: the only way that randomness enters a roll.
pub trait Faces {
    /// A face from 1 to `sides`, which is at least 1.
    fn draw(&mut self, sides: u32) -> u32;
}

/// One raw draw, before any rule touched it. In JSON it is `[sides, face]`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(u32, u32)", into = "(u32, u32)")]
pub struct Draw {
    /// How many faces the die has.
    pub sides: u32,
    /// The position of the face that came up, from 1.
    pub face: u32,
}

impl From<(u32, u32)> for Draw {
    fn from((sides, face): (u32, u32)) -> Self {
        Self { sides, face }
    }
}

impl From<Draw> for (u32, u32) {
    fn from(draw: Draw) -> Self {
        (draw.sides, draw.face)
    }
}

/// The operating system gave no randomness, so nothing may be rolled.
#[derive(Debug, thiserror::Error)]
#[error("the operating system gave no randomness: {0}")]
pub struct NoEntropy(String);

/// 32 bytes from the operating system.
pub fn entropy() -> Result<[u8; 32], NoEntropy> {
    let mut bytes = [0; 32];
    SysRng.try_fill_bytes(&mut bytes).map_err(|error| NoEntropy(error.to_string()))?;
    Ok(bytes)
}

/// Faces from a ChaCha20 stream (RFC 8439, zero nonce), by rejection sampling.
///
/// Proof files replay this stream, so the faces that a key gives can never change.
pub struct ChaCha(ChaCha20Rng);

impl ChaCha {
    /// The stream for `key`.
    pub fn from_key(key: [u8; 32]) -> Self {
        Self(ChaCha20Rng::from_seed(key))
    }

    /// A repeatable stream: the key is `seed` in little-endian order, then zeros.
    pub fn from_seed(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self::from_key(key)
    }

    /// An unpredictable stream, keyed by the operating system.
    pub fn from_entropy() -> Result<Self, NoEntropy> {
        entropy().map(Self::from_key)
    }
}

impl Faces for ChaCha {
    fn draw(&mut self, sides: u32) -> u32 {
        face_from_words(sides, || self.0.next_u32())
    }
}

/// The faces of a roll that was made before, to show it again.
pub struct Replayed<I>(pub I);

impl<I: Iterator<Item = Draw>> Faces for Replayed<I> {
    /// Past the end of the record the face is 1. Callers compare the draws afterwards.
    fn draw(&mut self, sides: u32) -> u32 {
        self.0.next().map_or(1, |draw| draw.face.clamp(1, sides))
    }
}

/// Skips words in the last, incomplete run of `sides` values, which would favour low faces.
fn face_from_words(sides: u32, mut next_word: impl FnMut() -> u32) -> u32 {
    loop {
        let word = next_word();
        let offset = word % sides;
        if (word - offset).checked_add(sides - 1).is_some() {
            return offset + 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stream_is_that_of_rfc_8439() {
        // Appendix A.1, vector 1: the zero key's stream starts 76 b8 e0 ad.
        assert_eq!(ChaCha::from_key([0; 32]).draw(u32::MAX), 0xade0_b876 + 1);
    }

    #[test]
    fn words_past_the_last_whole_run_are_skipped() {
        let first = |sides, words: [u32; 2]| {
            let mut words = words.into_iter();
            face_from_words(sides, || words.next().unwrap())
        };
        // 2^32 mod 6 is 4, so the top four words are skipped.
        assert_eq!(first(6, [u32::MAX - 4, 1]), 6);
        assert_eq!(first(6, [u32::MAX - 3, 1]), 2);
        assert_eq!(first(4, [u32::MAX, 1]), 4);
        assert_eq!(first(1, [u32::MAX, 1]), 1);
    }
}

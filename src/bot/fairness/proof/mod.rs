//! The hashes that bind a game session's rolls to a seed committed beforehand, the file that
//! discloses them, and its check.
//!
//! Proof files in the wild depend on every byte hashed here, so none of it can change.

mod chain;
mod fault;
mod file;
mod verify;

use std::fmt;

use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256};

use crate::dice::roll::{ChaCha, Draw, NoEntropy, entropy};
pub use fault::{Fault, Flaw};
pub use file::{Proof, Unreadable, Writer};
pub use verify::{Posted, hash_start};

/// A commitment, a leaf or a head of the chain.
pub type Hash = [u8; 32];

/// The start of a head.
pub type HeadPrefix = [u8; 8];

fn head_prefix(head: &Hash) -> HeadPrefix {
    std::array::from_fn(|index| head[index])
}

/// The secret behind every covered roll of one game session. It never prints.
#[derive(Clone)]
pub struct Seed([u8; 32]);

impl Seed {
    /// A new seed from the operating system.
    pub fn fresh() -> Result<Self, NoEntropy> {
        entropy().map(Self)
    }

    /// A seed read back from the store or from a proof file.
    pub fn from_bytes(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }

    /// The secret itself: for the store, and for everyone once the game session has ended.
    pub fn expose(&self) -> &[u8; 32] {
        &self.0
    }

    /// What is posted when the game session starts. It is also the chain's first head.
    pub fn commit(&self, channel: u64) -> Hash {
        let hash = Sha256::new_with_prefix("dice1/commit").chain_update(channel.to_be_bytes());
        hash.chain_update(self.0).finalize().into()
    }

    /// The one stream of faces that `interaction` may draw from.
    ///
    /// The roll's number stays out of the key, or a host could choose among outcomes by
    /// reordering rolls.
    pub fn faces(&self, interaction: u64) -> ChaCha {
        // HMAC pads a short key with zeros to the hash's block. Doing so here leaves no error case.
        let mut block = [0; 64];
        block[..32].copy_from_slice(&self.0);
        let mac = Hmac::<Sha256>::new(&block.into()).chain_update("dice1/roll");
        ChaCha::from_key(mac.chain_update(interaction.to_be_bytes()).finalize().into_bytes().into())
    }
}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Seed(..)")
    }
}

/// Everything that one interaction's leaf binds.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Record {
    /// The interaction's id.
    pub id: u64,
    pub user: u64,
    /// See [`text`].
    pub text: String,
    /// Fresh for each record, so that a withheld leaf cannot be guessed back.
    pub salt: [u8; 32],
    /// The draws of all its rolls, in the order drawn.
    pub draws: Vec<Draw>,
}

/// One place in a game session's chain.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Link {
    Disclosed(Record),
    /// The leaf of a roll that was erased or has expired.
    Withheld(Hash),
}

impl Link {
    /// The record, unless it is withheld.
    pub fn record(&self) -> Option<&Record> {
        match self {
            Self::Disclosed(record) => Some(record),
            Self::Withheld(_) => None,
        }
    }

    fn leaf(&self) -> Hash {
        match self {
            Self::Disclosed(record) => record.leaf(),
            Self::Withheld(leaf) => *leaf,
        }
    }
}

impl Record {
    /// The hash that stands for this record in the chain.
    pub fn leaf(&self) -> Hash {
        let mut hash = Sha256::new_with_prefix("dice1/leaf").chain_update(self.salt);
        for number in [self.id, self.user, self.text.len() as u64] {
            hash.update(number.to_be_bytes());
        }
        hash.update(&self.text);
        for draw in &self.draws {
            hash.update(u64::from(draw.sides).to_be_bytes());
            hash.update(u64::from(draw.face).to_be_bytes());
        }
        hash.finalize().into()
    }
}

/// A record's text: the whole script's canonical spelling, `=`, and the totals joined by commas.
pub fn text(canonical: &str, totals: impl IntoIterator<Item = i64>) -> String {
    let totals: Vec<_> = totals.into_iter().map(|total| total.to_string()).collect();
    format!("{canonical}={}", totals.join(","))
}

/// The head after `leaf` joins the chain at `position`, counted from 1 within the game session.
pub fn link(head: &Hash, position: u64, leaf: &Hash) -> Hash {
    let hash = Sha256::new_with_prefix("dice1/link").chain_update(head);
    hash.chain_update(position.to_be_bytes()).chain_update(leaf).finalize().into()
}

#[cfg(test)]
mod tests;

//! One game session as it is stored. Its seed leaves this module only once it has ended.

use sqlx::FromRow;

use super::LogId;
use super::columns::{Bytes32, Int};
use crate::bot::fairness::proof::{Hash, Seed};
use crate::dice::roll::ChaCha;

/// A game session, as it stood when it was read.
#[derive(Debug, Clone, FromRow)]
pub struct Session {
    /// The id of the interaction that started it.
    #[sqlx(try_from = "Int")]
    pub id: u64,
    #[sqlx(rename = "channel_id", try_from = "Int")]
    pub log: LogId,
    /// From 1 in its log.
    #[sqlx(try_from = "Int")]
    pub number: u64,
    pub name: Option<String>,
    /// `None` once the GM was erased or the session expired.
    #[sqlx(rename = "gm_id", try_from = "Int")]
    pub gm: Option<u64>,
    #[sqlx(rename = "started_at")]
    pub started: i64,
    #[sqlx(rename = "ended_at")]
    pub ended: Option<i64>,
    #[sqlx(try_from = "Bytes32")]
    seed: Seed,
    #[sqlx(try_from = "Bytes32")]
    pub head: Hash,
    /// How many interactions its chain holds.
    #[sqlx(try_from = "Int")]
    pub covered: u64,
    /// How many rolls those interactions made.
    #[sqlx(try_from = "Int")]
    pub rolls: u64,
    /// How many `gm` and `blind` rolls were made.
    #[sqlx(try_from = "Int")]
    pub hidden: u64,
    /// It was open in a backup that has been restored, so its seed may be known and is not used.
    #[sqlx(try_from = "Int")]
    pub restored: bool,
}

impl Session {
    /// What it reads of the table `sessions s`, apart from `channel_id`.
    pub(super) const COLUMNS: &str = "s.id, s.number, s.name, s.gm_id, s.started_at, s.ended_at, \
        s.seed, s.head, s.covered, s.rolls, s.hidden, s.restored";

    /// The commitment to its seed.
    pub fn commit(&self) -> Hash {
        self.seed.commit(self.log.first_channel())
    }

    /// The seed, once the session has ended.
    pub fn seed(&self) -> Option<&Seed> {
        self.ended.map(|_| &self.seed)
    }

    /// The faces that a *public* roll must use, if the session covers `interaction`.
    pub fn faces(&self, interaction: u64) -> Option<ChaCha> {
        self.covers(interaction).then(|| self.seed.faces(interaction))
    }

    /// This session, ended at `time`.
    pub(super) fn ended_at(self, time: i64) -> Self {
        Self { ended: Some(time), ..self }
    }

    /// An earlier id was known before the seed was chosen, so it proves nothing.
    pub(super) fn covers(&self, interaction: u64) -> bool {
        interaction > self.id && !self.restored
    }
}

impl TryFrom<Bytes32> for Seed {
    type Error = std::array::TryFromSliceError;

    fn try_from(bytes: Bytes32) -> std::result::Result<Self, Self::Error> {
        bytes.try_into().map(Self::from_bytes)
    }
}

//! One interaction and its rolls, as they go into the store and as they come back.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use sqlx::FromRow;

use super::campaigns::{LOG_HERE, at};
use super::columns::{EncodedText, Int};
use super::sql::sql;
use super::{Error, LogId, Result, Store};
use crate::bot::fairness::Score;
use crate::dice::roll::Draw;
use crate::dice::script::RollId;

/// The version of the rules by which stored draws replay through stored text.
pub(super) const RULES: u32 = 1;

/// Luck is stored in billionths.
pub(super) const LUCK_SCALE: f64 = 1e9;

/// Who asked for something, and where.
#[derive(Debug, Clone, Copy, PartialEq, Eq, FromRow)]
pub struct Origin {
    #[sqlx(rename = "id", try_from = "Int")]
    pub interaction: u64,
    #[sqlx(rename = "server_id", try_from = "Int")]
    pub server: Option<u64>,
    #[sqlx(rename = "rolled_in", try_from = "Int")]
    pub channel: u64,
    /// For a public thread or a forum post, the channel that it is in. It is not stored.
    #[sqlx(skip)]
    pub parent: Option<u64>,
    #[sqlx(rename = "user_id", try_from = "Int")]
    pub user: u64,
}

/// Who may see a roll.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Visibility {
    #[default]
    Public,
    /// The roller alone.
    Private,
    /// The roller and the GM.
    Gm,
    /// The GM alone.
    Blind,
}

/// Everything that one command or button press rolled.
#[derive(Debug, Clone, PartialEq, FromRow)]
pub struct Interaction {
    #[sqlx(flatten)]
    pub origin: Origin,
    #[sqlx(rename = "channel_id", try_from = "Int")]
    pub log: LogId,
    /// The roller's display name, which is stored apart.
    #[sqlx(skip)]
    pub name: Option<String>,
    /// Seconds since 1970.
    #[sqlx(rename = "rolled_at")]
    pub time: i64,
    #[sqlx(try_from = "EncodedText")]
    pub visibility: Visibility,
    /// The canonical text of the whole script, without labels.
    pub script: String,
    /// In the order rolled. Never empty.
    #[sqlx(skip)]
    pub rolls: Vec<Roll>,
    #[sqlx(flatten, try_from = "StoredTies")]
    pub ties: Ties,
}

/// How an interaction stands to others.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Ties {
    /// For a follow-up, the roll that its chain began with.
    pub first: Option<RollId>,
    pub claim: Option<Claim>,
}

/// Something that can be rolled only once: one `place` under the interaction `id`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Claim {
    pub id: u64,
    pub place: u64,
}

#[derive(FromRow)]
pub struct StoredTies {
    first_id: Option<i64>,
    first_position: Option<i64>,
    claim_id: Option<i64>,
    claim_place: Option<i64>,
}

impl From<StoredTies> for Ties {
    fn from(stored: StoredTies) -> Self {
        let first = |(id, position): (i64, i64)| RollId {
            interaction: id.cast_unsigned(),
            position: position as usize,
        };
        let claim = |(id, place): (i64, i64)| Claim {
            id: id.cast_unsigned(),
            place: place.cast_unsigned(),
        };
        Self {
            first: stored.first_id.zip(stored.first_position).map(first),
            claim: stored.claim_id.zip(stored.claim_place).map(claim),
        }
    }
}

/// One repeat of one part of a script.
#[derive(Debug, Clone, Default, PartialEq, FromRow)]
pub struct Roll {
    /// Canonical, without the label.
    pub expression: String,
    pub label: Option<String>,
    /// The macro that it came from, such as `move(2)`.
    #[sqlx(rename = "macro_call")]
    pub call: Option<String>,
    /// The name of the character that it was rolled for.
    #[sqlx(rename = "character_name")]
    pub character: Option<String>,
    /// The number of the public roll that it follows.
    #[sqlx(try_from = "Int")]
    pub parent: Option<u64>,
    pub total: i64,
    #[sqlx(try_from = "Int")]
    pub success: Option<bool>,
    pub outcome: Option<String>,
    #[sqlx(try_from = "EncodedText")]
    pub draws: Vec<Draw>,
    #[sqlx(flatten, try_from = "StoredLuck")]
    pub luck: Option<Score>,
}

/// An interaction with what the store added to it.
#[derive(Debug, Clone, PartialEq, FromRow)]
pub struct Stored {
    #[sqlx(flatten)]
    pub interaction: Interaction,
    /// The number of its first roll in the channel's log, if it is public.
    #[sqlx(try_from = "Int")]
    pub first_number: Option<u64>,
    /// Who was GM when a `gm` or `blind` roll was made, unless they have been erased since.
    #[sqlx(rename = "gm_id", try_from = "Int")]
    pub gm: Option<u64>,
    #[sqlx(try_from = "Int")]
    pub revealed: bool,
}

impl Interaction {
    /// Whether it is rolled for the character that its user is playing. A follow-up has that of the
    /// roll that it follows, and an entry that is added to a group has none.
    pub(super) fn is_in_character(&self) -> bool {
        self.ties.first.is_none() && self.ties.claim.is_none_or(|it| it.place == self.origin.user)
    }
}

impl Visibility {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Public => "public",
            Self::Private => "private",
            Self::Gm => "gm",
            Self::Blind => "blind",
        }
    }
}

impl TryFrom<EncodedText> for Visibility {
    type Error = Error;

    fn try_from(EncodedText(name): EncodedText) -> Result<Self> {
        let all = [Self::Public, Self::Private, Self::Gm, Self::Blind];
        let known = all.into_iter().find(|visibility| visibility.name() == name);
        known.ok_or_else(|| Error::Damaged(format!("the unknown visibility {name:?}")))
    }
}

impl Roll {
    /// What it reads of the table `rolls r`.
    pub(super) const COLUMNS: &str = "r.expression, r.label, r.macro_call, r.character_name, \
        r.parent, r.total, r.success, r.outcome, r.draws, r.luck_rank, r.luck_variance";

    /// The bytes of a row of `rolls r` that can be many. Neither database reads a text to size it.
    pub(super) const SIZE: &str = "octet_length(r.draws) + octet_length(r.expression)";

    /// Each size of die that it drew.
    pub(super) fn die_sizes(&self) -> BTreeSet<u32> {
        self.draws.iter().map(|draw| draw.sides).collect()
    }

    /// The luck's rank and variance as they are stored.
    pub(super) fn scaled_luck(&self) -> Option<(i64, i64)> {
        let scale = |value: f64| (value * LUCK_SCALE).round() as i64;
        self.luck.map(|score| (scale(score.rank), scale(score.variance)))
    }
}

/// A roll's luck, in billionths.
#[derive(FromRow)]
pub struct StoredLuck {
    luck_rank: Option<i64>,
    luck_variance: Option<i64>,
}

impl From<StoredLuck> for Option<Score> {
    fn from(stored: StoredLuck) -> Self {
        stored.luck_rank.zip(stored.luck_variance).map(|(rank, variance)| Score {
            rank: rank as f64 / LUCK_SCALE,
            variance: variance as f64 / LUCK_SCALE,
        })
    }
}

impl Store {
    /// The interaction `id`, if it is of the channel of `asker` or of the log there. Whatever its
    /// visibility: the caller decides who sees it.
    pub async fn interaction(&self, asker: Origin, id: u64) -> Result<Option<Stored>> {
        let db = &mut self.read();
        let select = format!(
            "SELECT id, server_id, channel_id, rolled_in, user_id, rolled_at, visibility, script,
                first_number, gm_id, revealed, first_id, first_position, claim_id, claim_place
            FROM interactions WHERE (rolled_in = $1 OR channel_id = {LOG_HERE})"
        );
        let stored = at(asker, select).and("AND id = ?", id);
        let Some(mut stored) = stored.optional::<Stored>(db).await? else { return Ok(None) };
        let rolls = sql!(format!("SELECT {} FROM rolls r", Roll::COLUMNS));
        stored.interaction.rolls =
            rolls.and("WHERE interaction_id = ? ORDER BY position", id).all(db).await?;
        // No rolls means that it was erased between the two statements.
        Ok(Some(stored).filter(|stored| !stored.interaction.rolls.is_empty()))
    }

    /// The id of the latest interaction that `user` rolled in `log`, whatever its visibility.
    pub async fn latest_interaction(&self, log: LogId, user: u64) -> Result<Option<u64>> {
        let latest = "SELECT id FROM interactions WHERE user_id = $1 AND channel_id = $2
            ORDER BY id DESC LIMIT 1";
        sql!(latest, user, log).number(&mut self.read()).await
    }

    /// Marks a hidden roll as revealed, and says whether this call was the one that did it.
    /// It stays out of the log.
    pub async fn reveal(&self, id: u64) -> Result<bool> {
        let reveal =
            sql!("UPDATE interactions SET revealed = 1 WHERE id = $1 AND revealed = 0", id);
        Ok(self.change(reveal).await? == 1)
    }

    /// Up to `limit` different scripts that anyone lately rolled in public, the latest first.
    pub async fn recent_in_log(&self, log: LogId, limit: usize) -> Result<Vec<String>> {
        let recent = sql!(
            "SELECT script FROM (
                SELECT id, script, visibility, first_id FROM interactions
                WHERE channel_id = $1 ORDER BY rolled_at DESC LIMIT 100
            ) AS latest
            WHERE visibility = 'public' AND first_id IS NULL
            GROUP BY script ORDER BY MAX(id) DESC LIMIT $2",
            log,
            limit,
        );
        Ok(recent.all(&mut self.read()).await?.into_iter().map(|(script,)| script).collect())
    }

    /// Up to `limit` different scripts that `user` lately rolled in public, the latest first.
    pub async fn recent(&self, log: LogId, user: u64, limit: usize) -> Result<Vec<String>> {
        let recent = sql!(
            "SELECT script FROM (
                SELECT id, script, visibility, first_id FROM interactions
                WHERE user_id = $1 AND channel_id = $2 ORDER BY id DESC LIMIT 200
            ) AS latest
            WHERE visibility = 'public' AND first_id IS NULL
            GROUP BY script ORDER BY MAX(id) DESC LIMIT $3",
            user,
            log,
            limit,
        );
        Ok(recent.all(&mut self.read()).await?.into_iter().map(|(script,)| script).collect())
    }
}

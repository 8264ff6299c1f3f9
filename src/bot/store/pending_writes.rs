//! What recording a group of interactions changes.
//!
//! All that the group needs is read in one statement, and on PostgreSQL all that it changes is
//! written in another. So a group costs the round trips of one roll, and a backlog drains quickly.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::Arc;

use sqlx::any::AnyRow;
use sqlx::{FromRow, Row};

use super::Db;
use super::columns::joined;
use super::counters::{Counters, PlayerRow, WHOLE_LOG};
use super::interaction::RULES;
use super::logs::{self, Locked};
use super::names::{self, Names};
use super::sql::{self, Changes, Rows, Value, values};
use super::{
    Character, Claim, Error, Interaction, LogId, Origin, Result, Session, Ties, Visibility, texts,
};
use crate::bot::fairness::proof::{self, Hash, Record};
use crate::dice::roll::entropy;

/// What became of an interaction.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum RecordOutcome {
    Stored(Receipt),
    /// This interaction was stored before. Nothing changed.
    Duplicate,
    /// Another interaction has its claim. Nothing changed.
    Claimed,
    /// A game session started or ended since the caller looked. Nothing changed: roll anew.
    SessionChanged,
}

/// Where an interaction went.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Receipt {
    /// The number of its first roll in the log, if it is public.
    pub first_number: Option<u64>,
    /// The game session's new head, if the session covers it.
    pub head: Option<Hash>,
    /// The name of the character that it was rolled for.
    pub character: Option<String>,
}

/// What the database already holds for one interaction of a group. There is one for each row that
/// its player has in `players`, or else just one.
struct ExistingRows {
    id: i64,
    /// Its own id, if it is stored already.
    known: Option<i64>,
    /// The id of the interaction that has its claim.
    claimant: Option<i64>,
    character: Option<Character>,
    session: Option<Session>,
    player: Option<PlayerRow>,
}

impl FromRow<'_, AnyRow> for ExistingRows {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            id: row.try_get("wanted_id")?,
            known: row.try_get("known")?,
            claimant: row.try_get("claimant")?,
            character: joined(row, "character_id")?,
            session: joined(row, "seed")?,
            player: joined(row, "seat")?,
        })
    }
}

/// The rows of [`ExistingRows`], for a list of interactions, logs, users and claims.
pub(super) fn select_existing() -> String {
    format!(
        "SELECT column1 AS wanted_id, i.id AS known, k.id AS claimant, column2 AS channel_id, {}, {}, {}
        FROM (VALUES ?) AS wanted
        LEFT JOIN interactions i ON i.id = column1
        LEFT JOIN interactions k ON k.claim_id = column4 AND k.claim_place = column5
        LEFT JOIN playing g ON g.channel_id = column2 AND g.user_id = column3
        LEFT JOIN characters c ON c.id = g.character_id
        LEFT JOIN sessions s ON s.channel_id = column2 AND s.ended_at IS NULL
        LEFT JOIN players p ON p.channel_id = column2 AND p.user_id = column3
            AND p.session_id IN ({WHOLE_LOG}, s.id)",
        Character::COLUMNS,
        Session::COLUMNS,
        PlayerRow::COLUMNS,
    )
}

/// The unwritten part of one transaction.
#[derive(Default)]
pub(super) struct PendingWrites {
    logs: BTreeMap<LogId, Locked>,
    /// The group's interactions that are stored or taken in already.
    known: BTreeSet<u64>,
    /// The group's claims that are stored or taken in already.
    claimed: BTreeSet<Claim>,
    /// By interaction, the character that its user is playing.
    characters: BTreeMap<u64, String>,
    /// The numbers that each public interaction takes its log from and to.
    moved: Vec<(LogId, Range<u64>)>,
    names: Names,
    counters: Counters,
    interactions: Rows,
    rolls: Rows,
    dice: Rows,
    links: Rows,
}

impl PendingWrites {
    /// Locks the logs of `group`, and reads what taking it in will need.
    pub async fn open(db: &mut Db, group: &[&Interaction]) -> Result<Self> {
        let places = group.iter().map(|new| (new.log, new.origin.server));
        let mut logs = logs::lock_all(db, places.collect()).await?;
        let wanted = group.iter().map(|Interaction { origin, log, ties, .. }| {
            let (id, place) = ties.claim.map(|claim| (claim.id, claim.place)).unzip();
            values![origin.interaction, *log, origin.user, id, place]
        });
        let (mut writes, mut seats) = (Self::default(), Vec::new());
        for existing in sql::over::<ExistingRows>(db, &select_existing(), wanted.collect()).await? {
            let id = existing.id.cast_unsigned();
            writes.known.extend(existing.known.map(i64::cast_unsigned));
            if existing.claimant.is_some() {
                let own = group.iter().filter(|new| new.origin.interaction == id);
                writes.claimed.extend(own.filter_map(|new| new.ties.claim));
            }
            writes.characters.extend(existing.character.map(|character| (id, character.name)));
            seats.extend(existing.player);
            if let Some(session) = existing.session {
                let log = logs.entry(session.log).or_default();
                log.session = Some(session);
            }
        }
        Ok(Self { logs, counters: seats.into_iter().collect(), ..writes })
    }

    /// Takes in `new`, one of the group, whose roller saw `seen` as the open game session.
    pub fn add(&mut self, new: &Interaction, seen: Option<u64>) -> Result<RecordOutcome> {
        let Origin { interaction, server, channel, user, .. } = new.origin;
        if self.known.contains(&interaction) {
            return Ok(RecordOutcome::Duplicate);
        }
        let log = self.logs.entry(new.log).or_default();
        if log.session.as_ref().map(|session| session.id) != seen {
            return Ok(RecordOutcome::SessionChanged);
        }

        let Ties { first, claim } = new.ties;
        if claim.is_some_and(|claim| !self.claimed.insert(claim)) {
            return Ok(RecordOutcome::Claimed);
        }

        let session = log.session.as_mut().filter(|session| match new.visibility {
            Visibility::Public => session.covers(interaction),
            Visibility::Gm | Visibility::Blind => true,
            Visibility::Private => false,
        });
        let session_id = session.as_ref().map(|session| session.id);
        let public = new.visibility == Visibility::Public;
        let gm = session.as_ref().and_then(|session| session.gm).filter(|_| !public);
        let first_number = public.then_some(log.last_number + 1);
        let count = new.rolls.len() as u64;
        self.known.insert(interaction);
        self.interactions.push(values![
            interaction,
            server,
            new.log,
            channel,
            user,
            new.time,
            session_id,
            new.visibility.name(),
            gm,
            RULES,
            new.script.as_str(),
            first_number,
            count,
            first.map(|first| first.interaction),
            first.map(|first| first.position),
            claim.map(|claim| claim.id),
            claim.map(|claim| claim.place),
        ]);

        let mut head = None;
        match session {
            Some(session) if public => {
                self.links.push(extend_chain(session, new)?);
                session.rolls += count;
                head = Some(session.head);
            }
            Some(session) => session.hidden += count,
            None => {}
        }
        if public {
            self.moved.push((new.log, log.last_number..log.last_number + count));
            self.names
                .extend(new.name.clone().map(|name| ((user, server.unwrap_or(channel)), name)));
            log.last_number += count;
            self.counters.add(new, session_id, &mut log.last_seat);
        }
        let character = match new.is_in_character() {
            true => self.characters.remove(&interaction),
            false => new.rolls.first().and_then(|roll| roll.character.clone()),
        };
        let receipt = Receipt { first_number, head, character };
        self.add_rolls(new, session_id, &receipt)?;
        Ok(RecordOutcome::Stored(receipt))
    }

    fn add_rolls(
        &mut self,
        new: &Interaction,
        session: Option<u64>,
        receipt: &Receipt,
    ) -> Result<()> {
        let (Origin { interaction, user, .. }, log) = (new.origin, new.log);
        for (position, roll) in (0u64..).zip(&new.rolls) {
            let number = receipt.first_number.map(|first| first + position);
            let (rank, variance) = roll.scaled_luck().unzip();
            self.rolls.push(values![
                interaction,
                position,
                log,
                number,
                user,
                session,
                sql::key(&roll.expression),
                roll.label.as_deref().map(sql::name_key),
                roll.expression.as_str(),
                roll.label.as_deref(),
                roll.call.as_deref(),
                receipt.character.as_deref(),
                roll.parent,
                roll.total,
                roll.success,
                roll.outcome.as_deref(),
                serde_json::to_string(&roll.draws)?.as_str(),
                rank,
                variance,
            ]);
            if let Some(number) = number {
                let sizes = roll.die_sizes();
                self.dice.extend(sizes.into_iter().map(|sides| values![log, sides, number]));
            }
        }
        Ok(())
    }

    /// Writes all that was taken in, and says whether that leaves a block of texts to be listed.
    pub async fn write(self, db: &mut Db) -> Result<bool> {
        let mut changes = Changes::default();
        let interactions =
            "interactions (id, server_id, channel_id, rolled_in, user_id, rolled_at, session_id,
            visibility, gm_id, rules, script, first_number, rolls, first_id, first_position, claim_id,
            claim_place)";
        changes.insert(interactions, self.interactions, "");
        let rolls = "rolls (interaction_id, position, channel_id, number, user_id, session_id,
            expression_key, label_key, expression, label, macro_call, character_name, parent, total,
            success, outcome, draws, luck_rank, luck_variance)";
        changes.insert(rolls, self.rolls, "");
        changes.insert("roll_dice (channel_id, sides, number)", self.dice, "");
        let links = "links (session_id, position, leaf, interaction_id, salt)";
        changes.insert(links, self.links, "");
        logs::write(&mut changes, self.logs);
        self.counters.write(&mut changes);
        names::write(&mut changes, &self.names);
        let has_closed_a_block = texts::close_blocks(&mut changes, &self.moved);
        changes.run(db).await.map(|()| has_closed_a_block)
    }
}

/// Moves the session's head past `new`, and returns the row for `links`.
fn extend_chain(session: &mut Session, new: &Interaction) -> Result<Vec<Value>> {
    let record = Record {
        id: new.origin.interaction,
        user: new.origin.user,
        text: proof::text(&new.script, new.rolls.iter().map(|roll| roll.total)),
        salt: entropy().map_err(|error| Error::NoEntropy(Arc::new(error)))?,
        draws: new.rolls.iter().flat_map(|roll| &roll.draws).copied().collect(),
    };
    let leaf = record.leaf();
    session.covered += 1;
    session.head = proof::link(&session.head, session.covered, &leaf);
    Ok(values![session.id, session.covered, &leaf, record.id, &record.salt])
}

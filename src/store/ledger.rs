//! What recording changes, gathered for a whole group and written in a few statements.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::sync::Arc;

use super::counters::Counters;
use super::interaction::RULES;
use super::sql::{self, Db, Value, sql, values};
use super::{Error, Interaction, Origin, Receipt, Recorded, Result, Session, Visibility, sessions};
use crate::fairness::proof::{self, Record};
use crate::roll::entropy;

/// A channel whose row this transaction has locked.
pub(super) struct Channel {
    last_number: u64,
    last_seat: u64,
    pub session: Option<Session>,
}

impl Channel {
    /// Keeps every other writer out of `channel` until the transaction ends.
    pub async fn lock(db: &mut Db, server: Option<u64>, channel: u64) -> Result<Self> {
        let lock = sql!(
            "INSERT INTO channels (id, server_id) VALUES ($1, $2)
            ON CONFLICT (id) DO UPDATE SET server_id = COALESCE(channels.server_id, $2)
            RETURNING last_number, last_seat",
            channel,
            server,
        );
        let (last_number, last_seat) = lock.one(db).await?;
        Ok(Self { last_number, last_seat, session: sessions::open(db, channel).await? })
    }

    async fn write(self, db: &mut Db, id: u64) -> Result<()> {
        let channel = "UPDATE channels SET last_number = $1, last_seat = $2 WHERE id = $3";
        sql!(channel, self.last_number, self.last_seat, id).run(db).await?;
        if let Some(Session { id, head, covered, rolls, hidden, .. }) = self.session {
            let session = "UPDATE sessions SET head = $1, covered = $2, rolls = $3, hidden = $4 WHERE id = $5";
            sql!(session, &head, covered, rolls, hidden, id).run(db).await?;
        }
        Ok(())
    }
}

/// The unwritten part of one transaction.
#[derive(Default)]
pub(super) struct Ledger {
    channels: BTreeMap<u64, Channel>,
    counters: Counters,
    rolls: Vec<Vec<Value>>,
    dice: Vec<Vec<Value>>,
    links: Vec<Vec<Value>>,
}

impl Ledger {
    /// Takes in `new`, whose roller saw `seen` as the open game session.
    pub async fn add(
        &mut self,
        db: &mut Db,
        new: &Interaction,
        seen: Option<u64>,
    ) -> Result<Recorded> {
        let Origin { interaction, server, channel, .. } = new.origin;
        let channel = match self.channels.entry(channel) {
            Entry::Occupied(locked) => locked.into_mut(),
            Entry::Vacant(entry) => entry.insert(Channel::lock(db, server, channel).await?),
        };
        if channel.session.as_ref().map(|session| session.id) != seen {
            return Ok(Recorded::SessionChanged);
        }

        let session = channel.session.as_mut().filter(|session| match new.visibility {
            Visibility::Public => session.covers(interaction),
            Visibility::Gm | Visibility::Blind => true,
            Visibility::Private => false,
        });
        let session_id = session.as_ref().map(|session| session.id);
        let public = new.visibility == Visibility::Public;
        let gm = session.as_ref().and_then(|session| session.gm).filter(|_| !public);
        let first_number = public.then_some(channel.last_number + 1);
        if !insert_interaction(db, new, session_id, gm, first_number).await? {
            return Ok(Recorded::Duplicate);
        }

        let count = new.rolls.len() as u64;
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
            channel.last_number += count;
            self.counters.add(db, new, session_id, &mut channel.last_seat).await?;
        }
        self.add_rolls(new, session_id, first_number)?;
        Ok(Recorded::Stored(Receipt { first_number, head }))
    }

    fn add_rolls(
        &mut self,
        new: &Interaction,
        session: Option<u64>,
        first_number: Option<u64>,
    ) -> Result<()> {
        let Origin { interaction, channel, user, .. } = new.origin;
        for (position, roll) in (0u64..).zip(&new.rolls) {
            let number = first_number.map(|first| first + position);
            let (rank, variance) = roll.scaled_luck().unzip();
            self.rolls.push(values![
                interaction,
                position,
                channel,
                number,
                user,
                session,
                sql::key(&roll.expression),
                roll.label.as_deref().map(sql::name_key),
                roll.expression.as_str(),
                roll.label.as_deref(),
                roll.total,
                roll.success,
                roll.outcome.as_deref(),
                serde_json::to_string(&roll.draws)?.as_str(),
                rank,
                variance,
            ]);
            if let Some(number) = number {
                let sizes = roll.die_sizes();
                self.dice.extend(sizes.into_iter().map(|sides| values![channel, sides, number]));
            }
        }
        Ok(())
    }

    /// Writes all that was taken in.
    pub async fn write(self, db: &mut Db) -> Result<()> {
        let rolls = "rolls (interaction_id, position, channel_id, number, user_id, session_id,
            expression_key, label_key, expression, label, total, success, outcome, draws,
            luck_rank, luck_variance)";
        sql::insert(db, rolls, self.rolls, "").await?;
        sql::insert(db, "roll_dice (channel_id, sides, number)", self.dice, "").await?;
        let links = "links (session_id, position, leaf, interaction_id, salt)";
        sql::insert(db, links, self.links, "").await?;
        for (id, channel) in self.channels {
            channel.write(db, id).await?;
        }
        self.counters.write(db).await
    }
}

/// Says whether the interaction is new.
async fn insert_interaction(
    db: &mut Db,
    new: &Interaction,
    session: Option<u64>,
    gm: Option<u64>,
    first_number: Option<u64>,
) -> Result<bool> {
    let insert = sql!(
        "INSERT INTO interactions (id, server_id, channel_id, user_id, rolled_at, session_id,
            visibility, gm_id, rules, script, first_number, rolls)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12) ON CONFLICT (id) DO NOTHING",
        new.origin.interaction,
        new.origin.server,
        new.origin.channel,
        new.origin.user,
        new.time,
        session,
        new.visibility.name(),
        gm,
        RULES,
        new.script.as_str(),
        first_number,
        new.rolls.len(),
    );
    Ok(insert.run(db).await? == 1)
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

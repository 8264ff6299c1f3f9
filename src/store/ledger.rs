//! What recording a group of interactions changes.
//!
//! All that the group needs is read first and all that it changes is written last, a table at a
//! time. So a group costs few more round trips than one roll, and a backlog drains quickly.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::channels::{self, Channel};
use super::counters::Counters;
use super::interaction::RULES;
use super::sql::{self, Db, Rows, Value, values};
use super::{Error, Interaction, Origin, Receipt, Recorded, Result, Session, Visibility};
use crate::fairness::proof::{self, Record};
use crate::roll::entropy;

pub(super) const SELECT_KNOWN: &str = "SELECT id FROM interactions WHERE id IN (VALUES ?)";

/// The unwritten part of one transaction.
#[derive(Default)]
pub(super) struct Ledger {
    channels: BTreeMap<u64, Channel>,
    /// The group's interactions that are stored or taken in already.
    known: BTreeSet<u64>,
    counters: Counters,
    interactions: Rows,
    rolls: Rows,
    dice: Rows,
    links: Rows,
}

impl Ledger {
    /// Locks the channels of `group`, and reads what taking it in will need.
    pub async fn open(db: &mut Db, group: &[Origin]) -> Result<Self> {
        let places = group.iter().map(|origin| (origin.channel, origin.server));
        let channels = channels::lock_all(db, places.collect()).await?;
        let ids = group.iter().map(|origin| values![origin.interaction]).collect();
        let known = sql::over(db, SELECT_KNOWN, ids).await?.into_iter().collect();
        let session = |channel| Some(channels.get(&channel)?.session.as_ref()?.id);
        let players =
            group.iter().map(|origin| (origin.channel, session(origin.channel), origin.user));
        let counters = Counters::read(db, players.collect()).await?;
        Ok(Self { channels, known, counters, ..Self::default() })
    }

    /// Takes in `new`, one of the group, whose roller saw `seen` as the open game session.
    pub fn add(&mut self, new: &Interaction, seen: Option<u64>) -> Result<Recorded> {
        let Origin { interaction, server, channel: channel_id, user } = new.origin;
        if self.known.contains(&interaction) {
            return Ok(Recorded::Duplicate);
        }
        let channel = self.channels.entry(channel_id).or_default();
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
        let count = new.rolls.len() as u64;
        self.known.insert(interaction);
        self.interactions.push(values![
            interaction,
            server,
            channel_id,
            user,
            new.time,
            session_id,
            new.visibility.name(),
            gm,
            RULES,
            new.script.as_str(),
            first_number,
            count,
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
            channel.last_number += count;
            self.counters.add(new, session_id, &mut channel.last_seat);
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
        let interactions =
            "interactions (id, server_id, channel_id, user_id, rolled_at, session_id,
            visibility, gm_id, rules, script, first_number, rolls)";
        sql::insert(db, interactions, self.interactions, "").await?;
        let rolls = "rolls (interaction_id, position, channel_id, number, user_id, session_id,
            expression_key, label_key, expression, label, total, success, outcome, draws,
            luck_rank, luck_variance)";
        sql::insert(db, rolls, self.rolls, "").await?;
        sql::insert(db, "roll_dice (channel_id, sides, number)", self.dice, "").await?;
        let links = "links (session_id, position, leaf, interaction_id, salt)";
        sql::insert(db, links, self.links, "").await?;
        channels::write(db, self.channels).await?;
        self.counters.write(db).await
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

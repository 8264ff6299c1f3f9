//! Follow-ups: the Change panel, a game's own push, and `/roll last+1d8`.
//!
//! Every button names its roll, which is read from the log and checked again at each press. A push
//! claims the roll that its chain began with, and any other change claims its panel, so neither can
//! be made twice.

use super::record::{Occasion, Parent, Recording, RollReply};
use super::{Answer, App, Caller, Error, Lane, replay};
use crate::bot::reply::{Audience, FollowAction, Panel, Reply};
use crate::bot::store::{Claim, Log, Stored, Ties, Visibility};
use crate::bot::view::roll::{Deed, Follows};
use crate::bot::view::{error, failure, follow as view};
use crate::dice::cost::{Allowance, Cost};
use crate::dice::notation::{Keep, join_labels};
use crate::dice::script::{Addition, Change, LAST, Purpose, RollId, Script};

/// Reading a roll back, and once more with its change.
const CHANGING: Cost = Cost::nanos(2.0 * Cost::READING.as_nanos() + Cost::ROLLING.as_nanos());
/// A panel tries each change that it offers.
const OFFERING: Cost = Cost::nanos(2.0 * CHANGING.as_nanos());

impl App {
    /// Does what a button says, or a menu in which these values were `picked`.
    pub(super) async fn press_follow(
        &self,
        caller: &Caller,
        action: FollowAction,
        picked: Vec<usize>,
    ) -> Result<Answer, Error> {
        let (panel, change) = match action {
            FollowAction::Open(id) => {
                let stored = self.own_roll(caller, id).await?;
                return Ok(match &stored.interaction.rolls[..] {
                    [_] => self.panel(caller, stored, 0).await?.into(),
                    rolls => view::which_roll(id, stored.first_number, rolls).into(),
                });
            }
            FollowAction::Pick(id) => {
                let stored = self.own_roll(caller, id).await?;
                let position = picked.first().copied().ok_or_else(failure::unknown)?;
                return self.panel(caller, stored, position).await.map(Answer::update);
            }
            FollowAction::Push(id, position) => {
                let stored = self.own_roll(caller, id).await?;
                let first = first_of(&stored, position);
                let claim = Claim { id: first.interaction, place: first.position as u64 };
                let log = self.store.log_at(caller.origin()).await?;
                return Ok(self
                    .follow(log, caller, (stored, position), Change::Push, Some(claim))
                    .await?
                    .into());
            }
            FollowAction::Add(panel) => {
                self.own_roll(caller, panel.0).await?;
                return Ok(Answer::Form(view::form(panel)));
            }
            FollowAction::Reroll(panel) => (panel, Change::Reroll(picked)),
            FollowAction::Advantage(panel) => (panel, Change::Advantage(Keep::Highest(1))),
            FollowAction::Disadvantage(panel) => (panel, Change::Advantage(Keep::Lowest(1))),
        };
        self.change_from(caller, panel, change).await
    }

    /// Adds what was `typed` into a panel's form. Without a sign, it is added.
    pub(super) async fn submit_addition(
        &self,
        caller: &Caller,
        panel: Panel,
        typed: String,
    ) -> Result<Answer, Error> {
        let mut vocabulary = self.vocabulary(caller).await?;
        vocabulary.macros.retain(|saved| saved.name != LAST);
        let read = move || {
            let text = Addition::spelled(&typed);
            let read = vocabulary
                .reader(Purpose::Roll)
                .read_addition(&text, &Allowance::of(Cost::READING));
            read.map_err(|error| error::reply(&error, &text))
        };
        let addition = self.queue.run(Lane::Dice, caller.user, Cost::READING, read).await??;
        self.change_from(caller, panel, Change::Add(addition)).await
    }

    /// Adds to the caller's latest roll here, whose visibility stays whatever was `asked` for.
    pub(super) async fn add_to_last(
        &self,
        log: Log,
        caller: &Caller,
        addition: Addition,
        asked: Visibility,
    ) -> Result<Answer, Error> {
        let latest = self.store.latest_interaction(log.id, caller.user).await?;
        let stored = self.own_roll(caller, latest.ok_or_else(view::no_last_roll)?).await?;
        let is_hiding = asked != Visibility::Public || addition.0.style.is_private;
        let asked = if asked == Visibility::Public { Visibility::Private } else { asked };
        if is_hiding && asked != stored.interaction.visibility {
            return Err(view::keeps_visibility().into());
        }
        let position = stored.interaction.rolls.len() - 1;
        Ok(self.follow(log, caller, (stored, position), Change::Add(addition), None).await?.into())
    }

    /// A roll that the caller may follow up.
    async fn own_roll(&self, caller: &Caller, id: u64) -> Result<Stored, Error> {
        let stored = self.stored(caller, id).await?;
        let (roller, visibility) = (stored.interaction.origin.user, stored.interaction.visibility);
        Err(Error::from(match visibility {
            _ if roller != caller.user => view::only_the_roller(),
            Visibility::Blind => view::blind(),
            Visibility::Public | Visibility::Gm if caller.forced_private => view::cannot_show(),
            _ => return Ok(stored),
        }))
    }

    async fn panel(
        &self,
        caller: &Caller,
        stored: Stored,
        position: usize,
    ) -> Result<Reply, Error> {
        let panel = Panel(stored.interaction.origin.interaction, position, caller.interaction);
        let number = stored.first_number.map(|first| first + position as u64);
        let word = move || {
            replay::landed(&stored, position).map(|(_, landed)| view::panel(panel, number, &landed))
        };
        Ok(self.queue.run(Lane::Dice, caller.user, OFFERING, word).await??)
    }

    /// Makes the one `change` of a panel, which then gives way.
    async fn change_from(
        &self,
        caller: &Caller,
        Panel(id, position, own_id): Panel,
        change: Change,
    ) -> Result<Answer, Error> {
        let (stored, log) =
            tokio::join!(self.own_roll(caller, id), self.store.log_at(caller.origin()));
        let claim = Some(Claim { id: own_id, place: 0 });
        Ok(match self.follow(log?, caller, (stored?, position), change, claim).await? {
            None => Answer::Nothing,
            Some(RollReply { reply, follow_ups, .. }) if reply.audience == Audience::Caller => {
                Answer::Update(reply, follow_ups)
            }
            Some(RollReply { reply, .. }) => Answer::Update(view::done(), vec![reply]),
        })
    }

    /// Rolls the follow-up that makes `change` to the roll at `position`.
    async fn follow(
        &self,
        log: Log,
        caller: &Caller,
        (stored, position): (Stored, usize),
        change: Change,
        claim: Option<Claim>,
    ) -> Result<Option<RollReply>, Error> {
        if stored.interaction.log != log.id {
            return Err(view::other_log().into());
        }
        let is_push = matches!(change, Change::Push);
        let prepare = move || follow_up(&stored, position, &change, claim);
        let (script, occasion) =
            self.queue.run(Lane::Dice, caller.user, CHANGING, prepare).await??;
        match self.record(log, caller, script, occasion).await? {
            Recording::Made(made) => self.show(caller, made).await.map(Some),
            Recording::Repeated => Ok(None),
            Recording::Claimed if is_push => Err(view::already_pushed().into()),
            Recording::Claimed => Err(view::panel_used().into()),
        }
    }
}

/// The roll that the chain of the one at `position` began with, which may be itself.
fn first_of(stored: &Stored, position: usize) -> RollId {
    let own = RollId { interaction: stored.interaction.origin.interaction, position };
    stored.interaction.ties.first.unwrap_or(own)
}

fn follow_up(
    stored: &Stored,
    position: usize,
    change: &Change,
    claim: Option<Claim>,
) -> Result<(Script, Occasion), Error> {
    let (before, landed) = replay::landed(stored, position)?;
    let id = RollId { interaction: stored.interaction.origin.interaction, position };
    let formula = landed.follow(id, change).map_err(|error| error::reply(&error, ""))?;
    let mut script =
        Script::lone(formula, before.label().map(str::to_owned), before.parts[0].call.clone());
    let deed = match change {
        Change::Reroll(_) => Deed::Reroll,
        Change::Advantage(Keep::Highest(_)) => Deed::Advantage,
        Change::Advantage(_) => Deed::Disadvantage,
        Change::Push => Deed::Push,
        Change::Add(Addition(terms)) => {
            script.label = join_labels(script.label(), terms.label());
            script.notes.clone_from(&terms.notes);
            Deed::Addition
        }
    };
    let parent = Parent {
        follows: Follows { deed, number: stored.first_number.map(|first| first + position as u64) },
        gm: stored.gm,
        character: stored.interaction.rolls[position].character.clone(),
    };
    let ties = Ties { first: Some(first_of(stored, position)), claim };
    Ok((script, Occasion { visibility: stored.interaction.visibility, ties, parent: Some(parent) }))
}

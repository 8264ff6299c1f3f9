//! Checks a proof: the commitment, every face and total, the chain, and what was posted in Discord.

use std::collections::HashMap;

use super::{Fault, Flaw, Hash, Link, Proof, Record, Seed, chain, text};
use crate::dice::cost::Allowance;
use crate::dice::script::{self, Landed, Rolled, Script};

/// What someone saw in the channel, in lower-case hex. A file that was made up from start to end
/// is consistent with itself, and only these can expose it.
#[derive(Debug, Clone, Default)]
pub struct Posted {
    /// The start of the commitment.
    pub commit: Option<String>,
    /// The start of any heads along the chain.
    pub heads: Vec<String>,
}

/// A shorter start of a hash could match by chance.
const FEWEST_DIGITS: usize = 8;

/// The start of a hash as someone typed or pasted it.
pub fn hash_start(text: &str) -> Result<String, String> {
    let digits = text.trim().trim_end_matches(['…', '.']).to_ascii_lowercase();
    let is_hex = digits.bytes().all(|byte| byte.is_ascii_hexdigit());
    if is_hex && (FEWEST_DIGITS..=64).contains(&digits.len()) {
        Ok(digits)
    } else {
        Err(format!("give {FEWEST_DIGITS} to 64 hex digits"))
    }
}

impl Proof {
    /// Whether every disclosed roll follows from the seed, in a chain that passes what was `posted`.
    /// The answer means nothing if it overdraws the `allowance`.
    pub fn verify(&self, posted: &Posted, allowance: &Allowance) -> Result<(), Fault> {
        if self.seed.commit(self.channel) != self.commit {
            return Err(Fault::Seed);
        }
        let leaves: Vec<_> = self.rolls.iter().map(Link::leaf).collect();
        let (mut first_with_id, mut first_with_leaf) = (HashMap::new(), HashMap::new());
        let mut follow_ups = Vec::new();
        for ((position, roll), leaf) in (1..).zip(&self.rolls).zip(&leaves) {
            let fault = |flaw| Fault::Roll { position, flaw };
            // An id has one stream, so a second record could use faces that were already seen.
            let same_id =
                roll.record().and_then(|record| first_with_id.insert(record.id, position));
            if let Some(earlier) = same_id.or(first_with_leaf.insert(leaf, position)) {
                return Err(fault(Flaw::Repeats(earlier)));
            }
            if let Some(record) = roll.record() {
                let (script, _) = replay(&self.seed, record, allowance).map_err(fault)?;
                let parent = script.parts[0].formula.parent();
                follow_ups.extend(parent.map(|parent| (position, parent.interaction)));
            }
        }
        for (position, parent) in follow_ups {
            // One that is withheld, or from before the game session, shows nothing either way.
            if let Some(&earlier) = first_with_id.get(&parent)
                && self.follows(position, earlier, allowance).is_none()
            {
                return Err(Fault::Roll { position, flaw: Flaw::Held(earlier) });
            }
        }

        let heads = chain::follow(self, &leaves)?;
        let starts = |hash: &Hash, start: &str| hex::encode(hash).starts_with(start);
        if posted.commit.as_ref().is_some_and(|start| !starts(&self.commit, start)) {
            return Err(Fault::OtherCommit);
        }
        match posted.heads.iter().find(|start| !heads.iter().any(|head| starts(head, start))) {
            Some(start) => Err(Fault::OtherChain(start.clone())),
            None => Ok(()),
        }
    }

    /// `Some` if the follow-up at `position` holds only what the same user rolled at `earlier`.
    fn follows(&self, position: usize, earlier: usize, allowance: &Allowance) -> Option<()> {
        let (record, parent) =
            (self.rolls[position - 1].record()?, self.rolls[earlier - 1].record()?);
        let (script, _) = replay(&self.seed, record, allowance).ok()?;
        let follow_up = &script.parts[0].formula;
        let (script, rolled) = replay(&self.seed, parent, allowance).ok()?;
        let (part, roll) = script.rolls().zip(&rolled).nth(follow_up.parent()?.position)?;
        let landed = Landed::new(&part.formula, &roll.draws)?;
        (earlier < position && parent.user == record.user && landed.bears_out(follow_up))
            .then_some(())
    }

    /// How many rolls are only a leaf. Nothing about their dice can be checked.
    pub fn withheld(&self) -> usize {
        self.rolls.iter().filter(|roll| roll.record().is_none()).count()
    }
}

/// Rolls the record's text again, from the stream that the seed gives its id.
fn replay(
    seed: &Seed,
    record: &Record,
    allowance: &Allowance,
) -> Result<(Script, Vec<Rolled>), Flaw> {
    let (expression, _) = record.text.rsplit_once('=').unwrap_or((&record.text, ""));
    let script = script::replay_within(expression, allowance).map_err(Flaw::Text)?;
    script.pay_for_rolling(allowance).map_err(|overdrawn| Flaw::Text(overdrawn.into()))?;
    let rolled = script.roll(&mut seed.faces(record.id)).map_err(Flaw::Text)?;

    let draws: Vec<_> = rolled.iter().flat_map(|roll| &roll.draws).copied().collect();
    if draws != record.draws {
        let at = draws.iter().zip(&record.draws).take_while(|(a, b)| a == b).count();
        let (listed, drawn) = (record.draws.get(at).copied(), draws.get(at).copied());
        return Err(Flaw::Draw { number: at + 1, listed, drawn });
    }
    let replayed = text(expression, rolled.iter().map(|roll| roll.total));
    if replayed == record.text { Ok((script, rolled)) } else { Err(Flaw::Total(replayed)) }
}

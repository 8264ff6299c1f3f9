//! `/verify`: checks a proof file for someone who has no terminal.

use super::{Answer, App, Attachment, Caller, Error, Place};
use crate::bot::fairness::proof::{Posted, Proof, Unreadable, hash_start};
use crate::bot::reply::{Audience, Reply};
use crate::bot::view::session::verify as view;
use crate::dice::cost::{Allowance, Cost};

/// The most bytes of a file, and of what it unpacks to: some 20,000 ordinary rolls.
const LARGEST_PROOF: usize = 4 << 20;

/// The options of `/verify`.
pub struct VerifyRequest {
    pub file: Attachment,
    pub commit: Option<String>,
    pub head: Option<String>,
}

impl App {
    /// Tells the caller whether the proof holds.
    pub fn verify(&self, caller: &Caller, request: VerifyRequest) -> Result<Answer, Error> {
        let hash = |typed: Option<String>| {
            typed.map(|it| hash_start(&it).map_err(|_| view::bad_hash(&it))).transpose()
        };
        let posted =
            Posted { commit: hash(request.commit)?, heads: Vec::from_iter(hash(request.head)?) };
        let file = request.file.within(LARGEST_PROOF)?;
        let job = self.queue.admit(caller.user, Cost::VERIFYING)?;
        Ok(Answer::slow(Place::New(Audience::Caller), async move {
            let bytes = file.fetch().await?;
            Ok(job.run(move || checked(&bytes, &posted)).await??.into())
        }))
    }
}

fn checked(bytes: &[u8], posted: &Posted) -> Result<Reply, Reply> {
    let proof = Proof::read(bytes, LARGEST_PROOF).map_err(|why| match why {
        Unreadable::TooLarge(_) => view::too_much(),
        why => view::unreadable(&why),
    })?;
    let allowance = Allowance::of(Cost::VERIFYING);
    let verdict = match proof.verify(posted, &allowance) {
        _ if allowance.is_overdrawn() => return Err(view::too_much()),
        Ok(()) => view::holds(&proof, posted),
        Err(fault) => view::fails(view::reason(&proof, &fault)),
    };
    Ok(verdict.footer(view::another_host()))
}

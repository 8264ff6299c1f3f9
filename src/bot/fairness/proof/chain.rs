//! Follows a proof's chain of heads and, if it breaks, finds the roll at which it does.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use super::{Fault, Flaw, Hash, HeadPrefix, Link, Proof, Record, head_prefix, link};

/// Undoing every possible change takes time cubic in the number of rolls.
const MOST_ROLLS_TO_SEARCH: usize = 64;

/// The heads that `leaves` lead to, from the commitment on, if they are the ones `proof` states.
pub fn follow(proof: &Proof, leaves: &[Hash]) -> Result<Vec<Hash>, Fault> {
    let heads = heads(proof, leaves);
    if let Some(fault) =
        proof.heads.as_ref().and_then(|prefixes| first_difference(prefixes, &heads, leaves))
    {
        return Err(fault);
    }
    if heads.last() == Some(&proof.head) {
        return Ok(heads);
    }
    Err(undo_one_change(proof, leaves).unwrap_or(Fault::Head))
}

fn heads(proof: &Proof, leaves: &[Hash]) -> Vec<Hash> {
    let later = (1..).zip(leaves).scan(proof.commit, |head, (position, leaf)| {
        *head = link(head, position, leaf);
        Some(*head)
    });
    [proof.commit].into_iter().chain(later).collect()
}

/// The first roll at which the chain departs from the file's own `prefixes`.
fn first_difference(prefixes: &[HeadPrefix], heads: &[Hash], leaves: &[Hash]) -> Option<Fault> {
    let agreed =
        prefixes.iter().zip(&heads[1..]).take_while(|(m, head)| **m == head_prefix(head)).count();
    let position = agreed + 1;
    let flaw = match leaves.len().cmp(&prefixes.len()) {
        Ordering::Less => return Some(Fault::Missing { position }),
        Ordering::Greater => Flaw::Added,
        Ordering::Equal => {
            let wanted = prefixes.get(agreed)?;
            let belongs =
                |leaf| head_prefix(&link(&heads[agreed], position as u64, leaf)) == *wanted;
            leaves.iter().position(belongs).map_or(Flaw::Changed, |at| Flaw::InPlaceOf(at + 1))
        }
    };
    Some(Fault::Roll { position, flaw })
}

/// Without prefixes, a roll can be named only by finding the change whose undoing gives the stated
/// head. Swaps can be tried, and so can the file's other users. A dropped roll leaves no trace.
fn undo_one_change(proof: &Proof, leaves: &[Hash]) -> Option<Fault> {
    if leaves.len() > MOST_ROLLS_TO_SEARCH {
        return None;
    }
    let mends = |undo: &dyn Fn(&mut [Hash])| {
        let mut leaves = leaves.to_vec();
        undo(&mut leaves);
        heads(proof, &leaves).last() == Some(&proof.head)
    };
    let users: BTreeSet<_> = proof.rolls.iter().filter_map(Link::record).map(|r| r.user).collect();
    proof.rolls.iter().enumerate().find_map(|(at, roll)| {
        let swapped = (at + 1..leaves.len()).find(|&other| mends(&|all| all.swap(at, other)));
        let credited = |record: &Record| {
            let to = |user| Record { user, ..record.clone() }.leaf();
            users.iter().any(|&user| mends(&|all| all[at] = to(user)))
        };
        let flaw = match swapped {
            Some(other) => Flaw::InPlaceOf(other + 1),
            None => roll.record().is_some_and(credited).then_some(Flaw::Changed)?,
        };
        Some(Fault::Roll { position: at + 1, flaw })
    })
}

//! The modifiers of one term, as they stand in the tree.

use super::Expr;
use crate::dice::notation::{Condition, Explosion, Keep, Persistence};

/// The modifiers of one term, sorted into their stages.
#[derive(Debug, Clone, Default)]
pub struct Modifiers {
    pub reroll: Option<(Persistence, Vec<Condition>)>,
    /// Keeps written before an explosion, so that only the kept dice explode.
    pub early_keeps: Vec<Keep>,
    pub explode: Option<(Explosion, Option<Condition>)>,
    pub min: Option<i64>,
    pub max: Option<i64>,
    pub keeps: Vec<Keep>,
    pub success: Option<Condition>,
    pub failure: Option<Condition>,
    pub double: Option<Condition>,
    /// Values in brackets, as in `kh(2+2)`. The fields above hold 0 in their places.
    pub computed: Vec<(Site, Expr)>,
}

/// The place of one number among the modifiers of a term.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Site {
    Reroll(usize),
    Explode,
    Min,
    Max,
    /// Counted along [`Modifiers::all_keeps`].
    Keep(usize),
    Success,
    Failure,
    Double,
}

impl Modifiers {
    /// The keeps, whether they come before or after an explosion.
    pub fn all_keeps(&self) -> Vec<Keep> {
        [&self.early_keeps[..], &self.keeps].concat()
    }

    /// Puts `number` at `site`. A keep takes none that is negative.
    pub fn fill(&mut self, site: Site, number: i64) {
        let condition = match site {
            Site::Min => return self.min = Some(number),
            Site::Max => return self.max = Some(number),
            Site::Keep(position) => {
                if let Some(keep) = self.early_keeps.iter_mut().chain(&mut self.keeps).nth(position)
                {
                    *keep = keep.with_amount(number as usize);
                }
                return;
            }
            Site::Reroll(position) => self.reroll.as_mut().and_then(|all| all.1.get_mut(position)),
            Site::Explode => self.explode.as_mut().and_then(|(_, trigger)| trigger.as_mut()),
            Site::Success => self.success.as_mut(),
            Site::Failure => self.failure.as_mut(),
            Site::Double => self.double.as_mut(),
        };
        if let Some(Condition::AtMost(old) | Condition::Equal(old) | Condition::AtLeast(old)) =
            condition
        {
            *old = number;
        }
    }
}

//! Whether a roll was high or low enough to be worth a word.

use super::game;
use crate::bot::text::{Text, is_tiny, numeral, say, uncertain_percent};
use crate::dice::notation::Comparison;
use crate::dice::odds::{Budget, Odds};
use crate::dice::script::{Rolled, Script};

/// The share of rolls at either end that is remarked on, with room for rounding.
const RARE: f64 = 0.05 + 1e-9;

/// The chance of a total that is as high as a roll's, or as low.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Rarity {
    Top(f64),
    Bottom(f64),
}

impl Rarity {
    /// `None` unless `rolls` are one roll at either end of its `odds`, and high is good news.
    pub fn of(script: &Script, rolls: &[Rolled], odds: &Odds) -> Option<Self> {
        let total = remarkable(script, rolls)?.total;
        let (above, below) = (odds.at_least(total), odds.at_most(total));
        (above <= RARE)
            .then_some(Self::Top(above))
            .or((below <= RARE).then_some(Self::Bottom(below)))
    }

    /// As [`Self::of`], by solving the script afresh.
    pub fn solved(script: &Script, rolls: &[Rolled]) -> Option<Self> {
        remarkable(script, rolls)?;
        Self::of(script, rolls, &script.parts[0].formula.solve(Budget::INSTANT).ok()?.odds)
    }

    /// Whole percentages are rounded up, so that they never overstate.
    pub(super) fn words(self) -> Text {
        let (Self::Top(share) | Self::Bottom(share)) = self;
        let share = match share {
            0.01.. => numeral(format!("{}%", (share * 100.0 - 1e-6).ceil())),
            _ if is_tiny(share.log10()) => numeral("0.01%"),
            _ => uncertain_percent(share),
        };
        match self {
            Self::Top(_) => say!("roll-top", share),
            Self::Bottom(_) => say!("roll-bottom", share),
        }
    }
}

/// The one roll of `rolls`, if it stands by itself and a higher total is plainly better.
fn remarkable<'a>(script: &Script, rolls: &'a [Rolled]) -> Option<&'a Rolled> {
    let [roll] = rolls else { return None };
    let plan = &roll.plan;
    let wants_high = match (&plan.test, roll.system) {
        (Some(test), _) => matches!(test.comparison, Comparison::AtLeast | Comparison::Above),
        (None, Some(system)) => !system.wants_low,
        // Nothing says which way the outcomes of a group's own rule run.
        (None, None) => plan.outcomes.is_none(),
    };
    let is_whole = script.parts[0].formula.parent().is_none();
    (wants_high && is_whole && plan.has_telling_total() && !game::has_own_headline(roll))
        .then_some(roll)
}

//! A game's rule as text that a group can copy and change.

use std::collections::BTreeMap;

use super::Variant;
use crate::dice::notation::spelling::Form;
use crate::dice::notation::tree::{GameCall, Kind, Statement};

impl Variant {
    /// The rule, after a `let` for each of the `numbers` of `call` that it reads. Commas end its
    /// lines, so that it can also be pasted where there is only one.
    pub fn written_out(&self, call: &GameCall, numbers: &BTreeMap<&str, i64>) -> String {
        let mut given: BTreeMap<_, _> =
            numbers.iter().map(|(&name, number)| (name, number.to_string())).collect();
        let mut rule: Vec<_> = self.rule.0.iter().map(Statement::to_string).collect();
        for (slot, value) in call.values.iter().filter(|(slot, _)| slot.form.is_rolled()) {
            if slot.form == Form::Dice {
                // A name would be rolled only once.
                given.remove(slot.name);
                rule.iter_mut()
                    .for_each(|line| *line = line.replace(slot.name, &value.to_string()));
            } else {
                given.insert(slot.name, value.to_string());
            }
        }
        given.retain(|&name, _| {
            let is_it = |kind: &Kind| matches!(kind, Kind::Name(other) if other == name);
            self.rule.0.iter().flat_map(Statement::values).any(|value| value.any(&is_it))
        });
        let lets = given.iter().map(|(name, value)| format!("let {name} = {value}"));
        lets.chain(rule).collect::<Vec<_>>().join(",\n")
    }
}

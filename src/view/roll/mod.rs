//! A roll as the table sees it: the total, the dice, and one line of small print.

mod dice;
mod notes;
#[cfg(test)]
mod tests;

pub use dice::dice;
pub use notes::{notes, totals_that_pass};

use super::number::{count, count_of, thousands, uncertain_percent};
use crate::fairness::proof::Hash;
use crate::odds::{Budget, Odds};
use crate::reply::{
    Action, Audience, Block, File, MESSAGE, OddsAction, Piece, Reply, RollAction, Style, Text,
};
use crate::roll::Recorded;
use crate::script::{self, Evidence, Part, Rolled, Script};
use crate::store::Stored;

const DOT: &str = " · ";
/// More rolls than this are counted in the headline, not listed.
const FEW: usize = 10;
/// More than [`FEW`] rolls show their dice only if there are at most this many.
const MANY_DICE: usize = 100;
/// What a hidden roll's introduction may add.
const RESERVED: usize = 120;

/// A finished roll, with what is known about it.
#[derive(Debug, Clone, Copy)]
pub struct Shown<'a> {
    pub script: &'a Script,
    pub rolls: &'a [Rolled],
    /// For each roll, how high it was, where that is known.
    pub heights: &'a [Option<Height>],
    /// Named when a button made the roll, since Discord then does not say who pressed it.
    pub roller: Option<u64>,
    /// The first roll's number in the channel's log.
    pub number: Option<u64>,
    /// The game session's head after this roll.
    pub head: Option<Hash>,
}

/// Where a total stands among all that its expression can give.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Height {
    Lowest,
    /// The chance of a lower total.
    Above(f64),
}

impl Height {
    /// A roll that has only one total has no height.
    pub fn of(odds: &Odds, total: i64) -> Option<Self> {
        match odds.min() {
            min if min != Some(total) => Some(Self::Above(odds.at_most(total.saturating_sub(1)))),
            min => (odds.max() != min).then_some(Self::Lowest),
        }
    }

    /// The height of each of `rolls`, by solving the script afresh.
    pub fn all(script: &Script, rolls: &[Rolled]) -> Vec<Option<Self>> {
        let solved: Vec<_> =
            script.parts.iter().map(|part| part.formula.solve(Budget::INSTANT).ok()).collect();
        let each = script
            .parts
            .iter()
            .zip(&solved)
            .flat_map(|(part, odds)| std::iter::repeat_n(odds, part.repeats));
        each.zip(rolls).map(|(solved, roll)| Self::of(&solved.as_ref()?.odds, roll.total)).collect()
    }

    /// Rounded down, so that it never overstates.
    fn share(self) -> String {
        match self {
            Self::Lowest => "0%".to_owned(),
            Self::Above(share) if (0.01..0.99).contains(&share) => {
                format!("{}%", (share * 100.0 + 1e-9).floor())
            }
            Self::Above(share) => uncertain_percent(share),
        }
    }
}

/// How much of a roll is spelled out, from most to least.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Detail {
    Dice,
    Totals,
}

/// The roll in a chat message, with its buttons. What cannot fit goes into a file.
pub fn reply(shown: Shown<'_>, interaction: u64, audience: Audience) -> Reply {
    let crowded = shown.rolls.len() > FEW
        && shown.rolls.iter().map(|r| r.draws.len()).sum::<usize>() > MANY_DICE;
    let details = &[Detail::Dice, Detail::Totals][usize::from(crowded)..];
    let mut attempts = details.iter().map(|&detail| shown.words(detail));
    let words = attempts
        .find(|reply| reply.weight() + RESERVED <= MESSAGE)
        .unwrap_or_else(|| shown.in_file());
    Reply { audience, ..words }
        .button("Roll again", Action::Roll(RollAction::Again(interaction)), Style::Plain)
        .button("Odds", Action::Odds(OddsAction::OfRoll(interaction)), Style::Plain)
}

/// The roll where there is no limit on length.
pub fn in_full(shown: Shown<'_>) -> Reply {
    shown.words(Detail::Dice)
}

/// A hidden roll again, replayed from its stored draws.
pub fn stored(stored: &Stored) -> Result<Reply, Reply> {
    let interaction = &stored.interaction;
    let script = script_of(stored)?;
    let draws = interaction.rolls.iter().flat_map(|roll| roll.draws.iter().copied());
    let rolls = script.roll(&mut Recorded(draws)).map_err(|_| unreadable())?;
    if !rolls
        .iter()
        .map(|r| (r.total, &r.draws))
        .eq(interaction.rolls.iter().map(|r| (r.total, &r.draws)))
    {
        return Err(unreadable());
    }
    let heights = &Height::all(&script, &rolls);
    let shown = Shown {
        script: &script,
        rolls: &rolls,
        heights,
        roller: None,
        number: stored.first_number,
        head: None,
    };
    Ok(reply(shown, interaction.origin.interaction, Audience::Caller))
}

/// The script of a stored roll, with its labels.
pub fn script_of(stored: &Stored) -> Result<Script, Reply> {
    let script = script::replay(&stored.interaction.script).map_err(|_| unreadable())?;
    let mut rolls = stored.interaction.rolls.iter();
    let labels: Vec<_> =
        script.parts.iter().map(|part| rolls.nth(part.repeats - 1)?.label.clone()).collect();
    Ok(script.with_labels(labels))
}

fn unreadable() -> Reply {
    Reply::to(Audience::Caller)
        .line("I cannot read that roll back from the log. Tell the bot's host.")
}

/// Refuses a button under a roll that the presser may not see.
pub fn not_yours() -> Reply {
    Reply::to(Audience::Caller).line("That roll is hidden from you, so its buttons are too.")
}

/// Refuses a `gm` or `blind` roll where nothing that the bot says can be public.
pub fn cannot_reach_gm() -> Reply {
    Reply::to(Audience::Caller).line(Text::with_code(
        "Nothing was rolled: Discord shows my replies here to you alone, so the GM could not view it. Roll with visibility `private`, or ask for the Use External Apps permission.",
    ))
}

impl Shown<'_> {
    fn words(self, detail: Detail) -> Reply {
        let mut reply = Reply::to(Audience::Everyone).headline(self.headline());
        if let [roll] = self.rolls {
            let line = self.introduction().then(worked(&roll.expression, roll, detail));
            reply = reply.line(line);
            reply.blocks.extend(subtotals(roll).map(Block::Line));
        } else {
            let introduction = self.introduction();
            reply.blocks.extend((!introduction.is_empty()).then_some(Block::Line(introduction)));
            let mut rolls = self.rolls;
            for part in &self.script.parts {
                let own = rolls.split_off(..part.repeats).unwrap_or_default();
                reply.blocks.extend(part_lines(part, own, detail).into_iter().map(Block::Line));
            }
        }
        self.closed(notes(reply, self.script))
    }

    fn in_file(self) -> Reply {
        let line = |block: &Block| flattened(block) + "\n";
        let text: String =
            Self { roller: None, ..self }.words(Detail::Dice).blocks.iter().map(line).collect();
        let reply = Reply::to(Audience::Everyone)
            .headline(self.headline())
            .line(self.introduction().plain("Too long to show here: the file has all of it."))
            .file(File { name: "roll.txt".into(), alt: None, bytes: text.into_bytes() });
        self.closed(reply)
    }

    fn headline(self) -> String {
        match self.rolls {
            [roll] => result(roll).join(DOT),
            rolls if rolls.len() <= FEW => {
                rolls.iter().map(|roll| thousands(roll.total)).collect::<Vec<_>>().join(DOT)
            }
            rolls => count(rolls.len(), "roll"),
        }
    }

    /// Who rolled and why, ready for the dice to follow.
    fn introduction(self) -> Text {
        let roller = self.roller.map(|user| Text::new().with(Piece::User(user)));
        let label = self.script.label().map(|label| Text::new().quoted(label));
        let both = Text::join(roller.into_iter().chain(label), DOT);
        if both.is_empty() { both } else { both.plain(": ") }
    }

    /// Adds the small print.
    fn closed(self, reply: Reply) -> Reply {
        let mut items: Vec<String> = Vec::new();
        for system in self.script.parts.iter().filter_map(|part| part.formula.system()) {
            if !items.iter().any(|item| item == system.game) {
                items.push(system.game.to_owned());
            }
        }
        items.extend(self.number.map(|first| match self.rolls.len() as u64 {
            1 => format!("#{first}"),
            rolls => format!("#{first} to #{}", first + rolls - 1),
        }));
        let share = |height: &Option<Height>| height.map_or("–".to_owned(), Height::share);
        items.extend(match self.heights {
            [Some(Height::Lowest)] => Some("the lowest possible".to_owned()),
            heights if heights.len() > FEW || heights.iter().all(Option::is_none) => None,
            heights => Some(format!(
                "above {} of rolls",
                heights.iter().map(share).collect::<Vec<_>>().join(", ")
            )),
        });
        items.extend(self.head.map(|head| format!("proof {}", hex::encode(&head[..4]))));
        if items.is_empty() { reply } else { reply.footer(items.join(DOT)) }
    }
}

/// The total, then whatever the table would call out.
fn result(roll: &Rolled) -> Vec<String> {
    let mut words = vec![match roll.system.and_then(|system| system.unit) {
        Some([one, many]) => count_of(roll.total, one, many),
        None => thousands(roll.total),
    }];
    words.extend(roll.success.map(|passed| if passed { "success" } else { "failure" }.to_owned()));
    // `3 successes · success` would say it twice.
    let plain_win = |outcome: &&str| *outcome == "success" && words[0].contains("success");
    let outcome = roll.outcome.filter(|outcome| !plain_win(outcome));
    words.extend(outcome.into_iter().chain(roll.remark).map(str::to_owned));
    if let Evidence::Dice(trace) = &roll.evidence {
        let naturals = trace.naturals();
        words.extend([20, 1].into_iter().filter_map(|face| {
            match naturals.iter().filter(|&&natural| natural == face).count() {
                0 => None,
                1 => Some(format!("natural {face}")),
                times => Some(format!("{times} natural {face}s")),
            }
        }));
    }
    words
}

/// The expression, its dice, and what a test asked for.
fn worked(expression: &str, roll: &Rolled, detail: Detail) -> Text {
    let mut text = Text::new().code(expression);
    if detail == Detail::Dice && !roll.draws.is_empty() {
        text = text.plain(" → ").then(dice(roll));
    }
    match &roll.target {
        Some((comparison, target)) => {
            text.plain(format!(", needs {}", totals_that_pass(*comparison, target.value)))
        }
        None => text,
    }
}

fn subtotals(roll: &Rolled) -> Option<Text> {
    let Evidence::Dice(trace) = &roll.evidence else { return None };
    let each = |(tag, total)| Text::new().strong(thousands(total)).plain(" ").quoted(tag);
    Some(Text::join(trace.subtotals().into_iter().map(each), DOT)).filter(|text| !text.is_empty())
}

/// The lines for one part among several, or for a repeated one.
fn part_lines(part: &Part, rolls: &[Rolled], detail: Detail) -> Vec<Text> {
    let label =
        part.label.as_ref().map_or(Text::new(), |label| Text::new().quoted(label).plain(": "));
    let called = |roll: &Rolled| {
        let words = result(roll);
        let rest: String = words[1..].iter().map(|word| format!("{DOT}{word}")).collect();
        let text = Text::new().strong(&words[0]).plain(rest);
        match subtotals(roll) {
            Some(subtotals) => text.plain(" (").then(subtotals).plain(")"),
            None => text,
        }
    };
    if let [roll] = rolls {
        return vec![called(roll).plain(DOT).then(label).then(worked(
            &roll.expression,
            roll,
            detail,
        ))];
    }
    let mut heading = label.code(part.to_string());
    let passes = rolls.iter().filter(|roll| roll.success == Some(true)).count();
    if part.formula.test().is_some() {
        heading = heading.plain(format!("{DOT}{passes} of {} succeed", rolls.len()));
    } else if part.formula.outcomes().is_empty() {
        let sum: i128 = rolls.iter().map(|roll| i128::from(roll.total)).sum();
        heading = heading.plain(format!("{DOT}sum {}", thousands(sum)));
    }
    let brief = |roll: &Rolled| match (roll.outcome, roll.success) {
        (Some(outcome), _) => Text::from(format!("{} {outcome}", roll.total)),
        (None, Some(true)) => Text::new().strong(roll.total.to_string()),
        (None, _) => Text::from(roll.total.to_string()),
    };
    let lines = match detail {
        Detail::Dice => rolls.iter().map(|roll| called(roll).plain(DOT).then(dice(roll))).collect(),
        Detail::Totals => vec![Text::join(rolls.iter().map(brief), ", ")],
    };
    [vec![heading], lines].concat()
}

/// `block` for a place without styles, where a dropped die must still not look kept.
fn flattened(block: &Block) -> String {
    let piece = |piece: &Piece| match piece {
        Piece::Struck(words) => format!("~{words}~"),
        other => Text::new().with(other.clone()).bare(),
    };
    match block {
        Block::Headline(text) | Block::Line(text) | Block::Footer(text) => {
            text.0.iter().map(piece).collect()
        }
        Block::Fixed(text) => text.clone(),
    }
}

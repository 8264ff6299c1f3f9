//! What to offer for an input that is not rolled. An offer is a button that rolls in public, so each
//! is written out from a whole reading of the input, and then read again.

use super::reader::within;
use super::{Part, Reader, Script};
use crate::dice::cost::Overdrawn;
use crate::dice::notation::{Error, Limit, Problem, Question, Readings};
use crate::dice::rules::Lister;

/// The most readings that one question offers.
const CHOICES: usize = 8;

/// One pass over some text with these readings: what it most likely means, and any reason to doubt that.
pub(super) type Pass<'a> = &'a dyn Fn(Readings) -> Result<(Script, Option<Error>), Error>;

/// What an input comes to under the answers to its questions.
#[derive(Default)]
struct Answers {
    /// No two have the same spelling and label.
    scripts: Vec<Script>,
    offers: Vec<String>,
    /// Why the first answer that fails does so.
    fault: Option<Error>,
    /// Whether a lone reading would still need the user's word.
    needs_consent: bool,
}

impl Reader<'_> {
    /// The script that `pass` gives with these `readings`, or else an error with what it can offer.
    pub(super) fn settled(
        &self,
        pass: Pass<'_>,
        readings: Readings,
        lister: &Lister<'_>,
    ) -> Result<Script, Error> {
        match pass(readings) {
            Ok((script, None)) => Ok(script),
            Ok((script, Some(doubt))) => Err(doubt.with_guess(self.written(&script, lister))),
            Err(error) => match *error.problem() {
                Problem::Ambiguous(question) => {
                    Self::ask(self.answers(pass, (readings, question), lister), error, lister)
                }
                _ => Err(error),
            },
        }
    }

    /// The question that was `asked`, with its answers. With fewer than two, there is nothing to ask.
    fn ask(answers: Answers, asked: Error, lister: &Lister<'_>) -> Result<Script, Error> {
        let Answers { mut scripts, mut offers, fault, needs_consent } = answers;
        if offers.len() > 1 {
            return Err(asked.with_choices(offers));
        }
        if lister.allowance.is_overdrawn() {
            return Err(Overdrawn.into());
        }
        let is_lone = scripts.len() == 1;
        if let Some(script) = scripts.pop().filter(|_| is_lone && !needs_consent) {
            return Ok(script);
        }
        let error = fault.unwrap_or_else(|| Error::new(Problem::Unclear, asked.span()));
        Err(error.with_guess(offers.pop().filter(|_| is_lone)))
    }

    /// Tries each answer to `first` and to any further question, as far as the allowance goes.
    fn answers(&self, pass: Pass<'_>, first: (Readings, Question), lister: &Lister<'_>) -> Answers {
        let mut found = Answers::default();
        let mut untried = Vec::new();
        let mut asked = Some(first);
        while found.offers.len() < CHOICES {
            if let Some((readings, question)) = asked.take() {
                untried.extend(Readings::answers(readings, question).into_iter().rev());
                // Where only a count or only a test makes sense, the other cannot have been meant.
                found.needs_consent |= !matches!(question, Question::TwoDice | Question::Group);
            }
            let Some(readings) = untried.pop() else { break };
            match pass(readings) {
                Ok((script, doubt)) => {
                    found.needs_consent |= doubt.is_some();
                    let is_same = |other: &Script| {
                        other.to_string() == script.to_string() && other.labels() == script.labels()
                    };
                    if !found.scripts.iter().any(is_same) {
                        let offer = self.written(&script, lister);
                        found.offers.extend(offer.filter(|offer| !found.offers.contains(offer)));
                        found.scripts.push(script);
                    }
                }
                Err(error) => match *error.problem() {
                    Problem::Ambiguous(question) => asked = Some((readings, question)),
                    Problem::TooIntricate => break,
                    _ => found.fault = found.fault.or(Some(error)),
                },
            }
        }
        found
    }

    /// An input that gives `script`, labels included, and asks nothing. `None` if there is none,
    /// or if it would label a bare number.
    pub(super) fn written(&self, script: &Script, lister: &Lister<'_>) -> Option<String> {
        let is_bare = |part: &Part| part.formula.expected_draws() == 0.0;
        if script
            .parts
            .iter()
            .zip(script.labels())
            .any(|(part, label)| is_bare(part) && label.is_some())
        {
            return None;
        }
        let style = script.style;
        let flags =
            [(style.is_private, "p "), (style.is_brief, "s "), (style.is_sorted, "sorted ")];
        let flags: String =
            flags.into_iter().filter_map(|(is_set, flag)| is_set.then_some(flag)).collect();
        let spelled = |spell: &dyn Fn(&Part) -> String, label: &str| {
            let parts = script.parts.iter().map(spell).collect::<Vec<_>>().join(";");
            format!("{flags}{parts}{}{label}", if label.is_empty() { "" } else { " # " })
        };
        let beside = |part: &Part| match &part.label {
            Some(label) => format!("{part} {label}"),
            None => part.to_string(),
        };
        let own = script.parts.iter().filter_map(|part| part.label.as_deref());
        // A part's own label may look like notation, and then it has to go after the mark.
        let candidates = [
            spelled(&beside, script.label().unwrap_or_default()),
            spelled(
                &Part::to_string,
                &Vec::from_iter(script.label().into_iter().chain(own)).join(", "),
            ),
            spelled(&Part::to_string, ""),
        ];
        candidates.into_iter().find(|text| {
            let again = within(Limit::Input, text)
                .and_then(|()| self.script(text, self.dialect.readings(), lister));
            again.is_ok_and(|again| again.to_string() == script.to_string() && again.style == style)
        })
    }
}

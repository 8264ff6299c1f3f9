//! Saved rolls, expanded where their names stand.

use super::names::Named;
use super::parameters::in_parameters;
use super::{CHARACTER, Context, NAME, Parser, dice, join_labels, token, unwrap_paste};
use crate::dice::notation::cursor::{Cursor, Source};
use crate::dice::notation::tree::{Body, Expr, Input, Kind, Part};
use crate::dice::notation::{
    Dialect, Edition, Error, Function, Limit, Mistake, Problem, Question, Readings, Span, chars,
};

/// A saved roll.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Macro {
    /// As [`macro_name`] gives it.
    pub name: String,
    /// What stands in brackets after the name, as typed: `m=0, n=1`. It may be empty.
    pub parameters: String,
    pub text: String,
    /// The dialect that `text` was written in, so that it means the same in every server.
    pub dialect: Dialect,
    /// The rules that read `text` when it was saved.
    pub edition: Edition,
}

impl Macro {
    /// A macro that is saved today, under a name such as `axe` or `move(m=0)`.
    #[cfg(any(test, feature = "fuzz"))]
    pub fn new(signature: &str, text: &str, dialect: Dialect) -> Self {
        let (name, parameters) = split_signature(signature);
        let (name, parameters, text) = (name.into(), parameters.into(), text.into());
        Self { name, parameters, text, dialect, edition: Edition::CURRENT }
    }

    /// Its name with its parameters, such as `move(m=0)`.
    pub fn signature(&self) -> String {
        match self.parameters.as_str() {
            "" => self.name.clone(),
            parameters => format!("{}({parameters})", self.name),
        }
    }

    /// How its text is read.
    pub fn readings(&self) -> Readings {
        Readings::default().inside_macro(self.dialect, self.edition)
    }
}

/// A macro that makes up a whole roll.
pub struct LoneCall {
    /// Such as `move(2)`.
    text: String,
    /// The repeats and the canonical spelling of each roll that it stood for.
    rolls: Vec<(usize, String)>,
}

impl LoneCall {
    /// The call with the repeats that were put before it, unless the words around it have made
    /// `parts` something else.
    pub fn describing(self, parts: &[Part]) -> Option<String> {
        let times = parts.first()?.repeats / self.rolls.first()?.0;
        let is_same = |(part, (repeats, text)): (&Part, &(usize, String))| {
            part.repeats == repeats * times && part.to_string() == *text
        };
        let call = if times == 1 { self.text } else { format!("{times}x {}", self.text) };
        parts.iter().zip(&self.rolls).all(is_same).then_some(call)
    }
}

/// The name and the parameters in `move(m=0)`. Without brackets at its end, all of it is the name.
pub fn split_signature(typed: &str) -> (&str, &str) {
    let is = |bracket| move |c| chars::fold(c) == Some(bracket);
    let split = typed.trim().strip_suffix(is(')')).and_then(|rest| rest.split_once(is('(')));
    split.map_or((typed, ""), |(name, parameters)| (name, parameters.trim()))
}

/// Reads `saved` as a call without arguments would, but with spans in its own text. The second
/// value says how many parameters have no default, and so stand for 1.
pub fn parse_macro(
    saved: &Macro,
    readings: Readings,
    context: Context<'_>,
) -> Result<(Input, usize), Error> {
    let length = saved.text.chars().count();
    context.allowance.spend(CHARACTER, length + saved.parameters.len())?;
    let (header, source) =
        (Source::new(&saved.parameters, Some(0..0)), Source::new(&saved.text, None));
    let expanding = vec![saved.name.as_str()];
    let mut parser =
        Parser { depth: 1, expanding, expanded: length, ..Parser::new(&header, readings, context) };
    let missing = parser.bind(&mut std::iter::empty()).map_err(in_parameters)?;
    Ok((parser.macro_text(&source)?, missing))
}

/// `typed` as the parser will see it, if it is one word that starts with a letter.
pub fn macro_name(typed: &str) -> Option<String> {
    let name: String = typed.trim().chars().filter_map(chars::fold).collect();
    (name.starts_with(char::is_alphabetic) && name.chars().all(chars::is_word)).then_some(name)
}

/// Whether `name` is a word that the notation uses after or around dice.
pub fn is_notation_word(name: &str) -> bool {
    let source = Source::new(name, None);
    let at = source.cursor();
    token::misplaced(at).is_some()
        || at.after_versus().is_some_and(|end| end.at_end() || end.at_digit())
        || Function::PLAIN.iter().any(|&(function, _)| function == name)
        || name == "ac"
}

impl<'a> Parser<'a> {
    /// The macro whose name stands at `at`, and the place after the name.
    pub(super) fn macro_at(&self, at: Cursor<'a>) -> Option<(&'a Macro, Cursor<'a>)> {
        let macros = self.context.macros;
        if macros.is_empty() || !at.next_is(char::is_alphabetic) || self.name_at(at).is_some() {
            return None;
        }
        self.context.allowance.spend(NAME, macros.len()).ok()?;
        let end = at.skip_while(chars::is_word);
        let word = at.folded_to(end);
        Some((macros.iter().find(|saved| saved.name == word)?, end))
    }

    /// Reads a macro that makes up a whole part, and so may hold anything that an input can.
    pub(super) fn lone_macro(&mut self) -> Result<Option<Vec<Part>>, Error> {
        let start = self.at.spaced();
        let Some((saved, end)) = self.macro_at(start) else { return Ok(None) };
        let before = (self.at, self.expanded);
        self.at = end;
        let arguments = self.call_arguments(saved)?;
        let (end, next) = (self.at, self.at.spaced());
        let goes_on = next.next_is(|c| "+-*/%[".contains(c))
            || next.after("x").is_some_and(dice::at_multiplier) && self.final_times(next).is_none()
            || self.at_value(next)
            || self.connective_at(next).is_some();
        if goes_on {
            (self.at, self.expanded) = before;
            return Ok(None);
        }
        let mut parts = self.expand(saved, arguments, start)?;
        if self.expanding.is_empty() {
            let text = Vec::from_iter(start.folded_to(end).split_whitespace()).join(" ");
            let rolls = parts.iter().map(|part| (part.repeats, part.to_string())).collect();
            self.lone_call = Some(LoneCall { text, rolls });
        }
        let tested = next.comparison().is_some() || next.after("!=").is_some();
        if tested && parts.len() > 1 {
            return Err(Error::new(
                Problem::MacroInArithmetic(saved.name.clone()),
                start.span_to(end),
            ));
        }
        let is_rule = |part: &Part| matches!(part.body, Body::Rule(_));
        if let [part] = parts.as_mut_slice()
            && (tested && (part.test.is_some() || !matches!(part.body, Body::Game(_)))
                || is_rule(part) && self.comparison_at(next).is_some())
        {
            part.body = Body::Value(self.bracketed(part.clone())?);
            part.test = None;
        }
        Ok(Some(parts))
    }

    /// Reads a macro inside arithmetic, where it stands for one value in brackets.
    pub(super) fn macro_value(&mut self) -> Result<Option<Expr>, Error> {
        let start = self.at;
        let Some((saved, end)) = self.macro_at(start) else { return Ok(None) };
        self.at = end;
        let arguments = self.call_arguments(saved)?;
        let span = start.span_to(self.at);
        match <[Part; 1]>::try_from(self.expand(saved, arguments, start)?) {
            Ok([mut part @ Part { repeats: 1, .. }]) => {
                self.borrowed_label = self.borrowed_label.take().or(part.label.take());
                self.bracketed(part).map(Some)
            }
            _ => Err(Error::new(Problem::MacroInArithmetic(saved.name.clone()), span)),
        }
    }

    /// What `part` is worth in brackets, where a test gives 1 or 0.
    fn bracketed(&mut self, part: Part) -> Result<Expr, Error> {
        self.rule_forms += usize::from(!matches!(part.body, Body::Value(_)));
        let value = match part.body {
            Body::Value(value) => value,
            Body::Game(call) => self.total_of(call, part.span)?,
            Body::Rule(rule) => Expr { kind: Kind::Rule(rule), span: part.span },
        };
        Ok(value.tested(part.test))
    }

    /// What the call from `start` to here stands for.
    fn expand(
        &mut self,
        saved: &'a Macro,
        arguments: Vec<Expr>,
        start: Cursor<'a>,
    ) -> Result<Vec<Part>, Error> {
        let span = start.span_to(self.at);
        if self.expanding.contains(&saved.name.as_str()) {
            return Err(Error::new(Problem::MacroCycle(saved.name.clone()), span));
        }
        // Macros that each use the next one twice would otherwise take for ever.
        let length = saved.text.chars().count();
        self.expanded = (self.expanded + length).saturating_sub(saved.name.chars().count());
        Limit::Expansion.check(self.expanded, span.clone())?;
        Limit::Depth.check(self.depth + 1, span.clone())?;
        self.context.allowance.spend(CHARACTER, length + saved.parameters.len())?;

        let [header, source] =
            [&saved.parameters, &saved.text].map(|text| Source::new(text, Some(span.clone())));
        let readings = self.readings.inside_macro(saved.dialect, saved.edition);
        let mut inner = Parser::new(&header, readings, self.context);
        inner.depth = self.depth + 1;
        inner.expanded = self.expanded;
        inner.names = self.names.iter().filter_map(Named::out_of_reach).collect();
        self.context.allowance.spend(CHARACTER, self.names.len())?;
        inner.expanding = [self.expanding.as_slice(), &[saved.name.as_str()]].concat();
        let has_arguments = !arguments.is_empty();
        let at_call = |error| at_call(&error, saved, has_arguments, span.clone());
        let mut arguments = arguments.into_iter();
        if inner.bind(&mut arguments).map_err(at_call)? > 0 || arguments.next().is_some() {
            return Err(Error::new(Mistake::Call(saved.signature()), span));
        }
        let certain = |mut input: Input| input.doubt.take().map_or(Ok(input), Err);
        let input = inner.macro_text(&source).and_then(certain).map_err(at_call)?;
        self.expanded = inner.expanded;
        self.style = self.style.and(input.style);
        self.has_dice |= inner.has_dice;
        // `d20+dex` is no roll of `dex`.
        if inner.has_dice && !self.used_macros.contains(&&*saved.name) {
            self.used_macros.push(&saved.name);
        }
        input.notes.into_iter().for_each(|note| self.note(note));
        let labelled = |part: Part| Part {
            label: join_labels(input.label.as_deref(), part.label.as_deref()),
            ..part
        };
        Ok(input.parts.into_iter().map(labelled).collect())
    }

    /// Reads the text of a macro whose parameters are bound.
    fn macro_text(&mut self, source: &'a Source) -> Result<Input, Error> {
        self.at = unwrap_paste(source.cursor());
        let input = self.input()?;
        if input.doubt.is_none() {
            self.check_all_used()?;
        }
        Ok(input)
    }
}

/// An `error` in the text of `saved`, as it concerns the call at `span`.
fn at_call(error: &Error, saved: &Macro, has_arguments: bool, span: Span) -> Error {
    let problem = match error.problem().clone() {
        // These are the only questions whose answers reach into a macro's text.
        problem @ (Problem::Ambiguous(Question::TwoDice | Question::Group)
        | Problem::TooLarge(_)
        | Problem::MacroCycle(_)
        | Problem::InMacro(..)
        | Problem::InRule(Mistake::InCall(..))) => problem,
        problem if has_arguments => Mistake::InCall(saved.signature(), problem.into()).into(),
        problem => Problem::InMacro(saved.name.clone(), problem.into()),
    };
    Error::new(problem, span)
}

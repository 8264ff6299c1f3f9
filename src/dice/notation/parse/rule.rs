//! The statements of a rule.

use super::label::{join_labels, label_between};
use super::names::Named;
use super::{Parser, token};
use crate::dice::notation::cursor::Cursor;
use crate::dice::notation::tree::{Expr, Push, Rule, Statement, Visibility};
use crate::dice::notation::{Error, Mistake, Problem, Span};

const DEFINITIONS: [(&str, Visibility); 2] =
    [("let", Visibility::Private), ("show", Visibility::Shown)];

impl<'a> Parser<'a> {
    /// Whether a rule starts at `at`, perhaps after lines that hold only a label.
    pub(super) fn at_rule(&self, at: Cursor<'a>) -> bool {
        let mut at = at.seeing_lines().past_lines();
        while at.after("#").is_some() {
            at = at.skip_while(|c| c != '\n').past_lines();
        }
        let Some((_, after)) = at.after_any(&DEFINITIONS) else { return false };
        let name = after.spaced();
        name.follows_space()
            && name.skip_while(|c| !",;#()\n=".contains(c)).after("=").is_some()
            && self.macro_at(at).is_none()
    }

    /// Reads statements up to a `;`, a closing bracket or the last line's label.
    pub(super) fn rule(&mut self) -> Result<Rule, Error> {
        self.rule_forms += 1;
        let (outside, outer_names) = (self.at, self.names.len());
        let was_in_rule = std::mem::replace(&mut self.is_in_rule, true);
        self.at = outside.seeing_lines();
        let rule = self.statements(outer_names);
        self.names.truncate(outer_names);
        self.is_in_rule = was_in_rule;
        self.at = self.at.looking_like(outside);
        rule
    }

    fn statements(&mut self, outer_names: usize) -> Result<Rule, Error> {
        let (mut statements, mut open_when) = (Vec::new(), None::<Span>);
        let (mut has_else, mut has_total, mut has_push, mut label) = (false, false, false, None);
        self.skip_lines(&mut label)?;
        loop {
            let start = self.at;
            let statement = self.statement(outer_names)?;
            let span = start.span_to(self.at);
            let refuse = |mistake| Err(Error::new(mistake, span.clone()));
            match statement {
                Statement::When(..) if has_else => return refuse(Mistake::MisplacedElse),
                Statement::When(..) => open_when = Some(span),
                Statement::Else(_) if open_when.is_none() => return refuse(Mistake::MisplacedElse),
                Statement::Else(_) => (open_when, has_else) = (None, true),
                Statement::Total(..) if has_total => return refuse(Mistake::SecondTotal),
                Statement::Total(..) => has_total = true,
                Statement::Push(_) if has_push => return refuse(Mistake::SecondPush),
                Statement::Push(_) => has_push = true,
                Statement::Let { .. } | Statement::Remark(..) => {}
            }
            statements.push(statement);
            if !self.next_statement(&mut label)? {
                break;
            }
            // A last, bare `push` is to a rule what that label is to a game.
            if let Some(end) = self.at.after_keyword(Push::WORD)
                && has_push
                && self.at_part_end(end)
            {
                (self.at, label) = (end, Some(Push::WORD.to_owned()));
                break;
            }
        }
        self.borrowed_label = label.or(self.borrowed_label.take());
        open_when.map_or(Ok(Rule(statements)), |span| Err(Error::new(Mistake::MissingElse, span)))
    }

    /// Steps to the next statement, and says whether there is one.
    fn next_statement(&mut self, label: &mut Option<String>) -> Result<bool, Error> {
        let end = self.at;
        // `1,000` and `1,5` are numbers, and no two statements.
        if let Some(digits) =
            end.after(",").filter(|_| end.previous().is_some_and(char::is_numeric))
            && let Some(after) = digits.after_digits()
            && (digits.after("0").is_some_and(Cursor::at_digit) || ends_statement(after.spaced()))
        {
            return Err(Error::new(Problem::Comma, end.next_span()));
        }
        let has_comma = self.at.eat(",");
        let has_line = self.skip_lines(label)?;
        let next = self.at;
        if next.next_is(|c| ";)".contains(c)) || next.at_end() || self.after_mark(next).is_some() {
            return Ok(false);
        }
        let has_loose_sign = next.after("+").is_some()
            || next.after("-").is_some_and(|after| after.at_digit() || after.after(" ").is_some());
        match (has_comma, has_line) {
            (false, true) if has_loose_sign => {
                Err(Error::new(Mistake::LeadingSign, next.next_span()))
            }
            (true, _) | (_, true) => Ok(true),
            _ if next.next_is(char::is_alphabetic)
                && (next.follows_space() || token::misplaced(next).is_none()) =>
            {
                Err(Error::new(Mistake::MissingComma, next.next_span()))
            }
            _ => Err(self.stray()),
        }
    }

    /// Steps over line breaks and the labels before them, and says whether there were any. A
    /// label on the last line is left, since it covers the whole input.
    fn skip_lines(&mut self, label: &mut Option<String>) -> Result<bool, Error> {
        let mut has_line = false;
        loop {
            self.at = self.at.spaced();
            if let Some(start) = self.at.after("#") {
                let end = start.skip_while(|c| c != '\n');
                if end.at_end() {
                    return Ok(has_line);
                }
                *label = join_labels(label.as_deref(), label_between(start, end)?.as_deref());
                self.at = end;
            }
            if !self.at.eat("\n") {
                return Ok(has_line);
            }
            has_line = true;
        }
    }

    fn statement(&mut self, outer_names: usize) -> Result<Statement, Error> {
        let start = self.at;
        if let Some((visibility, after)) =
            start.after_any(&DEFINITIONS).filter(|it| it.1.at_word_end())
        {
            self.at = after;
            let (typed, word) = self.new_name()?;
            if self.names[outer_names..].iter().any(|other| other.is_spelled(&word)) {
                return Err(Error::new(Mistake::RepeatedName, after.span_to(self.at)));
            }
            if !self.at.eat("=") {
                return Err(Error::new(Mistake::MissingName, self.at.next_span()));
            }
            let value = self.condition()?;
            let key = self.key_for(&word)?;
            self.define(Named::number(&word, &key), &value);
            let name = if key == word { typed } else { key.clone() };
            Ok(Statement::Let { name, key, value, visibility })
        } else if let Some(after) = start.after_keyword("when") {
            Ok(Statement::When(self.condition_without_dice(after)?, self.phrase()?))
        } else if let Some(after) = start.after_keyword("remark") {
            Ok(Statement::Remark(self.condition_without_dice(after)?, self.phrase()?))
        } else if let Some(after) = start.after_keyword("else") {
            self.at = after;
            Ok(Statement::Else(self.phrase()?))
        } else if let Some(after) = start.after_keyword(Push::WORD).filter(|&it| self.at_push(it)) {
            self.push(after.spaced()).map(|push| Statement::Push(push.into()))
        } else {
            self.total().map(|(value, test)| Statement::Total(value, test))
        }
    }

    /// Whether the word `push` before `at` opens a statement. It may be a name or a macro too.
    fn at_push(&self, at: Cursor<'a>) -> bool {
        let at = at.spaced();
        at.after(":").is_some()
            || ["as", "for", "when"].iter().any(|it| at.after_keyword(it).is_some())
    }

    fn push(&mut self, start: Cursor<'a>) -> Result<Push, Error> {
        let misspelled = |at: Cursor<'_>| Error::new(Mistake::Push, at.next_span());
        self.at = start;
        let mut title = None;
        if let Some(after) = start.after_keyword("as").map(Cursor::spaced) {
            self.at = after.word().ok_or_else(|| misspelled(after))?.1;
            while self.at.spaced().after_keyword("for").is_none() {
                self.at = self.at.spaced().word().ok_or_else(|| misspelled(self.at))?.1;
            }
            title = label_between(after, self.at)?;
        }
        let goal = self.at.spaced().after_keyword("for").ok_or_else(|| misspelled(self.at))?;
        let goal = self.condition_without_dice(goal)?;
        let condition = self.at.spaced().after_keyword("when");
        let condition = condition.map(|after| self.condition_without_dice(after)).transpose()?;
        if !self.at.eat(":") {
            return Err(misspelled(self.at));
        }
        Ok(Push { title, goal, condition, dice: self.condition()? })
    }

    fn condition_without_dice(&mut self, start: Cursor<'a>) -> Result<Expr, Error> {
        self.at = start;
        let condition = self.condition()?;
        match condition.has_dice() {
            true => Err(Error::new(Mistake::DiceInCondition, start.span_to(self.at))),
            false => Ok(condition),
        }
    }
}

fn ends_statement(at: Cursor<'_>) -> bool {
    at.at_end() || at.next_is(|c| ",;)#\n".contains(c))
}

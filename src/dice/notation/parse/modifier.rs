//! What the modifiers and comparisons after a dice term mean.

use super::habits::{Extras, Habit};
use super::token::{self, Bare, Name, Token};
use super::{Parser, dice};
use crate::dice::notation::cursor::Cursor;
use crate::dice::notation::dialect::{
    Angles, BareE, BareR, Neighbours, SpacedD, TopFaceX, Touching,
};
use crate::dice::notation::tree::{Expr, Kind, Modifiers, Site};
use crate::dice::notation::{
    Comparison, Condition, Dialect, Error, Explosion, Keep, Limit, Note, Persistence, Problem,
    Question,
};

/// One modifier, with every doubt about it settled.
pub enum Modifier {
    Reroll(Persistence, Condition),
    Explode(Explosion, Option<Condition>),
    Min(i64),
    Max(i64),
    Keep(Keep),
    Success(Condition),
    Failure(Condition),
    Double(Condition),
}

/// A modifier and the place after it, or `None` where the term ends.
type Step<'a> = Result<Option<(Modifier, Cursor<'a>)>, Error>;

impl<'a> Parser<'a> {
    /// Reads the modifiers of the dice or group that was written from `start` to here.
    pub(super) fn modified(&mut self, kind: Kind, start: Cursor<'a>) -> Result<Expr, Error> {
        self.modified_with(Extras::default(), kind, start)
    }

    /// As [`Self::modified`], for a term of which something is known already.
    pub(super) fn modified_with(
        &mut self,
        mut extras: Extras,
        kind: Kind,
        start: Cursor<'a>,
    ) -> Result<Expr, Error> {
        let mut term = Expr { kind, span: start.span_to(self.at) };
        loop {
            let (modifier, end, value) = match self.habit(&mut term, &mut extras)? {
                Some(Habit::Modifier(modifier, end)) => (modifier, end, None),
                Some(Habit::Taken(end)) => {
                    self.at = end;
                    continue;
                }
                None if term.kind.modifiers_mut().is_none() => break,
                None => match self.computed_modifier()? {
                    Some((modifier, end, value)) => (modifier, end, Some(value)),
                    None => match self.next_modifier(&mut term, start, &mut extras)? {
                        Some((modifier, end)) => (modifier, end, None),
                        None => break,
                    },
                },
            };
            let refuse = |problem| Error::new(problem, self.at.span_to(end));
            let group = matches!(term.kind, Kind::Group(..));
            if group && !modifier.selects() {
                return Err(refuse(Problem::GroupModifier));
            }
            // Dice Maiden's `e` and `ie` come before a keep, wherever they are written.
            let keeps_last = self.is_maiden() && self.at.spaced().next_is(|c| c == 'e' || c == 'i');
            if let Some(all) = term.kind.modifiers_mut() {
                let site = all.add(modifier).map_err(refuse)?;
                if keeps_last {
                    all.keeps.append(&mut all.early_keeps);
                }
                all.computed.extend(value.map(|value| (site, value)));
                // The order in which modifiers were written is not part of the tree.
                all.computed.sort_by_key(|(site, _)| *site);
            }
            self.at = end;
            term.span = start.span_to(end);
        }
        let term = self.with_extras(term, &extras)?;
        self.note_empty_count(&term);
        Ok(term)
    }

    fn note_empty_count(&mut self, term: &Expr) {
        let Kind::Dice(dice) = &term.kind else { return };
        let Modifiers { success, explode, min, max, computed, .. } = &dice.modifiers;
        let changes_faces = min.or(*max).is_some()
            || matches!(explode, Some((Explosion::Compound | Explosion::Penetrate, _)));
        if let Some(condition) = success.filter(|_| !changes_faces && computed.is_empty())
            && (self.context.survey)(term, condition).is_ok_and(|survey| !survey.some_pass)
        {
            self.notes.retain(|note| *note != Note::Counts(condition));
            self.note(Note::NeverCounts(condition));
        }
    }

    fn next_modifier(
        &mut self,
        term: &mut Expr,
        start: Cursor<'a>,
        extras: &mut Extras,
    ) -> Step<'a> {
        let next = self.at.spaced();
        if let Some((sign, after)) = next.comparison() {
            let counted = term.kind.modifiers_mut().is_some_and(|all| all.success.is_some());
            return if counted { Ok(None) } else { self.implied_count(term, start, sign, after) };
        }
        if next.follows_space() {
            let unequal = next.after("!=").is_some();
            if unequal || self.after_mark(next).is_some() || !token::is_whole_word(next) {
                return Ok(None);
            }
        }
        let Some(token) = token::read(next)? else { return Ok(None) };
        extras.counts_low |= next.after("tl").is_some() && !self.is_first_edition();
        if let (Name::Double, None) = (token.name, token.comparison) {
            extras.bare_double = Some(token.number);
            return Ok(Some((
                Modifier::Double(Condition::AtLeast(token.number.unwrap_or(0))),
                token.end,
            )));
        }
        self.settle(token, term)
    }

    /// Decides whether the comparison that ends at `after` counts dice or tests the total.
    fn implied_count(
        &mut self,
        term: &Expr,
        start: Cursor<'a>,
        sign: Comparison,
        after: Cursor<'a>,
    ) -> Step<'a> {
        let mut end = after.spaced();
        let Some(number) = end.number()? else { return Ok(None) };
        // `k` is a die in `3k6>2k6`, and a keep in `6d10>=8k3`.
        let letter = start.after_digits().and_then(Cursor::peek);
        let same_letter =
            end.next_is(|c| Some(c) == letter) || dice::after_lone_letter(end).is_some();
        let counts_dice =
            dice::after_d(end.spaced()).is_some() || same_letter && end.skip(1).at_digit();
        let Some(condition) = self.inclusive(sign, number).filter(|_| !counts_dice) else {
            return Ok(None);
        };
        // A term that is at fault is refused when it is checked, in its full context.
        let Ok(survey) = (self.context.survey)(term, condition) else { return Ok(None) };
        if !(survey.some_pass && survey.some_fail) || survey.kept < 2 {
            return Ok(None);
        }
        let ask = |question| Error::new(question, start.span_to(end));
        let reading = match term.kind {
            _ if self.at.spaced().follows_space() => Touching::Total,
            Kind::Group(..) => self.readings.group.ok_or_else(|| ask(Question::Group))?,
            _ if survey.kept == 2 => {
                self.readings.two_dice.ok_or_else(|| ask(Question::TwoDice))?
            }
            _ => self.readings.many_dice,
        };
        let reading = match reading {
            Touching::Count if self.is_in_rule => {
                self.readings.in_rule.ok_or_else(|| ask(Question::InRule))?
            }
            reading => reading,
        };
        if reading == Touching::Count {
            self.note(Note::CountsNotTests(condition));
            return Ok(Some((Modifier::Success(condition), end)));
        }
        if survey.kept > 2 && !self.is_in_rule && matches!(term.kind, Kind::Dice(_)) {
            let counting = match condition {
                Condition::AtLeast(n) => format!("{term}t{n}"),
                Condition::AtMost(n) => format!("{term}tl{n}"),
                Condition::Equal(_) => format!("{term}cs{condition}"),
            };
            self.note(Note::TestsNotCounts { counting });
        }
        Ok(None)
    }

    fn settle(&mut self, token: Token<'a>, term: &Expr) -> Step<'a> {
        let span = token.start.span_to(token.end);
        let ask = |question| Error::new(question, span.clone());
        let number = token.number.unwrap_or(1);
        let amount = usize::try_from(number).unwrap_or(usize::MAX);
        let modifier = match token.name {
            Name::Reroll(persistence, bare) => {
                Modifier::Reroll(persistence, self.required(token, bare)?)
            }
            Name::BareR => {
                let (persistence, bare): (_, Bare) =
                    match self.readings.bare_r.ok_or_else(|| ask(Question::Reroll))? {
                        BareR::Once => (Persistence::Once, Condition::Equal),
                        BareR::OnceAtMost => (Persistence::Once, Condition::AtMost),
                        BareR::UntilClear => (Persistence::UntilClear, Condition::Equal),
                    };
                let condition = self.required(token, bare)?;
                self.note(Note::Rerolls(persistence, condition));
                Modifier::Reroll(persistence, condition)
            }
            Name::Explode(kind, bare) => return self.explosion(token, term, kind, bare),
            Name::BareE => {
                return match self.readings.bare_e.ok_or_else(|| ask(Question::Explode))? {
                    BareE::Chain => self.explosion(token, term, Explosion::Chain, Condition::Equal),
                    BareE::OnceAtLeast => {
                        self.explosion(token, term, Explosion::Once, Condition::AtLeast)
                    }
                };
            }
            Name::BareX if self.names_foundry_face(token, term)? => {
                Modifier::Explode(Explosion::Chain, Some(Condition::Equal(number)))
            }
            Name::BareX if dice::at_multiplier(token.name_end) => {
                let explodes = self.names_top_face(token, term)?
                    && self.readings.top_face_x.ok_or_else(|| ask(Question::TopFaceX))?
                        == TopFaceX::Explode;
                return Ok(
                    explodes.then_some((Modifier::Explode(Explosion::Chain, None), token.end))
                );
            }
            Name::BareX => return self.explosion(token, term, Explosion::Chain, Condition::Equal),
            Name::BareD if token.start.follows_space() && !self.drops(token, term, amount)? => {
                return Ok(None);
            }
            Name::BareD => Modifier::Keep(Keep::DropLowest(amount)),
            Name::Keep(keep) => Modifier::Keep(keep(amount)),
            Name::Min => Modifier::Min(number),
            Name::Max => Modifier::Max(number),
            Name::Success(bare) => {
                let condition = self.required(token, bare)?;
                self.note(Note::Counts(condition));
                Modifier::Success(condition)
            }
            Name::Failure => Modifier::Failure(self.required(token, Condition::AtMost)?),
            Name::Double => Modifier::Double(self.required(token, Condition::AtLeast)?),
        };
        Ok(Some((modifier, token.end)))
    }

    /// An explosion. A comparison after it that no face meets is left to be read as a test.
    fn explosion(
        &mut self,
        token: Token<'a>,
        term: &Expr,
        kind: Explosion,
        bare: Bare,
    ) -> Step<'a> {
        let plain = Some((Modifier::Explode(kind, None), token.name_end));
        if token.number.is_none() {
            return Ok(plain);
        }
        let trigger = self.required(token, bare)?;
        if (self.context.survey)(term, trigger)?.some_pass {
            if token.comparison.is_some() {
                self.note(Note::Triggers(trigger));
            }
            Ok(Some((Modifier::Explode(kind, Some(trigger)), token.end)))
        } else if token.comparison.is_some() {
            self.note(Note::TestsNotTriggers(trigger));
            Ok(plain)
        } else {
            Err(Error::new(Problem::NeverExplodes, token.start.span_to(token.end)))
        }
    }

    /// Whether the number after an `x` is the top face of dice that could explode on it.
    fn names_top_face(&self, token: Token<'a>, term: &Expr) -> Result<bool, Error> {
        let Kind::Dice(dice) = &term.kind else { return Ok(false) };
        let goes_on = dice::after_d(token.end).is_some() || token.end.after(".").is_some();
        let Some(number) = token.number.filter(|_| !goes_on && dice.modifiers.explode.is_none())
        else {
            return Ok(false);
        };
        let passes = |condition| (self.context.survey)(term, condition).map(|s| s.some_pass);
        Ok(passes(Condition::Equal(number))?
            && !passes(Condition::AtLeast(number.saturating_add(1)))?)
    }

    /// Whether this is Foundry's `x8`, on dice that have an 8 and a higher face.
    fn names_foundry_face(&self, token: Token<'a>, term: &Expr) -> Result<bool, Error> {
        let touches = !token.start.follows_space() && token.name_end.at_digit();
        let goes_on = dice::after_d(token.end).is_some() || token.end.after(".").is_some();
        let is_foundry = self.readings.tool == Dialect::Foundry && touches && !goes_on;
        let (Some(number), Kind::Dice(_), true) = (token.number, &term.kind, is_foundry) else {
            return Ok(false);
        };
        Ok((self.context.survey)(term, Condition::Equal(number))?.some_pass
            && !self.names_top_face(token, term)?)
    }

    /// Whether a spaced `d1` drops dice. It cannot if the term has too few.
    fn drops(&mut self, token: Token<'a>, term: &Expr, amount: usize) -> Result<bool, Error> {
        if amount == 0 || amount >= (self.context.survey)(term, Condition::Equal(0))?.kept {
            return Ok(false);
        }
        let ask = || Error::new(Question::SpacedD, token.start.span_to(token.end));
        let reading = self.readings.spaced_d.ok_or_else(ask)?;
        if reading == SpacedD::Die && amount == 1 {
            // Nobody rolls a d1 by itself, so that is not offered.
            self.readings.neighbours.get_or_insert(Neighbours::Add);
        }
        Ok(reading == SpacedD::Drop)
    }

    /// The condition of a token that has a number.
    pub(super) fn required(&self, token: Token<'a>, bare: Bare) -> Result<Condition, Error> {
        let condition = token.number.and_then(|number| match token.comparison {
            Some(sign) => self.inclusive(sign, number),
            None => Some(bare(number)),
        });
        condition.ok_or_else(|| Error::new(Limit::Value, token.start.span_to(token.end)))
    }

    pub(super) fn inclusive(&self, sign: Comparison, number: i64) -> Option<Condition> {
        let sign = match (self.readings.angles, sign) {
            (Angles::Inclusive, Comparison::Above) => Comparison::AtLeast,
            (Angles::Inclusive, Comparison::Below) => Comparison::AtMost,
            _ => sign,
        };
        Condition::new(sign, number)
    }
}

impl Modifier {
    /// Whether it only chooses among values or counts them, as a group can.
    fn selects(&self) -> bool {
        matches!(self, Self::Keep(_) | Self::Success(_) | Self::Failure(_) | Self::Double(_))
    }
}

impl Modifiers {
    /// Takes in `modifier`, and gives the place of its number.
    pub(super) fn add(&mut self, modifier: Modifier) -> Result<Site, Problem> {
        fn once<T>(slot: &mut Option<T>, value: T, site: Site) -> Result<Site, Problem> {
            slot.replace(value).map_or(Ok(site), |_| Err(Problem::RepeatedModifier))
        }
        match modifier {
            Modifier::Reroll(persistence, condition) => {
                let (first, conditions) = self.reroll.get_or_insert((persistence, Vec::new()));
                conditions.push(condition);
                let site = Site::Reroll(conditions.len() - 1);
                if *first == persistence { Ok(site) } else { Err(Problem::MixedRerolls) }
            }
            Modifier::Explode(kind, trigger) => {
                self.early_keeps.append(&mut self.keeps);
                once(&mut self.explode, (kind, trigger), Site::Explode)
            }
            Modifier::Keep(_) if !self.early_keeps.is_empty() => Err(Problem::KeepAroundExplosion),
            Modifier::Keep(keep) => {
                self.keeps.push(keep);
                Ok(Site::Keep(self.keeps.len() - 1))
            }
            Modifier::Min(min) => once(&mut self.min, min, Site::Min),
            Modifier::Max(max) => once(&mut self.max, max, Site::Max),
            Modifier::Success(condition) => once(&mut self.success, condition, Site::Success),
            Modifier::Failure(condition) => once(&mut self.failure, condition, Site::Failure),
            Modifier::Double(condition) => once(&mut self.double, condition, Site::Double),
        }
    }
}

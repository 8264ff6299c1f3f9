//! Builds the terms for pools, and for the dice that they come from.

use super::scope::{Retry, Scope};
use super::{Builder, Meaning};
use crate::dice::notation::Keep;
use crate::dice::odds::TooCostly;
use crate::dice::odds::rule::term::{Explosions, Kind, Map, Reading, Summarised, Term};
use crate::dice::rules::{Action, Call, Dice, Die, Node, Op, Selection, Slot, Timing};

impl<'a> Builder<'a, '_> {
    /// The values whose sum `node` is.
    pub(super) fn pool(&mut self, node: &'a Node) -> Result<Term<'a>, Retry<'a>> {
        let pool = match &node.op {
            Op::Binary(_, left, right) => {
                let left = self.pool(left)?;
                self.joined(left, right)?
            }
            _ => self.pool_operand(node)?,
        };
        let is_stored = self.stored.iter().any(|stored| std::ptr::eq(*stored, node));
        if is_stored { self.store(pool, None) } else { Ok(pool) }
    }

    #[inline(never)]
    fn joined(&mut self, left: Term<'a>, right: &'a Node) -> Result<Term<'a>, Retry<'a>> {
        let right = self.pool(right)?;
        if let (Some(first), Some(second)) = (self.private(&left), self.private(&right)) {
            let dice = [first, second]
                .map(|source| std::mem::replace(&mut self.sources[source].dice, Term::number(0)));
            self.sources[first].dice = Term::new(Kind::Join, dice.into());
            return Ok(left);
        }
        Ok(self.of_pools(Kind::Join, left, right))
    }

    /// A function of two pools. Beside dice, known values are dice that have one face.
    fn of_pools(&mut self, kind: Kind<'a>, left: Term<'a>, right: Term<'a>) -> Term<'a> {
        let has_dice = !left.is_pure || !right.is_pure;
        let parts = [left, right]
            .map(|pool| if has_dice && pool.is_pure { self.source(pool) } else { pool });
        Term::new(kind, parts.into())
    }

    #[inline(never)]
    fn pool_operand(&mut self, node: &'a Node) -> Result<Term<'a>, Retry<'a>> {
        Ok(match &node.op {
            Op::Dice(dice) => self.thrown(dice)?,
            Op::Words(dice) => {
                let kind = Kind::Like(Die::Standard(dice.faces.len() as u32), dice.first - 1);
                let count = self.atom(&dice.count)?;
                self.source(Term::new(kind, vec![count]))
            }
            Op::Mixed(dice, selection) => {
                let like = |(count, die): &(usize, Die)| {
                    Term::new(Kind::Like(die.clone(), 0), vec![Term::number(*count as i64)])
                };
                kept(self.source(Term::new(Kind::Join, dice.iter().map(like).collect())), selection)
            }
            Op::Group(items, selection) => {
                let values = Term::new(Kind::Values, self.numbers(items)?);
                kept(if values.is_pure { values } else { self.source(values) }, selection)
            }
            Op::Tagged(_, inner) => self.pool(inner)?,
            Op::Pick(pick) => {
                let mut parts = vec![self.atom(&pick.index)?];
                for choice in &pick.choices {
                    let pool = self.pool(choice)?;
                    parts.push(if pool.is_pure { self.source(pool) } else { pool });
                }
                Term::new(Kind::Pick(pick.first), parts)
            }
            Op::Name(name) => match self.meaning(name.slot)? {
                Meaning::Inline(value) => self.pool(value)?,
                Meaning::Pool(pool) => pool,
                Meaning::Given | Meaning::Atom(_) => return Err(TooCostly.into()),
            },
            Op::Call(call) => self.call(call)?,
            // The checker lets nothing else stand for a pool.
            _ => return Err(TooCostly.into()),
        })
    }

    fn thrown(&mut self, dice: &'a Dice) -> Result<Term<'a>, Retry<'a>> {
        let (count, sides) = (self.atom(&dice.count)?, self.sides(dice)?);
        let is_late = dice.rules.explode.is_some_and(|explode| explode.timing == Timing::AfterKeep);
        let explosions = if is_late { Explosions::Postponed } else { Explosions::Included };
        let parts = [count].into_iter().chain(sides.clone()).collect();
        let pool = kept(
            self.source(Term::new(Kind::Thrown(dice, explosions), parts)),
            &dice.rules.selection,
        );
        if !is_late {
            return Ok(pool);
        }
        let parts = [self.store(pool, None)?].into_iter().chain(sides).collect();
        Ok(self.source(Term::new(Kind::Exploding(dice), parts)))
    }

    fn call(
        &mut self,
        Call { action, first, second, .. }: &'a Call,
    ) -> Result<Term<'a>, Retry<'a>> {
        let dice = match (action, second) {
            (Action::Repeat, Some(value)) => {
                Term::new(Kind::Copies, vec![self.atom(first)?, self.body(value, None)?])
            }
            (Action::Again(sign), Some(bound)) => {
                Term::new(Kind::Again(*sign), vec![self.body(first, None)?, self.atom(bound)?])
            }
            (&Action::Each(slot), Some(value)) => return self.each(first, slot, value),
            (Action::Cancel | Action::Versus, Some(other)) => {
                let (ours, theirs) = (self.pool(first)?, self.pool(other)?);
                let (ours, theirs) = (self.by_face(ours, None)?, self.by_face(theirs, None)?);
                return Ok(self.of_pools(Kind::Ranked(action), ours, theirs));
            }
            _ => return self.of_one_pool(action, first, second.as_ref()),
        };
        Ok(self.source(dice))
    }

    fn of_one_pool(
        &mut self,
        action: &'a Action,
        pool: &'a Node,
        number: Option<&'a Node>,
    ) -> Result<Term<'a>, Retry<'a>> {
        let pool = self.pool(pool)?;
        let atom = number.map(|number| self.atom(number)).transpose()?;
        let map = match action {
            Action::Count(sign) => Map::Count(*sign),
            Action::Only(sign) => Map::Only(*sign),
            Action::Score(worth) => Map::Score(worth),
            _ => {
                let keep = match (action, atom.as_ref().map(|atom| &atom.kind)) {
                    (Action::Highest, Some(&Kind::Number(count))) => {
                        Some(Keep::Highest(count as usize))
                    }
                    (Action::Lowest, Some(&Kind::Number(count))) => {
                        Some(Keep::Lowest(count as usize))
                    }
                    _ => None,
                };
                let pool = if can_rank(action, &pool) { pool } else { self.store(pool, keep)? };
                return Ok(Term::new(
                    Kind::Ranked(action),
                    [pool].into_iter().chain(atom).collect(),
                ));
            }
        };
        Ok(self.mapped(pool, map, atom))
    }

    fn each(
        &mut self,
        written: &'a Node,
        slot: Slot,
        value: &'a Node,
    ) -> Result<Term<'a>, Retry<'a>> {
        let mut pool = self.pool(written)?;
        let body = self.body(value, Some(slot))?;
        if !body.is_pure && self.private(&pool).is_none() {
            if self.is_in_shared_pool || !pool.is_die_by_die() {
                pool = self.store(pool, None)?;
            }
            match pool.is_pure {
                true => pool = self.source(pool),
                false => pool
                    .sources()
                    .into_iter()
                    .for_each(|source| self.sources[source].rolled_for.push(written)),
            }
        }
        Ok(self.mapped(pool, Map::Each(slot), Some(body)))
    }

    /// A value that is rolled afresh many times, perhaps with a `slot` for the die that it is for.
    fn body(&mut self, node: &'a Node, slot: Option<Slot>) -> Result<Term<'a>, Retry<'a>> {
        if let Some(slot) = slot {
            self.homes[slot] = self.scopes_opened;
        }
        self.scopes.push(Scope::new(self.scopes_opened));
        self.scopes_opened += 1;
        let outer = std::mem::take(&mut self.is_in_shared_pool);
        let body = self.number(node)?;
        self.is_in_shared_pool = outer;
        self.close_scope(body)
    }

    /// `pool` under `map`. Dice that nothing else reads simply become dice with other faces.
    pub(super) fn mapped(
        &mut self,
        pool: Term<'a>,
        map: Map<'a>,
        argument: Option<Term<'a>>,
    ) -> Term<'a> {
        let apply = |pool| Term::new(Kind::Map(map), [pool].into_iter().chain(argument).collect());
        match self.private(&pool).filter(|_| !matches!(map, Map::Only(_))) {
            Some(source) => {
                let dice = &mut self.sources[source].dice;
                *dice = apply(std::mem::replace(dice, Term::number(0)));
                pool
            }
            None => apply(pool),
        }
    }

    /// The number of the dice that are `pool`, if no name stands for them.
    fn private(&self, pool: &Term<'a>) -> Option<usize> {
        let Kind::Source(source) = pool.kind else { return None };
        self.sources[source].owner.is_none().then_some(source)
    }

    /// `pool` in a form whose values can be gone through from the highest.
    pub(super) fn by_face(
        &mut self,
        pool: Term<'a>,
        keep: Option<Keep>,
    ) -> Result<Term<'a>, Retry<'a>> {
        if pool.is_face_by_face() { Ok(pool) } else { self.store(pool, keep) }
    }

    /// The pool of the very values that `pool` comes to, or of those that `keep` leaves.
    fn store(&mut self, pool: Term<'a>, keep: Option<Keep>) -> Result<Term<'a>, Retry<'a>> {
        if pool.is_pure {
            return Ok(pool);
        }
        let name = self.read(Reading::new(Summarised::Bag(keep)), pool)?;
        Ok(Term::new(Kind::Stored, vec![name]))
    }
}

/// Whether `action` can be done to `pool` face by face, from the highest.
fn can_rank(action: &Action, pool: &Term<'_>) -> bool {
    pool.is_face_by_face() && (*action != Action::Lowest || pool.has_known_size())
}

fn kept<'a>(pool: Term<'a>, selection: &'a Selection) -> Term<'a> {
    if selection.keeps.is_empty() { pool } else { Term::new(Kind::Keep(selection), vec![pool]) }
}

//! `/macro`: saves, lists and deletes rolls by name.

use super::complete::chosen_dice;
use super::question::PendingCommand;
use super::read::Vocabulary;
use super::scope::Scope;
use super::{Answer, App, Caller, Error, Lane};
use crate::bot::store::{self, Macro, Owner, Saved};
use crate::bot::view::complete::plain_value;
use crate::bot::view::failure::needs_server;
use crate::bot::view::{error, macros as view};
use crate::dice::cost::{Allowance, Cost};
use crate::dice::notation::{self, Dialect, Edition, Fork, Problem, Question};
use crate::dice::script::{self, Purpose, Script};

/// The most characters in a name.
pub const NAME_LIMIT: usize = 32;

/// A macro is read by its name, and as its text.
const CHECKING: Cost = Cost::nanos(2.0 * Cost::READING.as_nanos());
/// All the macros that are tried when one is deleted. Hundreds of ordinary ones fit.
const SEARCHING: Cost = Cost::nanos(5.0 * Cost::READING.as_nanos());

/// Why a macro cannot be rolled.
enum Flaw {
    /// The error marks its place in the macro's text.
    InText(notation::Error),
    ByName(notation::Error),
}

/// The options of `/macro save`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SaveRequest {
    pub name: String,
    pub dice: String,
    pub scope: Scope,
}

impl App {
    /// Saves a macro, provided that it can be rolled as things stand.
    pub async fn save_macro(&self, caller: &Caller, request: SaveRequest) -> Result<Answer, Error> {
        let SaveRequest { name, dice, scope } = request;
        let (owner, dialect, mut others) = self.editable_macros(caller, scope).await?;
        let name = free_name(&name)?;
        others.retain(|saved| saved.name != name || saved.owner != owner);
        let new =
            Macro { owner, name: name.clone(), text: dice, dialect, edition: Edition::CURRENT };
        let check = move || checked(new, others);
        let (new, script) = match self.queue.run(Lane::Dice, caller.user, CHECKING, check).await? {
            (new, Ok(script)) => (new, script),
            (_, Err(Flaw::ByName(error))) => return Err(error::reply(&error, "").into()),
            (new, Err(Flaw::InText(error))) => {
                let pending = PendingCommand::Save { name, scope };
                return Err(self.refusal(caller, &new.text, &error, pending).await);
            }
        };
        self.limits.settle(caller.user, store::kept(new.text.len()))?;
        match self.store.save_macro(&new).await? {
            Saved::Full => Err(view::full(owner).into()),
            saved => Ok(view::saved(&new, &script, saved).into()),
        }
    }

    /// Lists the macros of one scope, or all that the caller can use.
    pub async fn list_macros(
        &self,
        caller: &Caller,
        scope: Option<Scope>,
    ) -> Result<Answer, Error> {
        let owner = scope.map(|scope| owner(caller, scope)).transpose()?;
        let (_, mut macros) = self.store.vocabulary(caller.user, caller.server).await?;
        macros.retain(|saved| owner.is_none_or(|owner| saved.owner == owner));
        Ok(view::list(&macros).into())
    }

    /// Deletes a macro, and names the others that stop working without it.
    pub async fn delete_macro(
        &self,
        caller: &Caller,
        typed: &str,
        scope: Scope,
    ) -> Result<Answer, Error> {
        let (owner, dialect, macros) = self.editable_macros(caller, scope).await?;
        let typed = plain_value(typed);
        let name = notation::macro_name(typed);
        let (gone, rest): (Vec<_>, Vec<_>) = macros
            .iter()
            .cloned()
            .partition(|saved| Some(&saved.name) == name.as_ref() && saved.owner == owner);
        let gone = gone.first().ok_or_else(|| view::unknown(typed, owner))?;

        let (before, after) = (Vocabulary::new(dialect, macros), Vocabulary::new(dialect, rest));
        let search = move || broken(&before, &after);
        let broken = self.queue.run(Lane::Light, caller.user, SEARCHING, search).await?;
        self.store.delete_macro(owner, &gone.name).await?;
        Ok(view::deleted(gone, &Vec::from_iter(broken.iter().map(String::as_str))).into())
    }

    /// The owner of `scope` if the caller may change its macros, and what those macros can use.
    async fn editable_macros(
        &self,
        caller: &Caller,
        scope: Scope,
    ) -> Result<(Owner, Dialect, Vec<Macro>), Error> {
        let owner = owner(caller, scope)?;
        let (settings, mut macros) = self.store.vocabulary(caller.user, caller.server).await?;
        let is_gm = settings.gm_role.is_some_and(|role| caller.roles.contains(&role));
        if scope == Scope::Server && !caller.manager && !is_gm {
            return Err(view::not_allowed(settings.gm_role).into());
        }
        // A server's macro has to work for members who lack the caller's own.
        macros.retain(|saved| scope == Scope::Me || saved.owner == owner);
        Ok((owner, settings.dialect, macros))
    }
}

/// `new` as it would be saved, and what it then rolls beside the `others`.
fn checked(mut new: Macro, others: Vec<Macro>) -> (Macro, Result<Script, Flaw>) {
    let (without, allowance) =
        (Vocabulary::new(new.dialect, others.clone()), Allowance::of(Cost::READING));
    let reader = without.reader(Purpose::Roll);
    new.text = chosen_dice(&new.text, &reader, &allowance).trim().to_owned();
    let with = Vocabulary::new(new.dialect, [new.clone()].into_iter().chain(others));
    let by_name = with.reader(Purpose::Roll).read(&new.name);
    let loops =
        by_name.as_ref().is_err_and(|error| matches!(error.problem(), Problem::MacroCycle(_)));
    let script = match reader.read_within(&new.text, &allowance) {
        // `+3 dex` needs no dice of its own, since it is saved to be added to some.
        Err(error) if by_name.is_ok() && *error.problem() == Question::Fork(Fork::Dice).into() => {
            by_name.map_err(Flaw::ByName)
        }
        Err(error) if !loops => Err(Flaw::InText(error)),
        _ => by_name.map_err(Flaw::ByName),
    };
    (new, script)
}

/// The names of the macros that could be rolled `before`, and cannot `after`.
fn broken(before: &Vocabulary, after: &Vocabulary) -> Vec<String> {
    let allowance = Allowance::of(SEARCHING);
    let works = |words: &Vocabulary, name| {
        words.reader(Purpose::Roll).read_within(name, &allowance).is_ok()
    };
    let names = after.macros.iter().map(|saved| &saved.name);
    names.filter(|name| !works(after, name) && works(before, name)).cloned().collect()
}

fn owner(caller: &Caller, scope: Scope) -> Result<Owner, Error> {
    match scope {
        Scope::Me => Ok(Owner::User(caller.user)),
        Scope::Server => Ok(Owner::Server(caller.server.ok_or_else(needs_server)?)),
    }
}

/// `typed` as a name, unless the dice language has a use for it already.
fn free_name(typed: &str) -> Result<String, Error> {
    let name = notation::macro_name(typed).filter(|name| name.chars().count() <= NAME_LIMIT);
    let name = name.ok_or_else(|| view::bad_name(NAME_LIMIT))?;
    let unknown = script::parse(&name).is_err_and(|error| *error.problem() == Problem::UnknownWord);
    if unknown && !notation::is_notation_word(&name) {
        Ok(name)
    } else {
        Err(view::reserved(&name).into())
    }
}

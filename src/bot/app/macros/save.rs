//! `/macro save`: checks a macro, and stores it.

use super::Editable;
use crate::bot::app::complete::chosen_dice;
use crate::bot::app::question::PendingCommand;
use crate::bot::app::read::Vocabulary;
use crate::bot::app::{Answer, App, Caller, Error, Lane};
use crate::bot::language::Language;
use crate::bot::macros;
use crate::bot::reply::{Audience, Reply, Scope};
use crate::bot::store::{self, Saved};
use crate::bot::view::{error, macros as view};
use crate::dice::cost::{Allowance, Cost};
use crate::dice::notation::{self, Dialect, Edition, Macro, Problem};
use crate::dice::script::{Purpose, Script};

/// A macro's text is read as the macro, and perhaps as a roll of its own.
const CHECKING: Cost = Cost::nanos(2.0 * Cost::READING.as_nanos());

/// The options of `/macro save`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SaveRequest {
    /// With any parameters.
    pub name: String,
    /// Without them, a form opens.
    pub dice: Option<String>,
    pub scope: Option<Scope>,
}

/// A macro that cannot be rolled.
pub(super) struct Flaw {
    /// The text in which `error` marks its place.
    pub text: String,
    pub error: notation::Error,
}

impl App {
    /// Saves a macro, provided that it can be rolled as things stand.
    pub async fn save_macro(&self, caller: &Caller, request: SaveRequest) -> Result<Answer, Error> {
        let SaveRequest { name, dice, scope } = request;
        let editable = self.editable_macros(caller, scope).await?;
        let scope = editable.scope;
        let Some(dice) = dice else { return editable.form(&name, scope) };
        let new = editable.new_macro(&name, dice, editable.dialect)?;
        let (name, has_parameters) = (new.name.clone(), !new.parameters.is_empty());
        match self.check_and_save(caller, &editable, new).await? {
            Ok(saved) => Ok(saved.into()),
            // A reading has values in place of the parameters, so no button may save it.
            Err(flaw) if has_parameters => Err(error::reply(&flaw.error, &flaw.text).into()),
            Err(Flaw { text, error }) => {
                Err(self.refusal(caller, &text, &error, PendingCommand::Save { name, scope }).await)
            }
        }
    }

    /// The reply to `new` once it is saved, or else its flaw.
    pub(super) async fn check_and_save(
        &self,
        caller: &Caller,
        editable: &Editable,
        new: Macro,
    ) -> Result<Result<Reply, Flaw>, Error> {
        let (owner, others) = (editable.owner, editable.without(&new.name));
        let language = self.language(caller, Audience::Caller);
        let check = move || checked(new, others, language);
        let (new, script) = match self.queue.run(Lane::Dice, caller.user, CHECKING, check).await? {
            Ok(checked) => checked,
            Err(flaw) => return Ok(Err(flaw)),
        };
        self.limits.settle(caller.user, cost_of(&new))?;
        match self.store.save_macros(owner, std::slice::from_ref(&new)).await? {
            Saved::Full => Err(view::full(owner).into()),
            how => Ok(Ok(view::saved(owner, &new, script.as_ref(), how))),
        }
    }
}

impl Editable {
    /// A macro that was typed just now.
    pub(super) fn new_macro(
        &self,
        typed: &str,
        text: String,
        dialect: Dialect,
    ) -> Result<Macro, Reply> {
        let (name, parameters) = macros::signature(typed).map_err(view::bad_name)?;
        Ok(Macro { name, parameters, text, dialect, edition: Edition::CURRENT })
    }
}

/// The room that `saved` takes in the store.
pub(super) fn cost_of(saved: &Macro) -> Cost {
    store::kept(saved.parameters.len() + saved.text.len())
}

/// `new` as it would be saved, and what it then rolls beside the `others`, if it needs no arguments.
fn checked(
    mut new: Macro,
    mut others: Vocabulary,
    language: Language,
) -> Result<(Macro, Option<Script>), Flaw> {
    let allowance = Allowance::of(Cost::READING);
    others.dialect = new.dialect;
    new.text = chosen_dice(&new.text, &others.reader(Purpose::Roll), &allowance, language)
        .trim()
        .to_owned();
    others.macros.insert(0, new.clone());
    let reader = others.reader(Purpose::Roll);
    let error = match reader.read_macro(&new, &Allowance::of(Cost::READING)) {
        Ok(script) => return Ok((new, script)),
        // In a macro `stealth +5` names another. As a roll, it asks which dice are meant.
        Err(error) if *error.problem() == Problem::UnknownWord && new.parameters.is_empty() => {
            reader.read_within(&new.text, &allowance).err().unwrap_or(error)
        }
        Err(error) => error,
    };
    Err(Flaw { text: new.text, error })
}

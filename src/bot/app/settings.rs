//! `/settings`: shows a server's settings to its managers, and changes those that they name.

use super::{Answer, App, Caller, Error};
use crate::bot::language::Language;
use crate::bot::store::Settings;
use crate::bot::view::failure::needs_server;
use crate::bot::view::settings as view;
use crate::dice::notation::Dialect;

/// A century.
const MOST_DAYS: u32 = 36_500;

/// The options of `/settings`. What is left out stays as it is.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct SettingsRequest {
    /// `@everyone`, whose id is the server's, clears it.
    pub gm_role: Option<u64>,
    pub dialect: Option<Dialect>,
    /// 0 clears it.
    pub keep_days: Option<i64>,
    /// `Some(None)` clears it.
    pub language: Option<Option<Language>>,
}

impl App {
    /// Applies all of `request` or none of it, and shows the result.
    pub async fn settings(
        &self,
        caller: &Caller,
        request: SettingsRequest,
    ) -> Result<Answer, Error> {
        let server = caller.server.ok_or_else(needs_server)?;
        if !caller.manager {
            return Err(view::managers_only().into());
        }
        if request == SettingsRequest::default() {
            return Ok(view::current(&self.store.settings(Some(server)).await?).into());
        }
        let in_range = |days: i64| u32::try_from(days).ok().filter(|&days| days <= MOST_DAYS);
        let days = request.keep_days.map(|days| in_range(days).ok_or(MOST_DAYS));
        let days = days.transpose().map_err(view::days_out_of_range)?;

        let change = |settings: &mut Settings| {
            if let Some(role) = request.gm_role {
                settings.gm_role = (role != server).then_some(role);
            }
            if let Some(dialect) = request.dialect {
                settings.dialect = dialect;
            }
            if let Some(days) = days {
                settings.keep_days = (days > 0).then_some(days);
            }
            settings.language = request.language.unwrap_or(settings.language);
        };
        let saved = self.store.configure(server, change).await?;
        self.note_language(server, saved.language).await;
        Ok(view::saved(&saved).into())
    }
}

//! `/settings`: what is set in a server, and what each setting means there.

use super::number::{count, thousands};
use crate::bot::reply::{Piece, Reply, Text};
use crate::bot::store::Settings;

/// The settings as they stand.
pub fn current(settings: &Settings) -> Reply {
    list("Server settings", settings)
}

/// The settings after a change.
pub fn saved(settings: &Settings) -> Reply {
    list("Settings saved", settings)
}

fn list(title: &str, settings: &Settings) -> Reply {
    let setting = |name: &str| Text::new().code(name).plain(" ");
    let gm_role = match settings.gm_role {
        Some(role) => Text::new()
            .with(Piece::Role(role))
            .plain(". This role may start game sessions and change server macros."),
        None => "not set. Anyone may start a game session.".into(),
    };
    let keep_days = match settings.keep_days {
        Some(days) => Text::new()
            .strong(count(days, "day"))
            .plain(". Older rolls are erased for good, within the hour."),
        None => "not set. Rolls are kept until someone erases them.".into(),
    };
    Reply::private(Text::new().strong(title))
        .line(setting("gm_role").then(gm_role))
        .line(setting("dialect").plain(settings.dialect.name()))
        .line(setting("keep_days").then(keep_days))
        .footer("To clear one: gm_role @everyone, dialect standard, keep_days 0.")
}

/// The caller is not a manager.
pub fn managers_only() -> Reply {
    Reply::private("Server settings need the Manage Server permission.")
}

/// `keep_days` is not from 0 to `most`.
pub fn days_out_of_range(most: u32) -> Reply {
    let range = format!(" must be from 1 to {}, or 0 for no limit.", thousands(u64::from(most)));
    Reply::private(Text::new().code("keep_days").plain(range))
}

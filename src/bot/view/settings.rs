//! `/settings`: what is set in a server, and what each setting means there.

use crate::bot::reply::Reply;
use crate::bot::store::Settings;
use crate::bot::text::{Piece, Text, clean, code, say, strong};

/// The settings as they stand.
pub fn current(settings: &Settings) -> Reply {
    list(say!("settings-title"), settings)
}

/// The settings after a change.
pub fn saved(settings: &Settings) -> Reply {
    list(say!("settings-saved"), settings)
}

fn list(title: Text, settings: &Settings) -> Reply {
    let gm_role = match settings.gm_role {
        Some(role) => say!("settings-gm-role", role = Piece::Role(role)),
        None => say!("settings-no-gm-role"),
    };
    let keep_days = match settings.keep_days {
        Some(days) => say!("settings-keep-days", days),
        None => say!("settings-no-keep-days"),
    };
    let language = match settings.language {
        Some(it) => {
            say!("settings-language", name = clean::one_line(&say!("language-name").bare(it)))
        }
        None => say!("settings-no-language"),
    };
    Reply::private(strong(title))
        .line(gm_role)
        .line(code("dialect").then(" ").then(settings.dialect.name()))
        .line(keep_days)
        .line(language)
        .footer(say!(
            "settings-clearing",
            values = "gm_role @everyone, dialect standard, keep_days 0, language auto"
        ))
}

/// The caller is not a manager.
pub fn managers_only() -> Reply {
    Reply::private(say!("settings-managers-only"))
}

/// `keep_days` is not from 0 to `most`.
pub fn days_out_of_range(most: u32) -> Reply {
    Reply::private(say!("settings-days-out-of-range", most))
}

//! The written pages of `/help`. A test rolls every example that opens one of their lines.

use crate::bot::text::{Text, code, say};
use crate::dice::notation::vocabulary::{Trust, VOCABULARY};

pub struct Page {
    /// The topic that opens it.
    pub name: &'static str,
    /// Other topics that open it.
    pub also: &'static [&'static str],
    pub title: fn() -> Text,
    pub text: fn() -> Text,
}

impl Page {
    pub fn is_called(&self, topic: &str) -> bool {
        self.name == topic || self.also.contains(&topic)
    }
}

/// The examples of the rule words that are trusted so far.
fn examples(trust: Trust) -> Text {
    let trusted = VOCABULARY.iter().filter(|entry| entry.trust == trust);
    Text::list(trusted.filter_map(|entry| entry.example.map(code)))
}

/// The first is shown when no topic is given.
pub const PAGES: &[Page] = &[
    Page {
        name: "start",
        also: &["help", "intro", "basics"],
        title: || say!("help-start-title"),
        text: || say!("help-start"),
    },
    Page {
        name: "notation",
        also: &[
            "dice",
            "syntax",
            "math",
            "advantage",
            "disadvantage",
            "adv",
            "dis",
            "repeat",
            "tags",
        ],
        title: || say!("help-notation-title"),
        text: || say!("help-notation"),
    },
    Page {
        name: "words",
        also: &["label", "labels", "comment", "comments"],
        title: || say!("help-words-title"),
        text: || {
            say!(
                "help-words",
                obeyed = examples(Trust::Read),
                suggested = examples(Trust::Offer),
                noted = examples(Trust::Hint)
            )
        },
    },
    Page {
        name: "modifiers",
        also: &["keep", "drop", "reroll", "explode", "exploding", "ace"],
        title: || say!("help-modifiers-title"),
        text: || say!("help-modifiers"),
    },
    Page {
        name: "tests",
        also: &["test", "success", "successes", "target", "dc", "count"],
        title: || say!("help-tests-title"),
        text: || say!("help-tests"),
    },
    Page {
        name: "rules",
        also: &["rule", "let", "crit", "crits", "critical", "outcomes", "table", "tables"],
        title: || say!("help-rules-title"),
        text: || say!("help-rules"),
    },
    Page {
        name: "pools",
        also: &["pool", "functions", "sets"],
        title: || say!("help-pools-title"),
        text: || say!("help-pools"),
    },
    Page {
        name: "commands",
        also: &["command", "odds", "history", "export"],
        title: || say!("help-commands-title"),
        text: || say!("help-commands"),
    },
    Page {
        name: "change",
        also: &["push", "last", "inspiration", "bless", "follow-up"],
        title: || say!("help-change-title"),
        text: || say!("help-change"),
    },
    Page {
        name: "group",
        also: &["initiative", "init", "character", "characters"],
        title: || say!("help-group-title"),
        text: || say!("help-group"),
    },
    Page {
        name: "campaign",
        also: &["campaigns", "threads", "forum", "play by post", "search", "publish"],
        title: || say!("help-campaign-title"),
        text: || say!("help-campaign"),
    },
    Page {
        name: "macros",
        also: &["macro", "save", "saved", "house rule", "house rules", "homebrew"],
        title: || say!("help-macros-title"),
        text: || say!("help-macros"),
    },
    Page {
        name: "hidden",
        also: &["secret", "private", "gm", "blind", "whisper"],
        title: || say!("help-hidden-title"),
        text: || say!("help-hidden"),
    },
    Page {
        name: "fairness",
        also: &["fair", "luck", "bias", "proof", "session", "verify"],
        title: || say!("help-fairness-title"),
        text: || say!("help-fairness"),
    },
    Page {
        name: "dialects",
        also: &["dialect", "roll20", "foundry", "avrae", "dice maiden", "dicemaiden"],
        title: || say!("help-dialects-title"),
        text: || say!("help-dialects"),
    },
    Page {
        name: "privacy",
        also: &["data", "forget", "delete"],
        title: || say!("help-privacy-title"),
        text: || say!("help-privacy"),
    },
];

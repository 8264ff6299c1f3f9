//! The registered commands. Like Discord's client, this sends only what they allow.

use std::collections::HashSet;
use std::sync::Arc;

use serde_json::{Value, json};

use super::{items, length, person, require};

/// Kinds of option, by Discord's numbers.
const SUBCOMMAND: u64 = 1;
const STRING: u64 = 3;
const INTEGER: u64 = 4;
const BOOLEAN: u64 = 5;
const USER: u64 = 6;
const ROLE: u64 = 8;
const ATTACHMENT: u64 = 11;

/// As Discord's OpenAPI file lists them.
const LOCALES: &str = "ar bg cs da de el en-GB en-US es-419 es-ES fi fr he hi hr hu id it ja ko lt \
    nl no pl pt-BR ro ru sv-SE th tr uk vi zh-CN zh-TW";

#[derive(Clone, Default)]
pub struct Commands(Arc<Value>);

impl Commands {
    /// Accepts a list of definitions, or names the rule that it breaks.
    pub(super) fn register(definitions: Value) -> Result<Self, String> {
        check_all(items(&definitions), 100)?;
        Ok(Self(Arc::new(definitions)))
    }

    pub fn all(&self) -> &[Value] {
        items(&self.0)
    }

    /// The `data` of an interaction that runs `command` in the kind of place numbered `context`.
    #[track_caller]
    pub fn invocation(&self, command: &str, typed: &[(&str, &str)], context: u8) -> Value {
        let (top, options) = self.find(command);
        assert!(
            items(&top["contexts"]).contains(&context.into()),
            "/{command} is not offered here"
        );
        for option in options.iter().filter(|option| option["required"] == true) {
            assert!(
                typed.iter().any(|(name, _)| option["name"] == *name),
                "{} is required",
                option["name"]
            );
        }
        let mut resolved = json!({});
        let mut filled = Vec::new();
        for (name, text) in typed {
            let option = named(options, name);
            let value = value(option, text, &mut resolved);
            filled.push(json!({ "name": name, "type": option["type"], "value": value }));
        }
        data(command, filled.into(), resolved)
    }

    /// The `data` of an interaction that asks for autocomplete.
    #[track_caller]
    pub fn typing(&self, command: &str, name: &str, typed: &str) -> Value {
        let option = named(self.find(command).1, name);
        assert_eq!(option["autocomplete"], true, "{name} has no autocomplete");
        let focused =
            json!([{ "name": name, "type": option["type"], "value": typed, "focused": true }]);
        data(command, focused, json!({}))
    }

    /// The top-level command, and the options of the one that is run.
    #[track_caller]
    fn find(&self, command: &str) -> (&Value, &[Value]) {
        let (top, run) = match command.split_once(' ') {
            Some((top, sub)) => {
                (named(self.all(), top), named(items(&named(self.all(), top)["options"]), sub))
            }
            None => (named(self.all(), command), named(self.all(), command)),
        };
        let options = items(&run["options"]);
        assert!(
            options.iter().all(|option| option["type"] != SUBCOMMAND),
            "/{command} needs a subcommand"
        );
        (top, options)
    }
}

#[track_caller]
fn named<'a>(list: &'a [Value], name: &str) -> &'a Value {
    let found = list.iter().find(|item| item["name"] == name);
    let names: Vec<_> = list.iter().filter_map(|item| item["name"].as_str()).collect();
    assert!(found.is_some(), "`{name}` is not registered; there are {names:?}");
    found.unwrap()
}

fn data(command: &str, options: Value, resolved: Value) -> Value {
    let (name, options) = match command.split_once(' ') {
        Some((top, sub)) => (top, json!([{ "name": sub, "type": SUBCOMMAND, "options": options }])),
        None => (command, options),
    };
    json!({ "id": "1", "type": 1, "name": name, "options": options, "resolved": resolved })
}

#[track_caller]
fn value(option: &Value, text: &str, resolved: &mut Value) -> Value {
    let choices = items(&option["choices"]);
    if !choices.is_empty() {
        return named(choices, text)["value"].clone();
    }
    let allowed = |number: f64, min: &str, max: &str, most: f64| {
        let range = option[min].as_f64().unwrap_or(-most)..=option[max].as_f64().unwrap_or(most);
        assert!(range.contains(&number), "Discord would not send this {}", option["name"]);
    };
    match option["type"].as_u64().unwrap() {
        STRING => allowed(text.chars().count() as f64, "min_length", "max_length", 6000.0),
        INTEGER => {
            let number: i64 = text.parse().unwrap();
            allowed(number as f64, "min_value", "max_value", 2f64.powi(53));
            return number.into();
        }
        BOOLEAN => return text.parse::<bool>().unwrap().into(),
        ATTACHMENT => {
            let file: Value = serde_json::from_str(text).expect("see `Discord::attach`");
            resolved["attachments"][file["id"].as_str().unwrap()] = file.clone();
            return file["id"].clone();
        }
        USER => resolved["users"][text] = person(text.parse().unwrap()),
        ROLE => {
            resolved["roles"][text] = json!({
                "id": text, "name": format!("role{text}"), "permissions": "0", "position": 1,
                "color": 0, "colors": { "primary_color": 0 }, "hoist": false, "managed": false,
            });
        }
        other => panic!("the stand-in has no options of type {other}"),
    }
    text.into()
}

/// Commands, subcommands and options all follow the same rules.
fn check_all(list: &[Value], most: usize) -> Result<(), String> {
    require(list.len() <= most, "too many commands or options")?;
    let names: HashSet<_> = list.iter().map(|item| item["name"].as_str()).collect();
    require(names.len() == list.len(), "a name is repeated")?;
    require(list.is_sorted_by_key(|item| item["required"] != true), "required options come first")?;
    list.iter().try_for_each(|item| check(item).map_err(|rule| format!("{}: {rule}", item["name"])))
}

fn check(item: &Value) -> Result<(), String> {
    let is_allowed = |c: char| c.is_lowercase() || c.is_numeric() || c == '-' || c == '_';
    let name = item["name"].as_str().unwrap_or_default();
    require(
        (1..=32).contains(&name.len()) && name.chars().all(is_allowed),
        "a name has 1 to 32 small letters",
    )?;
    require(
        (1..=100).contains(&length(&item["description"])),
        "a description has 1 to 100 characters",
    )?;
    for (locale, description) in item["description_localizations"].as_object().into_iter().flatten()
    {
        require(LOCALES.split(' ').any(|known| known == locale), "there is no such locale")?;
        require((1..=100).contains(&length(description)), "a translation has 1 to 100 characters")?;
    }
    let choices = items(&item["choices"]);
    require(choices.is_empty() || item["autocomplete"] != true, "choices exclude autocomplete")?;
    super::limits::choices(choices)?;
    check_all(items(&item["options"]), 25)
}

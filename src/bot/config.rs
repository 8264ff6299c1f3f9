//! The host's configuration: an optional TOML file, overridden by the environment.
//!
//! Every value is checked on loading, and an error names the key or variable but quotes no secret.

use std::fmt::{self, Display};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use figment::Figment;
use figment::providers::Serialized;
use reqwest::Url;
use secrecy::SecretString;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};
use toml::Value;

const DEFAULT_FILE: &str = "config.toml";

const TEXT: &str = "text in quotes";
const CREDENTIAL: &str = "one line of ASCII text";

/// Each key of the file, the variable that overrides it, and what its value must be.
const KEYS: [(&str, &str, &str); 8] = [
    ("discord_token", "DISCORD_TOKEN", CREDENTIAL),
    ("database_url", "DATABASE_URL", TEXT),
    ("discord_api_url", "DISCORD_API_URL", "a URL such as http://127.0.0.1:9000"),
    ("shards", "ODDSMITH_SHARDS", "a range below the total, such as 0-3/8, or one shard: 2/8"),
    ("http_listen", "ODDSMITH_HTTP_LISTEN", "an IP address and a port, such as 127.0.0.1:8080"),
    ("api_key", "ODDSMITH_API_KEY", CREDENTIAL),
    ("rate_limit", "ODDSMITH_RATE_LIMIT", "a whole number of commands a minute, or 0"),
    ("log", "RUST_LOG", TEXT),
];

const DEFAULTS: [(&str, &str); 3] =
    [("database_url", "sqlite://oddsmith.db"), ("rate_limit", "60"), ("log", "info")];

/// Everything that a host can set.
#[derive(Debug, Deserialize)]
pub struct Config {
    #[serde(default, deserialize_with = "credential")]
    pub discord_token: Option<SecretString>,
    /// May hold a password.
    pub database_url: SecretString,
    #[serde(default, deserialize_with = "web_address")]
    pub discord_api_url: Option<Url>,
    /// `None` runs as many shards as Discord recommends.
    pub shards: Option<Shards>,
    pub http_listen: Option<SocketAddr>,
    #[serde(default, deserialize_with = "credential")]
    pub api_key: Option<SecretString>,
    /// Requests a minute for each user or key; 0 means no limit.
    pub rate_limit: u32,
    pub log: String,
}

/// The shards of one process: `first` to `last`, both included, out of `total`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Shards {
    pub first: u32,
    pub last: u32,
    pub total: u32,
}

/// A configuration that cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot read {0}: {1}")]
    Unreadable(PathBuf, io::Error),
    #[error("line {0} of the configuration file is not valid TOML: {1}")]
    Syntax(usize, String),
    #[error("unknown configuration key `{0}`; the keys are {keys}", keys = KEYS.map(|(key, ..)| key).join(", "))]
    UnknownKey(String),
    #[error("`{0}` must be {1}")]
    Invalid(&'static str, &'static str),
}

impl Config {
    /// Reads `file`, or `config.toml` if there is one, and then the environment.
    pub fn load(file: Option<&Path>) -> Result<Self, Error> {
        let path = file.unwrap_or(Path::new(DEFAULT_FILE));
        let text = match fs::read_to_string(path) {
            Err(error) if file.is_none() && error.kind() == io::ErrorKind::NotFound => {
                String::new()
            }
            read => read.map_err(|error| Error::Unreadable(path.to_owned(), error))?,
        };
        Self::parse(&text, |name| Some(env::var_os(name)?.to_string_lossy().into_owned()))
    }

    fn parse(file: &str, environment: impl Fn(&str) -> Option<String>) -> Result<Self, Error> {
        // The parser's own message quotes the line, which may hold the token.
        let table: toml::Table = file.parse().map_err(|error: toml::de::Error| {
            let before = error.span().and_then(|span| file.get(..span.start)).unwrap_or_default();
            Error::Syntax(before.matches('\n').count() + 1, error.message().to_owned())
        })?;
        if let Some(unknown) = table.keys().find(|key| KEYS.iter().all(|known| known.0 != *key)) {
            return Err(Error::UnknownKey(unknown.clone()));
        }
        let variables =
            layer(KEYS.iter().filter_map(|&(key, name, _)| Some((key, environment(name)?.into()))));
        let layers = Figment::from(layer(DEFAULTS.map(|(key, value)| (key, value.into()))))
            .merge(layer(table))
            .merge(variables.clone());
        // figment's own message quotes the value.
        layers.extract_lossy().map_err(|error| {
            match KEYS.iter().find(|(key, ..)| error.path.iter().any(|step| step == key)) {
                Some(&(key, name, wanted)) if variables.value.contains_key(key) => {
                    Error::Invalid(name, wanted)
                }
                Some(&(key, _, wanted)) => Error::Invalid(key, wanted),
                None => Error::Invalid(DEFAULT_FILE, "like config.example.toml"),
            }
        })
    }
}

/// `settings` without the empty ones, since container tools pass unset variables that way. Numbers
/// become text, as a variable's are.
fn layer(
    settings: impl IntoIterator<Item = (impl Into<String>, Value)>,
) -> Serialized<toml::Table> {
    let as_text = |value| match value {
        Value::String(text) => Value::from(text.trim()),
        Value::Integer(number) => number.to_string().into(),
        other => other,
    };
    let settings = settings.into_iter().map(|(key, value)| (key.into(), as_text(value)));
    Serialized::defaults(settings.filter(|(_, value)| value.as_str() != Some("")).collect())
}

fn credential<'de, D: Deserializer<'de>>(value: D) -> Result<Option<SecretString>, D::Error> {
    let text = String::deserialize(value)?;
    let is_printable = text.bytes().all(|byte| matches!(byte, b' '..=b'~'));
    is_printable.then(|| Some(text.into())).ok_or_else(|| D::Error::custom("unprintable"))
}

fn web_address<'de, D: Deserializer<'de>>(value: D) -> Result<Option<Url>, D::Error> {
    let url = String::deserialize(value)?.parse::<Url>().ok();
    let url = url.filter(|url| matches!(url.scheme(), "http" | "https"));
    url.map(Some).ok_or_else(|| D::Error::custom("not a web address"))
}

impl Shards {
    /// How many shards this process runs.
    pub fn count(self) -> u32 {
        self.last - self.first + 1
    }
}

impl TryFrom<String> for Shards {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let (range, total) = text.split_once('/').ok_or("no total")?;
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        let number = |text: &str| text.trim().parse::<u32>().map_err(|_| "not a number");
        let (first, last, total) = (number(first)?, number(last)?, number(total)?);
        (first <= last && last < total).then_some(Self { first, last, total }).ok_or("out of order")
    }
}

impl Display for Shards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}/{}", self.first, self.last, self.total)
    }
}

#[cfg(test)]
mod tests {
    use secrecy::ExposeSecret;

    use super::*;

    const EXAMPLE: &str = include_str!("../../config.example.toml");

    fn read(file: &str, variables: &[(&str, &str)]) -> Result<Config, Error> {
        let variable = |name: &str| variables.iter().find(|(known, _)| *known == name);
        Config::parse(file, |name| variable(name).map(|(_, value)| value.to_string()))
    }

    fn refusal(file: &str, variables: &[(&str, &str)]) -> String {
        read(file, variables).unwrap_err().to_string()
    }

    #[test]
    fn the_example_as_it_stands_holds_the_defaults() {
        let (example, default) = (read(EXAMPLE, &[]).unwrap(), read("", &[]).unwrap());
        assert_eq!(format!("{example:?}"), format!("{default:?}"));
        assert_eq!(example.database_url.expose_secret(), default.database_url.expose_secret());
    }

    #[test]
    fn the_example_shows_every_key_and_variable_with_a_valid_value() {
        let uncommented = KEYS.iter().fold(EXAMPLE.to_owned(), |text, (key, ..)| {
            text.replace(&format!("# {key} ="), &format!("{key} ="))
        });
        assert_eq!(uncommented.parse::<toml::Table>().unwrap().len(), KEYS.len());
        assert!(KEYS.iter().all(|(_, variable, _)| EXAMPLE.contains(variable)));
        let shards = read(&uncommented, &[]).unwrap().shards;
        assert_eq!(shards, Some(Shards { first: 0, last: 3, total: 8 }));
    }

    #[test]
    fn the_environment_overrides_the_file_unless_it_is_empty() {
        let limit = |value| read("rate_limit = 5", &[("ODDSMITH_RATE_LIMIT", value)]).unwrap();
        assert_eq!([limit("0").rate_limit, limit("").rate_limit], [0, 5]);
    }

    #[test]
    fn a_value_that_looks_like_another_type_is_still_its_text() {
        let key = |file, variables| read(file, variables).unwrap().api_key.unwrap();
        assert_eq!(key("api_key = 12345", &[]).expose_secret(), "12345");
        for text in ["007", "true", "[a]", "1e3"] {
            assert_eq!(
                read("", &[("ODDSMITH_API_KEY", text)]).unwrap().api_key.unwrap().expose_secret(),
                text
            );
        }
        assert_eq!(read("rate_limit = ' 7 '", &[]).unwrap().rate_limit, 7);
    }

    #[test]
    fn mistakes_are_named() {
        assert!(refusal("rate_limt = 5", &[]).contains("`rate_limt`"));
        assert!(refusal("[discord]\ntoken = 'x'", &[]).contains("`discord`"));
        assert!(refusal("rate_limit = -1", &[]).contains("`rate_limit`"));
        assert!(refusal("rate_limit = 1.5", &[]).contains("`rate_limit`"));
        assert!(refusal("api_key = true", &[]).contains("`api_key`"));
        assert!(refusal("discord_api_url = 'localhost:9000'", &[]).contains("`discord_api_url`"));
        assert!(refusal("", &[("ODDSMITH_HTTP_LISTEN", "8080")]).contains("ODDSMITH_HTTP_LISTEN"));
    }

    #[test]
    fn secrets_stay_out_of_errors_and_debug_output() {
        let syntax = refusal("log = 'info'\ndiscord_token = hunter2", &[]);
        assert!(syntax.starts_with("line 2 ") && !syntax.contains("hunter2"), "{syntax}");
        assert!(!refusal("", &[("DISCORD_TOKEN", "hunter2\nx")]).contains("hunter2"));
        let file = "discord_token = 'hunter2'\napi_key = 'hunter2'\ndatabase_url = 'hunter2'";
        assert!(!format!("{:?}", read(file, &[]).unwrap()).contains("hunter2"));
    }

    #[test]
    fn shards_lie_below_their_total() {
        assert_eq!("2/8".to_owned().try_into(), Ok(Shards { first: 2, last: 2, total: 8 }));
        for wrong in ["8/8", "0-8/8", "3-2/8", "0/0", "0-3", "-1/8", "a/b", "0-1-2/8"] {
            assert!(Shards::try_from(wrong.to_owned()).is_err(), "{wrong}");
        }
    }
}

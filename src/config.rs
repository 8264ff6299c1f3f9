//! The host's configuration: an optional TOML file, overridden by the environment.
//!
//! Every value is checked on loading, and an error names the key or variable but quotes no secret.

use std::fmt::{self, Display};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::{env, fs, io};

use reqwest::Url;
use secrecy::SecretString;

const DEFAULT_FILE: &str = "config.toml";

/// Each key of the file, and the variable that overrides it.
const KEYS: [(&str, &str); 8] = [
    ("discord_token", "DISCORD_TOKEN"),
    ("database_url", "DATABASE_URL"),
    ("discord_api_url", "DISCORD_API_URL"),
    ("shards", "ODDSMITH_SHARDS"),
    ("http_listen", "ODDSMITH_HTTP_LISTEN"),
    ("api_key", "ODDSMITH_API_KEY"),
    ("rate_limit", "ODDSMITH_RATE_LIMIT"),
    ("log", "RUST_LOG"),
];

/// Everything that a host can set.
#[derive(Debug)]
pub struct Config {
    pub discord_token: Option<SecretString>,
    /// May hold a password.
    pub database_url: SecretString,
    pub discord_api_url: Option<Url>,
    /// `None` runs as many shards as Discord recommends.
    pub shards: Option<Shards>,
    pub http_listen: Option<SocketAddr>,
    pub api_key: Option<SecretString>,
    /// Requests a minute for each user or key; 0 means no limit.
    pub rate_limit: u32,
    pub log: String,
}

/// The shards of one process: `first` to `last`, both included, out of `total`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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
    #[error("unknown configuration key `{0}`; the keys are {keys}", keys = KEYS.map(|(key, _)| key).join(", "))]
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
        let table = read_table(file)?;
        let [token, database, api_url, shards, listen, key, rate, log] = KEYS.map(|(key, name)| {
            Setting::new(name, environment(name))
                .or_else(|| Setting::new(key, table.get(key).and_then(scalar)))
        });
        let secret = |setting: Setting| SecretString::from(setting.text);
        let is_web = |url: &Url| matches!(url.scheme(), "http" | "https");
        let is_printable = |text: &String| text.bytes().all(|byte| matches!(byte, b' '..=b'~'));
        let credential = |setting| {
            let text = parse_if(setting, is_printable, "one line of ASCII text")?;
            Ok(text.map(SecretString::from))
        };
        Ok(Self {
            discord_token: credential(token)?,
            database_url: database.map_or_else(|| "sqlite://oddsmith.db".into(), secret),
            discord_api_url: parse_if(api_url, is_web, "a URL such as http://127.0.0.1:9000")?,
            shards: parse(shards, "a range below the total, such as 0-3/8, or one shard: 2/8")?,
            http_listen: parse(listen, "an IP address and a port, such as 127.0.0.1:8080")?,
            api_key: credential(key)?,
            rate_limit: parse(rate, "a whole number of commands a minute, or 0")?.unwrap_or(60),
            log: log.map_or_else(|| "info".into(), |setting| setting.text),
        })
    }
}

/// The file's entries, each under a known key and with a value that is text or a number.
fn read_table(file: &str) -> Result<toml::Table, Error> {
    // The parser's own message quotes the line, which may hold the token.
    let table: toml::Table = file.parse().map_err(|error: toml::de::Error| {
        let before = error.span().and_then(|span| file.get(..span.start)).unwrap_or_default();
        Error::Syntax(before.matches('\n').count() + 1, error.message().to_owned())
    })?;
    for (written, value) in &table {
        let known = KEYS.iter().find(|(key, _)| key == written);
        let (key, _) = known.ok_or_else(|| Error::UnknownKey(written.clone()))?;
        scalar(value).ok_or(Error::Invalid(key, "text in quotes or a whole number"))?;
    }
    Ok(table)
}

fn scalar(value: &toml::Value) -> Option<String> {
    value.as_str().map(str::to_owned).or_else(|| Some(value.as_integer()?.to_string()))
}

/// A value as the host wrote it, under the name they used.
struct Setting {
    name: &'static str,
    text: String,
}

impl Setting {
    /// An empty value counts as none, since container tools pass unset variables that way.
    fn new(name: &'static str, text: Option<String>) -> Option<Self> {
        let text = text?.trim().to_owned();
        (!text.is_empty()).then_some(Self { name, text })
    }
}

fn parse<T: FromStr>(setting: Option<Setting>, wanted: &'static str) -> Result<Option<T>, Error> {
    parse_if(setting, |_| true, wanted)
}

fn parse_if<T: FromStr>(
    setting: Option<Setting>,
    is_valid: impl FnOnce(&T) -> bool,
    wanted: &'static str,
) -> Result<Option<T>, Error> {
    let Some(Setting { name, text }) = setting else { return Ok(None) };
    text.parse().ok().filter(is_valid).map(Some).ok_or(Error::Invalid(name, wanted))
}

impl Shards {
    /// How many shards this process runs.
    pub fn count(self) -> u32 {
        self.last - self.first + 1
    }
}

impl FromStr for Shards {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (range, total) = text.split_once('/').ok_or(())?;
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        let number = |text: &str| text.trim().parse::<u32>().map_err(drop);
        let (first, last, total) = (number(first)?, number(last)?, number(total)?);
        if first <= last && last < total { Ok(Self { first, last, total }) } else { Err(()) }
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

    const EXAMPLE: &str = include_str!("../config.example.toml");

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
        let uncommented = KEYS.iter().fold(EXAMPLE.to_owned(), |text, (key, _)| {
            text.replace(&format!("# {key} ="), &format!("{key} ="))
        });
        assert_eq!(read_table(&uncommented).unwrap().len(), KEYS.len());
        assert!(KEYS.iter().all(|(_, variable)| EXAMPLE.contains(variable)));
        let shards = read(&uncommented, &[]).unwrap().shards;
        assert_eq!(shards, Some(Shards { first: 0, last: 3, total: 8 }));
    }

    #[test]
    fn the_environment_overrides_the_file_unless_it_is_empty() {
        let limit = |value| read("rate_limit = 5", &[("ODDSMITH_RATE_LIMIT", value)]).unwrap();
        assert_eq!([limit("0").rate_limit, limit("").rate_limit], [0, 5]);
    }

    #[test]
    fn mistakes_are_named() {
        assert!(refusal("rate_limt = 5", &[]).contains("`rate_limt`"));
        assert!(refusal("[discord]\ntoken = 'x'", &[]).contains("`discord`"));
        assert!(refusal("rate_limit = -1", &[]).contains("`rate_limit`"));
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
        assert_eq!("2/8".parse(), Ok(Shards { first: 2, last: 2, total: 8 }));
        for wrong in ["8/8", "0-8/8", "3-2/8", "0/0", "0-3", "-1/8", "a/b", "0-1-2/8"] {
            assert_eq!(wrong.parse::<Shards>(), Err(()), "{wrong}");
        }
    }
}

//! The body of `POST /stat/dice`. It is understood whole, or refused with the field named.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::Error;

/// Each field's name, then its other names.
const SIDES: &[&str] = &["sides", "s", "faces", "faces_per_die"];
const ROLLS: &[&str] = &["rolls", "n", "times", "count", "dice"];
const LARGEST: u32 = 1_000_000;

/// `rolls` dice with `sides` faces each.
#[derive(Debug, PartialEq, Eq)]
pub struct DiceRequest {
    pub sides: u32,
    pub rolls: u32,
}

impl DiceRequest {
    /// Reads a JSON object.
    pub fn read(body: &[u8]) -> Result<Self, Error> {
        let fields: Fields = serde_json::from_slice(body).map_err(|error| {
            Error::Invalid(format!(
                "the body must be a JSON object with `sides` and `rolls`: {error}"
            ))
        })?;
        let request = Self { sides: fields.number(SIDES)?, rolls: fields.number(ROLLS)? };
        let is_known = |name: &&str| SIDES.contains(name) || ROLLS.contains(name);
        match fields.0.iter().map(|(name, _)| name.as_str()).find(|name| !is_known(name)) {
            Some(name) => Err(Error::Invalid(format!(
                "unknown field `{name}`; only `sides` and `rolls` are read"
            ))),
            None => Ok(request),
        }
    }
}

/// An object's entries as written: a map would hide a repeated name, and a number its spelling.
struct Fields(Vec<(String, Box<RawValue>)>);

impl Fields {
    fn number(&self, names: &[&str]) -> Result<u32, Error> {
        let field = names[0];
        let mut number = None;
        for (name, value) in self.0.iter().filter(|(name, _)| names.contains(&name.as_str())) {
            let this = whole(value).ok_or_else(|| {
                let alias =
                    if name == field { String::new() } else { format!(" (given as `{name}`)") };
                Error::Invalid(format!(
                    "`{field}`{alias} must be a whole number from 1 to {LARGEST}, in digits"
                ))
            })?;
            if number.replace(this).is_some_and(|earlier| earlier != this) {
                return Err(Error::Invalid(format!(
                    "`{field}` is given twice, with different values"
                )));
            }
        }
        number.ok_or_else(|| Error::Invalid(format!("`{field}` is missing")))
    }
}

/// Digits, with or without quotes, since forms and spreadsheets send numbers as text.
fn whole(value: &RawValue) -> Option<u32> {
    let digits = value.get().trim_matches('"');
    let number = digits.parse().ok().filter(|number| (1..=LARGEST).contains(number));
    number.filter(|_| digits.bytes().all(|byte| byte.is_ascii_digit()))
}

impl<'de> Deserialize<'de> for Fields {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Fields {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(body: &str) -> String {
        DiceRequest::read(body.as_bytes()).unwrap_err().to_string()
    }

    #[test]
    fn every_name_is_read_as_a_number_or_as_text() {
        for (sides, rolls) in SIDES.iter().cycle().zip(ROLLS) {
            let body = format!(r#"{{"{sides}": 1000000, "{rolls}": "1"}}"#);
            assert_eq!(
                DiceRequest::read(body.as_bytes()),
                Ok(DiceRequest { sides: LARGEST, rolls: 1 })
            );
        }
    }

    #[test]
    fn anything_but_a_whole_number_in_range_is_refused_by_name() {
        let wrong =
            r#"0 -1 1.5 6.0 1e3 "1e3" "" "+6" "six" null true [6] {} 1000001 99999999999999999999"#;
        for value in wrong.split(' ') {
            assert!(
                refusal(&format!(r#"{{"sides": {value}, "n": 1}}"#)).starts_with("`sides` must")
            );
            assert!(
                refusal(&format!(r#"{{"sides": 6, "n": {value}}}"#))
                    .starts_with("`rolls` (given as `n`)")
            );
        }
    }

    #[test]
    fn nothing_is_guessed_or_ignored() {
        assert_eq!(refusal(r#"{"sides": 6}"#), "`rolls` is missing");
        assert!(refusal(r#"{"sides": 6, "sides": 8, "n": 1}"#).contains("twice"));
        assert!(refusal(r#"{"sides": 6, "s": 8, "n": 1}"#).contains("twice"));
        assert!(refusal(r#"{"sides": 6, "n": 1, "modifier": 2}"#).contains("`modifier`"));
        assert!(
            ["", "[6, 1]", "{", "{} x"].iter().all(|body| refusal(body).contains("JSON object"))
        );
    }
}

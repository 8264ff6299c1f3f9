//! The body of `POST /stat/dice`. It is understood whole, or refused with the field named.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::Error;
use crate::dice::analysis::{Amount, BadAmount};

/// Each field's name, then its other names.
const SIDES: &[&str] = &["sides", "s", "faces", "faces_per_die"];
const ROLLS: &[&str] = &["rolls", "n", "times", "count", "dice"];

/// `rolls` dice with `sides` faces each.
#[derive(Debug, PartialEq, Eq)]
pub struct DiceRequest {
    pub sides: Amount,
    pub rolls: Amount,
}

impl DiceRequest {
    /// Reads a JSON object.
    pub fn read(body: &[u8]) -> Result<Self, Error> {
        let fields: Fields = serde_json::from_slice(body).map_err(|error| {
            Error::Invalid(format!(
                "the body must be a JSON object with `sides` and `rolls`: {error}"
            ))
        })?;
        let request = Self { sides: fields.amount(SIDES)?, rolls: fields.amount(ROLLS)? };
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
    /// The value of the field that goes by any of `names`.
    fn amount(&self, names: &[&'static str]) -> Result<Amount, Error> {
        let mut found = None;
        for (written, value) in &self.0 {
            let Some(name) = names.iter().find(|name| *name == written) else { continue };
            // Quotes are allowed, since forms and spreadsheets send numbers as text.
            let amount = Amount::parse(name, value.get().trim_matches('"'))?;
            if found.replace(amount).is_some_and(|earlier| earlier != amount) {
                let field = names[0];
                return Err(Error::Invalid(format!("`{field}` is given twice, and differently")));
            }
        }
        Ok(found.ok_or(BadAmount::Missing(names[0]))?)
    }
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
            let request = DiceRequest::read(body.as_bytes()).unwrap();
            assert_eq!((request.sides.get(), request.rolls.get()), (1_000_000, 1));
        }
    }

    #[test]
    fn anything_but_a_whole_number_in_range_is_refused_by_name() {
        let wrong =
            r#"0 -1 1.5 6.0 1e3 "1e3" "" "+6" "six" null true [6] {} 1000001 99999999999999999999"#;
        for value in wrong.split(' ') {
            assert!(refusal(&format!(r#"{{"sides": {value}, "n": 1}}"#)).starts_with("`sides` "));
            assert!(refusal(&format!(r#"{{"sides": 6, "n": {value}}}"#)).starts_with("`n` "));
        }
    }

    #[test]
    fn nothing_is_guessed_or_ignored() {
        assert!(refusal(r#"{"sides": 6}"#).starts_with("`rolls` is missing"));
        assert!(refusal(r#"{"sides": 6, "sides": 8, "n": 1}"#).contains("twice"));
        assert!(refusal(r#"{"sides": 6, "s": 8, "n": 1}"#).contains("twice"));
        assert!(refusal(r#"{"sides": 6, "n": 1, "modifier": 2}"#).contains("`modifier`"));
        assert!(
            ["", "[6, 1]", "{", "{} x"].iter().all(|body| refusal(body).contains("JSON object"))
        );
    }
}

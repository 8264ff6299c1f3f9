//! Questions as they wait in the store for their buttons. Their spelling can never change.

use serde::{Deserialize, Serialize};

use crate::dice::script::{self, Script};

#[derive(Serialize, Deserialize)]
pub struct StoredQuestion {
    #[serde(flatten)]
    pub script: StoredScript,
    pub tries: Option<i64>,
}

#[derive(Serialize, Deserialize)]
pub struct StoredRange {
    pub first: i64,
    pub last: i64,
    /// One for each value.
    pub scripts: Vec<StoredScript>,
    pub tries: Option<i64>,
}

#[derive(Serialize, Deserialize)]
pub struct StoredScript {
    /// Canonical, so that no later macro or dialect changes its meaning.
    script: String,
    labels: Vec<Option<String>>,
    #[serde(default)]
    calls: Vec<Option<String>>,
}

impl StoredScript {
    pub fn new(script: &Script) -> Self {
        let calls = script.parts.iter().map(|part| part.call.clone()).collect();
        Self { script: script.to_string(), labels: script.labels(), calls }
    }

    pub fn read(self) -> Option<Script> {
        let mut script = script::replay(&self.script).ok()?;
        script.parts.iter_mut().zip(self.calls).for_each(|(part, call)| part.call = call);
        Some(script.with_labels(self.labels))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_question_that_was_stored_without_calls_still_reads() {
        let json = r#"{"script":"1d6;1d8","labels":["a",null],"tries":3}"#;
        let StoredQuestion { script, tries } = serde_json::from_str(json).unwrap();
        assert_eq!(
            (script.read().unwrap().labels(), tries),
            (vec![Some("a".into()), None], Some(3))
        );
    }
}

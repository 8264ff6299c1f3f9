//! `/help`: the manual, a phone screen at a time.

use super::{Answer, App, Error};
use crate::bot::view::complete::{Choice, plain_value};
use crate::bot::view::help;

impl App {
    /// The page on `topic`, or the first page.
    pub async fn help(&self, topic: Option<&str>) -> Result<Answer, Error> {
        Ok(help::page(plain_value(topic.unwrap_or_default())).ok_or_else(help::unknown)?.into())
    }

    /// The topics and games whose names hold `typed`.
    pub fn complete_topic(&self, typed: &str) -> Vec<Choice> {
        help::topics(typed)
    }
}

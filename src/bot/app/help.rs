//! `/help`: the manual, a phone screen at a time.

use super::{Answer, App, Caller, Error};
use crate::bot::reply::Audience;
use crate::bot::view::complete::{Choice, plain_value};
use crate::bot::view::help;

impl App {
    /// The page on `topic`, or the first page.
    pub async fn help(&self, caller: &Caller, topic: Option<&str>) -> Result<Answer, Error> {
        let topic = plain_value(topic.unwrap_or_default());
        Ok(help::page(topic, self.language(caller, Audience::Caller))
            .ok_or_else(help::unknown)?
            .into())
    }

    /// The topics and games whose names hold `typed`.
    pub fn complete_topic(&self, caller: &Caller, typed: &str) -> Vec<Choice> {
        help::topics(typed, self.language(caller, Audience::Caller))
    }
}

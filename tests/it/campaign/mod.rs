//! One log across channels: who is in it, what it shows, and how it ends.

mod erasing;
mod joining;
mod page;
mod searching;

use crate::support::{Bot, Response, User};

const NAME: &str = "The Mines";

/// A manager in the usual channel, which is the first of a campaign.
fn started(bot: &Bot) -> User {
    let gm = bot.user(1).manager();
    assert!(!start(&gm).private);
    gm
}

fn start(user: &User) -> Response {
    user.run("campaign start", &[("name", NAME)])
}

fn join(user: &User) -> Response {
    user.run("campaign join", &[("name", "the mines")])
}

/// Rolls, and gives the roll's number in its log.
#[track_caller]
fn next_number(user: &User) -> u64 {
    let text = user.roll("d6").text();
    text.rsplit_once('#').unwrap().1.split(' ').next().unwrap().parse().unwrap()
}

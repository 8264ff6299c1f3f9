//! Interactions in, replies out: escaping, limits, deferring, and the connection itself.

mod application;
mod caller;
mod closing;
mod commands;
mod connection;
mod error;
mod events;
mod exchange;
mod fallback;
mod fit;
mod form;
mod markup;
mod message;
mod repair;
mod responder;
mod rest;
mod watchdog;

use std::ops::Deref;

pub use closing::Closings;
pub use connection::Connection;
pub use error::Error;

use crate::bot::app::App;

/// The application, with what it takes to serve it on Discord. Handlers see only the former.
struct Bot {
    app: App,
    rest: rest::Rest,
}

impl Deref for Bot {
    type Target = App;

    fn deref(&self) -> &App {
        &self.app
    }
}

//! Why the bot could not start or had to stop, and what its host can do about it.

use reqwest::StatusCode;
use serenity::all::GatewayError;

use super::rest;

/// A failure that the bot cannot recover from by itself.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "Discord refused the token. Press Reset Token on your application's Bot page at \
         https://discord.com/developers/applications, and put the new one in DISCORD_TOKEN."
    )]
    BadToken,
    #[error(
        "Discord refused this process's shards (close code 4010). Check ODDSMITH_SHARDS: every \
         process needs the same total."
    )]
    InvalidShard,
    #[error(
        "the bot is in too many servers for its shards (close code 4011). Raise the total in \
         ODDSMITH_SHARDS, or unset it and start again."
    )]
    TooFewShards,
    #[error("Discord refused the Guilds intent (close code 4013 or 4014), the only one asked for.")]
    Intents,
    #[error("a shard has been down for ten minutes although Discord is reachable. Start again.")]
    Stuck,
    #[error("could not log in to Discord: {0}")]
    Rest(rest::Error),
    #[error("the connection to Discord failed: {0}")]
    Gateway(Box<serenity::Error>),
}

impl From<rest::Error> for Error {
    fn from(error: rest::Error) -> Self {
        match error {
            rest::Error::Refused { status: StatusCode::UNAUTHORIZED, .. } => Self::BadToken,
            other => Self::Rest(other),
        }
    }
}

impl From<serenity::Error> for Error {
    fn from(error: serenity::Error) -> Self {
        use GatewayError::{
            DisallowedGatewayIntents, InvalidAuthentication, InvalidGatewayIntents,
            InvalidShardData, OverloadedShard,
        };
        match error {
            serenity::Error::Gateway(InvalidAuthentication) => Self::BadToken,
            serenity::Error::Gateway(InvalidShardData) => Self::InvalidShard,
            serenity::Error::Gateway(OverloadedShard) => Self::TooFewShards,
            serenity::Error::Gateway(InvalidGatewayIntents | DisallowedGatewayIntents) => {
                Self::Intents
            }
            other => Self::Gateway(Box::new(other)),
        }
    }
}

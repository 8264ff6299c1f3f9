//! The slash commands. Handlers hold no logic, and their descriptions are in `commands.ftl`.

mod campaign;
mod data;
mod describe;
mod fairness;
mod handler;
mod odds;
mod roll;
mod table;

use std::sync::Arc;

use serenity::all::{
    CreateAllowedMentions, CreateCommand, InstallationContext, InteractionContext,
};

use super::Bot;
use crate::bot::app::Error;
use crate::bot::language::Language;
use handler::{Command, on_error};

fn all() -> impl Iterator<Item = Command> {
    [
        roll::commands(),
        table::commands(),
        odds::commands(),
        fairness::commands(),
        data::commands(),
        campaign::commands(),
    ]
    .into_iter()
    .flatten()
}

/// The commands as Discord registers them, for an application that can be installed in these ways,
/// with descriptions in these `languages` besides English.
pub fn definitions(installs: &[InstallationContext], languages: &[Language]) -> Vec<CreateCommand> {
    let define = |mut command: Command| {
        let mut places = vec![InteractionContext::Guild];
        if !command.guild_only {
            places.push(InteractionContext::BotDm);
            if installs.contains(&InstallationContext::User) {
                places.push(InteractionContext::PrivateChannel);
            }
        }
        command.install_context = Some(installs.to_vec());
        command.interaction_context = Some(places);
        describe::describe(&mut command, "command", languages);
        command.create_as_slash_command()
    };
    all().filter_map(define).collect()
}

/// What poise needs to dispatch commands and autocomplete.
pub fn options() -> poise::FrameworkOptions<Arc<Bot>, Error> {
    poise::FrameworkOptions {
        commands: all().collect(),
        on_error: |error| Box::pin(on_error(error)),
        allowed_mentions: Some(CreateAllowedMentions::new()),
        manual_cooldowns: true,
        ..Default::default()
    }
}

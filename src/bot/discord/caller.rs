//! Reads who is asking, and what they may do, from an interaction.

use serenity::all::{
    AuthorizingIntegrationOwner, AuthorizingIntegrationOwners, ChannelType, CommandInteraction,
    ComponentInteraction, InteractionContext, Member, Message, MessageFlags, ModalInteraction,
    PartialChannel, Permissions,
};

use crate::bot::app::Caller;
use crate::bot::language::Language;
use crate::bot::reply::Audience;

/// serenity's interaction types have these fields in common, and share no trait.
macro_rules! caller {
    ($interaction:expr, $member:expr) => {{
        let member: Option<&Member> = $member;
        let server = $interaction.guild_id.map(u64::from);
        let roles = member.iter().flat_map(|member| &member.roles).map(|role| role.get());
        Caller {
            interaction: $interaction.id.get(),
            user: $interaction.user.id.get(),
            channel: $interaction.channel_id.get(),
            parent: $interaction.channel.as_ref().and_then(parent_if_public),
            server,
            name: member
                .and_then(|it| it.nick.as_deref())
                .unwrap_or($interaction.user.display_name())
                .into(),
            // Discord leaves out `@everyone`, which has the server's id.
            roles: roles.chain(server).collect(),
            manager: has(member, Permissions::MANAGE_GUILD),
            can_read_history: server.is_none() || has(member, Permissions::READ_MESSAGE_HISTORY),
            forced_private: server.is_some() && !has(member, Permissions::USE_EXTERNAL_APPS),
            file_limit: $interaction.attachment_size_limit as usize,
            pressed: None,
            own_language: Language::of_locale(&$interaction.locale),
            server_language: $interaction.guild_locale.as_deref().map(Language::of_locale),
        }
    }};
}

/// Who ran this command, or is typing it.
pub fn of_command(command: &CommandInteraction) -> Caller {
    let caller = caller!(command, command.member.as_deref());
    installed(caller, command.context, &command.authorizing_integration_owners)
}

/// Who pressed this button.
pub fn of_button(button: &ComponentInteraction) -> Caller {
    let pressed = Some(seen_by(&button.message));
    let caller = Caller { pressed, ..caller!(button, button.member.as_ref()) };
    installed(caller, button.context, &button.authorizing_integration_owners)
}

/// Who sent this form. serenity does not say how the bot is installed, so they are no manager of a
/// direct message, and whether they can post in public was checked when the form was opened.
pub fn of_form(form: &ModalInteraction) -> Caller {
    let pressed = form.message.as_deref().map(seen_by);
    Caller { pressed, forced_private: false, ..caller!(form, form.member.as_ref()) }
}

/// Anyone who can read the parent of a public thread can read the thread. For any other channel, the
/// parent is a category or says nothing about its readers.
fn parent_if_public(channel: &PartialChannel) -> Option<u64> {
    let is_public = matches!(channel.kind, ChannelType::PublicThread | ChannelType::NewsThread);
    channel.parent_id.filter(|_| is_public).map(u64::from)
}

fn seen_by(message: &Message) -> Audience {
    let is_private = message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
    if is_private { Audience::Caller } else { Audience::Everyone }
}

/// `caller`, with the rights that follow from where the bot is and who installed it.
fn installed(
    caller: Caller,
    context: Option<InteractionContext>,
    owners: &AuthorizingIntegrationOwners,
) -> Caller {
    Caller {
        manager: caller.manager || context == Some(InteractionContext::BotDm),
        forced_private: caller.forced_private && is_user_install_only(owners),
        ..caller
    }
}

fn has(member: Option<&Member>, wanted: Permissions) -> bool {
    let held = member.and_then(|member| member.permissions).unwrap_or_default();
    held.administrator() || held.contains(wanted)
}

fn is_user_install_only(owners: &AuthorizingIntegrationOwners) -> bool {
    let is_user = |owner: &_| matches!(owner, AuthorizingIntegrationOwner::UserInstall(_));
    !owners.0.is_empty() && owners.0.iter().all(is_user)
}

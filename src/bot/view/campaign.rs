//! `/campaign`: its announcements, its questions and its refusals.

use super::phrases::DOT;
use crate::bot::reply::{Action, Audience, CampaignAction, Piece, Reply, Style, Text};
use crate::bot::store::{Campaign, LogId};

/// The most characters of a name. Even as emojis they fit a choice of autocomplete.
pub const NAME_LIMIT: usize = 50;

/// The most other campaigns that a list shows, and the most channels.
pub const LISTED: usize = 6;
pub const CHANNELS_LISTED: usize = 15;

const VISIBLE: &str = "will be visible throughout the campaign, in every channel that joins it.";

/// `before`, then `name` in quotation marks.
fn named(before: &str, name: &str) -> Text {
    Text::from(format!("{before}“")).quoted(name).plain("”")
}

fn first_channel(log: LogId) -> Text {
    Text::new().with(Piece::Channel(log.first_channel()))
}

fn with_earlier(reply: Reply, has_earlier: bool) -> Reply {
    let hint = "Earlier rolls here stay in their own log: `/history earlier:True`.";
    if has_earlier { reply.footer(Text::with_code(hint)) } else { reply }
}

pub fn started(campaign: &Campaign, has_earlier: bool) -> Reply {
    let rolls = Text::from("Public rolls in ").then(first_channel(campaign.log));
    let reply = Reply::to(Audience::Everyone)
        .headline(named("Campaign ", &campaign.name).plain(" has started"))
        .line(rolls.plain(format!(" and its public threads now share one log, and {VISIBLE}")))
        .footer(Text::with_code("`/campaign join` adds another channel or a private thread."));
    with_earlier(reply, has_earlier)
}

pub fn joined(campaign: &Campaign, has_earlier: bool) -> Reply {
    let reply = Reply::to(Audience::Everyone)
        .headline(named("Joined the campaign ", &campaign.name))
        .line(format!("From now on, public rolls here and in any public threads {VISIBLE}"))
        .line("All of the campaign's log can be read here.");
    with_earlier(reply, has_earlier)
}

pub fn left(campaign: &Campaign) -> Reply {
    Reply::to(Audience::Everyone)
        .headline(named("Left the campaign ", &campaign.name))
        .line("This channel has its own log again. What was rolled for the campaign stays there.")
}

pub fn ended(campaign: &Campaign) -> Reply {
    let log = Text::from("Its log stays with ").then(first_channel(campaign.log));
    Reply::to(Audience::Everyone)
        .headline(named("Campaign ", &campaign.name).plain(" has ended"))
        .line(log.plain(". Every other channel and thread has its own again."))
}

fn question(title: Text, effect: Text, confirm: CampaignAction) -> Reply {
    Reply::private(title)
        .line(effect)
        .button("Confirm", Action::Campaign(confirm), Style::Primary)
        .button("Cancel", Action::Campaign(CampaignAction::Cancel), Style::Plain)
}

/// Asks whether to show all that is in `log` to the channels that will join.
pub fn confirm_start(name: &str, log: LogId, interaction: u64) -> Reply {
    let effect = first_channel(log).plain(format!(
        " has a log already. It becomes the campaign's, so its rolls and game sessions {VISIBLE}"
    ));
    question(
        named("Start the campaign ", name).plain("?"),
        effect,
        CampaignAction::Start(interaction),
    )
}

pub fn confirm_end(campaign: &Campaign) -> Reply {
    let effect = Text::from("Nothing is erased, but the whole log can then be read only in ")
        .then(first_channel(campaign.log))
        .then(Text::with_code(". If that is a forum, use `/export` first."));
    let title = named("End the campaign ", &campaign.name).plain(" for all its channels?");
    question(title, effect, CampaignAction::End(campaign.log.first_channel()))
}

/// The campaign `here` with its channels, and the `others` that the caller could join.
pub fn list(here: Option<(Campaign, Vec<u64>)>, others: &[Campaign]) -> Reply {
    let line = |campaign: &Campaign| {
        let starter = campaign.starter.map(|id| Text::from("started by ").with(Piece::User(id)));
        Text::join([named("", &campaign.name)].into_iter().chain(starter), DOT)
    };
    let mut reply = match here {
        None => in_none(),
        Some((campaign, channels)) => {
            let more = (channels.len() > CHANNELS_LISTED).then(|| "…".into());
            let channels = channels.into_iter().map(|id| Text::new().with(Piece::Channel(id)));
            let channels = Text::join(channels.take(CHANNELS_LISTED).chain(more), " ");
            Reply::private(Text::new().strong("Here: ").then(line(&campaign)))
                .line(channels.plain(", with their public threads"))
        }
    };
    if !others.is_empty() {
        let placed = |it: &Campaign| line(it).plain(DOT).then(first_channel(it.log));
        reply = reply.line(Text::new().strong("Elsewhere in this server"));
        reply = reply.lines(others.iter().take(LISTED).map(placed));
    }
    reply.footer(Text::with_code(match others.len() > LISTED {
        true => "`/campaign join` offers the older ones as you type.",
        false => "A campaign of other channels is listed for managers, and for who started it.",
    }))
}

pub fn confirmed() -> Reply {
    Reply::private("Confirmed.")
}

pub fn cancelled() -> Reply {
    Reply::private("Nothing was changed.")
}

pub fn question_gone() -> Reply {
    Reply::private(Text::with_code("That question is out of date. Run `/campaign` again."))
}

pub fn bad_name() -> Reply {
    Reply::private(format!("A campaign's name has 1 to {NAME_LIMIT} characters."))
}

pub fn name_taken(name: &str) -> Reply {
    let taken = named("This server has a campaign called ", name);
    Reply::private(taken.then(Text::with_code(". Choose another name, or use `/campaign join`.")))
}

pub fn unknown(name: &str) -> Reply {
    let line = named("This server has no campaign called ", name);
    Reply::private(line.then(Text::with_code(". See `/campaign list`.")))
}

pub fn in_none() -> Reply {
    Reply::private(Text::with_code("This channel is in no campaign. `/campaign start` starts one."))
}

pub fn in_one(campaign: Option<&Campaign>) -> Reply {
    let line = match campaign {
        Some(campaign) => named("This channel is in the campaign ", &campaign.name),
        None => "This channel is in a campaign".into(),
    };
    Reply::private(line.then(Text::with_code(" already. Use `/campaign leave` first.")))
}

pub fn parent_in_one() -> Reply {
    Reply::private(Text::with_code(
        "This thread's channel is in a campaign already. `/campaign join` brings the thread into one.",
    ))
}

pub fn session_open() -> Reply {
    Reply::private(Text::with_code("A game session is open here. Use `/session end` first."))
}

pub fn may_not_start(gm_role: Option<u64>) -> Reply {
    let line = Text::from("Starting a campaign needs the Manage Server permission");
    Reply::private(match gm_role {
        Some(role) => line.plain(", or the role ").with(Piece::Role(role)).plain("."),
        None => line.then(Text::with_code(", or the role that `/settings gm_role` names.")),
    })
}

pub fn not_theirs(campaign: &Campaign) -> Reply {
    let starter = campaign.starter.map(|id| Text::new().with(Piece::User(id)).plain(" or "));
    let who = Text::from("Only ").then(starter.unwrap_or_default());
    Reply::private(who.plain("a manager can change which channels are in that campaign."))
}

pub fn cannot_announce() -> Reply {
    Reply::private(
        "A change to a campaign is announced in the channel, and I can only answer you in private \
         here. You need the Use External Apps permission.",
    )
}

//! `/campaign`: its announcements, its questions and its refusals.

use super::phrases::{DOT, in_quotes};
use crate::bot::reply::{Action, Audience, CampaignAction, Reply, Style};
use crate::bot::store::{Campaign, LogId};
use crate::bot::text::{Piece, Text, mention, quoted, say, strong};

/// The most characters of a name. Even as emojis they fit a choice of autocomplete.
pub const NAME_LIMIT: usize = 50;

/// The most other campaigns that a list shows, and the most channels.
pub const LISTED: usize = 6;
pub const CHANNELS_LISTED: usize = 15;

fn first_channel(log: LogId) -> Text {
    Piece::Channel(log.first_channel()).into()
}

fn with_earlier(reply: Reply, has_earlier: bool) -> Reply {
    if has_earlier { reply.footer(say!("campaign-earlier")) } else { reply }
}

pub fn started(campaign: &Campaign, has_earlier: bool) -> Reply {
    let reply = Reply::to(Audience::Everyone)
        .headline(say!("campaign-started", name = quoted(&campaign.name)))
        .line(say!("campaign-started-effect", channel = first_channel(campaign.log)))
        .footer(say!("campaign-started-tip"));
    with_earlier(reply, has_earlier)
}

pub fn joined(campaign: &Campaign, has_earlier: bool) -> Reply {
    let reply = Reply::to(Audience::Everyone)
        .headline(say!("campaign-joined", name = quoted(&campaign.name)))
        .line(say!("campaign-joined-effect"))
        .line(say!("campaign-joined-reading"));
    with_earlier(reply, has_earlier)
}

pub fn left(campaign: &Campaign) -> Reply {
    Reply::to(Audience::Everyone)
        .headline(say!("campaign-left", name = quoted(&campaign.name)))
        .line(say!("campaign-left-effect"))
}

pub fn ended(campaign: &Campaign) -> Reply {
    Reply::to(Audience::Everyone)
        .headline(say!("campaign-ended", name = quoted(&campaign.name)))
        .line(say!("campaign-ended-effect", channel = first_channel(campaign.log)))
}

fn question(title: Text, effect: Text, confirm: CampaignAction) -> Reply {
    Reply::private(title)
        .line(effect)
        .button(say!("button-confirm"), Action::Campaign(confirm), Style::Primary)
        .button(say!("button-cancel"), Action::Campaign(CampaignAction::Cancel), Style::Plain)
}

/// Asks whether to show all that is in `log` to the channels that will join.
pub fn confirm_start(name: &str, log: LogId, interaction: u64) -> Reply {
    let effect = say!("campaign-start-effect", channel = first_channel(log));
    question(
        say!("campaign-start-question", name = quoted(name)),
        effect,
        CampaignAction::Start(interaction),
    )
}

pub fn confirm_end(campaign: &Campaign) -> Reply {
    let effect = say!("campaign-end-effect", channel = first_channel(campaign.log));
    let title = say!("campaign-end-question", name = quoted(&campaign.name));
    question(title, effect, CampaignAction::End(campaign.log.first_channel()))
}

/// The campaign `here` with its channels, and the `others` that the caller could join.
pub fn list(here: Option<(Campaign, Vec<u64>)>, others: &[Campaign]) -> Reply {
    let line = |campaign: &Campaign| {
        let starter = campaign.starter.map(|id| say!("campaign-starter", user = mention(id)));
        Text::join([in_quotes(&campaign.name)].into_iter().chain(starter), DOT)
    };
    let mut reply = match here {
        None => in_none(),
        Some((campaign, channels)) => {
            let more = (channels.len() > CHANNELS_LISTED).then(|| "…".into());
            let channels = channels.into_iter().map(|id| Text::from(Piece::Channel(id)));
            let channels = Text::join(channels.take(CHANNELS_LISTED).chain(more), " ");
            Reply::private(say!("campaign-here", campaign = line(&campaign)))
                .line(say!("campaign-channels", channels))
        }
    };
    if !others.is_empty() {
        let placed = |it: &Campaign| line(it).then(DOT).then(first_channel(it.log));
        reply = reply.line(strong(say!("campaign-elsewhere")));
        reply = reply.lines(others.iter().take(LISTED).map(placed));
    }
    reply.footer(match others.len() > LISTED {
        true => say!("campaign-older"),
        false => say!("campaign-who-sees"),
    })
}

pub fn confirmed() -> Reply {
    Reply::private(say!("campaign-confirmed"))
}

pub fn cancelled() -> Reply {
    Reply::private(say!("campaign-cancelled"))
}

pub fn question_gone() -> Reply {
    Reply::private(say!("campaign-question-gone"))
}

pub fn bad_name() -> Reply {
    Reply::private(say!("campaign-bad-name", most = NAME_LIMIT))
}

pub fn name_taken(name: &str) -> Reply {
    Reply::private(say!("campaign-name-taken", name = quoted(name)))
}

pub fn unknown(name: &str) -> Reply {
    Reply::private(say!("campaign-unknown", name = quoted(name)))
}

pub fn in_none() -> Reply {
    Reply::private(say!("campaign-in-none"))
}

pub fn in_one(campaign: Option<&Campaign>) -> Reply {
    Reply::private(match campaign {
        Some(it) => say!("campaign-in-this-one", name = quoted(&it.name)),
        None => say!("campaign-in-one"),
    })
}

pub fn parent_in_one() -> Reply {
    Reply::private(say!("campaign-parent-in-one"))
}

pub fn session_open() -> Reply {
    Reply::private(say!("campaign-session-open"))
}

pub fn may_not_start(gm_role: Option<u64>) -> Reply {
    Reply::private(match gm_role {
        Some(role) => say!("campaign-needs-role", role = Piece::Role(role)),
        None => say!("campaign-needs-permission"),
    })
}

pub fn not_theirs(campaign: &Campaign) -> Reply {
    Reply::private(match campaign.starter {
        Some(it) => say!("campaign-not-theirs", starter = mention(it)),
        None => say!("campaign-managers-only"),
    })
}

pub fn cannot_announce() -> Reply {
    Reply::private(say!("campaign-cannot-announce"))
}

//! What a button or a menu does.
//!
//! An action travels as JSON in the button's `custom_id`, so it outlives the process. It must fit
//! 100 characters and its spelling can never change. Larger state waits in the store.

use serde::{Deserialize, Serialize};

use super::odds_action::OddsAction;

/// What a button does.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Roll(RollAction),
    Odds(OddsAction),
    Log(LogAction),
    Forget(ForgetAction),
    Export(ExportAction),
    Macro(MacroAction),
    Follow(FollowAction),
    Group(GroupAction),
    Campaign(CampaignAction),
}

/// A button under a question of `/campaign`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CampaignAction {
    /// Starts the campaign whose name waits in the store under this interaction.
    Start(u64),
    /// Ends the campaign that began in this channel.
    End(u64),
    Cancel,
}

/// A button under a roll or a question.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RollAction {
    /// Rolls the dice of this stored interaction again, as the presser's own roll.
    Again(u64),
    /// Answers the question that this interaction raised with the reading at this position.
    Choose(u64, usize),
}

/// A button or menu that leads to a follow-up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FollowAction {
    /// Opens the panel for this stored interaction, or first asks for which of its rolls.
    Open(u64),
    /// Opens the panel for the roll of this interaction whose position is picked.
    Pick(u64),
    /// Pushes the roll of this interaction at this position.
    Push(u64, usize),
    /// Rerolls the dice whose positions are picked.
    Reroll(Panel),
    Advantage(Panel),
    Disadvantage(Panel),
    /// Opens the form for an addition.
    Add(Panel),
}

/// A roll by its interaction and its position, and the interaction that opened a panel for it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Panel(pub u64, pub usize, pub u64);

/// A button under a group roll. Each number is the interaction that called for it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GroupAction {
    Roll(u64),
    RollWith(u64),
    Add(u64),
    Close(u64),
}

/// A button under a history page or a hidden roll.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LogAction {
    /// Shows this hidden interaction to one of its viewers.
    View(u64),
    /// Shows this hidden interaction to the channel.
    Reveal(u64),
    Older(PageTurn),
    Newer(PageTurn),
}

/// Where a page of the history turns to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct PageTurn {
    /// The number of the nearest roll that is already shown.
    pub than: u64,
    /// It travels in the button, so that paging leaves no third person's id in the store.
    pub player: Option<u64>,
    /// The interaction under which any other filters wait in the store.
    pub saved: Option<u64>,
}

/// A button under `/forget`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ForgetAction {
    Cancel,
    /// Erases this user, if they are the one who presses.
    Me(u64),
    /// Erases this channel's log, if one of its managers presses.
    Channel(u64),
    /// Erases the campaign that began in this channel, likewise.
    Campaign(u64),
}

/// A button under `/macro`. Each number is the interaction under which its text waits in the store.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MacroAction {
    /// Opens a form that was refused, as it was sent.
    Edit(u64),
    SaveAsTable(u64),
    /// Confirms an import that replaces macros.
    Import(u64),
    Cancel,
}

/// Whose macros something is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scope {
    Me,
    Server,
    /// The one that is being played.
    Character,
}

/// The button under an export that was too long for one answer. It fetches the rest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExportAction {
    pub format: ExportFormat,
    /// The id of the game session being exported.
    pub session: Option<u64>,
    /// The number of the last roll already sent.
    pub after: u64,
    /// Whether it is of the channel's own log, from before it joined a campaign.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub earlier: bool,
}

/// How an export is written.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ExportFormat {
    #[default]
    Csv,
    Json,
}

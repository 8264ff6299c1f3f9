//! `/odds`, `/stats` and `/simulate`.

use super::handler::{Command, Context, Outcome, caller, respond};
use super::roll::complete_dice;
use crate::bot::app::odds::OddsRequest;
use crate::bot::app::simulate::SimulateRequest;
use crate::bot::app::stats::StatsRequest;

pub fn commands() -> Vec<Command> {
    vec![odds(), stats(), simulate()]
}

#[poise::command(slash_command)]
async fn odds(
    ctx: Context<'_>,
    #[autocomplete = "complete_dice"] dice: String,
    tries: Option<i64>,
) -> Outcome {
    respond(ctx, ctx.data().odds(&caller(ctx), OddsRequest { dice, tries })).await
}

#[poise::command(slash_command)]
async fn stats(
    ctx: Context<'_>,
    #[autocomplete = "complete_dice"] dice: Option<String>,
    sides: Option<i64>,
    rolls: Option<i64>,
) -> Outcome {
    respond(ctx, ctx.data().stats(&caller(ctx), StatsRequest { dice, sides, rolls })).await
}

#[poise::command(slash_command)]
async fn simulate(
    ctx: Context<'_>,
    #[autocomplete = "complete_dice"] dice: String,
    trials: Option<i64>,
) -> Outcome {
    respond(ctx, ctx.data().simulate(&caller(ctx), SimulateRequest { dice, trials })).await
}

//! `/odds`, `/stats` and `/simulate`.

use super::handler::{Command, Context, Outcome, caller, respond};
use super::roll::complete_dice;
use crate::bot::app::odds::OddsRequest;
use crate::bot::app::simulate::SimulateRequest;
use crate::bot::app::stats::StatsRequest;

pub fn commands() -> Vec<Command> {
    vec![odds(), stats(), simulate()]
}

/// Show the exact odds of a roll, or compare several.
#[poise::command(slash_command)]
async fn odds(
    ctx: Context<'_>,
    #[description = "Such as 2d6 >=10, or 4d6dl1; 3d6 to compare, or d20+7 vs 10..20 for a range"]
    #[autocomplete = "complete_dice"]
    dice: String,
    #[description = "Also show the chance of at least one success in this many tries"]
    tries: Option<i64>,
) -> Outcome {
    respond(ctx, ctx.data().odds(&caller(ctx), OddsRequest { dice, tries })).await
}

/// Show the mean and variance of a roll as exact fractions.
#[poise::command(slash_command)]
async fn stats(
    ctx: Context<'_>,
    #[description = "Such as 2d6+3. Or give sides and rolls instead"]
    #[autocomplete = "complete_dice"]
    dice: Option<String>,
    #[description = "Sides of each die, from 1 to 1,000,000"] sides: Option<i64>,
    #[description = "How many dice are added, from 1 to 1,000,000"] rolls: Option<i64>,
) -> Outcome {
    respond(ctx, ctx.data().stats(&caller(ctx), StatsRequest { dice, sides, rolls })).await
}

/// Roll many times, and compare the results with the odds. Nothing is logged.
#[poise::command(slash_command)]
async fn simulate(
    ctx: Context<'_>,
    #[description = "Such as 3d6"]
    #[autocomplete = "complete_dice"]
    dice: String,
    #[description = "How many times to roll, from 1 to 1,000,000 (100 unless given)"]
    trials: Option<i64>,
) -> Outcome {
    respond(ctx, ctx.data().simulate(&caller(ctx), SimulateRequest { dice, trials })).await
}

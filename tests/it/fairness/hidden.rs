//! View and Reveal.

use super::{forget, refuses, roll_hidden, says};
use crate::support::{Bot, Permission, Response};

/// A total that no other number in a reply can be mistaken for, from dice that do not spell it.
const DICE: &str = "1d1*700+77";
const TOTAL: &str = "777";

fn shows_total(response: &Response) -> bool {
    response.text().contains(TOTAL)
}

#[test]
fn a_gm_roll_is_for_the_roller_and_the_gm_and_a_blind_roll_for_the_gm() {
    let mut bot = Bot::start();
    let (gm, roller, manager) = (bot.user(1), bot.user(2), bot.user(3).manager());
    gm.run("session start", &[]);
    let rolls = ["gm", "blind"].map(|visibility| roll_hidden(&roller, DICE, visibility));
    bot.restart();
    for (roll, roller_sees) in rolls.iter().zip([true, false]) {
        let stub = &roll.follow_ups()[0];
        assert!(roll.private && !stub.private && !stub.text().contains(TOTAL));
        assert_eq!(shows_total(roll), roller_sees);
        for (user, sees) in [(&gm, true), (&roller, roller_sees), (&manager, false)] {
            let viewed = user.press(stub, "View");
            assert!(viewed.private && !viewed.replaced);
            assert_eq!(shows_total(&viewed), sees, "user {}:\n{viewed}", user.id);
            assert_eq!(viewed.labels().contains(&"Reveal"), user.id == gm.id);
        }
    }
}

#[test]
fn the_viewers_are_fixed_when_the_dice_are_rolled() {
    let bot = Bot::start();
    let (first, second) = (bot.user(1), bot.user(2));
    first.run("session start", &[]);
    let roll = roll_hidden(&second, DICE, "blind");
    first.run("session end", &[]);
    second.run("session start", &[]);

    let stub = &roll.follow_ups()[0];
    refuses(&second.press(stub, "View"), "Only <@1> can view it");
    let viewed = first.press(stub, "View");
    refuses(&second.manager().press(&viewed, "Reveal"), "Only <@1> can reveal");
    assert!(shows_total(&first.press(&viewed, "Reveal")));
}

#[test]
fn a_revealed_roll_is_posted_once_and_stays_out_of_the_log() {
    let bot = Bot::start();
    let (gm, roller) = (bot.user(1), bot.user(2));
    gm.run("session start", &[]);
    let roll = roll_hidden(&roller, DICE, "blind");
    let stub = &roll.follow_ups()[0];
    let viewed = gm.press(stub, "View");
    let muted = gm.user_installed().without(Permission::UseExternalApps);
    refuses(&muted.press(&viewed, "Reveal"), "Not revealed");
    assert!(!shows_total(&roller.press(stub, "View")));

    let revealed = gm.press(&viewed, "Reveal");
    says(&revealed, &["<@1> revealed a hidden roll by <@2>", TOTAL]);
    assert!(!revealed.private && !revealed.replaced && revealed.buttons.is_empty());
    refuses(&gm.press(&viewed, "Reveal"), "already");
    refuses(&bot.user(3).press(stub, "View"), TOTAL);
    says(&roller.run("history", &[]), &["No public rolls"]);
}

#[test]
fn erasing_the_gm_or_the_roller_never_widens_who_can_view() {
    let bot = Bot::start();
    let (gm, roller) = (bot.user(1), bot.user(2));
    gm.run("session start", &[]);
    let [shared, blind] = ["gm", "blind"].map(|visibility| roll_hidden(&roller, DICE, visibility));
    let (shared, blind) = (&shared.follow_ups()[0], &blind.follow_ups()[0]);

    forget(&gm);
    refuses(&roller.press(shared, "View"), TOTAL);
    for user in [&gm, &roller] {
        refuses(&user.press(blind, "View"), "stays hidden");
    }
    forget(&roller);
    refuses(&roller.press(shared, "View"), "no longer in this channel's log");
}

#[test]
fn a_hidden_roll_needs_a_gm() {
    let bot = Bot::start();
    for visibility in ["gm", "blind"] {
        refuses(&roll_hidden(&bot.user(1), DICE, visibility), "Nothing was rolled");
    }
}

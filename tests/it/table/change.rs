//! The Change panel and `/roll last+1d8`.

use serde_json::json;

use super::{fill, save};
use crate::data::{column, forget, log};
use crate::fairness::{refuses, says};
use crate::support::{Bot, Permission, User};

#[test]
fn a_reroll_holds_the_other_dice_and_leaves_the_first_roll_alone() {
    let mut bot = Bot::start();
    let alice = bot.user(1).user_installed();
    let first = alice.roll("3d1000 # luck");
    let before = log(&bot.cli).remove(0);
    let panel = alice.press(&first, "Change");
    assert!(panel.private && panel.options().len() == 3, "{panel}");
    bot.restart();
    let changed = alice.pick(&panel, &[1]);

    let [done, shown] = &changed.messages[..] else { panic!("{changed}") };
    assert!(done.replaced && done.menus.is_empty() && done.buttons.is_empty(), "{done}");
    let face = |at: usize| before["draws"][at][1].as_i64().unwrap();
    says(shown, &["<@1> · luck", &format!("Reroll of #1 · held {}, {}", face(0), face(2)), "#2"]);
    assert!(!shown.private);
    let [unchanged, second] = &log(&bot.cli)[..] else { panic!() };
    assert_eq!(
        (unchanged, &second["parent"], &second["label"]),
        (&before, &json!(1), &json!("luck"))
    );
    let text = format!("held({}/0, 1:d1000 {} _ {}) 3d1000", first.id, face(0), face(2));
    let [fresh] = &second["draws"].as_array().unwrap()[..] else { panic!("{second}") };
    assert_eq!(second["expression"], text);
    assert_eq!(second["total"], face(0) + fresh[1].as_i64().unwrap() + face(2));
    assert_eq!(bot.discord.now(&first), *first);

    refuses(&alice.pick(&panel, &[0]), "made already");
    refuses(&alice.roll(&text), "");
    refuses(&save(&alice, "cheat", &text), "");
    refuses(&alice.roll("cheat"), "not dice");
    assert_eq!(log(&bot.cli).len(), 2);
}

#[test]
fn a_follow_up_can_be_followed_and_roll_again_starts_afresh() {
    let bot = Bot::start();
    let (alice, bob) = (bot.user(1), bot.user(2));
    save(&alice, "bless", "1d1+1");
    let first = alice.roll("d20+5 vs 30");
    let second = alice.press(&alice.press(&first, "Change"), "Advantage").follow_ups()[0].clone();
    says(&second, &["2d20kh1+5 >= 30", "Advantage on #1", "failure"]);

    let panel = alice.press(&second, "Change");
    assert_eq!(panel.labels(), ["Add…"]);
    let third = fill(&alice, &alice.press(&panel, "Add…"), "bless+30 inspired");
    says(&third.follow_ups()[0], &["Added to #2", "inspired", "success"]);
    bob.press(&third.follow_ups()[0], "Roll again");

    let rolls = log(&bot.cli);
    assert_eq!(column(&rolls, "parent"), [json!(null), json!(1), json!(2), json!(null)]);
    let gain = rolls[2]["total"].as_i64().unwrap() - rolls[1]["total"].as_i64().unwrap();
    assert_eq!((gain, &rolls[3]["expression"]), (32, &json!("1d20+5 >= 30")));
    says(&bob.run("history", &[]), &["#3 from #2"]);
}

#[test]
fn one_of_several_rolls_is_chosen_first() {
    let bot = Bot::start();
    let alice = bot.user(1);
    let which = alice.press(&alice.roll("d1 hit; 2d1 damage"), "Change");
    assert_eq!(which.options(), ["#1 · 1 · hit", "#2 · 2 · damage"]);
    let panel = alice.pick(&which, &[1]);
    says(&alice.pick(&panel, &[0, 1]).follow_ups()[0], &["damage", "Reroll of #2\n"]);
}

#[test]
fn the_largest_rolls_have_panels_that_fit() {
    let bot = Bot::start();
    let alice = bot.user(1);
    let label = "_*`|".repeat(25);
    let words = format!("3d{{{}, b}}", "long word ".repeat(9));
    for dice in ["500d1000000", &format!("50x d20 # {label}"), &words, "40d2!", "20d6+20d8+4dF"] {
        let mut panel = alice.press(&alice.roll(dice), "Change");
        if panel.text().starts_with("Which") {
            panel = alice.pick(&panel, &[24]);
        }
        let all = Vec::from_iter(0..panel.menus[0].most);
        says(&alice.pick(&panel, &all).follow_ups()[0], &["Reroll of"]);
    }
    assert_eq!(alice.roll("501d6").labels(), ["Roll again", "Odds"]);
    refuses(&alice.roll("last+1"), "at most 500 dice");
    assert!(alice.run("history", &[]).text().contains("from #"));
}

#[test]
fn last_adds_to_the_callers_latest_roll_here() {
    let bot = Bot::start();
    let (alice, bob) = (bot.user(1), bot.user(2));
    refuses(&alice.roll("last+1"), "no roll in this channel");
    alice.roll("d1+5 vs 8 # stealth");
    bob.roll("d1");
    alice.in_channel(7).roll("d1+100");
    assert!(alice.roll("last+1").text().starts_with("7 · failure"));
    says(&alice.roll("LAST + d1 guidance"), &["8 · success", "stealth", "guidance", "Added to #3"]);

    alice.roll("pbta-20");
    says(&alice.roll("last+30"), &["strong hit"]);
    alice.roll("3yz");
    refuses(&alice.roll("last+1"), "no modifier");
    refuses(&alice.roll("last"), "last+1d8");
    refuses(&alice.roll("last+1d"), "");
    says(&alice.roll("last stand d1"), &["last stand"]);
    save(&alice, "last", "40");
    assert!(alice.roll("last+d1").text().starts_with("41\n"));
}

#[test]
fn an_addition_asks_what_a_roll_would() {
    let bot = Bot::start();
    let alice = bot.user(1);
    alice.roll("d1");
    let question = alice.roll("last+2d6r1");
    assert_eq!(question.labels(), ["last+2d6ro1", "last+2d6rr1"]);
    alice.press(&question, "last+2d6rr1");
    assert!(log(&bot.cli)[1]["expression"].as_str().unwrap().ends_with(") 1d1+2d6rr1"));
}

#[test]
fn only_the_roller_follows_up_a_roll_that_is_still_in_the_log() {
    let bot = Bot::start();
    let (alice, bob) = (bot.user(1), bot.user(2).manager());
    let first = alice.roll("d20");
    let panel = alice.press(&first, "Change");
    let form = alice.press(&panel, "Add…");
    let tries = |user: &User| {
        let pressed = [user.press(&first, "Change"), user.press(&panel, "Advantage")];
        pressed.into_iter().chain([user.pick(&panel, &[0]), fill(user, &form, "1")])
    };
    tries(&bob).for_each(|it| refuses(&it, "Only the one who rolled"));
    tries(&alice.in_channel(7)).for_each(|it| refuses(&it, "no longer"));
    let muted = alice.user_installed().without(Permission::UseExternalApps);
    for answer in [muted.press(&panel, "Add…"), muted.pick(&panel, &[0]), muted.roll("last+1")] {
        refuses(&answer, "Use External Apps");
    }
    refuses(&fill(&alice, &form, "d0"), "");
    assert_eq!((log(&bot.cli).len(), bot.discord.now(&panel)), (1, (*panel).clone()));

    forget(&alice, "me");
    tries(&alice).for_each(|it| refuses(&it, "no longer"));
    assert!(log(&bot.cli).is_empty());
}

//! The three commands and their buttons, through the stand-in Discord.

use crate::support::{Bot, Message, Response, User};

fn odds(user: &User, dice: &str) -> Response {
    user.run("odds", &[("dice", dice)])
}

#[track_caller]
fn assert_says(message: &Message, phrases: &[&str]) {
    for phrase in phrases {
        assert!(message.text().contains(phrase), "no {phrase:?} in:\n{message}");
    }
}

/// The alt text of the message's chart, which must be a picture that is wide enough.
#[track_caller]
fn chart(message: &Message) -> &str {
    let file = message.file(".png");
    assert!(image::load_from_memory(&file.bytes).unwrap().width() >= 800);
    file.alt.as_deref().unwrap()
}

#[test]
fn a_test_leads_with_its_chance() {
    let bot = Bot::start();
    let reply = odds(&bot.user(1), "2d6 >=10");
    insta::assert_snapshot!(reply, @r"
    (public)
    ## 16.67%
    `2d6 >= 10` · 1 in 6 · exactly 1/6
    Mean **7** · median 7 · most likely 7
    Range 2 to 12 · standard deviation 2.42
    <odds.png: Chart of 2d6 >= 10. Chance of each total. It shows 2 to 12. It peaks at 7, with 16.67%. Highlighted is 10 or more: 16.67%.>
    [Exactly] [At least] [At most] [Table] [Roll it]
    ");
    assert!(chart(&reply).contains("10 or more: 16.67%"));
    assert_says(&odds(&bot.user(1), "2d20kh1+4 >=15"), &["75.00%", "3/4"]);
}

#[test]
fn tries_give_the_chance_of_at_least_one_success() {
    let bot = Bot::start();
    for (dice, tries, chance) in [
        ("1d6 = 6", "4", "51.77%"),
        ("2d6 = 12", "24", "49.14%"),
        ("d20 = 20", "3", "14.26%"),
        ("fitd3", "2", "14.27%"),
    ] {
        assert_says(&bot.user(1).run("odds", &[("dice", dice), ("tries", tries)]), &[chance]);
    }
    assert_says(&odds(&bot.user(1), "4x 1d6 = 6"), &["At least once in 4 tries: 51.77%"]);
}

#[test]
fn never_and_always_are_said_only_when_true() {
    let bot = Bot::start();
    for (dice, headline) in [
        ("2d6 > 12", "0%"),
        ("2d6 >= 2", "100%"),
        ("1000d6 >=6000", "7.0591e-779"),
        ("1000d6 < 6000", ">99.99%"),
    ] {
        assert_eq!(odds(&bot.user(1), dice).text().lines().next(), Some(headline), "{dice}");
    }
    assert_says(&odds(&bot.user(1), "1d4; 1d4+4"), &["A beats B 0%", "B beats A 100%", "tie 0%"]);
    assert_says(&odds(&bot.user(1), "100d6; 101"), &["A beats B >99.99%", "B beats A <0.01%"]);
}

#[test]
fn several_rolls_are_compared() {
    let bot = Bot::start();
    insta::assert_snapshot!(odds(&bot.user(1), "4d6dl1; 3d6 # ability"), @r"
    (public)
    ## ability
    **A** `4d6dl1`
    Mean **12.24** · median 12 · most likely 13
    Range 3 to 18 · standard deviation 2.85
    **B** `3d6`
    Mean **10.5** · median 10 · most likely 10 or 11
    Range 3 to 18 · standard deviation 2.96
    A beats B **62.22%** · B beats A **29.22%** · tie 8.56%
    <odds.png: Chart of 4d6dl1; 3d6. Chance of each total. It shows 3 to 18. A: 4d6dl1 peaks at 13, with 13.27%. B: 3d6 peaks at 10, with 12.50%.>
    [Exactly] [At least] [At most] [Table] [Roll it]
    ");
}

#[test]
fn a_game_shows_its_outcomes_first_and_its_totals_on_request() {
    let bot = Bot::start();
    let reply = odds(&bot.user(1), "fitd3");
    insta::assert_snapshot!(reply, @r"
    (public)
    ## `fitd3`
    **7.41%** critical
    **34.72%** success
    **45.37%** partial
    **12.50%** failure
    Mean **4.96** · median 5 · most likely 6
    Range 1 to 6 · standard deviation 1.14
    -# Blades in the Dark
    <odds.png: Chart of fitd3. Chance of each outcome. critical: 7.41%. success: 34.72%. partial: 45.37%. failure: 12.50%.>
    [Outcomes] [Exactly] [At least] [At most] [Table] [Roll it]
    ");
    let totals = bot.user(1).press(&reply, "At least");
    assert!(chart(&totals).contains("at least each total"));
    assert_eq!(chart(&bot.user(1).press(&totals, "Outcomes")), chart(&reply));
}

#[test]
fn ten_long_rolls_fit_one_message() {
    let bot = Bot::start();
    let dice: Vec<_> =
        (1..=10).map(|n| format!("{n}d6+1d8+1d4+1d10+{n}000 >= 9 a rather long label")).collect();
    for command in ["odds", "stats", "simulate"] {
        let reply = bot.user(1).run(command, &[("dice", &dice.join(";"))]);
        assert!(!reply.private && reply.text().contains("10d6"), "{reply}");
        assert!(
            !reply.text().contains("shortened") && !reply.text().contains("too many"),
            "{reply}"
        );
    }
}

#[test]
fn buttons_work_for_anyone_after_a_restart() {
    let mut bot = Bot::start();
    let reply = bot.user(1).run("odds", &[("dice", "2d6 >=10 # @everyone leap"), ("tries", "2")]);
    bot.restart();
    let bob = bot.user(2);

    let at_most = bob.press(&reply, "At most");
    assert!(at_most.replaced && chart(&at_most).contains("at most each total"));
    assert_eq!(at_most.content, reply.content);

    let table = bob.press(&at_most, "Table");
    assert!(!table.replaced && table.files.is_empty());
    assert_says(&table, &["    2    2.78%     100%    2.78%", "   10    8.33%   16.67%   91.67%"]);

    let roll = bob.press(&at_most, "Roll it");
    let logged = &bot.cli.run(&["export", "--channel", "2000", "--json"]).json()["rolls"];
    assert_eq!((&logged[0]["user"], &logged[0]["label"]), (&"2".into(), &"@everyone leap".into()));
    assert!(!roll.private && !roll.replaced && logged[1].is_null());
    let alt = chart(&roll);
    assert!(alt.contains(&format!("marked at {}.", logged[0]["total"])) && alt.contains("at most"));
}

#[test]
fn a_long_table_is_a_file_and_one_too_long_for_a_file_is_grouped() {
    let bot = Bot::start();
    let rows = |user: &User| {
        let table = user.press(&odds(user, "1d1000"), "Table");
        String::from_utf8(table.file(".csv").bytes.clone()).unwrap()
    };
    let whole = rows(&bot.user(1));
    assert!(whole.starts_with("total,exactly,at_least,at_most\r\n1,0.001,1,0.001\r\n"));
    assert_eq!(whole.lines().count(), 1001);
    let grouped = rows(&bot.user(1).with_file_limit(11_000));
    assert!(grouped.starts_with("from,to,exactly,at_least,at_most\r\n1,10,0.01,1,0.01\r\n"));
    assert!(grouped.ends_with("\r\n991,1000,0.01,0.01,1\r\n"));
}

#[test]
fn a_rolls_odds_mark_it_and_keep_its_visibility() {
    let bot = Bot::start();
    let (alice, bob) = (bot.user(1), bot.user(2));
    let public = bob.press(&alice.roll("2d1+3"), "Odds");
    assert!(!public.private && chart(&public).contains("marked at 5."));

    let secret = alice.run("roll", &[("dice", "2d1+7"), ("visibility", "private")]);
    let private = alice.press(&secret, "Odds");
    assert!(private.private && chart(&private).contains("marked at 9."));
    for label in ["At least", "Table", "Roll it"] {
        assert!(alice.press(&private, label).private, "{label}");
        assert_says(&bob.press(&private, label), &["hidden from you"]);
    }
}

#[test]
fn rolling_from_the_odds_of_a_blind_roll_stays_blind() {
    let bot = Bot::start();
    let (gm, alice) = (bot.user(1), bot.user(2));
    gm.run("session start", &[]);
    let blind = alice.run("roll", &[("dice", "1d20"), ("visibility", "blind")]);
    let viewed = gm.press(&blind.follow_ups()[0], "View");
    let odds = alice.press(&viewed, "Odds");
    assert!(odds.private && !chart(&odds).contains("marked"));
    let again = alice.press(&odds, "Roll it");
    assert!(again.files.is_empty() && again.text() == blind.text(), "{again}");
}

#[test]
fn an_answered_question_runs_the_command_with_its_options() {
    let bot = Bot::start();
    for (command, options, phrase) in [
        ("odds", &[("dice", "d6r1 >= 4"), ("tries", "3")][..], "in 3 tries"),
        ("stats", &[("dice", "d6r1")], "Variance"),
        ("simulate", &[("dice", "d6r1"), ("trials", "7")], "7 trials"),
    ] {
        let question = bot.user(1).run(command, options);
        let answer = bot.user(1).press(&question, question.labels()[0]);
        assert!(question.private && !answer.private);
        assert_says(&answer, &[phrase]);
    }
}

#[test]
fn buttons_say_so_once_their_question_is_erased() {
    let bot = Bot::start();
    let alice = bot.user(1);
    let reply = odds(&alice, "1d20 # mine");
    assert_says(&alice.in_channel(7).press(&reply, "Table"), &["expired"]);
    bot.database().execute("DELETE FROM button_state");
    let pressed = alice.press(&reply, "Roll it");
    assert!(pressed.private && pressed.text().contains("expired"));
}

#[test]
fn odds_too_large_to_compute_are_labelled() {
    let bot = Bot::start();
    let reply = odds(&bot.user(1), "1d100000*1d100000 >= 10000000000");
    insta::assert_snapshot!(reply.text(), @r"
    Below 3 in 200,000
    1d100000*1d100000 >= 10000000000
    Mean 2,500,050,000.25 · median about 1,871,214,345
    Range 1 to 10,000,000,000 · standard deviation 2,204,811,657.33
    Too large to compute exactly, so simulated from 200,000 trials. The margin of error of a chance is 0.3 percentage points, with 95% confidence.
    ");
    assert!(chart(&reply).contains("Simulated from 200,000 trials"));
}

#[test]
fn stats_are_exact_fractions() {
    let bot = Bot::start();
    let by_dice = bot.user(1).run("stats", &[("dice", "2d6")]);
    insta::assert_snapshot!(by_dice, @r"
    (public)
    ## `2d6`
    Mean **7**
    Variance **35/6** ≈ 5.83
    Standard deviation **2.42**
    Range **2 to 12**
    One d6: mean **7/2** = 3.5 · variance **35/12** ≈ 2.92
    -# Mean = rolls × (sides + 1) / 2 = 2 × (6 + 1) / 2
    -# Variance = rolls × (sides² - 1) / 12 = 2 × (6² - 1) / 12
    ");
    assert_eq!(
        bot.user(1).run("stats", &[("sides", "6"), ("rolls", "2")]).content,
        by_dice.content
    );
}

#[test]
fn a_simulation_lists_its_trials_and_logs_nothing() {
    let bot = Bot::start();
    let few = bot.user(1).run("simulate", &[("dice", "2d1+1"), ("trials", "3")]);
    insta::assert_snapshot!(few, @r"
    (public)
    ## `2d1+1` · 3 trials
    Average **3** (expected 3) · grand total **9**
    \#1  **3** · [1, 1] + 1
    \#2  **3** · [1, 1] + 1
    \#3  **3** · [1, 1] + 1
    -# A simulation: these rolls are not in the log.
    <simulation.png: Chart of 3 trials of 2d1+1. Times each total came up. It shows 3. It is level. Bars within their usual range: 1 of 1. By chance, about 1 bar in 20 ends outside its usual range.>
    ");
    let many = bot.user(1).run("simulate", &[("dice", "3d6")]);
    assert_says(&many, &["100 trials", "expected 10.5"]);
    assert_eq!(String::from_utf8_lossy(&many.file(".txt").bytes).lines().count(), 101);
    assert!(chart(&many).contains("Times each total came up"));
    assert_eq!(bot.database().execute("DELETE FROM interactions"), 0);
}

#[test]
fn refusals_are_private_and_name_their_cause() {
    let bot = Bot::start();
    for (command, options, cause) in [
        ("odds", &[("dice", "2d6+")][..], "2d6+"),
        ("odds", &[("dice", "10001d6")], "10,000 dice"),
        ("odds", &[("dice", "2d6"), ("tries", "3")], "tries needs a test"),
        ("odds", &[("dice", "2d6 >= 7"), ("tries", "0")], "tries must be at least 1"),
        ("stats", &[], "Give dice"),
        ("stats", &[("dice", "2d6"), ("sides", "6")], "not both"),
        ("stats", &[("sides", "6")], "rolls is missing"),
        ("stats", &[("sides", "-6"), ("rolls", "1")], "sides must be at least 1"),
        ("simulate", &[("dice", "2d6"), ("trials", "1000001")], "trials can be at most 1,000,000"),
        ("simulate", &[("dice", "1000d6"), ("trials", "100001")], "at most 100000 for this roll"),
    ] {
        let reply = bot.user(1).run(command, options);
        assert!(reply.private && reply.files.is_empty(), "{reply}");
        assert_says(&reply, &[cause]);
    }
}

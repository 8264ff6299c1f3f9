//! `/odds` over a range, in Discord and on the command line.

use serde_json::json;

use crate::support::{Bot, Response, User, oddsmith};

fn odds(user: &User, dice: &str) -> Response {
    user.run("odds", &[("dice", dice)])
}

#[test]
fn a_macros_argument_can_range_and_its_buttons_outlive_it_and_a_restart() {
    let mut bot = Bot::start();
    let rule = "let r = 2d6+m, when r >= 10: hit, when r >= 7: graze, else: 1..2 harm";
    bot.user(1).run("macro save", &[("name", "move(m=0)"), ("dice", rule)]);
    let reply = odds(&bot.user(1), "move(-1..2) # @everyone");
    insta::assert_snapshot!(reply, @r"
    (public)
    ## `move(-1..2)` \@everyone
    Chance of each outcome over -1..2
    ```
           hit   graze  1..2 harm
    -1   8.33%  33.33%     58.33%
     0  16.67%  41.67%     41.67%
     1  27.78%  44.44%     27.78%
     2  41.67%  41.67%     16.67%
    ```
    <odds.png: Chart of move(-1..2). Chance of each outcome over -1..2. It shows -1 to 2. hit peaks at 2, with 41.67%. graze peaks at 1, with 44.44%. 1..2 harm peaks at -1, with 58.33%.>
    [Outcomes] [Mean]
    ");
    bot.user(1).run("macro delete", &[("name", "move")]);
    bot.restart();
    let means = bot.user(2).press(&reply, "Mean");
    insta::assert_snapshot!(means, @r"
    (public, edited)
    ## `move(-1..2)` \@everyone
    Mean total over -1..2
    ```
    -1  6.00
     0  7.00
     1  8.00
     2  9.00
    ```
    <odds.png: Chart of move(-1..2). Mean total over -1..2. It shows -1 to 2. It peaks at 2, with 9.00.>
    [Outcomes] [Mean]
    ");
    let again = bot.user(2).press(&means, "Outcomes");
    assert_eq!((&again.content, &again.files), (&reply.content, &reply.files));
    bot.database().execute("DELETE FROM button_state");
    assert!(bot.user(1).press(&reply, "Mean").text().contains("expired"));
}

#[test]
fn several_tests_become_lines_and_the_reply_says_who_leads() {
    let bot = Bot::start();
    insta::assert_snapshot!(odds(&bot.user(1), "2d6 >= 1..8 curve; d12 >= 1..8 平"), @r"
    (public)
    **A** `2d6 >= 1..8` curve
    **B** `1d12 >= 1..8` 平
    Chance of success over 1..8:
    the lead is shared **at 1, 8** · curve leads **at 2 to 7**
    ```
            A       B
    1    100%    100%
    2    100%  91.67%
    3  97.22%  83.33%
    4  91.67%  75.00%
    5  83.33%  66.67%
    6  72.22%  58.33%
    7  58.33%  50.00%
    8  41.67%  41.67%
    ```
    <odds.png: Chart of 2d6 >= 1..8; 1d12 >= 1..8. Chance of success over 1..8. It shows 1 to 8. A: curve peaks at 1, with 100%. B: 1d12 >= 1..8 peaks at 1, with 100%.>
    [Chance] [Mean]
    ");
}

#[test]
fn tries_apply_to_every_value_of_a_test() {
    let bot = Bot::start();
    let run = |dice| bot.user(1).run("odds", &[("dice", dice), ("tries", "2")]);
    let text = run("d6 >= 5..6").text();
    assert!(text.ends_with("Success in 2 tries over 5..6\n5  55.56%\n6  30.56%"), "{text}");
    let refused = run("fitd1..3");
    assert!(refused.private && refused.text().contains("needs a test"), "{refused}");
}

#[test]
fn an_answered_question_keeps_its_range() {
    let bot = Bot::start();
    let question = odds(&bot.user(1), "d6r1 vs 2..3");
    assert_eq!(question.labels(), ["1d6ro1 >= 2..3", "1d6rr1 >= 2..3"]);
    let text = bot.user(1).press(&question, "1d6rr1 >= 2..3").text();
    assert!(text.contains("2    100%\n3  80.00%"), "{text}");
}

#[test]
fn only_odds_take_a_range() {
    let bot = Bot::start();
    let (user, dice) = (bot.user(1), ("dice", "d20 vs 10..20"));
    for (command, options) in [
        ("roll", &[dice][..]),
        ("stats", &[dice]),
        ("simulate", &[dice]),
        ("macro save", &[("name", "hit"), dice]),
        ("macro save", &[("name", "hit(m)"), ("dice", "d20+m vs 10..20")]),
    ] {
        let reply = user.run(command, options);
        assert!(reply.private && reply.text().contains("Only /odds takes a range."), "{reply}");
    }
    let first = |command| user.complete(command, "dice", dice.1).remove(0).0;
    assert!(first("roll").contains("⚠ Only /odds"));
    assert_eq!(first("odds"), "d20 vs 10..20 → 1d20 >= 10..20");
    assert_eq!(odds(&user, &first("odds")).content, odds(&user, dice.1).content);
}

#[test]
fn the_widest_and_longest_tables_arrive_whole() {
    let bot = Bot::start();
    let phone = odds(&bot.user(1), "coc41..90");
    let table = phone.content.split("```").nth(1).unwrap();
    assert!(table.lines().all(|line| line.chars().count() <= 36), "{phone}");
    assert!(table.trim().lines().last().unwrap().starts_with("90 "), "{phone}");

    let rolls = Vec::from_iter((1..=10).map(|dice| format!("{dice}d981..1000")));
    let reply = odds(&bot.user(1), &rolls.join(";"));
    let file = String::from_utf8_lossy(&reply.file(".txt").bytes).into_owned();
    assert!(file.trim_end().ends_with("4,504.50 5,005.00"), "{file}");
    assert!(reply.text().contains("J leads throughout"), "{reply}");
}

#[test]
fn word_dice_count_their_symbols() {
    insta::assert_snapshot!(oddsmith(&["odds", "(1..3)d{-, hit, hit+hit, miss}"]).ok().stdout, @r"
    (1..3)d{-,hit,hit+hit,miss}
    Mean count over 1..3
        hit  miss
    1  0.75  0.25
    2  1.50  0.50
    3  2.25  0.75
    ");
}

#[test]
fn json_has_the_odds_of_each_value() {
    let json = |dice| oddsmith(&["odds", dice, "--json", "--table", "--tries", "2"]).ok().json();
    let ranged = json("d20-1..1 vs 12 # leap");
    assert_eq!(
        (&ranged["expression"], &ranged["label"]),
        (&json!("1d20-1..1 >= 12"), &json!("leap"))
    );
    let mut alone = json("d20+1 vs 12 # leap");
    alone.as_object_mut().unwrap().remove("notes");
    alone["value"] = json!(1);
    assert_eq!(ranged["range"].as_array().unwrap()[2..], [alone]);

    let second = &json("d4 >= 1..2; d8 >= 1..2 big")["rolls"][1];
    assert_eq!(
        (&second["label"], &second["range"][1]["chance"]["fraction"]),
        (&json!("big"), &json!("7/8"))
    );
}

#[test]
fn all_the_values_share_the_budget_of_one_question() {
    let method = |dice, path: &str| {
        oddsmith(&["odds", dice, "--json"]).ok().json().pointer(path).unwrap().clone()
    };
    assert_eq!(method("1d200000+1", "/method"), "exact");
    assert_eq!(method("1d200000+1..50", "/range/0/method"), "simulated");
}

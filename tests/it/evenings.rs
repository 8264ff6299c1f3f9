//! Whole evenings of play, kept as the messages that the table would see.
//!
//! Each runs in a game session with a known seed, so its public rolls are always the same.

use crate::support::Evening;

#[test]
fn a_dnd_fight() {
    let (mut evening, gm) = Evening::start(7);
    let [fighter, cleric, bard] = [2, 3, 4].map(|id| evening.bot.user(id));
    evening.run(&fighter, "character use", &[("name", "Thorin")]);
    evening.run(&fighter, "macro save", &[("name", "init"), ("dice", "1")]);
    let axe = "attack+5 vs 15 dmg 1d12+3";
    evening.run(&fighter, "macro save", &[("name", "axe"), ("dice", axe)]);
    cleric.run("character use", &[("name", "Mira")]);
    for (player, name, dice) in
        [(&cleric, "init", "2"), (&cleric, "dex", "2"), (&fighter, "dex", "1")]
    {
        player.run("macro save", &[("name", name), ("dice", dice)]);
    }

    let order = evening.run(&gm, "group", &[("dice", "d20+init"), ("label", "Initiative")]);
    evening.press(&fighter, &order, "Roll");
    cleric.press(&order, "Roll");
    let asked = evening.press(&bard, &order, "Roll");
    evening.submit(&bard, &asked, "d20+3");
    let asked = evening.press(&gm, &order, "Add…");
    evening.submit(&gm, &asked, "3x d20+2 goblin");
    evening.press(&gm, &order, "Close");

    evening.roll(&fighter, "axe");
    evening.roll(&fighter, "last+1d4 bless");
    evening.roll(&gm, "3x attack+4 vs 18 dmg 1d6+2 # Goblins");
    let check = evening.roll(&cleric, "d20+2 athletics vs 15");
    let panel = evening.press(&cleric, &check, "Change");
    let inspired = evening.press(&cleric, &panel, "Advantage").follow_ups()[0].clone();
    let panel = evening.press(&cleric, &inspired, "Change");
    let asked = evening.press(&cleric, &panel, "Add…");
    evening.submit(&cleric, &asked, "1d6 bardic inspiration");
    let spell = evening.roll(&bard, "3d8 # <:boom:1234567890> Shatter on <@1>");
    let panel = evening.press(&bard, &spell, "Change");
    evening.pick(&bard, &panel, &[0]);
    evening.press(&fighter, &spell, "Change");

    let save = evening.run(&gm, "group", &[("dice", "d20+dex vs 13"), ("label", "Falling rocks")]);
    fighter.press(&save, "Roll");
    cleric.press(&save, "Roll");
    let asked = evening.press(&bard, &save, "Roll with…");
    evening.submit(&bard, &asked, "d20+5 adv");
    evening.press(&fighter, &save, "Roll");
    evening.roll(&fighter, "last+1d4 bless");
    evening.run(&gm, "history", &[]);
    evening.run(&gm, "session end", &[]);
    insta::assert_snapshot!(evening.transcript);
}

#[test]
fn an_alien_scene() {
    let (mut evening, gm) = Evening::start(6);
    let [pilot, medic] = [2, 3].map(|id| evening.bot.user(id));
    pilot.run("character use", &[("name", "Okafor")]);
    evening.run(&pilot, "odds", &[("dice", "alien5s1; alien5s1 push")]);
    for (player, dice) in [
        (&pilot, "alien4 force the airlock"),
        (&medic, "alien6s1 first aid"),
        (&pilot, "alien5s1 mobility"),
        (&medic, "alien4s4 observation"),
    ] {
        let roll = evening.roll(player, dice);
        if let Some(push) = roll.labels().iter().find(|label| label.starts_with("Push")) {
            evening.press(player, &roll, push);
        }
    }
    evening.roll(&medic, "panic4");
    let stealth = evening.run(&gm, "group", &[("dice", "alien4s2"), ("label", "Sneak past it")]);
    pilot.press(&stealth, "Roll");
    evening.press(&medic, &stealth, "Roll");
    evening.press(&medic, &stealth, "Roll");
    for dice in ["fbl4s2g2 d8 melee", "br d10 d8", "coc35 library use", "dbane3", "vtm7h2 dc 5"] {
        let roll = evening.roll(&gm, dice);
        evening.press(&gm, &roll, roll.labels()[roll.buttons.len() - 1]);
    }
    evening.run(&gm, "session end", &[]);
    insta::assert_snapshot!(evening.transcript);
}

#[test]
fn newcomers_type_what_they_know() {
    let (mut evening, gm) = Evening::start(1);
    let (fighter, wizard) = (evening.bot.user(2), evening.bot.user(3));
    evening.roll(&wizard, "dndstats");
    evening.roll(&gm, "3x d20+2 goblin initiative");
    evening.run(
        &fighter,
        "macro save",
        &[("name", "axe"), ("dice", "d20+7 to hit; 1d12ro<=2+4 damage # Greataxe")],
    );
    let attack = evening.roll(&fighter, "axe");
    evening.press(&fighter, &attack, "Roll again");
    evening.roll(&fighter, "D20 + 7 adv vs 15");
    let odds = evening.run(&wizard, "odds", &[("dice", "d20+2 vs 14"), ("tries", "3")]);
    evening.press(&wizard, &odds, "Roll it");
    evening.roll(&wizard, "8d6[fire]+1d4[cold] # Fireball @everyone");
    let question = evening.roll(&fighter, "2d6r1+4");
    evening.press(&fighter, &question, "2d6ro1+4");
    evening.roll(&wizard, "d20+5+INT");
    evening.roll(&fighter, "d20+5 stealth dc 15");
    evening.roll(&gm, "d20+3 Mira, d20+1 Thorin, d20+2 goblins sorted");
    for typed in ["2d20+5 take highest", "d20+7 x3", "+5 stealth", "1d8+4[slashing]+2d6[fire] crit"]
    {
        evening.roll(&fighter, typed);
    }
    evening.run(
        &wizard,
        "roll",
        &[("dice", "d20+1"), ("label", "Insight"), ("visibility", "blind")],
    );
    evening.run(&wizard, "odds", &[("dice", "2d6; 1d12")]);
    evening.run(&gm, "session end", &[]);
    insta::assert_snapshot!(evening.transcript);
}

#[test]
fn a_pool_game() {
    let (mut evening, gm) = Evening::start(2);
    let (first, second) = (evening.bot.user(2), evening.bot.user(3));
    evening.run(&first, "help", &[("topic", "fitd")]);
    let odds = evening.run(&first, "odds", &[("dice", "fitd3")]);
    evening.press(&first, &odds, "Roll it");
    evening.roll(&second, "fitd 0 desperate");
    evening.roll(&second, "fitd2+1");
    evening.roll(&first, "vtm6h2 dc 3 feeding");
    evening.roll(&second, "7cod9r");
    evening.roll(&gm, "3x sr6 guards");
    evening.roll(&first, "6d10>=8!");
    evening.roll(&second, "6d10 >= 8");
    let question = evening.roll(&second, "2d10>=8");
    evening.press(&second, &question, "2d10cs>=8");
    evening.run(&gm, "settings", &[("dialect", "dicemaiden")]);
    evening.roll(&first, "8d10 t7 f1 e10 ! soak");
    evening.roll(&second, "dheart +2 dc 13; coc 45 b1; fate +1");
    evening.run(&gm, "session end", &[]);
    insta::assert_snapshot!(evening.transcript);
}

#[test]
fn a_gm_checks_the_dice() {
    let (mut evening, gm) = Evening::start(3);
    let players = [2, 3, 4].map(|id| evening.bot.user(id));
    for _ in 0..12 {
        for (player, dice) in players.iter().zip(["d20+5 attack", "adv+3", "d20; 2d6+1"]) {
            player.roll(dice);
        }
    }
    let history = evening.run(&players[0], "history", &[]);
    evening.press(&players[0], &history, "Older");
    evening.run(&gm, "history", &[("dice", "d20"), ("player", "2")]);
    evening.run(&gm, "fairness", &[]);
    let loaded = "1 1 6 1 2 1 1 3 1 1 5 1 1 1 4 1 1 1 2 1 1 1 1 6 1";
    evening.run(&gm, "fairness", &[("die", "6"), ("faces", loaded)]);
    evening.run(&gm, "stats", &[("dice", "2d6")]);
    evening.run(&gm, "export", &[]);
    evening.run(&gm, "session end", &[]);
    evening.run(&players[2], "forget", &[]);
    insta::assert_snapshot!(evening.transcript);
}

#[test]
fn a_table_with_its_own_rules() {
    let (mut evening, gm) = Evening::start(4);
    let alice = evening.bot.user(2);
    let attack = "let hit = d20, if(hit = 20, crit(2d6+4), if(hit+7 >= 15, 2d6+4, 0)), \
        when hit = 20: critical hit, when hit+7 >= 15: hit, else: miss, remark hit = 1: fumble # Greataxe";
    evening.run(&alice, "macro save", &[("name", "axe"), ("dice", attack)]);
    let swing = evening.roll(&alice, "axe");
    evening.press(&alice, &swing, "Odds");
    evening.roll(&alice, "3x axe");
    evening.run(&alice, "odds", &[("dice", "repeat(4, axe) >= 30")]);
    evening.run(&alice, "stats", &[("dice", "axe")]);
    let pool = "let pool = 6d6, show ones = count(pool, 1), count(pool, >=5) >= 2";
    evening.roll(&gm, pool);
    evening.run(&gm, "odds", &[("dice", pool)]);
    evening.roll(&gm, "d{goblins, a cave troll, nothing} # The next room");
    evening.roll(&gm, "4d{-, hit, hit+boon}");
    evening.run(&gm, "odds", &[("dice", "4d{-, hit, hit+boon}")]);
    evening.roll(&alice, "highest(sets(5d6)) >= 3");
    evening.roll(&alice, "d20 >= 15 and d6 = 6");
    evening.roll(&alice, "sr5 > sr4");
    evening.roll(&alice, "let attack = d20, atack+5");
    let asked = evening.roll(&alice, "repeat(4d6dl1, 6)");
    evening.press(&alice, &asked, "6x4d6dl1");
    evening.run(&gm, "help", &[("topic", "rules")]);
    insta::assert_snapshot!(evening.transcript);
}

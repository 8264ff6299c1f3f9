use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::dice::notation::testing::{over, pool, rule, seeded};
use crate::dice::roll::testing::Scripted;
use crate::dice::roll::{ChaCha, Faces};
use crate::dice::script;

fn message(script: &Script, faces: &mut dyn Faces, language: Language) -> Option<Reply> {
    let rolls = &script.roll(faces).ok()?;
    let (rarity, character) = (Some(Rarity::Bottom(1e-9)), Some(&*"*".repeat(32).leak()));
    let (roller, number, head) = (Some(u64::MAX), Some(u64::MAX / 2), Some([0; 32]));
    Some(reply(
        Shown { rarity, roller, character, number, head, ..Shown::of(script, rolls) },
        u64::MAX,
        Audience::Everyone,
        language,
    ))
}

/// The lines that `text` gives on `faces`.
fn lines(text: &str, faces: &[u32]) -> Vec<String> {
    let script = &script::parse(text).unwrap();
    let rolls = &script.roll(&mut Scripted(faces)).unwrap();
    let reply =
        in_full(Shown { rarity: Rarity::solved(script, rolls), ..Shown::of(script, rolls) });
    reply.blocks.iter().map(|block| block.flattened(Language::english())).collect()
}

#[test]
fn a_plain_roll_is_the_total_and_the_dice() {
    let roll = lines("adv+5 stealth", &[4, 12]);
    assert_eq!(roll, ["17", "stealth: 2d20kh1+5 → [~4~, 12] + 5"]);
    assert_eq!(lines("7/2", &[]), ["3", "7/2"]);
}

#[test]
fn only_a_lone_roll_at_either_end_that_wants_to_be_high_says_how_high_it_was() {
    let table: &[(&str, &[u32], Option<&str>)] = &[
        ("d20+5", &[20], Some("top 5%")),
        ("d20+5", &[19], None),
        ("d20 >= 10", &[1], Some("bottom 5%")),
        ("2d6", &[6, 6], Some("top 3%")),
        ("3d6", &[1, 1, 1], Some("bottom 0.46%")),
        ("8d6", &[6; 8], Some("top 0.01%")),
        ("3yz", &[6, 6, 6], Some("top 0.46%")),
        ("d6", &[6], None),
        ("2x d20", &[20, 20], None),
        ("d100 <= 45", &[100], None),
        ("coc60", &[1], None),
        ("gurps12", &[6, 6, 6], None),
        ("let r = d100, when r <= 40: hit, else: miss", &[100], None),
    ];
    for &(text, faces, expected) in table {
        let lines = lines(text, faces);
        let said =
            lines.iter().find(|line| line.starts_with("top ") || line.starts_with("bottom "));
        assert_eq!(said.map(String::as_str), expected, "{text}");
    }
}

#[test]
fn repeats_are_summed_only_where_a_table_would_add_them() {
    let heading = |text, faces: &[u32]| lines(text, faces).swap_remove(1);
    assert_eq!(heading("3x d4+1", &[1, 2, 3]), "3x1d4+1 · sum 9");
    assert_eq!(heading("2x d20+2", &[1, 2]), "2x1d20+2");
    assert_eq!(heading("2x 2d6kh1", &[1, 2, 3, 4]), "2x2d6kh1");
    assert_eq!(heading("2x sr1", &[5, 6]), "2xsr1");
}

#[test]
fn a_test_says_in_words_what_it_needed() {
    assert_eq!(
        lines("d20 > 10", &[10])[..2],
        ["10 · failure", "1d20 > 10 → [10], needs 11 or more"]
    );
    assert_eq!(lines("d20+5>=6", &[9])[0], "14 · success");
    assert_eq!(
        lines("d6 < d8+1", &[2, 4])[1],
        "1d6 < 1d8+1 → [2] against [4] + 1, needs 4 or less"
    );
}

#[test]
fn only_a_kept_natural_is_called_out() {
    assert_eq!(lines("d20ro1", &[1, 20])[..2], ["20 · natural 20", "1d20ro1 → [~1~, 20]"]);
    assert_eq!(lines("dis", &[20, 1]), ["1 · natural 1", "2d20kl1 → [~20~, 1]"]);
}

#[test]
fn each_die_shows_what_happened_to_it() {
    let table: &[(&str, &[u32], &str)] = &[
        ("2d4kh1!", &[4, 1, 3], "[4!, ~1~, ↳3]"),
        ("2d6!!kh1", &[6, 5, 2], "[6!+2, ~5~]"),
        ("d6!p", &[6, 3], "[6!, ↳3→2]"),
        ("2d6min3", &[1, 4], "[1→3, 4]"),
        ("3d10t7f1ds10", &[10, 1, 7], "[10✓✓, 1✗, 7]"),
        ("3dF", &[1, 2, 3], "[-1, 0, +1]"),
        ("(d2)d6", &[2, 3, 4], "([2] then [3, 4])"),
        ("(d6+2)*2-(3-d4)", &[1, 2], "([1] + 2) × 2 - (3 - [2])"),
        ("if(d20>10,d6,0)", &[11, 4], "([11] > 10? Yes: [4])"),
        ("{d4+1,d8}kh1", &[1, 7], "{~[1] + 1~, [7]}"),
        ("dheart-3", &[10, 5], "Hope [10], Fear [5], modifier -3"),
        ("pbta+d4", &[1, 2, 3], "[1, 2] + [3]"),
        ("highest(sets(3d6))", &[2, 2, 5], "highest(sets([2, 2, 5]))"),
        ("count(2d6, >=d6)", &[2, 5, 4], "count([2, 5], >=[4])"),
        ("repeat(2, d6+1)", &[2, 5], "{[2] + 1, [5] + 1}"),
        ("sw4-1", &[4, 2, 3], "trait [4], wild [2], trait aces [3], modifier -1"),
        ("2codr", &[3, 10, 4, 8], "[3, 10], again [4, 8]"),
        ("sr2 > sr1", &[5, 2, 6], "[5, 2] against ([6] → 1), needs 2 or more"),
        ("51d2dl1", &[2; 51], "[50 dice: 2 ×50; 1 dropped]"),
    ];
    for &(text, faces, dice) in table {
        assert_eq!(lines(text, faces)[1].split_once(" → ").unwrap().1, dice, "{text}");
    }
}

#[test]
fn a_games_roll_names_its_outcome() {
    assert_eq!(lines("sr3", &[1, 1, 5]), ["1 hit · glitch", "sr3 → [1, 1, 5]"]);
    assert_eq!(lines("dheart +3", &[10, 5])[0], "18 · with hope");
    assert_eq!(lines("ex3", &[10, 7, 2])[0], "3 successes");
}

#[test]
fn a_rule_leads_with_its_outcome_and_gives_each_name_a_line() {
    let attack = "let a = d20, if(a = 20, crit(1d8+4), if(a+7 >= 15, 1d8+4, 0)), when a = 20: critical, else: plain, remark a = 20: natural twenty # axe";
    assert_eq!(
        lines(attack, &[20, 3, 5])[..5],
        ["critical · 12", "axe", "a: [20]", "total: [3, 5] + 4 = 12", "natural twenty"]
    );
    let pool = "let p = 3d6, let sizes = sets(p), show ones = count(p, 1), highest(sizes) >= 2";
    assert_eq!(
        lines(pool, &[1, 4, 1])[..5],
        ["2 · success", "p: [1, 4, 1]", "sizes: {1, 2}", "ones: 2", "total: 2, needs 2 or more"]
    );
    assert_eq!(lines("let r = 2d6, r+1", &[4, 6])[..2], ["11", "r: [4, 6] = 10"]);
    assert_eq!(
        lines("2x let r = d6, when r > 3: hit, else: miss", &[4, 1])[2..4],
        ["hit · 4 · r [4]", "miss · 1 · r [1]"]
    );
}

#[test]
fn word_dice_show_their_words_and_no_total() {
    assert_eq!(
        lines("d{goblins, a cave troll}", &[2]),
        ["a cave troll", "1d{goblins,a cave troll}"]
    );
    assert_eq!(
        lines("3d{-, hit, hit+boon}", &[1, 2, 3])[..2],
        ["2 hit, 1 boon", "[–, hit, hit+boon]"]
    );
    assert_eq!(lines("d20 >= 15 and d6 = 6", &[15, 6])[0], "success");
}

#[test]
fn tags_and_readings_get_a_line_each() {
    assert_eq!(lines("d6[fire]+d4[cold]", &[5, 3])[2], "5 fire · 3 cold");
    assert!(lines("3d10>=8", &[8, 9, 1])[2].starts_with("This counts dice showing 8 or more."));
}

fn large_input() -> impl Strategy<Value = String> {
    let pools = pool(
        &["1", "3", "12", "50", "51", "300"],
        &["6", "20", "1000000", "F", "{-99999999999,3}"],
    );
    let roll = prop_oneof![4 => over(pools), 1 => rule(), 1 => select(&["vtm40h9 dc 9", "50cod8r", "dheart+9d6"][..]).prop_map(String::from)];
    let part = (
        select(&["", "", "", "2x", "9x", "30x", "100x"][..]),
        roll,
        select(&["", " _a_", " 𝔸𝔸𝔸𝔸 ~|~"][..]),
    );
    (prop::collection::vec(part, 1..5), select(&[0, 20, 100][..])).prop_map(|(parts, label)| {
        let parts: Vec<_> =
            parts.iter().map(|(repeats, roll, label)| format!("{repeats}{roll}{label}")).collect();
        format!("{} #{}", parts.join(";"), "*".repeat(label))
    })
}

proptest! {
    #![proptest_config(seeded(1_000))]

    /// `discord` tests that a reply is never longer than its weight.
    #[test]
    fn any_roll_fits_a_message_whole(text in large_input(), seed: u64, language in select(Vec::from_iter(Language::all()))) {
        if let Some(reply) = script::parse(&text).ok().and_then(|s| message(&s, &mut ChaCha::from_seed(seed), language)) {
            prop_assert!(reply.weight(language) + RESERVED <= MESSAGE, "{}", reply.weight(language));
        }
    }
}

#[test]
fn totals_too_long_for_a_message_go_into_a_file() {
    let script = script::parse("100x d2*4000000000000000000").unwrap();
    let reply = message(&script, &mut ChaCha::from_seed(1), Language::english()).unwrap();
    assert_eq!(String::from_utf8_lossy(&reply.files[0].bytes).matches(" × 4000").count(), 100);
}

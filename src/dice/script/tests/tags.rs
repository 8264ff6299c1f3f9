//! How a total divides among its tags.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{read, rolled};
use crate::dice::roll::ChaCha;

#[test]
fn a_tag_covers_its_term_and_on_a_number_the_dice_before_it() {
    let table: [(&str, &[u32], &str); 14] = [
        ("1d6[fire]+1d4[cold]+2[fire]", &[5, 3], "7 fire, 3 cold"),
        ("10-1d4[bane]", &[3], "-3 bane, 10 -"),
        ("2*1d6[fire]+1", &[4], "8 fire, 1 -"),
        ("(1d6+2)[fire]/2", &[5], "3 fire"),
        ("{1d6[a],1d8[b]}kh1", &[2, 7], "7 b"),
        ("1d8+4[slashing]+2d6[fire]", &[6, 2, 1], "10 slashing, 3 fire"),
        ("d20+5+d4[bless]", &[10, 3], "3 bless, 15 -"),
        ("d8+1+2d6[fire]+4[slashing]", &[6, 2, 1], "11 slashing, 3 fire"),
        ("d4+d8+4[slashing]", &[1, 6], "10 slashing, 1 -"),
        ("d6[fire]+2[cold]", &[5], "5 fire, 2 cold"),
        ("d8-1[slashing]-d4[ward]", &[6, 2], "5 slashing, -2 ward"),
        ("(d8+d6[fire])*2", &[6, 2], "4 fire, 12 -"),
        ("(d8[cold]+d6[fire])/2", &[5, 3], "2 cold, 2 fire"),
        ("d6*2[fire]", &[4], "8 fire"),
    ];
    for (text, faces, meant) in table {
        let roll = rolled(text, faces);
        let each = |(tag, total): (Option<&str>, i128)| format!("{total} {}", tag.unwrap_or("-"));
        let found: Vec<_> = roll.played.total.subtotals().into_iter().map(each).collect();
        assert_eq!(found.join(", "), meant, "{text}");
    }
}

fn tagged_value(rng: &mut ChaCha8Rng, depth: u32) -> String {
    let forms = [
        "A+B",
        "A+B",
        "A-B",
        "(A)*(B)",
        "(A)/3",
        "(A)/-2",
        "ceil((A)/4)",
        "(A)%5",
        "-(A)",
        "abs(A)",
        "max(A,B)",
        "if(d2=1,A,B)",
        "{A,B}kh1",
        "{A,B}cs>=3",
        "repeat(2,A)",
        "crit(A)",
        "(let n = A, n+B)",
        "highest(repeat(3,A))",
        "(A)[acid]",
    ];
    if depth == 0 || rng.random_bool(0.2) {
        let (term, tag) = (["d6", "2d8", "3", "7"], ["", "[fire]", "[cold]"]);
        return format!("{}{}", term.choose(rng).unwrap(), tag.choose(rng).unwrap());
    }
    let form = forms.choose(rng).unwrap();
    form.replace('A', &tagged_value(rng, depth - 1)).replace('B', &tagged_value(rng, depth - 1))
}

#[test]
fn subtotals_and_the_untagged_rest_add_up_to_the_total() {
    let (mut rng, mut checked) = (ChaCha8Rng::seed_from_u64(3), 0);
    for seed in 0..2_000 {
        let text = tagged_value(&mut rng, 3);
        let Ok(script) = read(&text) else { continue };
        let roll = script.roll(&mut ChaCha::from_seed(seed)).unwrap().remove(0);
        let subtotals = roll.played.total.subtotals();
        if !subtotals.is_empty() {
            checked += 1;
            assert_eq!(subtotals.iter().map(|it| it.1).sum::<i128>(), roll.total.into(), "{text}");
        }
    }
    assert!(checked > 1_000, "only {checked} rolls had tags");
}

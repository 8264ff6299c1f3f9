//! What fits a budget, and what does not.

use super::{odds, plan};
use crate::odds::{Budget, TooCostly, solve};

#[test]
fn what_is_too_large_is_refused() {
    for text in ["10000d1000kh5000", "1d1000*1d1000*1d1000", "10000d1000000", "1d1000000/1d1000000"]
    {
        assert_eq!(solve(&plan(text), Budget::FULL).err(), Some(TooCostly), "{text}");
    }
}

#[test]
fn everyday_rolls_are_instant_and_lack_nothing() {
    for text in [
        "2d20kh1+5 >= 15",
        "4d6dl1",
        "8d6/2",
        "10d6!",
        "10d10!!kh5",
        "30d10!t8",
        "100d6",
        "40d6 >= 150",
    ] {
        let instant = solve(&plan(text), Budget::INSTANT).expect(text);
        let full = odds(text);
        assert!(instant.entries().eq(full.entries()), "{text}");
        assert_eq!(instant.chance(), full.chance(), "{text}");
    }
    assert!(solve(&plan("1000d1000"), Budget::INSTANT).is_err());
}

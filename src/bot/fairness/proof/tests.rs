//! The test vector holds, and every way of tampering with it is caught and placed.

use serde_json::{Value, json};

use super::*;
use crate::dice::cost::{Allowance, Cost};

const VECTOR: &str = include_str!("../../../../tests/cases/verify-vector.json");

fn read(bytes: &[u8]) -> Result<Proof, Unreadable> {
    Proof::read(bytes, 1 << 20)
}

impl Proof {
    fn check(&self, posted: &Posted) -> Result<(), Fault> {
        self.verify(posted, &Allowance::unlimited())
    }
}

fn vector() -> Proof {
    read(VECTOR.as_bytes()).unwrap()
}

/// The vector's rolls as the bot would write them, which adds the list of heads.
fn rewritten() -> String {
    let (proof, mut bytes) = (vector(), Vec::new());
    let mut writer = Writer::new(&mut bytes, proof.channel, &proof.seed, &proof.head).unwrap();
    proof.rolls.into_iter().for_each(|roll| writer.push(roll).unwrap());
    writer.finish().unwrap();
    String::from_utf8(bytes).unwrap()
}

fn edited(file: &str, edit: impl FnOnce(&mut Value)) -> String {
    let mut file = serde_json::from_str(file).unwrap();
    edit(&mut file);
    file.to_string()
}

fn fault(file: &str, edit: impl FnOnce(&mut Value)) -> Fault {
    read(edited(file, edit).as_bytes()).unwrap().check(&Posted::default()).unwrap_err()
}

fn rolls(file: &mut Value) -> &mut Vec<Value> {
    file["rolls"].as_array_mut().unwrap()
}

fn roll(position: usize, flaw: Flaw) -> Fault {
    Fault::Roll { position, flaw }
}

#[test]
fn the_vector_verifies_with_one_roll_withheld() {
    assert_eq!(vector().check(&Posted::default()), Ok(()));
    assert_eq!((vector().rolls.len(), vector().withheld()), (4, 1));
}

#[test]
fn the_bot_writes_the_vector_and_adds_only_the_heads() {
    assert_eq!(read(rewritten().as_bytes()).unwrap().check(&Posted::default()), Ok(()));
    let bare = edited(&rewritten(), |file| {
        let heads = file.as_object_mut().unwrap().remove("heads").unwrap();
        assert_eq!(heads[3], "4e5918acd66b8caf");
    });
    assert_eq!(bare, edited(VECTOR, |_| ()));
}

#[test]
fn each_tampering_names_its_roll() {
    let d20 = |face| Some(Draw { sides: 20, face });
    for file in [VECTOR, &rewritten()] {
        assert_eq!(
            fault(file, |file| file["rolls"][1]["draws"][1][1] = 3.into()),
            roll(2, Flaw::Draw { number: 2, listed: d20(3), drawn: d20(14) })
        );
        assert_eq!(
            fault(file, |file| file["rolls"][1]["draws"] = json!([[20, 15]])),
            roll(2, Flaw::Draw { number: 2, listed: None, drawn: d20(14) })
        );
        assert_eq!(
            fault(file, |file| file["rolls"][3]["text"] = "1d20+1d4=23".into()),
            roll(4, Flaw::Total("1d20+1d4=3".into()))
        );
        assert!(matches!(
            fault(file, |file| file["rolls"][0]["text"] = "99999d20=18".into()),
            Fault::Roll { position: 1, flaw: Flaw::Text(_) }
        ));
        assert_eq!(
            fault(file, |file| file["rolls"][1]["user"] = "7".into()),
            roll(2, Flaw::Changed)
        );
        assert_eq!(fault(file, |file| file["seed"] = "11".repeat(32).into()), Fault::Seed);
        assert_eq!(fault(file, |file| file["channel"] = "1".into()), Fault::Seed);
        assert_eq!(fault(file, |file| file["head"] = "11".repeat(32).into()), Fault::Head);
        assert_eq!(fault(file, |file| rolls(file).swap(1, 3)), roll(2, Flaw::InPlaceOf(4)));
        for repeated in [0, 2] {
            let repeat = |file: &mut Value| {
                let copy = file["rolls"][repeated].clone();
                rolls(file).push(copy);
            };
            assert_eq!(fault(file, repeat), roll(5, Flaw::Repeats(repeated + 1)));
        }
    }
}

#[test]
fn only_the_heads_can_tell_where_a_roll_was_dropped_or_added() {
    for at in 0..4 {
        let dropped = |file: &mut Value| drop(rolls(file).remove(at));
        assert_eq!(fault(&rewritten(), dropped), Fault::Missing { position: at + 1 });
        assert_eq!(fault(VECTOR, dropped), Fault::Head);

        let added = |file: &mut Value| rolls(file).insert(at + 1, json!({"leaf": "22".repeat(32)}));
        assert_eq!(fault(&rewritten(), added), roll(at + 2, Flaw::Added));
        assert_eq!(fault(VECTOR, added), Fault::Head);
    }
}

#[test]
fn a_head_cannot_be_planted_in_the_list() {
    let planted = fault(&rewritten(), |file| file["heads"][0] = "33".repeat(8).into());
    assert_eq!(planted, roll(1, Flaw::Changed));
}

#[test]
fn one_id_cannot_be_rolled_twice_under_different_texts() {
    let reuse = |file: &mut Value| {
        let mut other = file["rolls"][0].clone();
        (other["text"], other["draws"]) = ("1d20=5".into(), json!([[20, 5]]));
        rolls(file).push(other);
    };
    assert_eq!(fault(VECTOR, reuse), roll(5, Flaw::Repeats(1)));
}

#[test]
fn a_chain_that_was_rebuilt_is_exposed_by_what_was_posted() {
    let posted =
        |commit: &str, head: &str| Posted { commit: Some(commit.into()), heads: vec![head.into()] };
    assert_eq!(vector().check(&posted("016662a9", "4e5918ac")), Ok(()));
    assert_eq!(vector().check(&posted("016662aa", "4e5918ac")), Err(Fault::OtherCommit));

    let mut rebuilt = vector();
    rebuilt.rolls.truncate(1);
    rebuilt.head = link(&rebuilt.commit, 1, &rebuilt.rolls[0].leaf());
    assert_eq!(rebuilt.check(&Posted::default()), Ok(()));
    let exposed = rebuilt.check(&posted("016662a9", "4e5918ac"));
    assert_eq!(exposed, Err(Fault::OtherChain("4e5918ac".into())));
}

#[test]
fn a_file_that_could_mislead_its_reader_is_refused() {
    let refusal =
        |edit: fn(&mut Value)| read(edited(VECTOR, edit).as_bytes()).unwrap_err().to_string();
    assert!(refusal(|file| file["rolls"][2]["text"] = "1d20=20".into()).contains("only `leaf`"));
    assert!(
        refusal(|file| file["rolls"][0]["total"] = 99.into()).contains("unknown field `total`")
    );
    assert!(refusal(|file| file["seed"] = "00".into()).contains("64 hex digits"));
    assert!(refusal(|file| *file = json!({"version": 2})).contains("version 2"));
}

#[test]
fn a_file_saved_on_windows_still_verifies() {
    let text = format!("\u{feff}{}", rewritten().replace('\n', "\r\n"));
    let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        assert_eq!(read(bytes).unwrap().check(&Posted::default()), Ok(()));
    }
}

#[test]
fn a_seed_never_prints() {
    assert_eq!(format!("{:?}", vector().seed), "Seed(..)");
}

#[test]
fn a_check_stops_when_its_allowance_is_spent() {
    let (seed, expression) = (vector().seed, "10000d6");
    let rolled = crate::dice::script::replay(expression).unwrap().roll(&mut seed.faces(1)).unwrap();
    let (draws, text) = (rolled[0].draws.clone(), text(expression, [rolled[0].total]));
    let mut proof = vector();
    proof.rolls = vec![Link::Disclosed(Record { id: 1, user: 1, text, salt: [0; 32], draws })];
    proof.head = link(&proof.commit, 1, &proof.rolls[0].leaf());
    for (budget, holds) in [(Cost::ROLLING * 2.0, true), (Cost::ROLLING * 0.5, false)] {
        let allowance = Allowance::of(budget);
        let verdict = proof.verify(&Posted::default(), &allowance);
        assert_eq!((verdict.is_ok(), allowance.is_overdrawn()), (holds, !holds));
    }
}

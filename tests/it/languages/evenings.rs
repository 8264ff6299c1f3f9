//! The same evening at a table in each language, as its players would type it.

use crate::support::{Evening, Message};

/// What a table types: a check with advantage, a test, a character, and two labels.
struct Table {
    language: &'static str,
    stealth: &'static str,
    test: &'static str,
    character: &'static str,
    initiative: &'static str,
    fireball: &'static str,
}

/// The label of the button at this `position`.
fn button(message: &Message, position: usize) -> &str {
    message.labels()[position]
}

fn play(table: &Table) -> String {
    let (mut evening, gm) = Evening::start(7);
    let [rogue, wizard] = [2, 3].map(|id| evening.bot.user(id));
    evening.run(&gm, "settings", &[("language", table.language)]);
    evening.run(&rogue, "help", &[]);
    evening.run(&rogue, "character use", &[("name", table.character)]);
    evening.run(&rogue, "macro save", &[("name", "init"), ("dice", "3")]);

    let order = evening.run(&gm, "group", &[("dice", "d20+init"), ("label", table.initiative)]);
    rogue.press(&order, button(&order, 0));
    let asked = evening.press(&wizard, &order, button(&order, 0));
    evening.submit(&wizard, &asked, "d20-1");

    evening.roll(&rogue, table.stealth);
    let test = evening.roll(&wizard, table.test);
    let panel = evening.press(&wizard, &test, button(&test, 2));
    evening.press(&wizard, &panel, button(&panel, 0));
    evening.roll(&rogue, "attack+7 vs 12 dmg 2d6+4");
    evening.roll(&gm, "3x d20+2 vs 14");
    evening.roll(&wizard, &format!("8d6 # {} **@everyone**", table.fireball));
    evening.roll(&wizard, "60d100");
    let pool = evening.roll(&rogue, "alien5s1");
    evening.press(&rogue, &pool, button(&pool, 3));
    evening.roll(&rogue, "6d10>=8");
    evening.roll(&wizard, "4d6r1");
    evening.roll(&wizard, "d20+5+INT");
    evening.run(&wizard, "roll", &[("dice", "d20"), ("visibility", "blind")]);

    let odds = evening.run(&wizard, "odds", &[("dice", "2d6 >=10"), ("tries", "3")]);
    evening.press(&wizard, &odds, button(&odds, 3));
    evening.run(&wizard, "odds", &[("dice", "pbta+1; 100d100")]);
    evening.run(&wizard, "odds", &[("dice", "d20+7 vs 14..16; adv+2 vs 14..16")]);
    evening.run(&gm, "stats", &[("dice", "2d6")]);
    evening.run(&gm, "history", &[("player", "3")]);
    evening.run(&gm, "fairness", &[]);
    // So that its length does not depend on how fast the test runs.
    evening.bot.database().execute("UPDATE sessions SET started_at = unixepoch() - 3 * 86400");
    evening.run(&gm, "session end", &[]);
    evening.run(&rogue, "forget", &[]);
    // The marks of direction are invisible, and would reorder the snapshot in an editor.
    let marks = [
        ('\u{2066}', "⟨L"),
        ('\u{2067}', "⟨R"),
        ('\u{2068}', "⟨"),
        ('\u{2069}', "⟩"),
        ('\u{200F}', ""),
    ];
    let text =
        marks.iter().fold(evening.transcript, |text, (mark, sign)| text.replace(*mark, sign));
    // A hash that happens to have no letter gets no marks.
    text.replace("⟨HASH⟩", "HASH")
}

macro_rules! evenings {
    ($($name:ident: $language:literal $stealth:literal $test:literal $character:literal $initiative:literal $fireball:literal;)*) => {$(
        #[test]
        fn $name() {
            let transcript = play(&Table {
                language: $language,
                stealth: $stealth,
                test: $test,
                character: $character,
                initiative: $initiative,
                fireball: $fireball,
            });
            assert!(transcript.contains("`2d20kh1+5`") && transcript.contains("`1d20 >= 15`"));
            insta::assert_snapshot!(transcript);
        }
    )*};
}

evenings! {
    english: "en" "d20+5 stealth with advantage" "d20 vs 15" "Mira" "Initiative" "Fireball";
    german: "de" "1W20+5 Heimlichkeit mit Vorteil" "W20 gegen 15" "Jörg" "Initiative" "Feuerball";
    french: "fr" "1d20+5 discrétion avec avantage" "d20 DD 15" "Éloïse" "Initiative" "Boule de feu";
    spanish: "es" "1d20+5 sigilo con ventaja" "d20 contra 15" "Íñigo" "Iniciativa" "Bola de fuego";
    portuguese: "pt-BR" "d20+5 furtividade com vantagem" "d20 CD 15" "João" "Iniciativa" "Bola de fogo";
    arabic: "ar" "d20+5 تسلل مع أفضلية" "d20 ضد 15" "ليلى" "المبادرة" "كرة النار";
}

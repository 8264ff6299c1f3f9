//! The written pages of `/help`. In their words, backticks enclose notation.

use crate::dice::notation::vocabulary::Trust;
use Entry::{Command, Dice, Vocabulary, Words};

pub struct Page {
    /// The topic that opens it.
    pub name: &'static str,
    /// Other topics that open it.
    pub also: &'static [&'static str],
    pub title: &'static str,
    pub entries: &'static [Entry],
}

impl Page {
    pub fn is_called(&self, topic: &str) -> bool {
        self.name == topic || self.also.contains(&topic)
    }
}

/// One line of a page. Tests roll every example.
pub enum Entry {
    Words(&'static str),
    /// An input, and what it does.
    Dice(&'static str, &'static str),
    /// A slash command, and what it does.
    Command(&'static str, &'static str),
    /// A sentence, and the examples of the vocabulary that are trusted so far.
    Vocabulary(&'static str, Trust),
}

/// The first is shown when no topic is given.
pub const PAGES: &[Page] = &[
    Page {
        name: "start",
        also: &["help", "intro", "basics"],
        title: "Oddsmith rolls what you mean, and knows the odds",
        entries: &[
            Command("/roll d20+5 stealth", "rolls, with a label"),
            Command("/roll adv+5 vs 15", "rolls with advantage against 15"),
            Command("/roll attack+7 vs 15 dmg 2d6+4", "is one game of many in `/help systems`"),
            Command("/roll last+1d4", "adds to your last roll. Its Change button rerolls dice"),
            Command("/group d20+init", "lists everyone's roll, from the highest"),
            Command("/odds 2d6 >=10", "gives the exact chance"),
            Command("/history", "shows this channel's rolls"),
            Command("/fairness", "checks whether the dice look biased"),
            Words("If I am not sure what you meant, I ask you in private and roll nothing."),
        ],
    },
    Page {
        name: "notation",
        also: &[
            "dice",
            "syntax",
            "math",
            "advantage",
            "disadvantage",
            "adv",
            "dis",
            "repeat",
            "tags",
        ],
        title: "Dice and arithmetic",
        entries: &[
            Dice("2d6+1d4-1", "adds and subtracts"),
            Dice("d%", "is a d100"),
            Dice("4dF", "rolls Fate dice"),
            Dice("2d{1,1,2,3}", "has faces of your own"),
            Dice("(1d4)d6", "rolls how many dice to roll"),
            Dice("d20+5 adv", "has advantage; `dis` has disadvantage"),
            Dice("8d6/2", "rounds down; `ceil(8d6/2)` rounds up"),
            Dice("max(1,1d4-2)", "takes the larger; also `min` and `abs`"),
            Dice("if(d20+7>=15,2d6,0)", "rolls damage only on a hit"),
            Dice("d20+7; 2d6+4", "makes two rolls"),
            Dice("6x4d6dl1", "repeats a roll six times"),
            Dice("2d6[fire]+1d4[cold]", "gives a subtotal for each tag"),
        ],
    },
    Page {
        name: "words",
        also: &["label", "labels", "comment", "comments"],
        title: "Labels and rule words",
        entries: &[
            Dice("stealth d20+5", "has a label, which can also follow the dice"),
            Dice("d20+3 Mira, d20+1 Thorin", "makes two rolls"),
            Dice("d20+5 # drop lowest", "has a label that can say anything"),
            Vocabulary("Some words are obeyed", Trust::Read),
            Vocabulary("For others I suggest the notation, and roll nothing", Trust::Offer),
            Vocabulary("These stay labels, with a note on how to apply them", Trust::Hint),
        ],
    },
    Page {
        name: "modifiers",
        also: &["keep", "drop", "reroll", "explode", "exploding", "ace"],
        title: "Keeping, rerolling and exploding",
        entries: &[
            Dice("4d6kh3", "keeps the highest 3; `kl` the lowest, `km` the middle"),
            Dice("4d6dl1", "drops the lowest; `dh` the highest"),
            Dice("2d6ro<=2", "rerolls 1s and 2s once"),
            Dice("4d6rr1", "rerolls 1s until they are gone"),
            Dice("3d6!", "adds a die for each 6; `!>=5` for each 5 or 6"),
            Dice("2d6!!kh1", "adds the extra rolls into the same die"),
            Dice("3d6!p", "counts each extra die one less"),
            Dice("3d6!o", "explodes only once"),
            Dice("8d6min2", "counts each die as at least 2; also `max`"),
            Dice("{d8!!,d6!!}kh1", "keeps the best of different dice"),
            Words(
                "In a reply, dropped and rerolled dice are struck out, 6! exploded, and ↳3 is an extra die.",
            ),
        ],
    },
    Page {
        name: "tests",
        also: &["test", "success", "successes", "target", "dc", "count"],
        title: "Tests and counting",
        entries: &[
            Dice("2d6 >=10", "tests the total"),
            Dice("d20+5 vs 15", "does too, as does `dc 15`"),
            Dice("d20+5 > d20+3", "is an opposed roll"),
            Dice("6d10t8", "counts dice showing 8 or more; `tl4` 4 or less"),
            Dice("6d10t8f1", "also takes one off for each 1"),
            Dice("6d10t7ds10", "counts each 10 twice"),
            Dice("6d10t8 >=3", "tests the count"),
            Words(
                "`6d10>=8`, without a space, counts dice too. The reply always says which I did.",
            ),
        ],
    },
    Page {
        name: "rules",
        also: &["rule", "let", "crit", "crits", "critical", "outcomes", "table", "tables"],
        title: "Rules: name a roll, and use it twice",
        entries: &[
            Dice(
                "let a = d20, if(a = 20, crit(2d6+4), if(a+7 >= 15, 2d6+4, 0))",
                "is an attack with a critical hit",
            ),
            Dice("attack+7 vs 15 dmg 2d6+4", "is the same, ready made"),
            Dice(
                "let r = 2d6+1, when r >= 10: strong hit, when r >= 7: weak hit, else: miss",
                "has outcomes",
            ),
            Dice("let p = 5d6, show ones = count(p, 1), count(p, >=5)", "reports a second number"),
            Dice("let a = d20, remark a = 1: fumble, a+5 >= 15", "adds a remark"),
            Dice("d20 >= 15 and d6 = 6", "joins tests; also `or` and `not`"),
            Dice("d{goblins, a cave troll, nothing}", "is a random table"),
            Dice("sr5 > sr4", "compares the totals of games"),
            Words(
                "`/odds` knows every rule, and `/macro save` keeps one. `/help pools` has the functions.",
            ),
        ],
    },
    Page {
        name: "pools",
        also: &["pool", "functions", "sets"],
        title: "Functions of pools",
        entries: &[
            Dice("count(6d6, >=5)", "counts the dice that match"),
            Dice("highest(2d6+d8, 2)", "keeps the best two; also `lowest`"),
            Dice("only(4d6, >1)", "keeps those that match"),
            Dice("highest(sets(5d6)) >= 3", "asks for three of a kind"),
            Dice("matched(5d6)", "keeps each face that came up twice"),
            Dice("run(5d6)", "is the longest straight"),
            Dice("each(3d6, x: x/2)", "changes each die"),
            Dice("cancel(4d6, 2d6)", "removes equal dice"),
            Dice("versus(3d6, 2d6)", "subtracts highest from highest, and so on"),
            Dice("repeat(6, 4d6dl1)", "is a pool of six rolls"),
            Dice("(2d6)!>=10", "rolls again while the total matches"),
            Dice("pick(d3, d4, d6, 2d6)", "rolls one of a list"),
            Dice("count(3d{-, hit, hit+boon}, hit)", "counts a symbol on word dice"),
            Words("Used as a number, a pool is worth its sum."),
        ],
    },
    Page {
        name: "commands",
        also: &["command", "odds", "history", "export"],
        title: "Commands",
        entries: &[
            Command("/roll 2d20kh1+5", "or `/r`. Its `visibility` hides a roll"),
            Command("/group d20+init", "one list that everyone can roll for"),
            Command("/odds 4d6dl1; 3d6", "exact chances, charts and comparisons"),
            Words(
                "`/odds d20+7 vs 10..20` tries every number of a range. Join such rolls with `;` to see where each leads.",
            ),
            Command("/stats 2d6", "mean and variance as fractions"),
            Command("/simulate 3d6", "many practice rolls, never logged"),
            Command("/history", "this channel's log, with a chart"),
            Command("/fairness", "evidence of bias, luck and streaks"),
            Command("/session", "a game session with verifiable rolls"),
            Command("/verify", "checks a game session's proof file"),
            Command("/campaign", "one log across channels and threads"),
            Command("/macro", "saves rolls by name"),
            Command("/character", "a name to roll under, with its own macros"),
            Command("/export", "the log as CSV, JSON or a web page"),
            Command("/settings", "GM role, dialect, how long to keep logs"),
            Command("/forget", "erases your data"),
        ],
    },
    Page {
        name: "change",
        also: &["push", "last", "inspiration", "bless", "follow-up"],
        title: "After the dice land",
        entries: &[
            Words(
                "Change, under your roll, rerolls the dice that you choose, gives a d20 advantage or disadvantage, or adds to it.",
            ),
            Command("/roll last+1d8 inspiration", "adds to your latest roll, and judges it again"),
            Dice("5yz", "has a Push button, with the chance of a success on it"),
            Command("/odds 5yz push", "is the chance if you push each failure"),
            Dice(
                "let p = 4d6, count(p, 6), push for count(p, 6) >= 1: only(p, <6)",
                "is a push of your own",
            ),
            Words("Each change is a new roll in the log. The first stays as it was."),
        ],
    },
    Page {
        name: "group",
        also: &["initiative", "init", "character", "characters"],
        title: "Groups and characters",
        entries: &[
            Command("/group dice:d20+init label:Initiative", "lets each player roll once"),
            Words(
                "`init` is each player's own macro. Whoever has none is asked for a number, and Roll with… takes other dice.",
            ),
            Command("/group dice:d20+dex vs 14", "also says who passed"),
            Words("The one who called it can add `3x d20+2 goblin`, and close it."),
            Command("/character use name:Mira", "rolls under that name here, with Mira's macros"),
        ],
    },
    Page {
        name: "campaign",
        also: &["campaigns", "threads", "forum", "play by post", "search", "publish"],
        title: "One log across threads",
        entries: &[
            Command(
                "/campaign start name:The Mines",
                "shares this channel's log with its public threads",
            ),
            Command("/campaign join", "adds another channel or a private thread, from then on"),
            Words("A campaign has one numbering, GM, game session, proof and fairness verdict."),
            Command(
                "/history text:stealth since:tuesday",
                "searches labels, macros and characters",
            ),
            Command("/export format:html", "gives a page to publish"),
        ],
    },
    Page {
        name: "macros",
        also: &["macro", "save", "saved", "house rule", "house rules", "homebrew"],
        title: "Saved rolls",
        entries: &[
            Command("/macro save name:sword dice:1d8+3", "saves one"),
            Words(
                "Then `sword` works wherever dice do, as if in brackets: `sword*2`, `sword >=7`.",
            ),
            Command("/macro save name:move(m=0) dice:2d6+m", "takes a value: `/roll move(2)`"),
            Command(
                "/macro save name:loot",
                "opens a form, for a rule of several lines or a pasted random table",
            ),
            Command("/macro export", "gives a file to edit or share, and `/macro import` loads it"),
            Words("A macro can hold several rolls, a label and other macros."),
            Words(
                "With `scope:server`, managers and the GM role save one for everybody. Your own macro wins over the server's.",
            ),
        ],
    },
    Page {
        name: "hidden",
        also: &["secret", "private", "gm", "blind", "whisper"],
        title: "Hidden rolls",
        entries: &[
            Words("Set the `visibility` of `/roll`:"),
            Words("`private` is for you alone, and leaves no trace in the channel."),
            Words("`gm` is for you and the GM."),
            Words("`blind` is for the GM only."),
            Words(
                "The GM is whoever ran `/session start`, and can reveal a `gm` or `blind` roll. Hidden rolls stay out of the log.",
            ),
        ],
    },
    Page {
        name: "fairness",
        also: &["fair", "luck", "bias", "proof", "session", "verify"],
        title: "Does the bot hate me?",
        entries: &[
            Command(
                "/fairness",
                "weighs every die rolled here, in a way that stays valid however often you check",
            ),
            Command("/fairness die:20 faces:3 17 20 8", "tests a physical die"),
            Command(
                "/session start",
                "commits me to a secret seed. `/session end` posts it with a file, from which anyone can check each public roll",
            ),
        ],
    },
    Page {
        name: "dialects",
        also: &["dialect", "roll20", "foundry", "avrae", "dice maiden", "dicemaiden"],
        title: "Coming from another dice tool",
        entries: &[
            Words(
                "Tools disagree on spellings such as `4d6r1`, `3d6e6` and `2d10>=8`, so I ask which you mean.",
            ),
            Command(
                "/settings dialect:",
                "makes a server read them as Roll20, Foundry, Avrae or Dice Maiden does, without asking.",
            ),
        ],
    },
    Page {
        name: "privacy",
        also: &["data", "forget", "delete"],
        title: "What I store",
        entries: &[
            Words(
                "I store each roll with its dice, label, time and the ids of its user, channel and server, and also display names, macros, characters, campaigns, settings and game sessions. I cannot read messages.",
            ),
            Command("/forget", "erases your rolls, names, characters and macros everywhere"),
        ],
    },
];

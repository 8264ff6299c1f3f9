//! The private panel under the Change button, and why a roll cannot be followed up.

use super::history::result;
use super::phrases::DOT;
use super::roll::{self, push_button};
use crate::bot::reply::{
    Action, Field, FollowAction, Form, FormAction, Lines, MENU_OPTIONS, Menu, Panel, Reply, Style,
};
use crate::bot::store::Roll;
use crate::bot::text::{Text, clip, code, say, strong};
use crate::dice::notation::Limit;
use crate::dice::script::{DieInWords, Landed, spelled_roll};

/// The most of a roll's text that the panel repeats.
const EXPRESSION: usize = 100;

/// Asks which of the `rolls` of one interaction to change.
pub fn which_roll(id: u64, first_number: Option<u64>, rolls: &[Roll]) -> Reply {
    let option = |(position, roll): (usize, &Roll)| {
        let number = first_number.map(|first| format!("#{}", first + position as u64).into());
        let what = roll.label.as_deref().unwrap_or(spelled_roll(&roll.expression));
        let words = number.into_iter().chain([result(roll), clip(what, EXPRESSION).into()]);
        (position, Text::join(words, DOT))
    };
    let options = Vec::from_iter(rolls.iter().enumerate().map(option));
    let menu = |options: &[(usize, Text)]| Menu {
        hint: match rolls.len() > MENU_OPTIONS {
            true => say!("menu-rolls", from = options[0].0 + 1, to = options[0].0 + options.len()),
            false => say!("menu-roll"),
        },
        action: Action::Follow(FollowAction::Pick(id)),
        options: options.to_vec(),
        most: 1,
    };
    Reply {
        menus: options.chunks(MENU_OPTIONS).map(menu).collect(),
        ..Reply::private(say!("change-which"))
    }
}

/// All that can be done to the roll with this `number`.
pub fn panel(panel: Panel, number: Option<u64>, landed: &Landed) -> Reply {
    if !landed.can_change() {
        return Reply::private(Limit::Followed.sentence());
    }
    let result = strong(Text::join(roll::result(&landed.rolled), DOT).clipped(EXPRESSION));
    let title = match number {
        Some(number) => say!("change-numbered", roll = format!("#{number}"), result),
        None => say!("change-hidden", result),
    };
    let line = title.then(DOT).then(code(clip(&landed.rolled.expression, EXPRESSION)));
    let mut reply = Reply::private(line);
    if landed.dice.len() > MENU_OPTIONS {
        reply = reply.footer(say!("change-lowest", count = MENU_OPTIONS));
    }
    reply.menus.extend(dice_menu(panel, landed));
    let buttons = [
        (say!("button-advantage"), FollowAction::Advantage(panel)),
        (say!("button-disadvantage"), FollowAction::Disadvantage(panel)),
    ];
    let buttons = Some(buttons).filter(|_| landed.takes_advantage()).into_iter().flatten();
    let add = landed.takes_addition().then_some((say!("button-add"), FollowAction::Add(panel)));
    for (label, action) in buttons.chain(add) {
        reply = reply.button(label, Action::Follow(action), Style::Plain);
    }
    reply.buttons.extend(push_button(landed, panel.0, panel.1));
    reply
}

fn dice_menu(panel: Panel, landed: &Landed) -> Option<Menu> {
    let dice = landed.in_words();
    let mut listed = Vec::from_iter(0..dice.len());
    listed.sort_by_key(|&at| landed.dice[at].faces[0]);
    listed.truncate(MENU_OPTIONS);
    listed.sort_unstable();
    let has_several_names = dice.iter().any(|die| die.name != dice[0].name);
    let label = |DieInWords { name, size, faces }: &DieInWords| {
        let name = Some(name.replace('_', " "))
            .filter(|name| has_several_names && !roll::is_nameless(name));
        let faces = faces.iter().map(|face| Text::from(if face.is_empty() { "–" } else { face }));
        let faces = Text::from(faces.reduce(|earlier, last| say!("menu-die-faces", earlier, last)));
        faces.then(DOT).then(Vec::from_iter(name.into_iter().chain([size.clone()])).join(" "))
    };
    (!listed.is_empty()).then(|| Menu {
        hint: if dice.len() == 1 { say!("menu-reroll-die") } else { say!("menu-reroll-dice") },
        action: Action::Follow(FollowAction::Reroll(panel)),
        most: listed.len(),
        options: listed.into_iter().map(|at| (at, label(&dice[at]))).collect(),
    })
}

pub fn form(panel: Panel) -> Form {
    let field = Field {
        label: say!("form-addition-field"),
        hint: say!("hint-addition"),
        value: String::new(),
        longest: 500,
        lines: Lines::One,
    };
    Form { title: say!("form-addition"), action: FormAction::Addition(panel), fields: vec![field] }
}

/// Takes the place of a panel whose follow-up has gone to the channel.
pub fn done() -> Reply {
    Reply::private(say!("change-done"))
}

pub fn only_the_roller() -> Reply {
    Reply::private(say!("change-only-the-roller"))
}

pub fn blind() -> Reply {
    Reply::private(say!("change-blind"))
}

pub fn cannot_show() -> Reply {
    Reply::private(say!("change-cannot-show"))
}

pub fn no_last_roll() -> Reply {
    Reply::private(say!("change-no-last-roll"))
}

pub fn keeps_visibility() -> Reply {
    Reply::private(say!("change-keeps-visibility"))
}

pub fn already_pushed() -> Reply {
    Reply::private(say!("change-already-pushed"))
}

pub fn panel_used() -> Reply {
    Reply::private(say!("change-panel-used"))
}

pub fn other_log() -> Reply {
    Reply::private(say!("change-other-log"))
}

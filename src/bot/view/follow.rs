//! The private panel under the Change button, and why a roll cannot be followed up.

use super::clip::clip;
use super::history::result;
use super::phrases::DOT;
use super::roll::{self, push_button};
use crate::bot::reply::{
    Action, Field, FollowAction, Form, FormAction, Lines, MENU_OPTIONS, Menu, Panel, Reply, Style,
    Text,
};
use crate::bot::store::Roll;
use crate::dice::notation::Limit;
use crate::dice::script::{DieInWords, Landed, spelled_roll};

/// The most of a roll's text that the panel repeats.
const EXPRESSION: usize = 100;

/// Asks which of the `rolls` of one interaction to change.
pub fn which_roll(id: u64, first_number: Option<u64>, rolls: &[Roll]) -> Reply {
    let option = |(position, roll): (usize, &Roll)| {
        let number = first_number.map(|first| format!("#{}", first + position as u64));
        let what = roll.label.as_deref().unwrap_or(spelled_roll(&roll.expression));
        let words = number.into_iter().chain([result(roll), clip(what, EXPRESSION)]);
        (position, Vec::from_iter(words).join(DOT))
    };
    let options = Vec::from_iter(rolls.iter().enumerate().map(option));
    let menu = |options: &[(usize, String)]| Menu {
        hint: match rolls.len() > MENU_OPTIONS {
            true => format!("Rolls {} to {}", options[0].0 + 1, options[0].0 + options.len()),
            false => "Choose a roll".into(),
        },
        action: Action::Follow(FollowAction::Pick(id)),
        options: options.to_vec(),
        most: 1,
    };
    Reply {
        menus: options.chunks(MENU_OPTIONS).map(menu).collect(),
        ..Reply::private("Which roll do you want to change?")
    }
}

/// All that can be done to the roll with this `number`.
pub fn panel(panel: Panel, number: Option<u64>, landed: &Landed) -> Reply {
    if !landed.can_change() {
        return Reply::private(Limit::Followed.sentence().to_string());
    }
    let title = number.map_or("Change your roll: ".into(), |number| format!("Change #{number}: "));
    let result = clip(&roll::result(&landed.rolled).join(DOT), EXPRESSION);
    let line = Text::from(title)
        .strong(result)
        .plain(DOT)
        .code(clip(&landed.rolled.expression, EXPRESSION));
    let mut reply = Reply::private(line);
    if landed.dice.len() > MENU_OPTIONS {
        reply = reply.footer(format!("The menu has room for the lowest {MENU_OPTIONS} dice."));
    }
    reply.menus.extend(dice_menu(panel, landed));
    let buttons = [
        ("Advantage", FollowAction::Advantage(panel)),
        ("Disadvantage", FollowAction::Disadvantage(panel)),
    ];
    let buttons = Some(buttons).filter(|_| landed.takes_advantage()).into_iter().flatten();
    let add = landed.takes_addition().then_some(("Add…", FollowAction::Add(panel)));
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
        let faces =
            Vec::from_iter(faces.iter().map(|face| if face.is_empty() { "–" } else { face }));
        let die = Vec::from_iter(name.into_iter().chain([size.clone()])).join(" ");
        format!("{}{DOT}{die}", faces.join(", then "))
    };
    (!listed.is_empty()).then(|| Menu {
        hint: if dice.len() == 1 { "Reroll the die" } else { "Reroll the dice that you choose" }
            .into(),
        action: Action::Follow(FollowAction::Reroll(panel)),
        most: listed.len(),
        options: listed.into_iter().map(|at| (at, label(&dice[at]))).collect(),
    })
}

pub fn form(panel: Panel) -> Form {
    let field = Field {
        label: "Dice or a number, and what it is for".into(),
        hint: "1d4 bless, or -2 cover",
        value: String::new(),
        longest: 500,
        lines: Lines::One,
    };
    Form { title: "Add to the roll", action: FormAction::Addition(panel), fields: vec![field] }
}

/// Takes the place of a panel whose follow-up has gone to the channel.
pub fn done() -> Reply {
    Reply::private("Changed. The new roll is in the channel.")
}

pub fn only_the_roller() -> Reply {
    Reply::private("Only the one who rolled can change or push a roll. Nothing was rolled.")
}

pub fn blind() -> Reply {
    Reply::private(
        "A blind roll cannot be changed, since that would give its dice away. Nothing was rolled.",
    )
}

pub fn cannot_show() -> Reply {
    Reply::private(
        "Nothing was rolled: those who saw that roll would not see its change. You need the Use External Apps permission.",
    )
}

pub fn no_last_roll() -> Reply {
    Reply::private(Text::with_code("You have no roll in this channel for `last` to add to."))
}

pub fn keeps_visibility() -> Reply {
    Reply::private(Text::with_code(
        "Nothing was rolled: an addition is as visible as the roll that it follows. Leave out `visibility`.",
    ))
}

pub fn already_pushed() -> Reply {
    Reply::private("That roll has had its one push. Nothing was rolled.")
}

pub fn panel_used() -> Reply {
    Reply::private(
        "That change has been made already. For another, press Change under the new roll.",
    )
}

pub fn other_log() -> Reply {
    Reply::private(
        "That roll is in another log, from before this channel joined or left a campaign. Nothing was rolled.",
    )
}

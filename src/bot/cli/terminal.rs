//! A reply as terminal text. Nothing in a reply can move the cursor or change the screen.

use std::io::IsTerminal;

use crate::bot::language::Language;
use crate::bot::reply::{Block, Reply};
use crate::bot::text::Piece;
use crate::bot::view::phrases::in_utc;

/// Whether text may carry ANSI styles.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Styling {
    Plain,
    Ansi,
}

const BOLD: &str = "\x1b[1m";
const DIM: &str = "\x1b[2m";
const RESET: &str = "\x1b[0m";

impl Styling {
    /// Styles only a terminal, and honours `NO_COLOR`.
    pub fn of(stream: &impl IsTerminal) -> Self {
        let unwanted = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || std::env::var_os("TERM").is_none_or(|name| name == "dumb");
        if stream.is_terminal() && !unwanted { Self::Ansi } else { Self::Plain }
    }

    fn apply(self, style: &str, text: String) -> String {
        match self {
            Self::Plain => text,
            Self::Ansi => format!("{style}{text}{RESET}"),
        }
    }
}

/// The reply's blocks, each ending in a newline. Buttons and files have no terminal form.
pub fn render(reply: &Reply, styling: Styling) -> String {
    let block = |block: &Block| match block.worded(Language::english()) {
        Block::Headline(text) => styling.apply(BOLD, pieces(&text, Styling::Plain)),
        Block::Line(text) => pieces(&text, styling),
        Block::Fixed(text) => text.trim_end_matches('\n').to_owned(),
        Block::Footer(text) => styling.apply(DIM, pieces(&text, Styling::Plain)),
    };
    reply.blocks.iter().map(|each| block(each) + "\n").collect()
}

fn pieces(text: &[Piece], styling: Styling) -> String {
    let piece = |piece: &Piece| match piece {
        Piece::Plain(text) | Piece::Code(text) | Piece::Quoted(text) | Piece::Link(text, _) => {
            text.clone()
        }
        Piece::Strong(text) => styling.apply(BOLD, text.clone()),
        // Many terminals cannot strike text out, and a dropped die must never look kept.
        Piece::Struck(text) => styling.apply(DIM, format!("~{text}~")),

        Piece::User(id) => format!("user {id}"),
        Piece::Role(id) => format!("role {id}"),
        Piece::Channel(id) => format!("channel {id}"),
        Piece::Time(seconds) => in_utc(*seconds),
    };
    text.iter().map(piece).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::reply::Audience;
    use crate::bot::text::{Text, quoted, strong};

    #[test]
    fn plain_text_keeps_what_styles_would_say_and_no_control_character() {
        let dice = Text::from(Piece::Struck("3".into())).then(" ").then(strong("20"));
        let reply = Reply::to(Audience::Everyone)
            .headline(Text::from("20 ").then(quoted("hit\x1b[2J\n99")))
            .line(dice)
            .block(Block::Fixed("a\x07\nb\n".into()))
            .footer(Text::from(Piece::Time(86_460)));
        let expected = "20 hit[2J 99\n~3~ 20\na\nb\n1970-01-02 00:01 UTC\n";
        assert_eq!(render(&reply, Styling::Plain), expected);
    }
}

//! Blocks of text as Discord's markdown. All escaping happens here.
//!
//! No string in a reply can open a style, a heading, a list, a quote or a link, and only a
//! label can hold a mention.

use std::fmt::Write;

use crate::bot::reply::{Block, Worded};
use crate::bot::text::Piece;
use crate::dice::notation::chat_token;

/// Keeps two runs of markers apart, since `**a****b**` is not two bold words.
const ZERO_WIDTH_SPACE: char = '\u{200B}';

/// Code has no escapes, so a backtick inside it is shown as this look-alike.
const HARMLESS_BACKTICK: &str = "\u{02CB}";

/// The markdown for `blocks`, of any length.
pub fn render(blocks: &[Worded]) -> String {
    let block = |block: &Worded| match block {
        Block::Headline(text) => prefixed("## ", text),
        Block::Line(text) => styled(text),
        Block::Fixed(text) => {
            let text = text.replace('`', HARMLESS_BACKTICK);
            format!("```\n{}\n```", text.trim_end_matches('\n'))
        }
        Block::Footer(text) => prefixed("-# ", text),
    };
    blocks.iter().map(block).collect::<Vec<_>>().join("\n")
}

/// Headings and small print last one line, so each line needs its own prefix.
fn prefixed(prefix: &str, text: &[Piece]) -> String {
    let text = styled(text);
    let lines = text.lines().map(str::trim_start).filter(|line| !line.is_empty());
    lines.map(|line| format!("{prefix}{line}")).collect::<Vec<_>>().join("\n")
}

fn styled(text: &[Piece]) -> String {
    let mut out = String::new();
    for piece in text {
        // Writing to a string cannot fail.
        let _ = match piece {
            Piece::Plain(text) => escape(&mut out, text),
            Piece::Quoted(text) => quote(&mut out, text),
            Piece::Strong(text) => enclose(&mut out, "**", text, escape),
            Piece::Struck(text) => enclose(&mut out, "~~", text, escape),
            Piece::Code(text) => {
                enclose(&mut out, "`", &text.replace('`', HARMLESS_BACKTICK), String::write_str)
            }
            Piece::User(id) => write!(out, "<@{id}>"),
            Piece::Role(id) => write!(out, "<@&{id}>"),
            Piece::Channel(id) => write!(out, "<#{id}>"),
            Piece::Link(text, address) => {
                out.push('[');
                escape(&mut out, text).and_then(|()| write!(out, "]({address})"))
            }
            Piece::Time(seconds) => write!(out, "<t:{seconds}:f>"),
        };
    }
    out
}

fn enclose(
    out: &mut String,
    marker: &str,
    text: &str,
    write: fn(&mut String, &str) -> std::fmt::Result,
) -> std::fmt::Result {
    let text = text.replace('\n', " ");
    if text.trim().is_empty() {
        return out.write_str(&text);
    }
    if out.ends_with(&marker[..1]) {
        out.push(ZERO_WIDTH_SPACE);
    }
    out.push_str(marker);
    write(out, &text)?;
    out.write_str(marker)
}

/// Appends a user's words. Their mentions and custom emojis show as in chat, and the message's
/// `allowed_mentions` keeps them from pinging.
fn quote(out: &mut String, text: &str) -> std::fmt::Result {
    let mut done = 0;
    for (at, _) in text.match_indices('<') {
        if let Some(token) = chat_token(&text[at..]) {
            escape(out, &text[done..at])?;
            out.push_str(token);
            done = at + token.len();
        }
    }
    escape(out, &text[done..])
}

/// Appends `text` so that it reads as itself. What is already in `out` decides what could be markup.
fn escape(out: &mut String, text: &str) -> std::fmt::Result {
    let mut rest = text.chars().peekable();
    while let Some(c) = rest.next() {
        let line = || out.rsplit('\n').next().unwrap_or_default().trim_start();
        let is_markup = match c {
            '\\' | '*' | '_' | '~' | '|' | '`' | '<' | '@' => true,
            '#' | '>' | '-' => line().is_empty(),
            // A numbered list.
            '.' => {
                !rest.peek().is_some_and(char::is_ascii_digit)
                    && !line().is_empty()
                    && line().bytes().all(|byte| byte.is_ascii_digit())
            }
            // A masked link.
            '(' => out.ends_with(']'),
            // A bare link or an invite.
            '/' => out.ends_with(':') || ends_in_domain(out),
            _ => false,
        };
        if is_markup {
            out.push('\\');
        }
        out.write_char(c)?;
    }
    Ok(())
}

fn ends_in_domain(text: &str) -> bool {
    let before_letters = text.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    before_letters.len() < text.len() && before_letters.ends_with('.')
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::language::Language;
    use crate::bot::text::{Text, code, quoted, strong};

    fn line(text: impl Into<Text>) -> String {
        render(&[Block::Line(text.into()).worded(Language::english())])
    }

    #[test]
    fn text_cannot_become_markup() {
        for (text, escaped) in [
            ("2*3*4", r"2\*3\*4"),
            (r"\_a_ ~~b~~ ||c|| `d`", r"\\\_a\_ \~\~b\~\~ \|\|c\|\| \`d\`"),
            ("@everyone <@1> <#2> </roll:3>", r"\@everyone \<\@1> \<#2> \</roll:3>"),
            ("# a\n  > b\n- c\n-# d\n12. e", "\\# a\n  \\> b\n\\- c\n\\-# d\n12\\. e"),
            ("[a](https://b.example/c)", r"[a]\(https:\//b.example\/c)"),
            ("discord.gg/abc", r"discord.gg\/abc"),
        ] {
            assert_eq!(line(text), escaped);
        }
    }

    #[test]
    fn ordinary_results_need_no_escapes() {
        let text = "16.67% (1/6) for [4, 5] - 2 >= 7, #12. Try /roll or 3.5/2.";
        assert_eq!(line(text), text);
    }

    #[test]
    fn markup_cannot_be_assembled_from_several_pieces() {
        assert_eq!(line(Text::from("[fire]").then(quoted("(x)"))), r"[fire]\(x)");
        assert_eq!(line(Text::from("1").then(quoted(". x"))), r"1\. x");
        assert_eq!(line(strong("").then(quoted("# x"))), r"\# x");
        assert_eq!(line(strong("a").then(strong("b"))), "**a**\u{200B}**b**");
    }

    #[test]
    fn a_label_cannot_start_a_line_or_turn_the_text_around() {
        assert_eq!(line(Text::from("3 ").then(quoted("a\n## 20\u{202E}"))), "3 a ## 20");
    }

    #[test]
    fn a_label_keeps_its_mentions_and_custom_emojis_and_nothing_else() {
        let kept = "<@1> <@&2> <#3> <:big_fire:4> <a:x:5>";
        assert_eq!(line(quoted(kept)), kept);
        let other = quoted(r"\<@1> <@> <:a b:4> </roll:3> <t:1:R> @here");
        assert_eq!(line(other), r"\\<@1> \<\@> \<:a b:4> \</roll:3> \<t:1:R> \@here");
    }

    #[test]
    fn code_cannot_be_closed_from_inside() {
        assert_eq!(line(code("a`*b*")), "`aˋ*b*`");
        assert_eq!(render(&[Block::Fixed("```\n# x\n".into())]), "```\nˋˋˋ\n# x\n```");
    }

    #[test]
    fn every_line_of_a_headline_or_footer_is_marked() {
        let blocks = [Block::Headline("-3".into()), Block::Footer("a\n\nb".into())];
        assert_eq!(
            render(&blocks.map(|it: Block| it.worded(Language::english()))),
            "## \\-3\n-# a\n-# b"
        );
    }
}

//! Makes text fit Discord's limits, and shows where it was cut.
//!
//! Blocks are cut before they are escaped and measured afterwards, so no escape or style is split.

use super::markup;
use crate::bot::language::Language;
use crate::bot::reply::{Block, Worded};
use crate::bot::text::Piece;
use crate::bot::view::failure;

/// The most characters in a message.
const CONTENT: usize = 2000;

/// Small print up to this length survives a cut, because it holds the roll's number and proof.
const KEPT_FOOTER: usize = 400;

/// Counts as the strictest of Discord's clients do: an emoji may be two characters.
fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// The markdown for `blocks`, in at most [`CONTENT`] characters.
pub fn content(blocks: &[Worded], language: Language) -> String {
    let whole = markup::render(blocks);
    if length(&whole) <= CONTENT {
        return whole;
    }
    let (body, footer) = match blocks.split_last() {
        Some((last @ Block::Footer(_), body))
            if length(&markup::render(std::slice::from_ref(last))) <= KEPT_FOOTER =>
        {
            (body, Some(last))
        }
        _ => (blocks, None),
    };
    let shortened = |characters: usize| {
        let mut kept = opening(body, characters);
        kept.push(Block::Footer(failure::shortened().worded(language)));
        kept.extend(footer.cloned());
        markup::render(&kept)
    };
    // Only a length that was measured is ever chosen, and nothing at all always fits.
    let (mut fits, mut too_long) = (0, CONTENT);
    while too_long - fits > 1 {
        let middle = fits.midpoint(too_long);
        *(if length(&shortened(middle)) <= CONTENT { &mut fits } else { &mut too_long }) = middle;
    }
    shortened(fits)
}

/// `text` in at most `limit` characters, for places that have no markup.
pub fn plain(text: &str, limit: usize) -> String {
    if length(text) <= limit {
        return text.to_owned();
    }
    let mut used = 0;
    let fits = |c: &char| {
        used += c.len_utf16();
        used < limit
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

/// Whether `text` can be sent whole in a place that holds `limit` characters.
pub fn within(text: &str, limit: usize) -> bool {
    (1..=limit).contains(&length(text))
}

/// The first `characters` of the blocks' own text.
fn opening(blocks: &[Worded], characters: usize) -> Vec<Worded> {
    let mut room = Room(characters);
    let keep = |block: &Worded| {
        room.0 = room.0.checked_sub(1)?;
        Some(match block {
            Block::Fixed(text) => Block::Fixed(room.take(text, '\n')),
            _ => block.map(|text| room.take_text(text)),
        })
    };
    blocks.iter().map_while(keep).collect()
}

/// How many more characters may be kept.
struct Room(usize);

impl Room {
    fn take_text(&mut self, text: &[Piece]) -> Vec<Piece> {
        let keep = |piece: &Piece| {
            (self.0 > 0).then(|| match piece {
                Piece::User(_)
                | Piece::Role(_)
                | Piece::Channel(_)
                | Piece::Link(..)
                | Piece::Time(_) => {
                    self.0 -= 1;
                    piece.clone()
                }
                _ => piece.with_words(|words| self.take(words, ' ')),
            })
        };
        text.iter().map_while(keep).collect()
    }

    /// Cuts after a `separator`, or at least outside a number, so that 123 never reads as 12.
    fn take(&mut self, text: &str, separator: char) -> String {
        let Some((end, _)) = text.char_indices().nth(self.0) else {
            self.0 -= text.chars().count();
            return text.to_owned();
        };
        self.0 = 0;
        let kept = match text[..end].rfind(separator) {
            Some(at) => &text[..=at],
            None => text[..end].trim_end_matches(|c: char| c.is_ascii_digit()),
        };
        format!("{kept}…")
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::bot::text::Text;

    const SHORTENED: &str = "… shortened to fit";

    fn worded(blocks: &[Block], language: Language) -> Vec<Worded> {
        blocks.iter().map(|block| block.worded(language)).collect()
    }

    fn content(blocks: &[Block]) -> String {
        super::content(&worded(blocks, Language::english()), Language::english())
    }

    #[test]
    fn a_message_at_the_limit_is_left_alone() {
        let line = |characters| content(&[Block::Line("a".repeat(characters).into())]);
        assert_eq!(line(2000), "a".repeat(2000));
        assert!(line(2001).ends_with(SHORTENED));
    }

    #[test]
    fn the_headline_and_footer_survive_and_no_number_is_split() {
        let blocks = [
            Block::Headline("123000".into()),
            Block::Line("123 ".repeat(1000).into()),
            Block::Footer("roll 7".into()),
        ];
        let text = content(&blocks);
        assert!(text.starts_with("## 123000\n123 123 ") && length(&text) > CONTENT - 10);
        assert!(text.ends_with(&format!(" 123 …\n-# {SHORTENED}\n-# roll 7")), "{text}");
    }

    #[test]
    fn a_table_is_cut_between_rows_and_closed() {
        let text = content(&[Block::Fixed("10  50%\n".repeat(500))]);
        assert!(text.ends_with(&format!("10  50%\n…\n```\n-# {SHORTENED}")), "{text}");
    }

    #[test]
    fn plain_text_is_cut_between_characters() {
        assert_eq!([plain("🎲🎲", 4), plain("🎲🎲a", 4)], ["🎲🎲", "🎲…"]);
    }

    fn block() -> impl Strategy<Value = Block> {
        let string = || ("[*\\\\`~🎲a1 \n]{0,4}", 0..400usize).prop_map(|(unit, n)| unit.repeat(n));
        let piece = prop_oneof![
            string().prop_map(Piece::Plain),
            string().prop_map(Piece::Strong),
            string().prop_map(Piece::Code),
            any::<u64>().prop_map(Piece::User),
        ];
        let text = prop::collection::vec(piece, 0..4)
            .prop_map(|it| it.into_iter().fold(Text::new(), Text::then));
        prop_oneof![
            text.clone().prop_map(Block::Line),
            text.prop_map(Block::Footer),
            string().prop_map(Block::Fixed),
        ]
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn anything_fits_with_its_styles_closed(blocks in prop::collection::vec(block(), 0..5)) {
            let text = content(&blocks);
            prop_assert!(length(&text) <= CONTENT);
            prop_assert_eq!(text.matches("```").count() % 2, 0);
            prop_assert!(text == markup::render(&worded(&blocks, Language::english())) || text.contains(SHORTENED));
        }

        #[test]
        fn a_reply_is_never_longer_than_its_weight(blocks in prop::collection::vec(block(), 0..5)) {
            let reply = crate::bot::reply::Reply { blocks, ..crate::bot::view::failure::placeholder() };
            for language in Language::all() {
                let text = markup::render(&worded(&reply.blocks, language));
                prop_assert!(length(&text) <= reply.weight(language));
            }
        }
    }
}

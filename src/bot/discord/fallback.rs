//! What to send instead, when Discord refuses a message.

use super::message::Message;
use super::rest::Error;
use crate::bot::reply::{Block, Worded};
use crate::bot::text::Piece;
use crate::bot::text::clean::without_tags;
use crate::bot::view::failure::{files_refused, words_refused};

/// Discord's codes for a message that AutoMod or the filter for harmful links has blocked.
const BLOCKED: [u32; 3] = [200_000, 200_001, 240_000];

/// `message` without what `error` objects to, if it has any such thing left.
pub fn reduced<'a>(mut message: Message<'a>, error: &Error) -> Option<Message<'a>> {
    let Error::Rejected { code, .. } = error else { return None };
    if BLOCKED.contains(code) {
        let blocks: Vec<_> = message.blocks.iter().filter_map(without_words).collect();
        if blocks != message.blocks {
            message.blocks = blocks;
            return Some(message.footer(words_refused()));
        }
    }
    let had_files = !std::mem::take(&mut message.files).is_empty();
    had_files.then(|| message.footer(files_refused()))
}

/// `block` without labels, names and tags. A fixed block may quote the input, so it goes whole.
fn without_words(block: &Worded) -> Option<Worded> {
    let piece = |piece: &Piece| match piece {
        Piece::Quoted(_) => Piece::Plain("…".into()),
        Piece::Code(notation) => Piece::Code(without_tags(notation)),
        other => other.clone(),
    };
    (!matches!(block, Block::Fixed(_))).then(|| block.map(|text| text.iter().map(piece).collect()))
}

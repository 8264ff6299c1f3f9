//! What to send instead, when Discord refuses a reply.

use super::rest::Error;
use crate::bot::reply::{Block, Piece, Reply, Text};
use crate::bot::view::clean::without_tags;
use crate::bot::view::failure::{FILES_REFUSED, WORDS_REFUSED};

/// Discord's codes for a message that AutoMod or the filter for harmful links has blocked.
const BLOCKED: [u32; 3] = [200_000, 200_001, 240_000];

/// `reply` without what `error` objects to, if it has any such thing left.
pub fn reduced(reply: &Reply, error: &Error) -> Option<Reply> {
    let Error::Rejected { code, .. } = error else { return None };
    if BLOCKED.contains(code) {
        let blocks: Vec<_> = reply.blocks.iter().filter_map(without_words).collect();
        if blocks != reply.blocks {
            return Some(Reply { blocks, ..reply.clone() }.footer(WORDS_REFUSED));
        }
    }
    let bare = || Reply { files: Vec::new(), ..reply.clone() }.footer(FILES_REFUSED);
    (!reply.files.is_empty()).then(bare)
}

/// `block` without labels, names and tags. A fixed block may quote the input, so it goes whole.
fn without_words(block: &Block) -> Option<Block> {
    let piece = |piece: &Piece| match piece {
        Piece::Quoted(_) => Piece::Plain("…".into()),
        Piece::Code(notation) => Piece::Code(without_tags(notation)),
        other => other.clone(),
    };
    let text = |text: &Text| Text(text.0.iter().map(piece).collect());
    match block {
        Block::Headline(words) => Some(Block::Headline(text(words))),
        Block::Line(words) => Some(Block::Line(text(words))),
        Block::Footer(words) => Some(Block::Footer(text(words))),
        Block::Fixed(_) => None,
    }
}

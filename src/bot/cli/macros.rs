//! `--macros FILE`.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::{Failure, Refusal, terminal};
use crate::bot::macros::file;
use crate::bot::reply::{Block, Reply};
use crate::bot::view::macros::transfer as view;
use crate::dice::notation::{Dialect, Macro};

/// The macros in the file at `path`, if there is one. Those that name no dialect are in this `dialect`.
pub fn load(path: Option<&Path>, dialect: Dialect) -> Result<Vec<Macro>, Failure> {
    let Some(path) = path else { return Ok(Vec::new()) };
    let heading = format!("cannot read {}:", path.display());
    let refuse = |code, mut reply: Reply| {
        reply.blocks.insert(0, Block::Line(heading.as_str().into()));
        let words = terminal::render(&reply, terminal::Styling::Plain);
        Failure::from(Refusal { reply: Some(reply), ..Refusal::new(code, words.trim_end()) })
    };
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(file::LARGEST as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| Failure::invalid(format!("{heading} {error}")))?;
    if bytes.len() > file::LARGEST {
        return Err(refuse("too_large", view::too_large()));
    }
    let macros = file::decode(&bytes).and_then(|text| file::read(&text, dialect, &[]));
    macros.map_err(|error| refuse("invalid_input", view::refused(&error)))
}

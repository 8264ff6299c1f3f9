//! Fits a proof file into Discord's size limit: as it is, compressed, or compressed and cut up.
//!
//! Unlike an export, a proof means nothing in part, so its pieces are simply runs of bytes.

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::bot::app::answer::{LARGEST_FILE, MOST_FILES};
use crate::bot::view::session::ProofAttachment;

/// Takes the bytes of a file, and fails as soon as they cannot fit.
pub struct ProofPacker {
    limit: usize,
    plain: Vec<u8>,
    /// Takes over from `plain` at the limit.
    gzip: Option<GzEncoder<Vec<u8>>>,
}

impl ProofPacker {
    /// For files of at most `limit` bytes.
    pub fn new(limit: usize) -> Self {
        Self { limit: limit.clamp(1, LARGEST_FILE), plain: Vec::new(), gzip: None }
    }

    /// The file or its pieces.
    pub fn finish(self) -> io::Result<ProofAttachment> {
        let Some(gzip) = self.gzip else { return Ok(ProofAttachment::Plain(self.plain)) };
        let bytes = gzip.finish()?;
        check(&bytes, self.limit)?;
        Ok(ProofAttachment::Gzip(bytes.chunks(self.limit).map(<[u8]>::to_vec).collect()))
    }
}

impl Write for ProofPacker {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.plain.extend_from_slice(bytes);
        if self.gzip.is_some() || self.plain.len() > self.limit {
            let start = || GzEncoder::new(Vec::new(), Compression::default());
            let gzip = self.gzip.get_or_insert_with(start);
            gzip.write_all(&std::mem::take(&mut self.plain))?;
            check(gzip.get_ref(), self.limit)?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn check(compressed: &[u8], limit: usize) -> io::Result<()> {
    let fits = compressed.len() <= limit * MOST_FILES;
    if fits { Ok(()) } else { Err(io::ErrorKind::FileTooLarge.into()) }
}

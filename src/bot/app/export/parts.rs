//! Packs a stream of rolls into files that each fit a size limit and each open on their own.
//!
//! An export that fits one file stays plain. A larger one is compressed, then split if need be.

use std::io::{self, Write};
use std::mem;

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::bot::view::export::file::Frame;
use crate::bot::view::export::{Packing, Part};

/// More than gzip's header, trailer and last block need.
const GZIP_MARGIN: usize = 64;

/// The files of one answer, as they fill.
pub struct Parts {
    frame: Frame,
    limit: usize,
    most: usize,
    done: Vec<Part>,
    open: Option<Open>,
}

/// The file being written.
struct Open {
    first: u64,
    last: u64,
    rolls: u64,
    body: Body,
}

enum Body {
    Plain(Vec<u8>),
    /// With how many bytes the encoder may still be holding back.
    Gzip(Box<GzEncoder<Vec<u8>>>, usize),
}

impl Parts {
    /// Room for `most` files of `limit` bytes.
    pub fn new(frame: Frame, limit: usize, most: usize) -> Self {
        Self { frame, limit, most, done: Vec::new(), open: None }
    }

    /// Adds the roll with this number, or returns `false` because every file is full.
    pub fn push(&mut self, number: u64, roll: &[u8]) -> io::Result<bool> {
        let Frame { opening, separator, closing, .. } = self.frame;
        let mut body = Body::Plain(Vec::new());
        if let Some(mut open) = self.open.take() {
            if open.body.make_room(separator.len() + roll.len() + closing.len(), self.limit)? {
                open.body.write(separator.as_bytes())?;
                open.body.write(roll)?;
                self.open = Some(Open { last: number, rolls: open.rolls + 1, ..open });
                return Ok(true);
            }
            self.done.push(open.close(closing)?);
            body.compress()?;
        }
        if self.done.len() >= self.most {
            return Ok(false);
        }
        // A file takes its first roll whatever the size: compressed, the largest is about 50 kB.
        body.make_room(opening.len() + roll.len() + closing.len(), self.limit)?;
        body.write(opening.as_bytes())?;
        body.write(roll)?;
        self.open = Some(Open { first: number, last: number, rolls: 1, body });
        Ok(true)
    }

    /// The files, of which there are none if there were no rolls.
    pub fn finish(mut self) -> io::Result<Vec<Part>> {
        self.done.extend(self.open.map(|open| open.close(self.frame.closing)).transpose()?);
        Ok(self.done)
    }
}

impl Open {
    fn close(mut self, closing: &str) -> io::Result<Part> {
        self.body.write(closing.as_bytes())?;
        let (packing, bytes) = match self.body {
            Body::Plain(bytes) => (Packing::Plain, bytes),
            Body::Gzip(encoder, _) => (Packing::Gzip, encoder.finish()?),
        };
        Ok(Part { first: self.first, last: self.last, rolls: self.rolls, packing, bytes })
    }
}

impl Body {
    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        match self {
            Self::Plain(text) => text.write_all(bytes),
            Self::Gzip(encoder, held) => {
                *held += bytes.len();
                encoder.write_all(bytes)
            }
        }
    }

    fn compress(&mut self) -> io::Result<()> {
        let Self::Plain(text) = self else { return Ok(()) };
        let text = mem::take(text);
        *self = Self::Gzip(Box::new(GzEncoder::new(Vec::new(), Compression::new(4))), 0);
        self.write(&text)
    }

    /// Whether `more` bytes are sure to fit `limit`, after compressing if that is what it takes.
    fn make_room(&mut self, more: usize, limit: usize) -> io::Result<bool> {
        if !self.fits(more, limit) {
            self.compress()?;
            // Only a flush shows the true size. It costs a few bytes, so it waits until needed.
            if let Self::Gzip(encoder, held) = self {
                encoder.flush()?;
                *held = 0;
            }
        }
        Ok(self.fits(more, limit))
    }

    fn fits(&self, more: usize, limit: usize) -> bool {
        match self {
            Self::Plain(text) => text.len() + more <= limit,
            // At worst, deflate adds an eighth.
            Self::Gzip(encoder, held) => {
                encoder.get_ref().len() + (held + more) * 9 / 8 + GZIP_MARGIN <= limit
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use flate2::read::GzDecoder;

    use super::*;
    use crate::bot::reply::ExportFormat;
    use crate::bot::view::export::file::frame;
    use crate::dice::roll::{ChaCha, Faces};

    /// Packs the numbers 1 to `rolls`, each with some noise, and says how many were taken.
    fn pack(rolls: u64, limit: usize) -> (Vec<Part>, u64) {
        let mut noise = ChaCha::from_seed(rolls);
        let mut parts = Parts::new(frame(ExportFormat::Json), limit, 5);
        let mut push = |number: &u64| {
            let roll = format!("[{number},{}]", noise.draw(u32::MAX));
            parts.push(*number, roll.as_bytes()).unwrap()
        };
        let taken = (1..=rolls).take_while(&mut push).count() as u64;
        (parts.finish().unwrap(), taken)
    }

    fn numbers(part: &Part) -> Vec<u64> {
        let mut text = String::new();
        match part.packing {
            Packing::Plain => part.bytes.as_slice().read_to_string(&mut text),
            Packing::Gzip => GzDecoder::new(part.bytes.as_slice()).read_to_string(&mut text),
        }
        .unwrap();
        let file: serde_json::Value = serde_json::from_str(&text).unwrap();
        file["rolls"].as_array().unwrap().iter().map(|roll| roll[0].as_u64().unwrap()).collect()
    }

    #[test]
    fn a_log_is_plain_then_compressed_then_split_as_it_grows() {
        let packings =
            |rolls| -> Vec<_> { pack(rolls, 4000).0.iter().map(|part| part.packing).collect() };
        assert_eq!(packings(0), []);
        assert_eq!(packings(200), [Packing::Plain]);
        assert_eq!(packings(300), [Packing::Gzip]);
        assert_eq!(packings(700), [Packing::Gzip; 2]);
    }

    #[test]
    fn every_file_fits_and_stands_alone_and_no_roll_is_lost_between_them() {
        for limit in (150..3000).step_by(137) {
            let (parts, taken) = pack(500, limit);
            assert!(parts.len() <= 5 && (taken == 500 || parts.len() == 5));
            for part in &parts {
                assert!(part.bytes.len() <= limit, "{} bytes of {limit}", part.bytes.len());
                assert_eq!(numbers(part), Vec::from_iter(part.first..=part.last));
                assert_eq!(part.rolls, part.last - part.first + 1);
            }
            assert_eq!(Vec::from_iter(parts.iter().flat_map(numbers)), Vec::from_iter(1..=taken));
        }
    }
}

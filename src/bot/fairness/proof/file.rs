//! The proof file: JSON with one roll on each line, so that it can be searched and compared.

use std::io::{self, Read, Write};

use flate2::read::GzDecoder;
use serde::{Deserialize, Serialize};

use super::{Hash, HeadPrefix, Link, Record, Seed, head_prefix, link};
use crate::dice::roll::Draw;

/// It fixes the hashes and the rules by which a text is replayed.
const VERSION: u64 = 1;

const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

/// What a proof file claims. Nothing in it has been checked until [`Proof::verify`] says so.
#[derive(Debug, Clone)]
pub struct Proof {
    pub channel: u64,
    pub seed: Seed,
    pub commit: Hash,
    pub head: Hash,
    pub rolls: Vec<Link>,
    /// The start of the head after each roll. It proves nothing more, but shows where a chain breaks.
    pub heads: Option<Vec<HeadPrefix>>,
}

/// Why a file could not be taken as a proof at all.
#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("it holds more than {} MiB", .0 >> 20)]
    TooLarge(usize),
    #[error("{0}")]
    Io(io::Error),
    #[error("it does not unpack ({0}); if it came in pieces, name them all, in order")]
    Gzip(io::Error),
    #[error("it is not a proof file ({0})")]
    Json(#[from] serde_json::Error),
    #[error("it has version {0}, and this Oddsmith knows only version {VERSION}")]
    Version(u64),
}

impl Proof {
    /// Reads a proof file, compressed with gzip or not, of up to `most` bytes either way.
    pub fn read(source: impl Read, most: usize) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        #[serde(expecting = "a JSON object")]
        struct Versioned {
            version: u64,
        }

        let mut bytes = bounded(source, most, Unreadable::Io)?;
        if bytes.starts_with(&GZIP_MAGIC) {
            bytes = bounded(GzDecoder::new(bytes.as_slice()), most, Unreadable::Gzip)?;
        }
        // Editors and shells on Windows add a byte order mark, or save UTF-16.
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        match serde_json::from_str(&text)? {
            Versioned { version: VERSION } => Ok(serde_json::from_str::<Document>(&text)?.into()),
            Versioned { version } => Err(Unreadable::Version(version)),
        }
    }
}

fn bounded(
    source: impl Read,
    most: usize,
    failed: fn(io::Error) -> Unreadable,
) -> Result<Vec<u8>, Unreadable> {
    let mut bytes = Vec::new();
    let length = source.take(most as u64 + 1).read_to_end(&mut bytes).map_err(failed)?;
    if length > most { Err(Unreadable::TooLarge(most)) } else { Ok(bytes) }
}

/// Writes a proof file a roll at a time.
pub struct Writer<W> {
    out: W,
    head: Hash,
    heads: Vec<Hex<8>>,
}

impl<W: Write> Writer<W> {
    /// Opens the proof of a game session whose chain ended at `last_head`.
    pub fn new(mut out: W, channel: u64, seed: &Seed, last_head: &Hash) -> io::Result<Self> {
        let head = seed.commit(channel);
        write!(out, "{{\n\"version\":{VERSION},\n\"channel\":\"{channel}\",\n")?;
        for (name, bytes) in [("seed", seed.expose()), ("commit", &head), ("head", last_head)] {
            writeln!(out, "\"{name}\":\"{}\",", hex::encode(bytes))?;
        }
        out.write_all(b"\"rolls\":[")?;
        Ok(Self { out, head, heads: Vec::new() })
    }

    /// How many rolls have been written.
    pub fn rolls(&self) -> u64 {
        self.heads.len() as u64
    }

    /// Writes the next roll.
    pub fn push(&mut self, roll: Link) -> io::Result<()> {
        self.out.write_all(if self.heads.is_empty() { b"\n" } else { b",\n" })?;
        self.head = link(&self.head, self.rolls() + 1, &roll.leaf());
        self.heads.push(Hex(head_prefix(&self.head)));
        self.out.write_all(&serde_json::to_vec(&Entry::from(roll))?)
    }

    /// Closes the file.
    pub fn finish(mut self) -> io::Result<()> {
        write!(self.out, "\n],\n\"heads\":{}\n}}\n", serde_json::to_string(&self.heads)?)?;
        self.out.flush()
    }
}

#[derive(Deserialize)]
struct Document {
    channel: Id,
    seed: Hex<32>,
    commit: Hex<32>,
    head: Hex<32>,
    rolls: Vec<Checked>,
    heads: Option<Vec<Hex<8>>>,
}

impl From<Document> for Proof {
    fn from(document: Document) -> Self {
        Self {
            channel: document.channel.0,
            seed: Seed::from_bytes(document.seed.0),
            commit: document.commit.0,
            head: document.head.0,
            rolls: document.rolls.into_iter().map(|roll| roll.0).collect(),
            heads: document.heads.map(|heads| heads.into_iter().map(|head| head.0).collect()),
        }
    }
}

/// A roll as it is spelled. Any other field would look verified without being so.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a roll")]
struct Entry {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Id>,
    #[serde(skip_serializing_if = "Option::is_none")]
    user: Option<Id>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    salt: Option<Hex<32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    draws: Option<Vec<Draw>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    leaf: Option<Hex<32>>,
}

impl From<Link> for Entry {
    fn from(roll: Link) -> Self {
        match roll {
            Link::Withheld(leaf) => Self { leaf: Some(Hex(leaf)), ..Self::default() },
            Link::Disclosed(Record { id, user, text, salt, draws }) => Self {
                id: Some(Id(id)),
                user: Some(Id(user)),
                text: Some(text),
                salt: Some(Hex(salt)),
                draws: Some(draws),
                leaf: None,
            },
        }
    }
}

/// An entry that is wholly disclosed or wholly withheld.
#[derive(Deserialize)]
#[serde(try_from = "Entry")]
struct Checked(Link);

impl TryFrom<Entry> for Checked {
    type Error = &'static str;

    fn try_from(Entry { id, user, text, salt, draws, leaf }: Entry) -> Result<Self, Self::Error> {
        match (id, user, text, salt, draws, leaf) {
            (None, None, None, None, None, Some(Hex(leaf))) => Ok(Self(Link::Withheld(leaf))),
            (Some(Id(id)), Some(Id(user)), Some(text), Some(Hex(salt)), Some(draws), None) => {
                Ok(Self(Link::Disclosed(Record { id, user, text, salt, draws })))
            }
            _ => Err("a roll has `id`, `user`, `text`, `salt` and `draws`, or only `leaf`"),
        }
    }
}

/// A Discord id. It is a string, since many readers of JSON round large numbers.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct Id(u64);

impl TryFrom<String> for Id {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self).map_err(|_| "an id is a whole number that fits 64 bits")
    }
}

impl From<Id> for String {
    fn from(id: Id) -> Self {
        id.0.to_string()
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct Hex<const BYTES: usize>([u8; BYTES]);

impl<const BYTES: usize> TryFrom<String> for Hex<BYTES> {
    type Error = String;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let mut bytes = [0; BYTES];
        let wrong = |_| format!("expected {} hex digits", 2 * BYTES);
        hex::decode_to_slice(text, &mut bytes).map_err(wrong)?;
        Ok(Self(bytes))
    }
}

impl<const BYTES: usize> From<Hex<BYTES>> for String {
    fn from(bytes: Hex<BYTES>) -> Self {
        hex::encode(bytes.0)
    }
}

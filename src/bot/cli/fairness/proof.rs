//! `oddsmith verify` and `oddsmith proof`: checking a proof file, and writing one of any size.

use std::io::{self, BufWriter, Read};
use std::path::PathBuf;

use serde::Serialize;

use super::input::{open, unreadable};
use crate::bot::cli::{Context, Failure};
use crate::bot::fairness::proof::{Fault, Link, Posted, Proof, hash_start};
use crate::bot::store::LogId;
use crate::bot::view::session::verify as view;
use crate::dice::cost::Allowance;

/// Room for about five million rolls. It bounds what a small compressed file can unpack to.
const LARGEST_PROOF: usize = 1 << 30;

#[derive(clap::Args)]
pub struct Verify {
    /// The proof file, compressed or not, or all of its pieces in order; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Also require the commitment that was posted when the game session started
    #[arg(long, value_name = "HEX", value_parser = hash_start)]
    commit: Option<String>,
    /// Also require a head that was posted under a roll or in the recap; may be repeated
    #[arg(long, value_name = "HEX", value_parser = hash_start)]
    head: Vec<String>,
}

#[derive(Serialize)]
struct Output<'a> {
    verified: bool,
    channel: String,
    commit: String,
    head: String,
    disclosed: usize,
    withheld: usize,
    fault: Option<FaultFields<'a>>,
}

#[derive(Serialize)]
struct FaultFields<'a> {
    roll: Option<usize>,
    id: Option<String>,
    message: &'a str,
}

impl Verify {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        let mut joined: Box<dyn Read> = Box::new(io::empty());
        for path in &self.files {
            joined = Box::new(joined.chain(open(path)?));
        }
        let proof =
            Proof::read(joined, LARGEST_PROOF).map_err(|why| unreadable(&self.files[0], why))?;
        let posted = Posted { commit: self.commit, heads: self.head };
        let fault = proof
            .verify(&posted, &Allowance::unlimited())
            .err()
            .map(|fault| (view::reason(&proof, &fault).english(), fault));

        let output = Output {
            verified: fault.is_none(),
            channel: proof.channel.to_string(),
            commit: hex::encode(proof.commit),
            head: hex::encode(proof.head),
            disclosed: proof.rolls.len() - proof.withheld(),
            withheld: proof.withheld(),
            fault: fault.as_ref().map(|(message, fault)| FaultFields::new(&proof, fault, message)),
        };
        let Some((reason, _)) = &fault else {
            return context.print(&output, || view::holds(&proof, &posted));
        };
        // A reader who has gone away must not turn a failure into status 0.
        let _ = context.print(&output, || view::fails(reason.as_str().into()));
        Err(Failure::Printed)
    }
}

impl<'a> FaultFields<'a> {
    fn new(proof: &Proof, fault: &Fault, message: &'a str) -> Self {
        let (roll, link) = match *fault {
            Fault::Roll { position, .. } => (Some(position), proof.rolls.get(position - 1)),
            Fault::Missing { position } => (Some(position), None),
            Fault::Seed | Fault::Head | Fault::OtherCommit | Fault::OtherChain(_) => (None, None),
        };
        Self { roll, id: link.and_then(Link::record).map(|record| record.id.to_string()), message }
    }
}

#[derive(clap::Args)]
pub struct Print {
    /// The Discord id of the channel or thread; for a campaign, of its first channel
    #[arg(long, value_name = "ID")]
    channel: u64,
    /// The game session, by name or number
    #[arg(long, value_name = "NAME")]
    session: String,
}

impl Print {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        context.with_app(async |app| {
            let session = app.named_session(LogId::begun_in(self.channel), &self.session).await?;
            Ok(app.write_proof(&session, BufWriter::new(io::stdout().lock())).await??)
        })
    }
}

//! A running copy of the binary, and its log. It is killed when dropped.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use super::{Output, eventually};

/// What a process has written so far.
#[derive(Default)]
pub struct Log {
    pub text: String,
    /// How many times the bot has said that it is done with each interaction.
    pub handled: HashMap<u64, usize>,
    pub ended: bool,
}

pub struct Process {
    child: Child,
    pub(super) log: Arc<Mutex<Log>>,
    reader: Option<JoinHandle<()>>,
}

impl Process {
    pub fn spawn(mut command: Command) -> Self {
        let mut child = command
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let log = Arc::<Mutex<Log>>::default();
        let (stderr, shared) = (child.stderr.take().unwrap(), Arc::clone(&log));
        let reader = thread::spawn(move || {
            for line in BufReader::new(stderr).lines().map_while(Result::ok) {
                let mut log = shared.lock().unwrap();
                match line.split_once(" handled interaction=") {
                    Some((_, id)) => *log.handled.entry(id.parse().unwrap()).or_default() += 1,
                    None => log.text += &(line + "\n"),
                }
            }
            shared.lock().unwrap().ended = true;
        });
        Self { child, log, reader: Some(reader) }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Standard error so far.
    pub fn log(&self) -> String {
        self.log.lock().unwrap().text.clone()
    }

    /// Waits for `words` in the log, and gives the rest of their line.
    #[track_caller]
    pub fn wait_for(&self, words: &str) -> String {
        let found = eventually(words, || {
            let log = self.log.lock().unwrap();
            let rest = log.text.split_once(words).and_then(|(_, rest)| rest.lines().next());
            (rest.is_some() || log.ended).then(|| rest.map(str::to_owned))
        });
        found.unwrap_or_else(|| {
            panic!("the process ended without logging `{words}`:\n{}", self.log())
        })
    }

    /// Ends the process with no warning, as a power cut would.
    pub fn kill(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }

    /// Sends SIGTERM.
    pub fn terminate(&self) {
        let sent = Command::new("sh").args(["-c", &format!("kill -TERM {}", self.id())]).status();
        assert!(sent.unwrap().success());
    }

    /// Waits for the process to end by itself.
    #[track_caller]
    pub fn exit(&mut self) -> Output {
        let status = eventually("the process to end", || self.child.try_wait().unwrap());
        self.reader.take().unwrap().join().unwrap();
        let mut stdout = String::new();
        self.child.stdout.take().unwrap().read_to_string(&mut stdout).unwrap();
        Output { status: status.code().expect("ended by a signal"), stdout, stderr: self.log() }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
        if thread::panicking() {
            let log = self.log();
            let last: Vec<_> = log.lines().rev().take(30).collect();
            eprintln!("the end of the process's log:");
            last.iter().rev().for_each(|line| eprintln!("  {line}"));
        }
    }
}

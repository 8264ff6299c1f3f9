//! A bot with a Discord and a database of its own.

use std::path::PathBuf;

use sha2::{Digest, Sha256};

use super::{Cli, Database, Discord, Process, Response, TOKEN, User};

/// The running binary and everything around it.
pub struct Bot {
    pub process: Process,
    pub discord: Discord,
    /// The command line, in the bot's folder and with its database.
    pub cli: Cli,
}

impl Bot {
    /// Starts a bot with no rate limit, and waits until it is connected.
    #[track_caller]
    pub fn start() -> Self {
        Self::start_with(&[])
    }

    /// Like [`Bot::start`], with these environment variables.
    #[track_caller]
    pub fn start_with(variables: &[(&str, &str)]) -> Self {
        Self::launch(&Discord::start(), variables).connected()
    }

    /// Starts a process against `discord`, and waits for nothing.
    pub fn launch(discord: &Discord, variables: &[(&str, &str)]) -> Self {
        let usual = [
            ("DISCORD_TOKEN", TOKEN),
            ("DISCORD_API_URL", &discord.url()),
            ("ODDSMITH_RATE_LIMIT", "0"),
            ("RUST_LOG", "info,oddsmith=debug"),
        ];
        let cli = usual
            .iter()
            .chain(variables)
            .fold(Cli::new(), |cli, (name, value)| cli.env(name, value));
        let process = discord.admit(Process::spawn(cli.command(&[])));
        Self { process, discord: discord.clone(), cli }
    }

    /// Waits until the first shard is connected.
    #[track_caller]
    pub fn connected(self) -> Self {
        self.process.wait_for("connected to Discord");
        self
    }

    /// An ordinary member of the usual server, in its usual channel.
    pub fn user(&self, id: u64) -> User {
        User::new(&self.discord, id)
    }

    /// Kills the process with no warning, and starts another on the same database.
    #[track_caller]
    pub fn restart(&mut self) {
        self.restart_through(&[]);
    }

    /// Like [`Bot::restart`], through a `wrapper` such as a shell.
    #[track_caller]
    pub fn restart_through(&mut self, wrapper: &[&str]) {
        self.process.kill();
        self.process = self.discord.admit(Process::spawn(self.cli.wrapped(wrapper, &[])));
        self.process.wait_for("connected to Discord");
    }

    /// Starts a game session in the GM's channel and sets its seed, so that the same `seed` and
    /// the same steps give the same public rolls. Its proof holds, but not the posted commitment.
    #[track_caller]
    pub fn start_seeded_session(&self, gm: &User, seed: u8) -> Response {
        let started = gm.run("session start", &[]);
        self.reseed(gm.channel, seed);
        started
    }

    /// Sets the seed of the game session that has just been started in `channel`.
    #[track_caller]
    pub fn reseed(&self, channel: u64, seed: u8) {
        let seed = [seed; 32];
        let commit =
            Sha256::digest([b"dice1/commit".as_slice(), &channel.to_be_bytes(), &seed].concat());
        let (seed, commit) = (hex::encode(seed), hex::encode(commit));
        let changed = self.database().execute(&format!(
            "UPDATE sessions SET seed = x'{seed}', head = x'{commit}'
             WHERE channel_id = {channel} AND ended_at IS NULL AND covered = 0"
        ));
        assert_eq!(changed, 1, "no game session has just been started in channel {channel}");
    }

    /// Where the bot keeps its data, unless `DATABASE_URL` was given.
    pub fn database_path(&self) -> PathBuf {
        self.cli.folder().join("oddsmith.db")
    }

    /// A connection of the test's own to that file.
    pub fn database(&self) -> Database {
        Database::open(&format!("sqlite://{}", self.database_path().display()))
    }
}

//! The two commands that keep running: the bot, and the HTTP API on its own.
//!
//! Both stop on SIGTERM or Ctrl-C, after finishing the work that they have taken on.

use std::io::{self, Write};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use secrecy::{ExposeSecret, SecretString};

use super::{Context, Failure, logging};
use crate::bot::app::App;
use crate::bot::config::Config;
use crate::bot::discord::{Closings, Connection};
use crate::bot::http::{Server, Service};
use crate::bot::store::Store;

/// Less than the 30 seconds that the manual tells supervisors to wait.
const GRACE: Duration = Duration::from_secs(25);

const NO_TOKEN: &str = "the bot needs a Discord token.

  1. Create an application at https://discord.com/developers/applications
  2. On its Bot page, press Reset Token and copy the token.
  3. Run: DISCORD_TOKEN=your-token oddsmith

Meanwhile, these need no token:

  oddsmith roll '2d20kh1+5'
  oddsmith odds '2d6 >=10'
  oddsmith stats 4d6
  oddsmith --help";

/// Runs the bot, and the HTTP API beside it if that is configured.
pub fn bot(context: &Context) -> Result<(), Failure> {
    let config = context.config()?;
    let token = config.discord_token.as_ref().ok_or_else(|| Failure::failed(NO_TOKEN))?;
    let closings = logging::start(&config.log)?;
    context.block_on(async {
        let stop = stop_signal()?;
        let store = Store::open(config.database_url.expose_secret()).await;
        let store =
            store.map_err(|error| Failure::failed(format!("cannot open the database: {error}")))?;
        let app = App::limited(store, config.rate_limit);
        app.read_languages().await?;
        let result = run_bot(&app, &config, token, closings, stop).await;
        within(Duration::from_secs(3), app.store.close()).await;
        result
    })
}

async fn run_bot(
    app: &App,
    config: &Config,
    token: &SecretString,
    mut closings: Closings,
    stop: impl Future<Output = ()>,
) -> Result<(), Failure> {
    let mut stop = pin!(stop);
    let server = listen(config, Service::Bot(app.clone())).await?;
    let mut connection = tokio::select! {
        connection = Connection::log_in(app.clone(), config, token) => connection.map_err(Failure::failed)?,
        () = &mut stop => return Ok(()),
    };
    print_links(&connection);

    let upkeep = tokio::spawn(app.clone().run_upkeep());
    let result = tokio::select! {
        ended = connection.run(&mut closings) => ended,
        () = &mut stop => Ok(()),
    };
    upkeep.abort();

    tracing::info!("finishing work in flight");
    within(GRACE, async {
        // A shard that Discord has refused would never confirm that it closed.
        if result.is_ok() {
            connection.disconnect().await;
        }
        connection.drain().await;
        if let Some(server) = server {
            server.stop().await;
        }
    })
    .await;
    result.map_err(Failure::failed)
}

/// Runs the HTTP API alone. It needs neither a token nor a database.
pub fn api(context: &Context) -> Result<(), Failure> {
    let config = context.config()?;
    logging::start(&config.log)?;
    context.block_on(async {
        let stop = stop_signal()?;
        let server = listen(&config, Service::Api(Arc::default())).await?.ok_or_else(|| {
            Failure::failed("the API needs an address, such as ODDSMITH_HTTP_LISTEN=127.0.0.1:8080")
        })?;
        stop.await;
        within(GRACE, server.stop()).await;
        Ok(())
    })
}

async fn listen(config: &Config, service: Service) -> Result<Option<Server>, Failure> {
    let Some(address) = config.http_listen else { return Ok(None) };
    let server = Server::start(address, config, service).await;
    server
        .map(Some)
        .map_err(|error| Failure::failed(format!("cannot listen on {address}: {error}")))
}

fn print_links(connection: &Connection) {
    let line = |(place, link)| format!("Add the bot to {place}: {link}\n");
    let text: String = connection.application().links().map(line).collect();
    // A closed output is no reason to stop a bot.
    let _ = io::stdout().write_all(text.as_bytes());
}

/// Gives `work` this long. A thread keeps the time, because a refused shard spins on a worker of
/// the runtime and can starve its timers.
async fn within(limit: Duration, work: impl Future<Output = ()>) {
    tokio::select! {
        () = work => {}
        _ = tokio::task::spawn_blocking(move || std::thread::sleep(limit)) => {
            tracing::warn!(?limit, "gave up waiting for work in flight");
        }
    }
}

/// Starts listening at once, and completes when the process is asked to stop.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}

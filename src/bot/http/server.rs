//! Accepts connections. Slow or idle clients are dropped, and can never use up the bot's sockets.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Semaphore, watch};

use super::{Service, routes};
use crate::bot::config::Config;

const CONNECTIONS: usize = 256;
/// Also how long an idle connection is kept.
const HEADER_TIMEOUT: Duration = Duration::from_secs(5);
const HEADER_BYTES: usize = 16 << 10;
/// Bounds a client that sends requests and never reads the answers.
const LIFETIME: Duration = Duration::from_secs(60);
/// How long a connection that is told to close has for its last answer.
const CLOSING_TIMEOUT: Duration = Duration::from_secs(6);

/// The running API.
pub struct Server {
    /// Every task of the server holds a receiver.
    stopping: watch::Sender<()>,
}

impl Server {
    /// Starts serving on `address`.
    pub async fn start(address: SocketAddr, config: &Config, service: Service) -> io::Result<Self> {
        let listener = TcpListener::bind(address).await?;
        tracing::info!(address = %listener.local_addr()?, stat = config.api_key.is_some(), "serving HTTP");
        let (stopping, mut stop) = watch::channel(());
        let accepting = accept(listener, routes(config, service), stop.clone());
        tokio::spawn(async move {
            tokio::select! {
                () = accepting => {}
                _ = stop.changed() => {}
            }
        });
        Ok(Self { stopping })
    }

    /// Answers the requests under way, and takes no more.
    pub async fn stop(self) {
        self.stopping.send_replace(());
        self.stopping.closed().await;
    }
}

async fn accept(mut listener: TcpListener, routes: Router, stop: watch::Receiver<()>) {
    let places = Arc::new(Semaphore::new(CONNECTIONS));
    while let Ok(place) = Arc::clone(&places).acquire_owned().await {
        // axum's `accept` waits out errors such as a lack of file handles.
        let (stream, _) = Listener::accept(&mut listener).await;
        let serving = serve(stream, routes.clone(), stop.clone());
        tokio::spawn(async move {
            serving.await;
            drop(place);
        });
    }
}

async fn serve(stream: TcpStream, routes: Router, mut stop: watch::Receiver<()>) {
    let mut connection = std::pin::pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(HEADER_TIMEOUT)
            .max_buf_size(HEADER_BYTES)
            .serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes))
    );
    // How a connection ends is the client's business.
    tokio::select! {
        _ = connection.as_mut() => return,
        _ = tokio::time::timeout(LIFETIME, stop.changed()) => connection.as_mut().graceful_shutdown(),
    }
    let _ = tokio::time::timeout(CLOSING_TIMEOUT, connection).await;
}

//! Stands between the bot and PostgreSQL, to make the database distant or absent.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use reqwest::Url;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;

use super::runtime;

/// A lone Sync message, with which a pool tests a connection that was handed back. Nobody waits for it.
const PING: &[u8] = b"S\0\0\0\x04";

pub struct Relay {
    /// Another URL for the same database.
    pub url: Url,
    /// Every connection is cut while this is false.
    pub is_up: watch::Sender<bool>,
    trips: Arc<AtomicUsize>,
}

impl Relay {
    /// Holds each request back for `distance`, which is then the time of a round trip.
    pub fn start(database: &Url, distance: Duration) -> Self {
        let server = database.socket_addrs(|| Some(5432)).unwrap();
        let listener = runtime().block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let mut url = database.clone();
        url.set_host(Some("127.0.0.1")).unwrap();
        url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
        let (is_up, trips) = (watch::Sender::new(true), Arc::<AtomicUsize>::default());
        let (switch, counter) = (is_up.subscribe(), Arc::clone(&trips));
        runtime().spawn(async move {
            while let Ok((near, _)) = listener.accept().await {
                let far = TcpStream::connect(&server[..]).await.unwrap();
                let (mut switch, counter) = (switch.clone(), Arc::clone(&counter));
                tokio::spawn(async move {
                    tokio::select! {
                        biased;
                        _ = switch.wait_for(|is_up| !is_up) => {}
                        _ = carry(near, far, distance, &counter) => {}
                    }
                });
            }
        });
        Self { url, is_up, trips }
    }

    /// How many requests have passed on all connections, apart from pings.
    pub fn trips(&self) -> usize {
        self.trips.load(Ordering::SeqCst)
    }
}

async fn carry(
    mut near: TcpStream,
    mut far: TcpStream,
    distance: Duration,
    trips: &AtomicUsize,
) -> std::io::Result<()> {
    near.set_nodelay(true)?;
    far.set_nodelay(true)?;
    let ((mut requests, mut to_bot), (mut answers, mut to_server)) = (near.split(), far.split());
    let forward = async {
        let mut request = Vec::with_capacity(1 << 20);
        while requests.read_buf(&mut request).await? > 0 {
            trips.fetch_add(usize::from(request != PING), Ordering::SeqCst);
            if !distance.is_zero() {
                // tokio's timer would add up to a millisecond.
                tokio::task::spawn_blocking(move || std::thread::sleep(distance)).await?;
            }
            to_server.write_all(&request).await?;
            request.clear();
        }
        Ok(())
    };
    tokio::select! {
        ended = forward => ended,
        ended = tokio::io::copy(&mut answers, &mut to_bot) => ended.map(drop),
    }
}

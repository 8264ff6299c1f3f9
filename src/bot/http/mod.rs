//! The HTTP API: health and metrics for anyone who can reach it, statistics for those with the key.

mod error;
mod request;
mod server;
mod stat;

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::get;
use axum::{Json, Router};
use serde_json::json;

use error::Error;
pub use server::Server;

use crate::bot::app::{App, Metrics};
use crate::bot::config::Config;

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";
const CHECK_TIMEOUT: Duration = Duration::from_secs(2);

/// The process whose health and metrics are served.
#[derive(Clone)]
pub enum Service {
    Bot(App),
    Api(Arc<Metrics>),
}

impl Service {
    fn metrics(&self) -> &Arc<Metrics> {
        match self {
            Self::Bot(app) => &app.metrics,
            Self::Api(metrics) => metrics,
        }
    }
}

fn routes(config: &Config, service: Service) -> Router {
    let stat = config
        .api_key
        .as_ref()
        .map(|key| stat::routes(key, config.rate_limit, Arc::clone(service.metrics())));
    Router::new()
        .route("/healthz", get(health))
        .route("/metrics", get(metrics))
        .with_state(service)
        .merge(stat.unwrap_or_default())
        .fallback(async || Error::NotFound)
        .method_not_allowed_fallback(async || Error::WrongMethod)
}

async fn health(State(service): State<Service>) -> impl IntoResponse {
    let (database, discord) = match &service {
        Service::Api(_) => (None, None),
        Service::Bot(App { store, metrics, .. }) => {
            let check = tokio::time::timeout(CHECK_TIMEOUT, store.check_health()).await;
            let shards = metrics.shards.get();
            (
                Some(matches!(check, Ok(Ok(())))),
                Some(shards > 0 && metrics.shards_connected.get() == shards),
            )
        }
    };
    let healthy = database != Some(false) && discord != Some(false);
    let status = if healthy { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    (status, Json(json!({ "healthy": healthy, "database": database, "discord": discord })))
}

async fn metrics(State(service): State<Service>) -> Result<impl IntoResponse, StatusCode> {
    if let Service::Bot(app) = &service {
        app.metrics.heavy_jobs.set(app.queue.jobs() as i64);
    }
    let text = service.metrics().encode().map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok(([(CONTENT_TYPE, OPEN_METRICS)], text))
}

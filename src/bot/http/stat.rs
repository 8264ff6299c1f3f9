//! `POST /stat/dice`: the exact statistics of a sum of dice, for callers with the key.

use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, to_bytes};
use axum::extract::{Request, State};
use axum::http::HeaderMap;
use axum::http::header::AUTHORIZATION;
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, post};
use axum::{Json, Router};
use secrecy::{ExposeSecret, SecretString};
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

use super::Error;
use super::request::DiceRequest;
use crate::bot::app::{Metrics, RateLimit};
use crate::bot::view::roll::noted;
use crate::dice::analysis::Stats;

const BODY_BYTES: usize = 4096;
const BODY_TIMEOUT: Duration = Duration::from_secs(5);

/// Decides which requests get as far as their body.
struct AccessCheck {
    /// Hashes are compared, so that the time taken tells nothing of the key's length either.
    key_hash: [u8; 32],
    limit: RateLimit,
    metrics: Arc<Metrics>,
}

/// Everything under `/stat`, for `per_minute` requests that carry `key`.
pub fn routes(key: &SecretString, per_minute: u32, metrics: Arc<Metrics>) -> Router {
    let key_hash = Sha256::digest(key.expose_secret()).into();
    let access =
        Arc::new(AccessCheck { key_hash, limit: RateLimit::per_minute(per_minute), metrics });
    Router::new()
        .route("/stat/dice", post(dice).fallback(async || Error::WrongMethod))
        .route("/stat/{*other}", any(async || Error::UnknownType))
        .route_layer(middleware::from_fn_with_state(access, guard))
}

async fn guard(State(access): State<Arc<AccessCheck>>, request: Request, next: Next) -> Response {
    let response = match access.admit(request.headers()) {
        Ok(()) => next.run(request).await,
        Err(error) => error.into_response(),
    };
    access.metrics.count_api_request(response.status().as_u16());
    response
}

impl AccessCheck {
    /// The key comes first, so that strangers cannot use up its allowance.
    fn admit(&self, headers: &HeaderMap) -> Result<(), Error> {
        let given = bearer(headers).ok_or(Error::Unauthorized)?;
        if !bool::from(Sha256::digest(given).as_slice().ct_eq(&self.key_hash)) {
            return Err(Error::Unauthorized);
        }
        self.limit.check(0).map_err(Error::RateLimited)
    }
}

fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, key) = headers.get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("Bearer").then_some(key.trim_start())
}

async fn dice(body: Body) -> Result<impl IntoResponse, Error> {
    let reading = tokio::time::timeout(BODY_TIMEOUT, to_bytes(body, BODY_BYTES));
    // The only other cause is a broken connection, where nobody reads the answer.
    let bytes =
        reading.await.map_err(|_| Error::Timeout)?.map_err(|_| Error::TooLarge(BODY_BYTES))?;
    let DiceRequest { sides, rolls } = DiceRequest::read(&bytes)?;
    Ok(Json(noted(Stats::of_dice(sides, rolls), None)))
}

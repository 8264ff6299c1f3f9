//! The API's errors, in the same JSON as the command line's.

use std::time::Duration;

use axum::Json;
use axum::http::header::{RETRY_AFTER, WWW_AUTHENTICATE};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use serde_json::json;

use crate::dice::analysis::BadAmount;

/// A request that is not served.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Invalid(String),
    #[error("send the API key as `Authorization: Bearer KEY`")]
    Unauthorized,
    #[error("the only type of statistic is `dice`")]
    UnknownType,
    #[error("the routes are /healthz, /metrics and, once an API key is configured, /stat/dice")]
    NotFound,
    #[error("this route takes another method; see the Allow header")]
    WrongMethod,
    #[error("the body did not arrive in time")]
    Timeout,
    #[error("the body may have at most {0} bytes")]
    TooLarge(usize),
    #[error("too many requests; see the Retry-After header")]
    RateLimited(Duration),
}

impl From<BadAmount> for Error {
    fn from(error: BadAmount) -> Self {
        Self::Invalid(error.to_string())
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let mut headers = HeaderMap::new();
        let (status, code) = match self {
            Self::Invalid(_) => (StatusCode::BAD_REQUEST, "invalid_input"),
            Self::Unauthorized => {
                headers.insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
                (StatusCode::UNAUTHORIZED, "unauthorized")
            }
            Self::UnknownType => (StatusCode::NOT_FOUND, "unknown_type"),
            Self::NotFound => (StatusCode::NOT_FOUND, "not_found"),
            Self::WrongMethod => (StatusCode::METHOD_NOT_ALLOWED, "wrong_method"),
            Self::Timeout => (StatusCode::REQUEST_TIMEOUT, "timeout"),
            Self::TooLarge(_) => (StatusCode::PAYLOAD_TOO_LARGE, "too_large"),
            Self::RateLimited(wait) => {
                headers.insert(RETRY_AFTER, (wait.as_secs_f64().ceil() as u64).into());
                (StatusCode::TOO_MANY_REQUESTS, "rate_limited")
            }
        };
        let error =
            json!({ "code": code, "message": self.to_string(), "span": null, "choices": null });
        (status, headers, Json(json!({ "error": error }))).into_response()
    }
}

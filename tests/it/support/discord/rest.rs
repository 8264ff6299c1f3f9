//! The REST routes that the bot uses.

use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, Path, RawQuery, Request, State};
use axum::http::header::{AUTHORIZATION, CONTENT_TYPE, RETRY_AFTER};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, patch, post, put};
use axum::{Json, Router};
use serde_json::{Value, json};

use super::exchange::Refusal;
use super::limits::Upload;
use super::{APPLICATION, Commands, Discord, Exchange, Fault, TOKEN, items};

pub fn routes() -> Router<Discord> {
    let webhook = format!("/webhooks/{APPLICATION}/{{token}}");
    let api = Router::new()
        .route(
            "/gateway",
            get(async |State(discord): State<Discord>| {
                Json(json!({ "url": discord.gateway_url() }))
            }),
        )
        .route("/gateway/bot", get(gateway))
        .route("/applications/@me", get(application))
        .route(&format!("/applications/{APPLICATION}/commands"), put(register).get(registered))
        .route("/interactions/{id}/{token}/callback", post(respond))
        .route(&webhook, post(follow_up))
        .route(&format!("{webhook}/messages/@original"), patch(edit).delete(delete));
    Router::new()
        .route("/attachments/{id}", get(download))
        .nest("/api/v10", api)
        .layer(DefaultBodyLimit::disable())
}

fn error(status: StatusCode, code: u32, message: &str) -> Response {
    (status, Json(json!({ "code": code, "message": message }))).into_response()
}

async fn gateway(State(discord): State<Discord>, headers: HeaderMap) -> Response {
    if headers.get(AUTHORIZATION).is_none_or(|given| *given != format!("Bot {TOKEN}")) {
        return error(StatusCode::UNAUTHORIZED, 0, "401: Unauthorized");
    }
    let remaining = 1000 - discord.state().logins_used;
    let limit = json!({ "total": 1000, "remaining": remaining, "reset_after": 3_600_000, "max_concurrency": 1 });
    Json(json!({ "url": discord.gateway_url(), "shards": 1, "session_start_limit": limit }))
        .into_response()
}

async fn download(
    State(discord): State<Discord>,
    Path(id): Path<u64>,
    headers: HeaderMap,
) -> Response {
    let mut state = discord.state();
    state.downloads += 1;
    match state.attachments.get(&id) {
        _ if headers.contains_key(AUTHORIZATION) => {
            error(StatusCode::BAD_REQUEST, 0, "a token was sent")
        }
        Some(bytes) => bytes.clone().into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

async fn application(State(discord): State<Discord>) -> Json<Value> {
    Json(discord.state().application())
}

async fn registered(State(discord): State<Discord>) -> Json<Value> {
    let state = discord.state();
    Json(state.commands.all().iter().chain(&state.entry_point).cloned().collect())
}

async fn register(State(discord): State<Discord>, Json(mut list): Json<Vec<Value>>) -> Response {
    let mut state = discord.state();
    if list.extract_if(.., |command| command["type"] == 4).last() != state.entry_point {
        return error(StatusCode::BAD_REQUEST, 50240, "the entry point cannot be removed in bulk");
    }
    let ticked = &state.application()["integration_types_config"];
    let mut installs = list.iter().flat_map(|command| items(&command["integration_types"]));
    if installs.any(|install| ticked.get(install.to_string()).is_none()) {
        return error(StatusCode::BAD_REQUEST, 50035, "the application lacks that install type");
    }
    let is_translated = |command: &Value| command["description_localizations"]["de"].is_string();
    if state.refuses_translations && list.iter().any(is_translated) {
        return error(StatusCode::BAD_REQUEST, 50035, "there is no such locale");
    }
    match Commands::register(list.into()) {
        Ok(commands) => {
            state.commands = commands;
            state.registrations += 1;
            Json(json!([])).into_response()
        }
        Err(rule) => error(StatusCode::BAD_REQUEST, 50035, &rule),
    }
}

async fn respond(
    State(discord): State<Discord>,
    Path((_, token)): Path<(u64, String)>,
    RawQuery(query): RawQuery,
    body: Body,
) -> Response {
    let told: Told = match query.as_deref() {
        Some("with_response=true") => {
            |id| Json(json!({ "interaction": { "response_message_id": id } })).into_response()
        }
        _ => nothing,
    };
    let answer = apply(&discord, &token, told, |exchange| exchange.respond(&body.0, &body.1));
    let lag = discord.state().lag;
    tokio::time::sleep(lag).await;
    answer
}

async fn follow_up(
    State(discord): State<Discord>,
    Path(token): Path<String>,
    body: Body,
) -> Response {
    apply(&discord, &token, message, |exchange| exchange.follow_up(&body.0, &body.1))
}

async fn edit(State(discord): State<Discord>, Path(token): Path<String>, body: Body) -> Response {
    apply(&discord, &token, message, |exchange| exchange.edit(&body.0, &body.1))
}

async fn delete(State(discord): State<Discord>, Path(token): Path<String>) -> Response {
    apply(&discord, &token, nothing, Exchange::delete)
}

/// What the bot is told of a request that worked, given the id of the message that it wrote.
type Told = fn(String) -> Response;

fn message(id: String) -> Response {
    Json(json!({ "id": id })).into_response()
}

fn nothing(_: String) -> Response {
    StatusCode::NO_CONTENT.into_response()
}

fn apply(
    discord: &Discord,
    token: &str,
    told: Told,
    change: impl FnOnce(&mut Exchange) -> Result<(), Refusal>,
) -> Response {
    let state = &mut *discord.state();
    let id = token.strip_prefix("interaction-token-").and_then(|id| id.parse().ok());
    let Some(exchange) = id.and_then(|id| state.exchanges.get_mut(&id)) else {
        return error(StatusCode::NOT_FOUND, 10062, "Unknown interaction");
    };
    let server_error = || error(StatusCode::INTERNAL_SERVER_ERROR, 0, "500: Internal Server Error");
    let answer = match state.faults.pop_front() {
        Some(Fault::RateLimit(wait)) => {
            let refusal = error(StatusCode::TOO_MANY_REQUESTS, 0, "You are being rate limited.");
            ([(RETRY_AFTER, wait.as_secs_f64().to_string())], refusal).into_response()
        }
        Some(Fault::ServerError) => server_error(),
        Some(Fault::LostAnswer) => {
            exchange.may_repeat = change(exchange).is_ok();
            server_error()
        }
        None | Some(Fault::None) => match change(exchange) {
            Ok(()) => told(exchange.written.to_string()),
            Err(Refusal::AlreadyAcknowledged) => {
                error(StatusCode::BAD_REQUEST, 40060, "Interaction has already been acknowledged.")
            }
            Err(Refusal::Barred(bar)) => {
                let (status, code, message) = bar.refusal();
                error(StatusCode::from_u16(status).unwrap(), code, message)
            }
            Err(Refusal::Broke(rule)) => {
                let refusal = error(StatusCode::BAD_REQUEST, 50035, &rule);
                exchange.broken.push(rule);
                refusal
            }
        },
    };
    state.updated.extend(exchange.update.take().map(|message| (message.id, message)));
    answer
}

/// JSON, or `payload_json` and files.
struct Body(Value, Vec<Upload>);

impl FromRequest<Discord> for Body {
    type Rejection = StatusCode;

    async fn from_request(request: Request, discord: &Discord) -> Result<Self, StatusCode> {
        let read = async {
            if request.headers().get(CONTENT_TYPE)? == "application/json" {
                return Some(Self(Json::from_request(request, discord).await.ok()?.0, Vec::new()));
            }
            let mut form = Multipart::from_request(request, discord).await.ok()?;
            let mut body = Self(Value::Null, Vec::new());
            while let Some(part) = form.next_field().await.ok()? {
                match (part.name()?.to_owned(), part.file_name().map(str::to_owned)) {
                    (field, Some(name)) => {
                        body.1.push((field, name, part.bytes().await.ok()?.into()))
                    }
                    (field, None) if field == "payload_json" => {
                        body.0 = serde_json::from_slice(&part.bytes().await.ok()?).ok()?;
                    }
                    _ => return None,
                }
            }
            Some(body)
        };
        read.await.ok_or(StatusCode::BAD_REQUEST)
    }
}

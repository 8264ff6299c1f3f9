//! What no real command can be made to do on demand: panic, stall, or fail after a defer.

use std::sync::{Arc, Mutex};

use axum::http::Method;
use serde_json::Value;

use super::*;
use crate::bot::app::App;
use crate::bot::reply::File;
use crate::bot::store::Store;

/// A bot whose requests are noted, each in a few words.
struct TestBot {
    bot: Bot,
    requests: Arc<Mutex<Vec<String>>>,
}

impl TestBot {
    async fn start() -> Self {
        let requests = Arc::<Mutex<Vec<String>>>::default();
        let noted = Arc::clone(&requests);
        let note = async move |method: Method, body: String| {
            noted.lock().unwrap().push(describe(&method, &body));
        };
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let base = format!("http://{}", listener.local_addr().unwrap()).parse().unwrap();
        tokio::spawn(axum::serve(listener, axum::Router::new().fallback(note)).into_future());
        let app = App::new(Store::temporary().await);
        let rest = rest::Rest::new(&"token".into(), Some(&base), Arc::default()).unwrap();
        Self { bot: Bot { app, rest }, requests }
    }

    /// The requests that answer an interaction which is `age` old.
    async fn answer(
        &self,
        pressed: Option<Audience>,
        age: Duration,
        work: impl Future<Output = Result<Answer, Error>> + Send,
    ) -> Vec<String> {
        let mut exchange =
            Exchange::new(&self.bot, Caller { pressed, ..Caller::member(1, 1, 1) }, 1, "t");
        exchange.arrived -= age;
        exchange.answer(RequestKind::Other, Box::pin(work)).await;
        std::mem::take(&mut self.requests.lock().unwrap())
    }

    /// Work that gives `result` only once something has been sent.
    fn stalled(
        &self,
        result: Result<Answer, Error>,
    ) -> impl Future<Output = Result<Answer, Error>> + use<> {
        let requests = Arc::clone(&self.requests);
        async move {
            while requests.lock().unwrap().is_empty() {
                tokio::time::sleep(Duration::from_millis(1)).await;
            }
            result
        }
    }
}

fn describe(method: &Method, body: &str) -> String {
    let body: Value = serde_json::from_str(body).unwrap_or_default();
    let data = body.get("data").unwrap_or(&body);
    let verb = match (method.as_str(), body["type"].as_u64()) {
        (_, Some(4)) => "reply",
        (_, Some(5)) => "defer",
        (_, Some(6)) => "defer update",
        (_, Some(7)) => "update",
        ("PATCH", _) => "edit",
        ("DELETE", _) => "delete",
        _ => "follow up",
    };
    let privately = if data["flags"] == 64 { " privately" } else { "" };
    format!("{verb}{privately} {}", data["content"].as_str().unwrap_or_default()).trim().to_owned()
}

fn public() -> Reply {
    Reply::to(Audience::Everyone).line("result")
}

const PUBLIC: Place = Place::New(Audience::Everyone);

#[tokio::test]
async fn a_panic_costs_one_private_reply() {
    let test_bot = TestBot::start().await;
    let slow_panic = Answer::slow(PUBLIC, async { panic!("on purpose") });
    for sent in [
        test_bot.answer(None, Duration::ZERO, async { panic!("on purpose") }).await,
        test_bot.answer(Some(Audience::Everyone), Duration::ZERO, async { Ok(slow_panic) }).await,
    ] {
        assert!(
            matches!(&sent[..], [only] if only.starts_with("reply privately **Something went wrong"))
        );
    }
    assert_eq!(
        test_bot.answer(None, Duration::ZERO, async { Ok(public().into()) }).await,
        ["reply result"]
    );
}

#[tokio::test]
async fn slow_work_defers_only_when_it_is_not_done() {
    let test_bot = TestBot::start().await;
    let done = Answer::slow(PUBLIC, async { Ok(public().into()) });
    assert_eq!(test_bot.answer(None, DEFER_SLOW_AFTER, async { Ok(done) }).await, ["reply result"]);
    let late = Answer::slow(PUBLIC, test_bot.stalled(Ok(public().into())));
    assert_eq!(
        test_bot.answer(None, DEFER_SLOW_AFTER, async { Ok(late) }).await,
        ["defer", "edit result"]
    );
}

#[tokio::test]
async fn an_error_after_a_public_defer_is_still_private() {
    let test_bot = TestBot::start().await;
    let slow = Answer::slow(PUBLIC, test_bot.stalled(Err(public().into())));
    let sent = test_bot.answer(None, DEFER_SLOW_AFTER, async { Ok(slow) }).await;
    assert_eq!(sent, ["defer", "edit One moment…", "follow up privately result", "delete"]);
}

#[tokio::test]
async fn a_stalled_command_is_deferred_in_private_and_still_reaches_its_audience() {
    let test_bot = TestBot::start().await;
    let sent = test_bot.answer(None, DEFER_ANY_AFTER, test_bot.stalled(Ok(public().into()))).await;
    assert_eq!(sent, ["defer privately", "edit One moment…", "follow up result", "delete"]);
    let sent = test_bot.answer(None, DEFER_ANY_AFTER, test_bot.stalled(Ok(Answer::Nothing))).await;
    assert_eq!(sent, ["defer privately", "delete"]);
}

#[tokio::test]
async fn a_stalled_button_can_still_update_or_add_a_message() {
    let test_bot = TestBot::start().await;
    for (answer, last) in
        [(Answer::update(public()), "edit result"), (public().into(), "follow up result")]
    {
        let sent = test_bot
            .answer(Some(Audience::Everyone), DEFER_ANY_AFTER, test_bot.stalled(Ok(answer)))
            .await;
        assert_eq!(sent, ["defer update", last]);
    }
}

#[tokio::test]
async fn a_private_reply_never_replaces_a_public_message() {
    let test_bot = TestBot::start().await;
    for (pressed, expected) in
        [(Audience::Everyone, "reply privately secret"), (Audience::Caller, "update secret")]
    {
        let update = Answer::update(Reply::to(Audience::Caller).line("secret"));
        assert_eq!(
            test_bot.answer(Some(pressed), Duration::ZERO, async { Ok(update) }).await,
            [expected]
        );
    }
}

#[tokio::test]
async fn a_large_upload_follows_a_defer() {
    let large =
        public().file(File { name: "log.csv".into(), alt: None, bytes: vec![b'x'; 300_000] });
    let sent =
        TestBot::start().await.answer(None, Duration::ZERO, async { Ok(large.into()) }).await;
    assert_eq!(sent, ["defer", "edit"]);
}

//! The HTTP API, alone and beside the bot.

use std::io::{Read, Write};
use std::net::TcpStream;

use reqwest::Method;
use reqwest::header::HeaderMap;
use serde_json::{Value, json};

use crate::support::{Bot, Cli, Discord, Process, eventually, oddsmith, runtime};

const KEY: &str = "a-key-for-tests";
const LISTEN: (&str, &str) = ("ODDSMITH_HTTP_LISTEN", "127.0.0.1:0");
const ONE_D6: &str = r#"{"sides": 6, "rolls": 1}"#;

/// A client of one process.
pub struct Api {
    address: String,
}

pub struct Answer {
    pub status: u16,
    headers: HeaderMap,
    body: String,
}

impl Api {
    pub fn of(process: &Process) -> Self {
        let logged = process.wait_for("serving HTTP address=");
        Self { address: logged.split(' ').next().unwrap().to_owned() }
    }

    fn alone(variables: &[(&str, &str)]) -> (Self, Process, Cli) {
        let cli = variables
            .iter()
            .chain([&LISTEN])
            .fold(Cli::new(), |cli, (name, value)| cli.env(name, value));
        let process = Process::spawn(cli.command(&["api"]));
        (Self::of(&process), process, cli)
    }

    pub fn get(&self, path: &str) -> Answer {
        self.request(Method::GET, path, KEY, "")
    }

    fn stat(&self, key: &str, body: &str) -> Answer {
        self.request(Method::POST, "/stat/dice", key, body)
    }

    fn request(&self, method: Method, path: &str, key: &str, body: &str) -> Answer {
        runtime().block_on(async {
            let client = reqwest::Client::builder().no_proxy().build().unwrap();
            let mut request = client.request(method, format!("http://{}{path}", self.address));
            if !key.is_empty() {
                request = request.bearer_auth(key);
            }
            let response = request.body(body.to_owned()).send().await.unwrap();
            let (status, headers) = (response.status().as_u16(), response.headers().clone());
            Answer { status, headers, body: response.text().await.unwrap() }
        })
    }
}

impl Answer {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap()
    }

    fn error(&self) -> String {
        format!("{} {}", self.status, self.json()["error"]["code"].as_str().unwrap())
    }
}

#[test]
fn dice_statistics_are_those_of_the_command_line_and_need_no_database() {
    let (api, mut process, cli) = Api::alone(&[("ODDSMITH_API_KEY", KEY)]);
    let d6 = api.stat(KEY, ONE_D6).json();
    assert_eq!(
        (d6["expected_value"].as_f64(), d6["variance"].as_f64()),
        (Some(3.5), Some(35.0 / 12.0))
    );

    let largest = api.stat(KEY, r#"{"faces": 1000000, "n": 1000000}"#).body;
    assert!(largest.contains("83333333333250000"), "{largest}");
    let printed = oddsmith(&["stats", "--sides", "1000000", "--rolls", "1000000", "--json"]);
    assert_eq!(largest, printed.ok().stdout.trim_end());

    assert_eq!(
        api.get("/healthz").json(),
        json!({ "healthy": true, "database": null, "discord": null })
    );
    process.terminate();
    assert!(!process.exit().ok().stderr.contains(KEY));
    assert_eq!(cli.folder().read_dir().unwrap().count(), 0);
}

#[test]
fn each_mistake_has_its_status_and_code() {
    let (api, _process, _cli) = Api::alone(&[("ODDSMITH_API_KEY", KEY)]);
    for key in ["", "wrong", &KEY[1..], &format!("{KEY}x")] {
        assert_eq!(api.stat(key, ONE_D6).error(), "401 unauthorized");
    }
    let zero = api.stat(KEY, r#"{"sides": 6, "rolls": 0}"#);
    assert!(zero.error() == "400 invalid_input" && zero.body.contains("`rolls`"));
    assert_eq!(api.stat(KEY, &format!("{ONE_D6:4096}")).status, 200);
    assert_eq!(api.stat(KEY, &format!("{ONE_D6:4097}")).error(), "413 too_large");
    assert_eq!(api.request(Method::POST, "/stat/cards", KEY, ONE_D6).error(), "404 unknown_type");
    assert_eq!(api.get("/").error(), "404 not_found");
    let wrong_method = api.get("/stat/dice");
    assert!(wrong_method.error() == "405 wrong_method" && wrong_method.headers["allow"] == "POST");
    assert!(api.get("/metrics").body.contains("oddsmith_api_requests_total{status=\"401\"} 4\n"));
}

#[test]
fn stat_is_off_without_a_key() {
    let (api, _process, _cli) = Api::alone(&[("ODDSMITH_API_KEY", " ")]);
    assert_eq!(api.stat("", ONE_D6).error(), "404 not_found");
    assert_eq!(api.request(Method::GET, "/healthz", "", "").status, 200);
}

#[test]
fn the_rate_limit_counts_only_requests_with_the_key() {
    let (api, _process, _cli) =
        Api::alone(&[("ODDSMITH_API_KEY", KEY), ("ODDSMITH_RATE_LIMIT", "1")]);
    assert_eq!([api.stat("wrong", ONE_D6).status, api.stat(KEY, ONE_D6).status], [401, 200]);
    let limited = api.stat(KEY, ONE_D6);
    assert_eq!(limited.error(), "429 rate_limited");
    let seconds: u32 = limited.headers["retry-after"].to_str().unwrap().parse().unwrap();
    assert!((1..=60).contains(&seconds));
    assert_eq!(api.get("/healthz").status, 200);
}

#[test]
fn a_client_that_stalls_is_dropped() {
    let (api, _process, _cli) = Api::alone(&[("ODDSMITH_API_KEY", KEY)]);
    let head =
        format!("POST /stat/dice HTTP/1.1\r\nAuthorization: Bearer {KEY}\r\nContent-Length: 9\r\n");
    let stalled = [head.clone(), head + "\r\n{"].map(|start| {
        let mut stream = TcpStream::connect(&api.address).unwrap();
        stream.set_read_timeout(Some(std::time::Duration::from_secs(50))).unwrap();
        stream.write_all(start.as_bytes()).unwrap();
        stream
    });
    assert_eq!(api.get("/healthz").status, 200);
    let [_, in_the_body] = stalled.map(|mut stream| {
        let mut answer = String::new();
        stream.read_to_string(&mut answer).expect("the connection was left open");
        answer
    });
    assert!(in_the_body.starts_with("HTTP/1.1 408"), "{in_the_body}");
}

#[test]
fn the_api_says_why_it_cannot_start() {
    let output = oddsmith(&["api"]);
    assert!(output.status == 1 && output.stderr.contains("ODDSMITH_HTTP_LISTEN"));
    let (api, _process, _cli) = Api::alone(&[]);
    let output = Cli::new().env(LISTEN.0, &api.address).run(&["api"]);
    assert!(
        output.status == 1 && output.stderr.contains(&format!("cannot listen on {}", api.address))
    );
}

#[test]
fn a_bot_is_healthy_once_it_is_connected_and_counts_its_interactions() {
    let discord = Discord::start();
    discord.state().logins_used = 1000;
    let mut bot = Bot::launch(&discord, &[LISTEN]);
    let waiting = Api::of(&bot.process).get("/healthz");
    assert_eq!((waiting.status, &waiting.json()["discord"]), (503, &json!(false)));

    bot.process.wait_for("logins are nearly used up");
    discord.state().logins_used = 0;
    bot.restart();
    let api = Api::of(&bot.process);
    eventually("health", || (api.get("/healthz").status == 200).then_some(()));
    for dice in ["d6", "d8", "2d"] {
        bot.user(1).roll(dice);
    }
    let metrics = api.get("/metrics").body;
    for line in [
        "oddsmith_interactions_total{outcome=\"answered\"} 2",
        "oddsmith_interactions_total{outcome=\"refused\"} 1",
        "oddsmith_interaction_seconds_count 3",
        "oddsmith_shards_connected 1",
    ] {
        assert!(metrics.lines().any(|found| found == line), "{line} is not in {metrics}");
    }
}

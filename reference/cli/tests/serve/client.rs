//! Calls that must get a reply.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use serde_json::Value;
use ureq::Agent;
use ureq::http::Request;

pub struct Client {
    pub url: String,
    agent: Agent,
}

impl Client {
    /// It connects anew for each call, so it may rest for longer than the simulator waits.
    pub fn new(url: &str) -> Self {
        Self::with_idle_connections(url, 0)
    }

    pub fn with_idle_connections(url: &str, count: usize) -> Self {
        let config = Agent::config_builder()
            .proxy(None)
            .max_idle_connections(count)
            .http_status_as_error(false);
        Self {
            url: url.into(),
            agent: config
                .timeout_global(Some(Duration::from_secs(60)))
                .build()
                .into(),
        }
    }

    pub fn call(&self, method: &str, path: &str, body: &[u8]) -> (u16, Vec<u8>) {
        let request = Request::builder()
            .method(method)
            .uri(format!("{}{path}", self.url));
        let reply = match body {
            [] => self.agent.run(request.body(()).unwrap()),
            _ => self.agent.run(request.body(body).unwrap()),
        };
        let mut reply = reply.unwrap();
        (
            reply.status().as_u16(),
            reply.body_mut().read_to_vec().unwrap(),
        )
    }

    pub fn json(&self, method: &str, path: &str, body: &[u8]) -> (u16, Value) {
        let (status, body) = self.call(method, path, body);
        (status, serde_json::from_slice(&body).unwrap())
    }

    pub fn get(&self, path: &str) -> Value {
        good(self.json("GET", path, b""))
    }

    pub fn post(&self, path: &str, body: &str) -> Value {
        good(self.json("POST", path, body.as_bytes()))
    }

    /// The saved part of the world that shows, without what time alone changes.
    #[cfg(unix)]
    pub fn lasting_state(&self) -> Value {
        let (status, world) = (self.get("/v1/state"), self.get("/v1/world"));
        let control = &world["entities"][0]["control"];
        serde_json::json!([
            status["pet"],
            control["base"],
            control["timers"],
            world["mutations"]
        ])
    }

    pub fn assert_not_stored(&self, method: &str, path: &str, body: &[u8]) {
        let (status, refusal) = self.json(method, path, body);
        assert_eq!(
            (status, refusal["code"].as_str()),
            (500, Some("api.store")),
            "{method} {path}"
        );
    }

    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(self.url.trim_start_matches("http://")).unwrap();
        stream
            .set_read_timeout(Some(Duration::from_secs(60)))
            .unwrap();
        stream
    }

    /// All that comes back for `bytes`, until the simulator closes the connection.
    pub fn raw(&self, bytes: &[u8]) -> Vec<u8> {
        let (mut stream, mut reply) = (self.connect(), Vec::new());
        stream.write_all(bytes).unwrap();
        stream.read_to_end(&mut reply).unwrap();
        reply
    }
}

fn good((status, body): (u16, Value)) -> Value {
    assert_eq!(status, 200, "{body}");
    body
}

pub fn tick(status: &Value) -> u64 {
    status["tick"].as_str().unwrap().parse().unwrap()
}

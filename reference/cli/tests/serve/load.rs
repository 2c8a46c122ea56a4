//! Many clients at once.

#![cfg(target_os = "linux")]

use std::io::Write;
use std::thread;
use std::time::Instant;

use negg_host::simulator::DEFAULT_RATE;
use tempfile::tempdir;

use crate::client::{Client, tick};
use crate::process::{Process, negg};

const CONNECTIONS: usize = 64;
const STALLED: usize = 8;
const ROUNDS: usize = 4;
const MAX_GROWTH_KIB: u64 = 2048;
const CALLS: [(&str, &str, &str); 7] = [
    ("GET", "/v1/state", ""),
    ("POST", "/v1/state", r#"{"state":"party","for":2}"#),
    ("GET", "/v1/screen.png", ""),
    ("POST", "/v1/event", r#"{"event":"tap"}"#),
    ("GET", "/v1/pets", ""),
    ("GET", "/agents", ""),
    ("GET", "/v1/world", ""),
];

/// Makes a call. A status gives the earliest and the latest moment of tick 0, in ticks after `origin`.
fn call(
    client: &Client,
    origin: Instant,
    (method, path, body): (&str, &str, &str),
) -> Option<[f64; 2]> {
    let now = || origin.elapsed().as_secs_f64() * 60.0;
    let sent = now();
    let (status, reply) = client.call(method, path, body.as_bytes());
    let received = now();
    assert!(matches!(status, 200 | 429), "{method} {path}: {status}");
    (status == 200 && path == "/v1/state").then(|| {
        let tick = tick(&serde_json::from_slice(&reply).unwrap()) as f64;
        [sent - tick - 1.0, received - tick]
    })
}

/// A slow reply only widens its own span, so a busy machine cannot fail this.
#[test]
fn busy_and_stalled_clients_cost_no_tick_and_no_memory() {
    for rate in [DEFAULT_RATE, 1_000_000] {
        let (data, origin, mut command) = (tempdir().unwrap(), Instant::now(), negg());
        // glibc's heap for each thread grows when that thread first takes a picture, like a leak.
        command.env("MALLOC_ARENA_MAX", "1");
        let process = Process::spawn(command, data.path(), rate);
        let url = &process.client.url;
        let drive = |number| {
            let client = Client::with_idle_connections(url, 1);
            let calls = CALLS.into_iter().cycle().skip(number).take(CALLS.len());
            calls
                .filter_map(|one| call(&client, origin, one))
                .collect::<Vec<_>>()
        };
        let time_the_ticks = || (0..50).filter_map(|_| call(&process.client, origin, CALLS[0]));

        let (mut spans, mut memory): (Vec<_>, _) = (time_the_ticks().collect(), Vec::new());
        for _ in 0..ROUNDS {
            let mut stalled = [(); STALLED].map(|()| process.client.connect());
            for stream in &mut stalled {
                stream
                    .write_all(b"GET /v1/state HTTP/1.1\r\nHost: loc")
                    .unwrap();
            }
            thread::scope(|scope| {
                let clients: Vec<_> = (0..CONNECTIONS)
                    .map(|number| scope.spawn(move || drive(number)))
                    .collect();
                spans.extend(
                    clients
                        .into_iter()
                        .flat_map(|client| client.join().unwrap()),
                );
            });
            memory.push(process.statistic("status", "VmRSS:"));
        }
        // Long enough for the rate limit to allow these.
        thread::sleep(std::time::Duration::from_millis(300));
        spans.extend(time_the_ticks());

        let earliest = spans.iter().map(|span| span[0]).fold(f64::MIN, f64::max);
        let latest = spans.iter().map(|span| span[1]).fold(f64::MAX, f64::min);
        assert!(spans.len() >= 100, "{} statuses", spans.len());
        assert!(
            earliest <= latest,
            "statuses disagree by {} ticks",
            earliest - latest
        );
        assert!(
            memory[ROUNDS - 1] <= memory[0] + MAX_GROWTH_KIB,
            "{memory:?} KiB"
        );
        assert_eq!(process.terminate(), Some(0));
    }
}

//! The `api` level: it passes the simulator, fails each broken device, and leaves no trace.

use std::collections::BTreeSet;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use negg::save::SaveStore;
use negg_host::image::Image;
use negg_host::simulator::{Config, HttpStore};
use negg_runner::{Options, Results, Settings, api};
use negg_vectors::Case;
use serde_json::{Value, json};

use crate::faults::{Device, Fault, Message, faulty_proxy};
use crate::{Served, base_pet, save, serve, sly_pet, unthrottled};

fn serve_three(config: Config) -> Served {
    serve(vec![base_pet("goose"), sly_pet(), base_pet("frog")], config)
}

fn run<'a>(url: &str, cases: impl IntoIterator<Item = &'a Case>) -> Results<'a> {
    let patient = Settings {
        timeout: Duration::from_secs(120),
        ..Settings::default()
    };
    api::run(
        &mut api::Device::connect(url, patient).unwrap(),
        cases,
        &Options::default(),
        |_| {},
    )
}

#[test]
fn the_simulator_passes_and_is_left_as_it_was() {
    let served = serve_three(Config::default());
    let mut store = HttpStore::new(&served.client.url);
    let slots = ["conform-0-", "conform-1-_z", "mine"].map(|name| name.parse().unwrap());
    slots
        .iter()
        .for_each(|slot| store.write(slot, &save(5)).unwrap());
    served.client.post("/v1/pet", r#"{"pet":"frog"}"#);
    served.client.post("/v1/state", r#"{"state":"quiet"}"#);
    served
        .client
        .post("/v1/state", r#"{"state":"busy","for":7200}"#);
    served.client.post("/v1/clock", r#"{"clock":"03:00"}"#);

    let cases = api::cases();
    let results = run(&served.client.url, &cases);
    assert!(
        results.is_good(),
        "{:?} {:#?}",
        results.problems,
        results.failures().collect::<Vec<_>>()
    );
    assert_eq!(results.tally().passed, cases.len());

    let status = served.client.get("/v1/state");
    assert_eq!(
        [&status["pet"], &status["base"], &status["mood"]],
        ["frog", "quiet", "busy"]
    );
    assert!(
        status["time"].as_str().unwrap().starts_with("03:"),
        "{status}"
    );
    assert_eq!(served.client.get("/v1/world")["mutations"], json!([]));
    assert_eq!(store.list().unwrap(), slots);
    slots
        .iter()
        .for_each(|slot| assert_eq!(store.read(slot), Ok(Some(save(5)))));
}

#[test]
fn the_least_rate_is_not_tripped() {
    static REFUSED: AtomicUsize = AtomicUsize::new(0);
    let count = |request, device: Device<'_>| {
        let reply = device(request);
        REFUSED.fetch_add(
            reply.head.starts_with("HTTP/1.1 429").into(),
            Ordering::Relaxed,
        );
        reply
    };
    let (served, cases) = (
        serve_three(Config {
            rate: 10,
            ..unthrottled()
        }),
        api::cases(),
    );
    let results = run(
        &faulty_proxy(&served.client, Fault::Custom(count)),
        cases
            .iter()
            .filter(|case| case.name.ends_with("every-mood")),
    );
    assert_eq!(
        (results.tally().passed, REFUSED.load(Ordering::Relaxed)),
        (1, 0)
    );
}

#[test]
fn a_device_without_the_optional_features_is_not_asked_for_them() {
    let bare = |request: Message, device: Device<'_>| {
        device(
            request
                .replace("/v1/saves", "/none")
                .replace("/v1/eggs", "/none"),
        )
        .replace(r#"["eggs","saves"]"#, "[]")
    };
    let (served, cases) = (serve_three(unthrottled()), api::cases());
    let chosen = cases.iter().filter(|case| {
        ["/eggs/", "/saves/", "/features"]
            .iter()
            .any(|part| case.name.contains(part))
    });
    let results = run(&faulty_proxy(&served.client, Fault::Custom(bare)), chosen);
    assert!(results.is_good());
    assert_eq!(
        (results.tally().passed, results.tally().skipped),
        (1, results.cases.len() - 1)
    );
}

#[test]
fn a_server_that_says_yes_to_everything_passes_next_to_nothing() {
    let (served, cases) = (serve_three(unthrottled()), api::cases());
    let yes = |request: Message, device: Device<'_>| match request.head.starts_with("GET /v1 ") {
        true => device(request),
        false => Message::new(
            "HTTP/1.1 200 OK\r\ncontent-type: application/json",
            r#"{"ok":true}"#,
        ),
    };
    let results = run(&faulty_proxy(&served.client, Fault::Custom(yes)), &cases);
    let passed = results
        .cases
        .iter()
        .filter(|result| result.outcome.failure().is_none());
    assert_eq!(
        passed.map(|result| &result.case.name).collect::<Vec<_>>(),
        ["api/routes/about", "api/guards/no-sharing"]
    );
}

/// A case, and a fault that it must catch.
const FAULTS: &[(&str, Fault)] = &[
    ("routes/query-string", Fault::Request("?", "%3F")),
    (
        "routes/unknown",
        Fault::Reply(r#""ok":false"#, r#""ok":true"#),
    ),
    ("routes/wrong-method", Fault::Reply("allow:", "x-allow:")),
    ("routes/headers", Fault::Reply("no-store", "max-age=60")),
    ("routes/help", Fault::Reply("/v1/event", "")),
    (
        "routes/about",
        Fault::Reply(r#""request_bytes":4096"#, r#""request_bytes":512"#),
    ),
    (
        "routes/status",
        Fault::Reply(r#""hash":""#, r#""hash":"0x"#),
    ),
    ("screen/pixels", Fault::Custom(widens_with_zeros)),
    ("screen/live", Fault::Custom(keeps_the_first_picture)),
    (
        "routes/reading-changes-nothing",
        Fault::Custom(obeys_a_query),
    ),
    ("requests/party", Fault::Custom(answers_before_applying)),
    (
        "requests/shortest-and-longest-for",
        Fault::Request("86400", "20864"),
    ),
    (
        "requests/every-event",
        Fault::Request("typing_fast", "typing"),
    ),
    ("requests/clock", Fault::Request("20:30:09", "20:30")),
    ("refusals/unknown-state", Fault::Reply(r#""party","#, "")),
    ("refusals/for-wraps", Fault::Request("4294967301", "5")),
    (
        "refusals/misspelt-for",
        Fault::Custom(applies_what_it_refuses),
    ),
    ("time/sixty-a-second", Fault::Custom(runs_at_half_speed)),
    (
        "time/midnight",
        Fault::Reply(r#""time":"00:"#, r#""time":"24:"#),
    ),
    (
        "pets/words",
        Fault::Reply(r#""style":"""#, r#""style":null"#),
    ),
    ("pets/guide-vocabulary", Fault::Reply("`oops`", "")),
    ("pets/switch", Fault::Request(r#""frog""#, r#""goose""#)),
    (
        "guards/host-that-starts-well",
        Fault::Request("localhost.invalid", "localhost"),
    ),
    (
        "guards/origin-on-another-port",
        Fault::Request(":8081", ":8080"),
    ),
    (
        "guards/no-sharing",
        Fault::Reply(
            "cache-control",
            "access-control-allow-origin: *\r\ncache-control",
        ),
    ),
    ("guards/body-too-long", Fault::Request("  ", "")),
    (
        "guards/within-the-rate",
        Fault::Custom(refuses_its_tenth_request),
    ),
    (
        "guards/stalled-client",
        Fault::Custom(takes_an_unfinished_body),
    ),
    ("eggs/files", Fault::Request("/eggs/sly", "/eggs/goose")),
    ("saves/bytes-kept", Fault::Request("\u{feff}", "")),
    ("saves/bad-names", Fault::Request("-A ", "-a ")),
    ("saves/remove", Fault::Request("DELETE ", "GET ")),
    ("saves/empty", Fault::Reply("api.empty", "api.route")),
    (
        "saves/slots-apart",
        Fault::Reply(
            r#""conform-0-","conform-0-_z""#,
            r#""conform-0-_z","conform-0-""#,
        ),
    ),
    ("saves/broken-off", Fault::Custom(takes_an_unfinished_body)),
    ("saves/newer-schema", Fault::Custom(empties_the_slot_first)),
];

/// Each case also passes through a proxy without a fault, so it is the fault that it catches.
#[test]
fn each_fault_fails_its_case_and_every_rule_has_one() {
    let (cases, mut rules) = (api::cases(), BTreeSet::new());
    for &(name, fault) in FAULTS {
        let case = cases
            .iter()
            .find(|case| case.name == format!("api/{name}"))
            .unwrap();
        let served = serve_three(unthrottled());
        let tally = |fault| run(&faulty_proxy(&served.client, fault), [case]).tally();
        assert_eq!(
            tally(Fault::Custom(|request, device| device(request))).passed,
            1,
            "{name}"
        );
        assert_eq!(tally(fault).failed, 1, "{name}");
        rules.extend(case.rules.iter().map(String::as_str));
    }
    let untested: Vec<_> = negg_spec::rules()
        .filter(|rule| rule.chapter == "api.md" && !rules.contains(rule.id))
        .collect();
    assert_eq!(untested, []);
}

fn party() -> Message {
    Message::new("POST /v1/state HTTP/1.1", r#"{"state":"party"}"#)
}

fn widens_with_zeros(request: Message, device: Device<'_>) -> Message {
    let reply = device(request);
    let Ok(mut image) = Image::from_png(std::io::Cursor::new(&reply.body)) else {
        return reply;
    };
    image.pixels.iter_mut().for_each(|pixel| pixel[0] &= 0xF8);
    reply.with_body(image.to_png())
}

fn keeps_the_first_picture(request: Message, device: Device<'_>) -> Message {
    static FIRST: OnceLock<Message> = OnceLock::new();
    if request.head.contains("screen.png") {
        FIRST.get_or_init(|| device(request)).clone()
    } else {
        device(request)
    }
}

fn obeys_a_query(request: Message, device: Device<'_>) -> Message {
    if request.head.contains("/v1/state?state=party") {
        device(party())
    } else {
        device(request)
    }
}

fn answers_before_applying(request: Message, device: Device<'_>) -> Message {
    let is_post = request.head.starts_with("POST");
    let before = device(Message::new("GET /v1/state HTTP/1.1", ""));
    let reply = device(request);
    if is_post { before } else { reply }
}

fn applies_what_it_refuses(request: Message, device: Device<'_>) -> Message {
    let reply = device(request);
    if reply.head.starts_with("HTTP/1.1 400") {
        device(party());
    }
    reply
}

fn runs_at_half_speed(request: Message, device: Device<'_>) -> Message {
    let reply = device(request);
    let status: Value = serde_json::from_slice(&reply.body).unwrap();
    let Some(tick) = status["tick"].as_str() else {
        return reply;
    };
    reply.replace(
        &format!(r#""tick":"{tick}""#),
        &format!(r#""tick":"{}""#, crate::client::tick(&status) / 2),
    )
}

fn refuses_its_tenth_request(request: Message, device: Device<'_>) -> Message {
    static COUNT: AtomicUsize = AtomicUsize::new(1);
    if COUNT.fetch_add(1, Ordering::Relaxed) != 10 {
        return device(request);
    }
    let head = "HTTP/1.1 429 Too Many Requests\r\ncontent-type: application/json\r\nretry-after: 0";
    Message::new(head, r#"{"ok":false,"code":"api.rate","message":"no"}"#)
}

fn takes_an_unfinished_body(request: Message, device: Device<'_>) -> Message {
    device(Message {
        length: request.body.len(),
        ..request
    })
}

fn empties_the_slot_first(request: Message, device: Device<'_>) -> Message {
    if let Some(rest) = request.head.strip_prefix("PUT ") {
        device(Message::new(&format!("DELETE {}", rest.trim_end()), ""));
    }
    device(request)
}

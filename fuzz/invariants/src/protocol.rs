//! Any bytes as the lines that the reference port reads.

use std::sync::LazyLock;

use negg::Screen;
use negg_protocol::{Limits, Port};
use negg_scenario::corpus::conversation;
use negg_scenario::generate;
use negg_vectors::{EggData, Level, Step};
use serde::Deserialize;
use serde_json::{Value, json};

const MAX_LINES: usize = 32;
const MAX_TICKS: u64 = 2000;
const MAX_TIMES: u64 = 8;
const MAX_FRAMES: u64 = 4;
const MAX_SCREEN_PIXELS: usize = 280 * 240;
const LIMITS: Limits = Limits {
    name: "fuzzed",
    max_line: 1 << 16,
    max_egg: 1 << 16,
};
/// The ops that may change the world (PROTO-5, PROTO-6).
const CHANGING: [&str; 7] = ["bench", "egg", "load", "new", "apply", "advance", "restore"];

/// Starts a world, so that a single line has something to work on.
static OPENING: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let plainest = generate(&[], &Level::ALL, &mut ()).remove(0);
    let egg: EggData = plainest.egg.expect("a load has its egg");
    let screen = json!({"w": 48, "h": 40, "round": false});
    let start = Step::send(json!({"op": "new", "screen": screen, "seed": "1"}));
    conversation(&egg, &[start]).expect("the egg is small")
});

/// The fields by which a request can ask for much work.
#[derive(Deserialize)]
struct Work {
    op: String,
    ticks: Option<String>,
    times: Option<u64>,
    frames: Option<u64>,

    screen: Option<Screen>,
}

impl Work {
    fn is_heavy(&self) -> bool {
        let ticks = self.ticks.as_ref().and_then(|text| text.parse().ok());
        let pixels = self.screen.map(|screen| screen.rect().area());
        // A chunk's `times` is bounded by `max_egg`.
        let repeats = self.times.filter(|_| self.op != "egg");
        ticks > Some(MAX_TICKS)
            || repeats > Some(MAX_TIMES)
            || self.frames > Some(MAX_FRAMES)
            || pixels > Some(MAX_SCREEN_PIXELS)
    }
}

/// Each line gets one well-formed reply, and the world changes only when the protocol says so.
pub fn protocol(bytes: &[u8]) {
    let mut port = Port::new(LIMITS).with_clock(|| 0);
    for line in lines(&OPENING) {
        port.answer(line);
    }
    let mut before = standing(&mut port);
    assert!(before.contains(r#""ok":true"#), "no world: {before}");
    for line in lines(bytes).take(MAX_LINES) {
        if serde_json::from_slice(line).is_ok_and(|work: Work| work.is_heavy()) {
            continue;
        }
        let Some(reply) = port.answer(line) else {
            assert!(line.trim_ascii().is_empty(), "no reply");
            continue;
        };
        let reply = check_form(&reply);
        let after = standing(&mut port);
        if let Ok(request @ Value::Object(_)) = serde_json::from_slice(line) {
            // Of a key that stands twice the port may see neither.
            assert!(reply["id"] == request["id"] || reply["id"] == 0, "{reply}");
            assert!(before == after || may_change(&request, &reply), "{reply}");
        }
        before = after;
    }
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split(|&byte| byte == b'\n')
}

fn standing(port: &mut Port) -> String {
    port.answer(br#"{"id":1,"op":"hash"}"#).unwrap_or_default()
}

fn check_form(line: &str) -> Value {
    assert!(!line.contains(['\n', '\r']), "not one line: {line}");
    let reply: Value = serde_json::from_str(line).expect("a reply is JSON");
    assert!(reply["id"].is_u64(), "{line}");
    assert_ne!(
        reply["ok"].is_boolean(),
        reply["error"].is_string(),
        "{line}"
    );
    assert_eq!(reply["ok"] == false, reply["code"].is_string(), "{line}");
    reply
}

fn may_change(request: &Value, reply: &Value) -> bool {
    let op = request["op"].as_str().unwrap_or_default();
    // The first chunk drops the world, even when there is no room for its egg.
    CHANGING.contains(&op) && (reply["ok"] == true || op == "egg")
}

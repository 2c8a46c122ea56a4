//! The reference port with one flaw at a time, to show that the runner can fail.
//!
//! `negg conform -- target/debug/negg-broken-port smudge` shows the report for one of them.

mod stdio;

use std::ops::Range;

use base64::prelude::{BASE64_STANDARD, Engine};
use negg::world::FIELDS;
use negg_protocol::{Crc, MAX_TRAIL, MIN_LINE, Port};
use serde_json::{Value, json};

pub use stdio::serve;

/// The ticks on which [`Flaw::Stumble`] shows.
pub const STUMBLE: Range<u64> = 37..40;
/// The columns and the rows that [`Flaw::Smudge`] spoils.
pub const SMUDGE: Range<u64> = 30..50;
/// The column and the row that [`Flaw::Speck`] spoils.
pub const SPECK: Range<u64> = 40..41;

/// What is wrong with a port, or odd about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Flaw {
    /// Accepts every egg.
    Lenient,
    /// Accepts and refuses rightly, but gives neither facts nor codes.
    Terse,
    /// Is terse, and accepts a box that reaches outside its frame.
    TerseAndLoose,
    /// Refuses with the wrong code.
    WrongCode,
    /// Replies with `error` where it should refuse.
    Throws,
    /// Has its feet a pixel off for three ticks.
    Stumble,
    /// Paints one square of the screen inverted.
    Smudge,
    /// Paints one pixel inverted.
    Speck,
    /// Writes tick 0 into every save.
    Forgetful,
    /// Reads the `runs` layout only, in the shortest lines and up to 32 KiB. This is allowed.
    Small,
    /// Exits where it should refuse.
    Crashes,
    /// Never replies where it should refuse.
    Hangs,
    /// Stops reading after `hello`.
    Deaf,
    /// Floods stderr, logs on stdout and ends its lines with CRLF. This is allowed.
    Noisy,
}

/// The reference, spoiled. The flaws of a process are left to [`serve`].
pub struct BrokenPort {
    flaw: Flaw,
    port: Port,
    whole_screen: Value,
}

impl BrokenPort {
    /// A port with `flaw`.
    pub fn new(flaw: Flaw) -> Self {
        Self {
            flaw,
            port: Port::default(),
            whole_screen: Value::Null,
        }
    }

    /// The reply to `line`; none when it is no request, or the port hangs.
    pub fn answer(&mut self, line: &[u8]) -> Option<Value> {
        let request: Value = serde_json::from_slice(line).ok()?;
        let mut reply = match (self.flaw, request["op"].as_str()?) {
            (Flaw::Stumble, "advance" | "hash") => self.stumble(&request),
            (Flaw::Smudge, "frame" | "pixels") => self.smudge(&request, &SMUDGE),
            (Flaw::Speck, "frame" | "pixels") => self.smudge(&request, &SPECK),
            (Flaw::Small, "load") => self.ask(&json!({"op": "load"})),
            _ => self.ask(&request),
        };
        if let Some(screen) = request
            .get("screen")
            .filter(|_| reply.get("hash").is_some())
        {
            self.whole_screen = json!([0, 0, screen["w"], screen["h"]]);
        }
        let is_refusal = reply["ok"] == false;
        match self.flaw {
            Flaw::Lenient if is_refusal => reply = json!({"ok": true}),
            Flaw::TerseAndLoose if reply["code"] == "egg.box" => reply = json!({"ok": true}),
            Flaw::Terse | Flaw::TerseAndLoose if request["op"] == "load" => {
                reply = json!({"ok": !is_refusal})
            }
            Flaw::Hangs if is_refusal => return None,
            Flaw::WrongCode if is_refusal => reply["code"] = "egg.<b>\x1b[2J".into(),
            Flaw::Throws if is_refusal => {
                reply = json!({"ok": false, "error": "index out of range"})
            }
            Flaw::Forgetful if request["op"] == "capture" => reply["save"]["tick"] = "0".into(),
            Flaw::Small if request["op"] == "hello" => {
                reply["levels"]
                    .as_array_mut()?
                    .retain(|level| level != "egg");
                (reply["max_line"], reply["max_egg"]) = (MIN_LINE.into(), (32 << 10).into());
            }
            Flaw::Small if line.len() > MIN_LINE || reply["layout"] == "plain" => {
                reply = json!({"ok": false})
            }
            _ => {}
        }
        reply["id"] = request["id"].clone();
        Some(reply)
    }

    fn ask(&mut self, request: &Value) -> Value {
        let reply = self.port.answer(request.to_string().as_bytes());
        serde_json::from_str(&reply.expect("a reply")).expect("JSON")
    }

    fn stumble(&mut self, request: &Value) -> Value {
        let ticks = decimal(&request["ticks"]).unwrap_or(0);
        let mut trail = crc32fast::Hasher::new();
        if request["trail"] == true {
            for _ in 0..ticks.min(MAX_TRAIL) {
                self.ask(&json!({"op": "advance", "ticks": "1"}));
                trail.update(&self.stumbling().1);
            }
        } else {
            self.ask(request);
        }
        let (mut reply, canonical) = self.stumbling();
        reply["hash"] = json!(Crc(crc32fast::hash(&canonical)));
        reply["canonical"] = hex::encode(canonical).into();
        reply["trail"] = json!(Crc(trail.finalize()));
        reply
    }

    /// The reference's reply to `hash`, and the spoiled canonical bytes.
    fn stumbling(&mut self) -> (Value, Vec<u8>) {
        let reply = self.ask(&json!({"op": "hash", "canonical": true}));
        let mut canonical =
            hex::decode(reply["canonical"].as_str().expect("a world")).expect("hex");
        if STUMBLE.contains(&decimal(&reply["tick"]).expect("a tick")) {
            let before = FIELDS
                .iter()
                .take_while(|field| field.name != "pose.feet.x");
            canonical[before.map(|field| field.size).sum::<usize>()] ^= 1;
        }
        (reply, canonical)
    }

    fn smudge(&mut self, request: &Value, square: &Range<u64>) -> Value {
        let rect = request.get("rect").unwrap_or(&self.whole_screen).clone();
        let [left, top, right, bottom]: [u64; 4] =
            serde_json::from_value(rect).expect("a rectangle");
        let mut bytes = Vec::new();
        for y in top..bottom {
            for start in (left..right).step_by(1024) {
                let reply = self.ask(
                    &json!({"op": "pixels", "rect": [start, y, right.min(start + 1024), y + 1]}),
                );
                let row = BASE64_STANDARD
                    .decode(reply["data"].as_str().expect("pixels"))
                    .expect("base64");
                let spoil = |(index, byte): (u64, u8)| {
                    if square.contains(&y) && square.contains(&(start + index / 2)) {
                        !byte
                    } else {
                        byte
                    }
                };
                bytes.extend((0..).zip(row).map(spoil));
            }
        }
        match request["op"].as_str() {
            Some("frame") => json!({"ok": true, "crc32": Crc(crc32fast::hash(&bytes))}),
            _ => json!({"ok": true, "data": BASE64_STANDARD.encode(bytes)}),
        }
    }
}

fn decimal(value: &Value) -> Option<u64> {
    value.as_str()?.parse().ok()
}

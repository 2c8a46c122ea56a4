//! The rules of `spec/protocol.md`: what an adapter must get right, whatever its engine does.
//!
//! The engine's own values are taken from the core, and put together here as the protocol says.

use base64::prelude::{BASE64_STANDARD, Engine};
use negg::egg::draft::{Picture, Scene};
use negg::{Egg, Screen, Stage, World};
use negg_protocol::Crc;
use negg_vectors::{EggData, Level, Step};
use serde_json::{Value, json};

use crate::drafts::{bytes, dot, pet};
use crate::{Topic, step};

const SCREEN: step::Screen = (280, 240, false);

/// One topic for each level that has an adapter rule of its own.
pub fn topics() -> Vec<Topic> {
    vec![loading(), world(), painting()]
}

fn loading() -> Topic {
    let plain = bytes(&pet([]));
    let mut rich = pet([dot("Hop", 1)]);
    (rich.feet, rich.scale, rich.private) = (3, 4, true);
    rich.words.theme = Some("A pond.".into());
    rich.scene = Some(Scene::new(Picture {
        w: 1,
        h: 1,
        pixels: vec![1],
    }));
    let rich = bytes(&rich);
    let defaults = json!({
        "feet": 0, "scale": 0, "private": false, "theme": null, "notes": {}, "scene": null,
        "anims": [{"name": "Idle"}, {"name": "Walk"}],
    });

    let mut cases = Topic::new(Level::Egg, "adapter");
    table! { cases.case =>
        /// A field of a request that the port does not know is ignored.
        "unknown-field" ["PROTO-1"]:
            plain.clone(),
            [
                Step::send(json!({"op": "load", "later": {"op": "hello", "id": [0]}}))
                    .expect(json!({"layout": "plain"})),
            ];
        /// An egg without the optional fields has their defaults, though the egg before it had
        /// them.
        "nothing-carries-over" ["PROTO-2 PROTO-3"]:
            rich.clone(),
            [
                step::load().expect(json!({"feet": 3, "scene": {"w": 1}})),
                step::load_other(plain.clone()).expect(defaults.clone()),
            ];
        /// An egg that lacks its last byte is refused, though that byte may still be in the port's
        /// buffer.
        "shorter-after-longer" ["PROTO-2 EGG-6"]:
            plain.clone(),
            [step::load(), step::load_other(&plain[..plain.len() - 1]).refused("egg.block")];
        /// A refused egg leaves nothing behind that spoils the next.
        "good-after-refused" ["PROTO-2"]:
            &rich[..rich.len() - 1],
            [step::load().refused("egg.block"), step::load_other(plain).expect(defaults)];
    }
    cases
}

fn standing(world: &World<'_>) -> Value {
    json!({"tick": world.tick().to_string(), "state": world.state(), "hash": Crc(world.hash())})
}

fn world() -> Topic {
    let bytes = bytes(&pet([]));
    let egg = Egg::parse(&bytes).expect("a valid pet");
    let shared = EggData::from(bytes.as_slice()).named("dot");
    let at_tick = |ticks| {
        let mut world = World::new(Stage::new(&egg, Screen::default()), 7);
        world.advance(ticks);
        world
    };
    let new = || step::new(SCREEN, 7).expect(standing(&at_tick(0)));
    let mut cases = Topic::new(Level::World, "adapter");
    let mut case = |name, rules, purpose, steps: &[Step]| {
        cases.case(name, rules, purpose, &shared, steps.to_vec())
    };

    let advance = step::advance(100).expect(standing(&at_tick(100)));
    let unchanged = step::hash().expect(standing(&at_tick(100)));
    let trail = |ticks| {
        Crc(crc32fast::hash(
            &(1..=ticks)
                .flat_map(|tick| at_tick(tick).canonical())
                .collect::<Vec<_>>(),
        ))
    };
    let hex: String = at_tick(100)
        .canonical()
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect();
    table! { case =>
        /// Each op tells the tick, the state and the hash, and `hash` changes nothing.
        "replies" ["PROTO-6"]: &[new(), advance.clone(), unchanged.clone(), unchanged.clone()];
        /// A second `new` keeps nothing of the first world, not even its mutations.
        "new-replaces" ["PROTO-6"]:
            &[
                step::new((240, 240, true), 1),
                step::apply(
                    json!({
                        "mutate": {"kind": "placed", "address": "scene:home", "data": [90, 150]},
                    }),
                ),
                step::apply(json!({"state": "party", "for": 60}))
                    .expect(json!({"tick": "0", "state": "party"})),
                step::advance(30), new(), advance.clone(),
            ];
        /// Asking about another screen's stage leaves the world on its own.
        "stage-leaves-the-world" ["PROTO-5"]:
            &[new(), step::stage((64, 64, true)).expect(json!({"pet_scale": 2})), advance.clone()];
        /// The trail is one CRC over the canonical bytes of ticks 1 to 100.
        "trail" ["PROTO-7"]:
            &[new(), step::advance_with_trail(100).expect(json!({"trail": trail(100)})), unchanged];
        /// The trail of no ticks is 0, and that of one tick is that tick's hash.
        "trail-of-none-and-one" ["PROTO-7"]:
            &[
                new(),
                step::advance_with_trail(0).expect(json!({"tick": "0", "trail": "00000000"})),
                step::advance_with_trail(1).expect(json!({"trail": Crc(at_tick(1).hash())})),
            ];
        /// The canonical bytes are given in lower-case hex.
        "canonical" ["PROTO-8"]:
            &[new(), advance, step::canonical().expect(json!({"canonical": hex}))];
    }
    cases
}

/// The top left corner shows the scene and nothing else, so its bytes follow from the picture.
fn painting() -> Topic {
    const COLORS: [u16; 4] = [0x1234, 0xF800, 0x07E0, 0x001F];
    let index = |x: i32, y: i32| (x + 2 * y) as usize % COLORS.len();
    let mut draft = pet([]);
    draft.palette = COLORS.into();
    let pixels = (0..70 * 60)
        .map(|at| index(at % 70, at / 70) as u8)
        .collect();
    draft.scene = Some(Scene {
        scale: 4,
        ..Scene::new(Picture {
            w: 70,
            h: 60,
            pixels,
        })
    });
    let egg = EggData::from(bytes(&draft)).named("stripes");
    let bytes_of = |[left, top, right, bottom]: [i32; 4]| -> Vec<u8> {
        let places = (top..bottom).flat_map(|y| (left..right).map(move |x| (x, y)));
        places
            .flat_map(|(x, y)| COLORS[index(x / 4, y / 4)].to_le_bytes())
            .collect()
    };

    let mut cases = Topic::new(Level::Render, "adapter");
    let frame =
        |rect| step::frame_of(rect).expect(json!({"crc32": Crc(crc32fast::hash(&bytes_of(rect)))}));
    let pixels =
        |rect| step::pixels(rect).expect(json!({"data": BASE64_STANDARD.encode(bytes_of(rect))}));
    for (name, purpose, rule, step) in rows![
        /// Pixels come row by row, each with its low byte first.
        "pixels": "PROTO-10", pixels([3, 3, 9, 5]);
        /// A port can give 1,024 pixels at once.
        "most-pixels": "PROTO-10", pixels([3, 1, 35, 33]);
        /// The hash of one red pixel is that of the bytes 00 F8.
        "frame-of-one-pixel": "PROTO-9", frame([4, 0, 5, 1]);
        /// A rectangle is given by its edges, and hashed as one however it is cut into strips.
        "frame-of-many-rows": "PROTO-9", frame([5, 3, 278, 70]);
    ] {
        cases.case(name, rule, purpose, &egg, [step::new(SCREEN, 0), step]);
    }
    cases
}

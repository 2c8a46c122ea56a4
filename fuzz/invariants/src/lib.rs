//! The body of each fuzz target: it turns any bytes into what one of [`negg::laws`] is about.

mod protocol;

use arbitrary::Unstructured;
use negg::laws::{self, Panel};
use negg::{Request, Screen, Stage, World, save};
use negg_scenario::corpus::base_pet;
use negg_scenario::{Expectation, GeneratedEgg, Observer, generate};
use negg_vectors::Level;

pub use protocol::protocol;

/// A fuzz target's whole body.
pub type Target = fn(&[u8]);

/// Each target: the name of its folder in `fuzz/findings`, that of its seeds, and its body.
pub const TARGETS: [(&str, &str, Target); 6] = [
    ("egg", "egg", egg),
    ("json", "request", json),
    ("protocol", "protocol", protocol),
    ("save", "save", save),
    ("scenario", "scenario", scenario),
    ("world", "scenario", world),
];

/// Fitting a floor to a larger screen takes long, and tells no more.
const MAX_SCREEN_PIXELS: usize = 400 * 400;

/// `bytes` are refused with a reason, or are an egg whose worlds are sound.
pub fn egg(bytes: &[u8]) {
    let Ok(egg) = laws::an_egg_is_refused_or_round_trips(bytes) else {
        return;
    };
    // Of the size and not of the content, so that a fuzzer's small change keeps the rest in place.
    let seed = bytes.len() as u64;
    let choices = Vec::from_iter((0..100).map(|at| negg::world::random(seed, 0, at) as u8));
    let (screen, script): (_, [(Request, u8); 3]) =
        Unstructured::new(&choices).arbitrary().expect("any do");
    let (mut world, mut panel) = (World::new(Stage::new(&egg, screen), seed), Panel::default());
    for (request, ticks) in script {
        world = laws::step_equals_apply_and_advance(world, &request.into());
        world.advance(ticks.into());
        laws::a_world_is_sound(&world, &mut panel);
    }
}

/// The core's JSON reader agrees with serde_json.
pub fn json(bytes: &[u8]) {
    laws::json_agrees_with_serde(&String::from_utf8_lossy(bytes));
}

/// `bytes` are refused by the right stage, or give a sound world, on their own screen and on another.
pub fn save(bytes: &[u8]) {
    let own = save::read(bytes).ok().map(|saved| saved.screen());
    let own = own.filter(|screen| screen.rect().area() <= MAX_SCREEN_PIXELS);
    let mut panel = Panel::default();
    for screen in own.into_iter().chain(Screen::new(97, 70, true)) {
        let mut world = World::new(Stage::new(base_pet(), screen), 0);
        if laws::a_save_is_refused_by_its_stage(&mut world, bytes).is_ok() {
            laws::a_world_is_sound(&world, &mut panel);
        }
    }
}

/// Each egg of the scenario gets the verdict that it was made for, and each of its worlds is sound.
pub fn scenario(bytes: &[u8]) {
    generate(bytes, &Level::ALL, &mut Checker::default());
}

/// Every law holds over an arbitrary egg and script.
pub fn world(bytes: &[u8]) {
    let mut source = Unstructured::new(bytes);
    let mut playthrough: negg::arbitrary::Playthrough = source.arbitrary().expect("any do");
    playthrough.add_newer_fields(&mut source).expect("any do");
    laws::all_hold(&playthrough);
}

#[derive(Default)]
struct Checker(Panel);

impl Observer for Checker {
    fn egg(&mut self, egg: &GeneratedEgg) {
        *self = Self::default();
        let error = laws::an_egg_is_refused_or_round_trips(&egg.bytes).err();
        let code = error.as_ref().map(|error| error.code());
        match egg.expectation {
            Expectation::Valid => assert_eq!(code, None, "{error:?}"),
            Expectation::Defect(defect) => assert_eq!(code, Some(defect), "{error:?}"),
            Expectation::Edited(_) | Expectation::Unknown => {}
        }
    }

    fn world(&mut self, world: &World<'_>) {
        laws::a_world_is_sound(world, &mut self.0);
    }
}

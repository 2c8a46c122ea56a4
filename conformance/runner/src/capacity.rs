//! The spans and the bytes of mutations that a case needs, as the reference measures them.

use negg::storage::Capacity;
use negg::{Code, Egg, Request, Screen, Stage, World, save};
use negg_vectors::judge::field;
use negg_vectors::{Case, Step};
use serde::Deserialize;
use serde_json::Value;

use crate::behaviour;

/// The least storage with which the reference gives every reply of `case`.
pub(crate) fn needed(case: &Case) -> Capacity {
    let mut peak = Peak::default();
    if let Some(script) = behaviour::script(case) {
        // This level has one screen for each case, and no mutations.
        let screen = script.setting.screen_json();
        if let Ok(egg) = Egg::parse(&case.egg.to_bytes()) {
            peak.start(&egg, &screen);
        }
    }
    let has_screen = |steps: &&[Step]| steps.iter().any(|it| it.send.contains_key("screen"));
    let of_one_egg = case.steps.chunk_by(|_, next| next.op() != "load");
    for steps in of_one_egg.filter(has_screen) {
        if let Ok(egg) = Egg::parse(&steps[0].egg.as_ref().unwrap_or(&case.egg).to_bytes()) {
            peak.play(&egg, steps);
        }
    }
    peak.0
}

#[derive(Default)]
struct Peak(Capacity);

impl Peak {
    /// Ticks and pictures take no storage, so those steps are left out.
    fn play(&mut self, egg: &Egg<'_>, steps: &[Step]) {
        let mut world = None;
        for step in steps {
            let argument = |name| field(&step.send, name);
            let started = self.start(egg, argument("screen"));
            let text = argument("text").as_str();
            match (step.op(), started, &mut world) {
                ("new", started, _) => world = started,
                ("restore", Some(started), _) => {
                    world = self.restore(started, text.unwrap_or_default()).or(world);
                }
                ("apply", _, Some(world)) => {
                    let text = text.map_or_else(|| argument("request").to_string(), String::from);
                    if let Ok(request) = Request::parse(&text) {
                        let times = argument("times").as_u64().unwrap_or(1);
                        let _ = (0..times).try_for_each(|_| world.apply(&request));
                        self.note(world);
                    }
                }
                _ => {}
            }
        }
    }

    fn start<'a>(&mut self, egg: &'a Egg<'a>, screen: &Value) -> Option<World<'a>> {
        let world = World::new(Stage::new(egg, Screen::deserialize(screen).ok()?), 0);
        self.note(&world);
        Some(world)
    }

    fn restore<'a>(&mut self, mut world: World<'a>, text: &str) -> Option<World<'a>> {
        let save = save::read(text.as_bytes()).ok()?;
        let restored = save::rebuild_into(&mut world, &save);
        if (restored.as_ref()).is_err_and(|error| error.code() == Code::SaveRebuildImpossible) {
            // That is found out only on the save's own stage.
            (save.mutations()).for_each(|it| drop(world.apply(&it.change.into())));
        }
        self.note(&world);
        restored.ok().map(|_| world)
    }

    fn note(&mut self, world: &World<'_>) {
        let (peak, used) = (&mut self.0, world.stage().capacity_used());
        peak.spans = peak.spans.max(used.spans);
        peak.mutation_bytes = peak.mutation_bytes.max(used.mutation_bytes);
    }
}

//! Requests and mutations.

use negg::stage::Address;
use negg::{Request, State};
use serde_json::{Value, json};

use super::Player;
use crate::choices::{Choose, Rng, Source};
use crate::egg::description::ODD_NAMES;
use crate::egg::scene::{floor, position};
use crate::{json, lookalike};

impl Player<'_, '_, '_> {
    pub(super) fn request(&mut self, source: &mut Source<'_>) {
        let request = match source.up_to(7) {
            0..=2 => json!({"state": self.state(source)}),
            3 | 4 => {
                let seconds = source.mostly(1..=8, 12, &[600, 86_400]);
                json!({"state": self.state(source), "for": seconds})
            }
            5 if source.one_in(3) => json!(source.rng().arbitrary::<Request>()),
            5 => json!(Request::Event(source.rng().arbitrary())),
            _ => json!({"clock": time(source)}),
        };
        self.apply(request, source);
    }

    /// Mostly a state that plays something other than Idle, or that walks.
    fn state(&self, source: &mut Source<'_>) -> State {
        let idle = self.egg.anim_index("Idle");
        let mut states = State::ALL.to_vec();
        if source.up_to(2) != 0 {
            states.retain(|state| Some(state.choose(self.egg).anim) != idle);
            states.extend([State::Idle, State::Working, State::Watching]);
            states.extend(
                State::TypingFast
                    .choose(self.egg)
                    .hoop
                    .map_or(&[][..], |_| &[State::TypingFast; 5]),
            );
        }
        source.pick(&states)
    }

    pub(super) fn mutate(&mut self, source: &mut Source<'_>) {
        let screen = self.script.screen;
        let extent = match self.egg.scene() {
            Some(scene) => [scene.w, scene.h],
            None => [screen.width(), screen.height()],
        };
        let extent = extent.map(i32::from);
        let spots = ["scene:workspot", "scene:target", "scene:home"];
        let (kind, address, data) = match source.up_to(5) {
            0 => {
                let anim = self.egg.anims()[source.index(self.egg.anims().len())].name();
                let own = format!("anim:{anim}");
                let address = source.pick(&[&own, "state:party", "scene:floor", "anim:None"]);
                ("discovered", address.to_string(), Value::Null)
            }
            1 => ("destroyed", source.pick(&spots[..2]).into(), Value::Null),
            2 | 3 => (
                "terrain",
                "scene:floor".into(),
                json!(floor(extent, source)),
            ),
            _ => (
                "placed",
                source.pick(&spots).into(),
                json!(position(extent, source)),
            ),
        };
        let mut mutation = json!({"kind": kind, "address": address});
        if !data.is_null() || source.one_in(2) {
            mutation["data"] = data;
        }
        self.apply(json!({"mutate": mutation}), source);

        // An odd name goes into the hash by its bytes, and through an address and a save.
        let mut names = self.egg.anims().iter().map(|anim| anim.name());
        if let Some(name) = names.rfind(|name| ODD_NAMES.contains(name)) {
            let mutation = json!({"kind": "discovered", "address": format!("anim:{name}")});
            self.apply(json!({"mutate": mutation}), source);
        }
    }

    fn apply(&mut self, mut request: Value, source: &mut Source<'_>) {
        // Nearly every look-alike is refused, which leaves the world as it is for the request itself.
        let mut rng = source.rng();
        for _ in 0..rng.up_to(2) {
            let mut request = request.clone();
            lookalike::edit(&mut request, &mut rng);
            self.send_request(&request, &mut rng);
        }
        match source.up_to(23) {
            1..=3 => drop(json::edit(&mut request, source)),
            4 => drop(json::nudge(&mut request, String::new(), source)),
            _ => {}
        }
        self.send_request(&request, &mut source.rng());
    }

    fn send_request(&mut self, request: &Value, rng: &mut Rng) {
        let mut text = json::spell(request, rng);
        let mut message = match rng.up_to(47) {
            _ if request.to_string().contains(json::RAW_NUMBER) => {
                json!({"op": "apply", "text": text})
            }
            1..=8 => json!({"op": "apply", "text": text}),
            9 if request.is_object() => {
                text = json::spoil_syntax(&text, rng);
                json!({"op": "apply", "text": text})
            }
            _ => json!({"op": "apply", "request": request}),
        };
        let times = rng.mostly(1..=1, 16, &[2, 5]);
        if times > 1 {
            message["times"] = times.into();
        }
        let world = self.world();
        let outcome = text
            .parse()
            .and_then(|request| (0..times).try_for_each(|_| world.apply(&request)));
        self.script.send(message);
        if let Err(refusal) = outcome {
            // A mutation that is malformed, and whose address the egg lacks, has two defects.
            let address = request["mutate"]["address"]
                .as_str()
                .and_then(Address::parse);
            let is_lost = address.is_some_and(|address| !address.is_in(self.egg));
            let code = refusal.code();
            self.script
                .refuse(code.as_str(), !is_lost || code == "request.address");
        }
        self.show_world();
    }
}

/// Mostly within a fade of the light, or just before one or midnight.
fn time(source: &mut Source<'_>) -> String {
    let (hours, minutes) = (source.within(0..=23), source.within(0..=59));
    if source.up_to(3) == 0 {
        return format!("{hours:02}:{minutes:02}");
    }
    let turn = source.pick(&[6 * 60, 12 * 60, 18 * 60, 20 * 60 + 30, 24 * 60]) * 60;
    let second = (turn + source.within(-1..=1)) % 86_400;
    format!(
        "{:02}:{:02}:{:02}",
        second / 3600,
        second / 60 % 60,
        second % 60
    )
}

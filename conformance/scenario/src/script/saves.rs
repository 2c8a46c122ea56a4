//! Saves: taken, carried to other eggs and screens, and tampered with.

use negg::arbitrary::Playthrough;
use negg::{Screen, save};
use serde_json::{Value, json};

use super::Player;
use crate::choices::{Choose, Source};
use crate::{json, lookalike};

impl Player<'_, '_, '_> {
    pub(super) fn capture(&mut self, _: &mut Source<'_>) {
        self.script.save = Some(self.present_save());
        self.script.send(json!({"op": "capture"}));
    }

    fn present_save(&mut self) -> Value {
        serde_json::from_str(&save::capture(self.world())).expect("a save is JSON")
    }

    pub(super) fn restore(&mut self, source: &mut Source<'_>) {
        let earlier = self.script.save.take().filter(|_| source.up_to(3) != 0);
        let mut save = earlier.unwrap_or_else(|| self.present_save());
        self.script.save = Some(save.clone());
        let screen = self.some_screen(4, source);
        let mut is_sound = true;
        match source.up_to(9) {
            1 => save["generation"]["egg"] = "0badf00d".into(),
            2 => save["generation"]["algorithms"][source.pick(&negg::ALGORITHMS).0] = 2.into(),
            3 => save = version_0(&save),
            4 => {
                // On the tick that the epoch or a timer ends, or just before it.
                let end = self.world().next_decision().unwrap_or(1);
                save["tick"] = (end - u64::from(source.up_to(1))).to_string().into();
                is_sound = false;
            }
            5 if source.one_in(3) => save["entities"][0]["state"]["anim"] = "anim:None".into(),
            6 if source.one_in(3) => {
                let of_another_pet = source.rng().arbitrary::<Playthrough>().save();
                save = serde_json::from_str(&of_another_pet).expect("a save is JSON");
            }
            _ => {}
        }
        let mut rng = source.rng();
        for _ in 0..rng.up_to(8) {
            let mut save = save.clone();
            let place = lookalike::edit(&mut save, &mut rng).filter(|_| is_sound);
            self.send_save(&json::spell(&save, &mut rng), screen, place);
        }
        let place = source
            .one_in(2)
            .then(|| json::edit(&mut save, source))
            .flatten();
        let mut text = json::spell(&save, &mut source.rng());
        match source.up_to(23) {
            1 => text.insert(0, '\u{FEFF}'),
            2 => text = json::spoil_syntax(&text, source),
            _ => {}
        }
        self.send_save(&text, screen, place.filter(|_| is_sound));
    }

    /// `place` is that of the only value that was changed.
    fn send_save(&mut self, text: &str, screen: Screen, place: json::Place) {
        self.script
            .send(json!({"op": "restore", "screen": screen, "text": text}));
        match save::restore(self.egg, screen, text.as_bytes()) {
            Ok(restored) => (self.world, self.script.screen) = (Some(restored.world), screen),
            Err(refusal) => {
                // Only this stage can find several defects where one value was changed.
                let is_certain = !refusal.code().as_str().starts_with("save.validate")
                    || place.is_some_and(|place| refusal.path() == Some(&place));
                self.script.refuse(refusal.code().as_str(), is_certain);
            }
        }
        self.show_world();
    }
}

/// As much of `save` as version 0 could hold (SAVE-9).
pub fn version_0(save: &Value) -> Value {
    let (generation, pet) = (&save["generation"], &save["entities"][0]);
    let base = pet["control"]["base"].as_str().unwrap_or_default();
    json!({
        "schemaVersion": 0,
        "seed": save["seed"],
        "tick": save["tick"],
        "egg": generation["egg"],
        "screen": [generation["screen"]["w"], generation["screen"]["h"]],
        "pet": {
            "clock": pet["control"]["clock"],
            "mood": base.strip_prefix("state:"),
            "epoch": pet["epoch"],
            "state": pet["state"],
        },
    })
}

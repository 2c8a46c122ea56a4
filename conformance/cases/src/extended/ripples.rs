//! What shows where a splash lands.

use negg_vectors::Level;
use serde_json::json;

use crate::Topic;
use crate::model::{Point, mix};
use crate::pet::{Anim, Art, Pet};
use crate::render::sheet::Sheet;
use crate::script::Script;
use crate::step::Screen;

pub const SCREEN: Screen = (64, 40, false);
pub const TARGET: Point = [31, 19];
/// The item is released on tick 1, and lands 40 later.
const LANDS: u64 = 41;

/// Nothing of it can be seen but its splash.
pub fn pond() -> Pet {
    Pet::field(SCREEN, [30, 30])
        .unseen()
        .set("scene.target", TARGET)
        .anim(Anim::new("Cast", 1, &[1]).with("hit", 0).unseen())
        .set(
            "throw",
            json!({"anim": "Cast", "item": "Cast", "flight": "splash"}),
        )
}

/// The world of `pet` when the first ring has this `age`.
pub fn splashed(pet: Pet, screen: Screen, age: u64) -> Script {
    Script::world(pet, screen, 1)
        .state("typing_fast")
        .until(LANDS + age)
}

/// EXT-12.
pub fn rippled(sheet: Sheet, target: Point, age: i32, darkness: u16) -> Sheet {
    let [x, y] = target.map(|it| it - it.rem_euclid(2));
    let ring = |age: i32| {
        let r = 2 + 9 * age / 60;
        let dots = (-r..=r).map(move |i| (i, ((16 * (r * r - i * i)).isqrt() + 5) / 10));
        dots.flat_map(|(i, j)| [[x + 2 * i, y + 2 * j], [x + 2 * i, y - 2 * j]])
    };
    let dots: Vec<_> = [age, age - 14]
        .into_iter()
        .filter(|&age| age >= 0)
        .flat_map(ring)
        .collect();
    sheet.paint(|x, y| {
        dots.contains(&[x & !1, y & !1])
            .then(|| mix(0xE79E, 0x8D38, darkness))
    })
}

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Extended, "ripples");
    let mut case = |name: &str, purpose: &str, script| cases.add(name, "EXT-12", purpose, script);
    let black = || Sheet::black(SCREEN);
    let rings = |target, darkness| rippled(black(), target, 30, darkness);
    let at = |pet| splashed(pet, SCREEN, 30);
    let before = Script::world(pond(), SCREEN, 1)
        .state("typing_fast")
        .until(LANDS - 1);
    let every_age = (0..60).fold(before.paints(&black()), |script, age| {
        script.advance(1).paints(&rippled(black(), TARGET, age, 0))
    });
    let with_evening = || pond().picture("scene", "evening", Art::filled(64, 40, 'k'));
    let scaled = pond()
        .scene(Art::filled(21, 13, 'k'), 3)
        .set("scene.target", [9, 5])
        .set("scale", 4);
    let broad = Anim::new("Cast", 1, &[1])
        .with("hit", 0)
        .all(Art::filled(9, 30, 'g'));
    let round = (64, 40, true);
    table! { case =>
        /// The rings on each of their 60 ticks, and none before or after.
        "every-age": every_age.advance(1).paints(&black());
        /// At night the rings have the darker colour.
        "night": at(pond()).clock("23:00").paints(&rings(TARGET, 32));
        /// The colour is mixed by the evening's darkness.
        "evening": at(with_evening()).clock("19:00").paints(&rings(TARGET, 13));
        /// The colour follows a fade.
        "fade": at(with_evening()).clock("20:30:01").paints(&rings(TARGET, 25));
        /// The dots are 2 × 2 at every scale.
        "not-scaled": at(scaled).paints_parts(&rings([27, 15], 0), &[[15, 9, 30, 16], [27, 21, 28, 22]]);
        /// A negative target is snapped down, and the rings are cut off at the screen's edge.
        "negative": at(pond().set("scene.target", [-3, -1])).paints(&rings([-3, -1], 0));
        /// The rings are cut off at the far edges, and by a round screen.
        "round":
            splashed(pond().set("scene.target", [47, 33]), round, 30)
                .paints(&rippled(Sheet::black(round), [47, 33], 30, 0));
        /// The rings move with the target.
        "moved": at(pond()).place("scene:target", [20, 12]).advance(LANDS + 30).paints(&rings([20, 12], 0));
        /// The rings are over the pet.
        "over-the-pet":
            at(pond().anim(broad))
                .paints(&rippled(black().draw(Art::filled(9, 30, 'g'), [26, 15], 1), TARGET, 30, 0));
        /// A scene's swish shows in place of the rings, for all of their 60 ticks.
        "swish":
            splashed(pond().swish([28, 20], "rg. .bw"), SCREEN, 59)
                .paints(&black().draw("rg. .bw", [28, 20], 1))
                .advance(1)
                .paints(&black());
        /// A hoop has no rings.
        "hoop": splashed(pond().set("throw.flight", "hoop"), SCREEN, 5).has("pose.swish=1").paints(&black());
        /// The item is drawn as the ball is, until it lands.
        "item":
            Script::world(pond().anim(Anim::new("Pebble", 1, &[1]).all("AB. CDE")).set("throw.item", "Pebble"), SCREEN, 1)
                .state("typing_fast")
                .until(LANDS - 1)
                .paints(&black().draw("AB. CDE", [30, 18], 1))
                .advance(1)
                .paints(&rippled(black(), TARGET, 0, 0));
    }
    cases
}

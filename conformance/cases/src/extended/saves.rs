//! Saves of eggs with the six fields, and from before they were played.

use negg_vectors::Level;
use serde_json::{Value, json};

use super::{FIELDS, full, short};
use crate::Topic;
use crate::pet::{Part, Pet};
use crate::render::{SCREEN, world};
use crate::script::Script;

const ALGORITHMS: &str = "/generation/algorithms";

fn only(kept: &[&str]) -> Pet {
    let others = FIELDS.into_iter().filter(|it| !kept.contains(it));
    others.fold(full(), Pet::without)
}

fn versions([stage, world, render]: [i32; 3]) -> Value {
    json!({"stage": stage, "world": world, "render": render})
}

/// The save that a port without this level makes of `pet`, by `play`.
fn ignoring(pet: Pet, play: impl Fn(Script) -> Script) -> Value {
    let mut save = play(world(only(&[]))).save();
    save["generation"]["egg"] = world(pet).save()["generation"]["egg"].take();
    save
}

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Extended, "saves");
    let mut case = |name: &str, purpose: &str, script| cases.add(name, "EXT-22", purpose, script);
    for (field, algorithm) in FIELDS
        .into_iter()
        .zip(["world", "render", "world", "stage", "stage", "render"])
    {
        let mut stated = versions([1; 3]);
        stated[algorithm] = 1001.into();
        let earlier = ignoring(only(&[field]), |it| it.state("party").until(10));
        let script = world(only(&[field]))
            .captures(ALGORITHMS, stated)
            .restore(SCREEN, earlier, &[&format!("algorithms.{algorithm}")])
            .has("tick=10 epoch.start=0");
        let purpose = format!(
            "With `{field}`, `{algorithm}` is 1001, and a save of version 1 goes on with drift."
        );
        case(short(field), &purpose, script);
    }

    let all = ["algorithms.stage", "algorithms.world", "algorithms.render"];
    let idle = full()
        .set("throw.typing_fast", false)
        .set("pace", 66)
        .without("scene.blocked")
        .set("scene.watch", [999, 0]);
    let mut later = world(only(&[])).save();
    later["generation"]["algorithms"] = versions([1001; 3]);
    let sleeping = |it: Script| it.place("scene:home", [3, 3]).state("asleep").until(100);
    let walking = |it: Script| it.place("scene:home", [16, 23]).state("asleep").until(3);
    let restored = |field, play: &dyn Fn(Script) -> Script, drift| {
        Script::of(only(&[field])).restore(SCREEN, ignoring(only(&[field]), play), &[drift])
    };
    let mut in_a_polygon = ignoring(only(&["scene.blocked"]), sleeping);
    in_a_polygon["generation"]["algorithms"]["stage"] = 1001.into();
    let cued = full().part(
        Part::of([9, 20], "r|g|w")
            .with("durations", [200, 200, 1])
            .cued("once", "type_fast"),
    );
    table! { case =>
        /// Two fields raise a version once.
        "all":
            world(full()).captures(ALGORITHMS, versions([1001; 3])).restore(SCREEN, ignoring(full(), |it| it), &all);
        /// A field in play raises its version though it changes nothing.
        "no-effect": world(idle).captures(ALGORITHMS, versions([1001; 3]));
        /// An ignored field raises no version.
        "ignored":
            world(only(&[]).set("pace", "30").set("scene.watch", [-1, -1]).set("screen_palette", ["#000000"]))
                .captures(ALGORITHMS, versions([1; 3]));
        /// Versions of 1001 are drift for an egg without the fields.
        "without-the-fields": Script::of(only(&[])).restore(SCREEN, later, &all);
        /// A pet that was saved inside a polygon is put beside it.
        "put-out-of-a-polygon":
            restored("scene.blocked", &sleeping, all[0]).has("pose.feet=3,1 epoch.start=100");
        /// Without drift, a pet inside a polygon is impossible.
        "impossible":
            world(only(&["scene.blocked"])).refuse_save(SCREEN, in_a_polygon, "save.rebuild.impossible");
        /// A walk that was saved at the usual pace starts again from where the pet was.
        "walk-at-another-pace":
            restored("pace", &walking, all[1]).has("epoch.start=3 epoch.from=16,18 epoch.to=16,23");
        /// A pet that was saved without its throw starts to throw.
        "starts-to-throw":
            restored("throw", &|it| it.state("typing_fast").until(20), all[1]).has("epoch.start=20 pose.anim=T");
        /// A walk round a polygon to the egg's own spot goes on.
        "round-trip-walking": world(full()).state("watching").until(5).round_trip(SCREEN);
        /// A throw and a cue go on, after a mutation too.
        "round-trip-throwing":
            world(cued).destroy("scene:workspot").state("typing_fast").at(20, "pose.ball=1").round_trip(SCREEN);
    }
    cases
}

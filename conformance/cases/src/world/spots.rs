//! Going to the watch spot and back home, which needs no mutation.

use negg::states::{Place, State};
use negg_vectors::Level;

use super::{new, perch, world};
use crate::Topic;

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::World, "spots");
    let watching = || new().state("watching");
    table! { cases.add =>
        /// A pet that is not on its spot walks there.
        "sets-off" ["WORLD-18 WORLD-17"]:
            watching().has("epoch.activity=walk epoch.to=26,46 pose.anim=Walk");
        /// 15 pixels at a pace of 200 take 7 ticks, rounded up.
        "arrives" ["WORLD-25 WORLD-19"]: watching().at(7, "epoch.activity=play epoch.start=7");
        /// After 3 of 7 ticks the pet has made 6 of 14 steps.
        "on-the-way" ["WORLD-29"]: watching().at(3, "pose.feet=34,43");
        /// Walk's frame counts from tick 0, not from the walk's start.
        "frame-by-the-tick" ["WORLD-29"]: new().advance(9).state("watching").has("pose.frame=2");
    }

    let script = new()
        .state("watching")
        .has("epoch.activity=walk epoch.from=40,40 epoch.to=26,46")
        .has("epoch.facing=down-left pose.bubble=none pose.lit=0");
    let script = script.at(6, "pose.feet=28,45 pose.anim=Walk").at(
        7,
        "epoch.activity=play pose.feet=26,46 pose.bubble=dots pose.lit=1",
    );
    table! { cases.add =>
        /// The pet walks to the watch spot, and has its bubble and its light only there.
        "to-watch" ["WORLD-18 WORLD-19 WORLD-36"]: script;
        /// A pet on its spot does not walk.
        "watch-is-home" ["WORLD-18"]: world(perch()).state("watching").has("epoch.activity=play");
    }
    for state in State::ALL
        .iter()
        .filter(|state| state.place() == Place::Home)
    {
        let script = new()
            .state("watching")
            .until(60)
            .state(state.name())
            .has("epoch.activity=walk epoch.to=40,40")
            .trail(60)
            .has("epoch.activity=play");
        cases.add(
            &format!("home-for-{}", state.name().replace('_', "-")),
            "WORLD-18 STATE-1",
            "A state whose place is home walks there first.",
            script,
        );
    }
    cases.add(
        "here",
        "WORLD-18",
        "A state whose place is here is played away from home.",
        new()
            .state("watching")
            .until(60)
            .state("party")
            .has("epoch.activity=play epoch.from=26,46"),
    );

    cases
}

//! What each event does to the mood, the timers and the reaction.

use negg_vectors::Level;

use super::{new, perch, world};
use crate::Topic;

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::World, "events");
    // Each event's effect on `party` alone, and then on `party` under a day's `dancing` under `oops`.
    let lasting = |mood| {
        [
            format!("state={mood} base={mood}"),
            format!("state={mood} base={mood} timer0.mood=none reaction=none"),
        ]
    };
    let timed = |mood, until| {
        [
            format!("base=party timer0.mood={mood} timer0.until={until}"),
            format!("state={mood} timer0.mood=dancing timer1.until={until}"),
        ]
    };
    let both = |alone: &str, busy: &str| [alone.to_owned(), format!("{alone} {busy}")];
    for (event, [alone, busy]) in rows![
        "tap", both("state=petted base=party", "timer0.mood=dancing");
        "shake", both("state=dizzy base=party", "timer0.mood=dancing");
        "typing", lasting("working");
        "typing_fast", lasting("typing_fast");
        "stopped", lasting("wander");
        "away", both("state=yawn base=asleep", "timer0.mood=none");
        "back", both("state=waking_up base=wander", "timer0.mood=none");
        "working", timed("watching", 54_005);
        "asking", timed("needs_you", 216_005);
        "failing", timed("down", 216_005);
        "quiet", timed("quiet", 216_005);
        "done", both("state=celebrate base=party", "timer0.mood=none");
        "failed",
            both("state=down base=party timer0.until=485", "timer0.mood=down timer1.mood=none");
        "over",
            [
                "state=party epoch.start=0".into(),
                "state=oops timer0.mood=none epoch.start=0".into(),
            ];
    ] {
        // At home, with the watch spot there too, so that nothing walks or turns.
        let party = || world(perch().named("perch")).state("party");
        let name = event.replace('_', "-");
        cases.add(
            &name,
            "WORLD-9",
            &format!("`{event}` in a lasting mood."),
            party().advance(5).event(event).has(&alone),
        );
        let script = party()
            .timed("dancing", 86_400)
            .state("oops")
            .advance(5)
            .event(event)
            .has(&busy);
        cases.add(
            &format!("{name}-when-busy"),
            "WORLD-9 WORLD-10",
            &format!("`{event}` while a timer and a reaction are running."),
            script,
        );
    }
    table! { cases.add =>
        /// `over` removes every timer, and the lasting mood begins again.
        "over-ends-every-timer" ["WORLD-9 WORLD-10"]:
            new()
                .state("party")
                .timed("down", 9)
                .timed("dancing", 5)
                .advance(5)
                .event("over")
                .has("state=party timer0.mood=none timer1.mood=none epoch.start=5");
        /// The reaction of an event comes after its mood, and so survives it.
        "away-then-asleep" ["WORLD-9"]:
            new().event("away").at(89, "state=yawn").at(90, "state=asleep pose.bubble=zzz");
        /// An event's reaction starts over.
        "tap-twice" ["WORLD-10"]: new().event("tap").advance(20).event("tap").has("epoch.start=20");
        /// An event's mood does not start over.
        "typing-twice" ["WORLD-10"]:
            new().event("typing").advance(20).event("typing").has("epoch.start=0");
        /// The state is compared once, after the whole of an event.
        "failed-twice" ["WORLD-10 WORLD-9"]:
            new()
                .event("failed")
                .advance(20)
                .event("failed")
                .has("state=down timer0.until=500 epoch.start=0");
    }
    cases
}

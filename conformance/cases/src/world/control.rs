//! Timers, every state, and every event.

use negg::states::State;

use super::{lab, new, topic, world};
use crate::Topic;
use crate::pet::Anim;
use crate::script::Script;

pub fn timers() -> Topic {
    let mut t = topic("timers");
    let base = || new().state("party");
    let four = || {
        base()
            .timed("down", 40)
            .timed("dancing", 30)
            .timed("needs_you", 20)
            .timed("fighting", 10)
    };
    let mut case = |name: &str, rules: &str, purpose: &str, script: Script| {
        t.add(name, rules, purpose, script)
    };

    case(
        "ask",
        "WORLD-7 WORLD-2",
        "A mood with `for` is a timer, and leaves `base` as it is.",
        base()
            .advance(7)
            .timed("down", 2)
            .has("state=down base=party timer0.mood=down timer0.until=127 epoch.start=7"),
    );
    case(
        "ends",
        "WORLD-14 WORLD-12",
        "A timer ends on the tick `until`, and the mood before it begins again.",
        base().timed("down", 1).at(59, "state=down").at(
            60,
            "state=party timer0.mood=none timer0.until=0 epoch.start=60",
        ),
    );
    case(
        "ends-on-the-way",
        "WORLD-12",
        "A timer that ends during an advance ends on its own tick.",
        base()
            .timed("down", 1)
            .at(500, "state=party epoch.start=60"),
    );
    case(
        "one-day",
        "WORLD-7",
        "The longest `for`.",
        base()
            .timed("down", 86_400)
            .at(5_183_999, "state=down")
            .at(5_184_000, "state=party"),
    );
    case(
        "same-as-base",
        "WORLD-10 WORLD-14",
        "A timer of the present mood breaks nothing off, at its start or its end.",
        base()
            .advance(5)
            .timed("party", 1)
            .has("timer0.mood=party epoch.start=0")
            .at(65, "timer0.mood=none epoch.start=0"),
    );
    case(
        "nested",
        "WORLD-7 WORLD-2",
        "A shorter timer goes over a longer one, which then returns.",
        base()
            .timed("down", 3)
            .timed("dancing", 1)
            .has("state=dancing timer0.mood=down timer1.mood=dancing")
            .at(60, "state=down epoch.start=60")
            .at(180, "state=party"),
    );
    case(
        "outlasted",
        "WORLD-7",
        "A timer that would end under the new one is removed.",
        base()
            .timed("down", 1)
            .timed("dancing", 3)
            .has("timer0.mood=dancing timer1.mood=none")
            .at(180, "state=party"),
    );
    case(
        "same-end",
        "WORLD-7",
        "A timer that ends with the new one is removed.",
        base()
            .timed("down", 2)
            .advance(60)
            .timed("dancing", 1)
            .has("timer0.mood=dancing timer1.mood=none"),
    );
    case(
        "one-tick-later",
        "WORLD-7",
        "A timer that ends one tick after the new one stays.",
        base()
            .timed("down", 2)
            .advance(59)
            .timed("dancing", 1)
            .at(119, "state=down")
            .at(120, "state=party"),
    );
    case(
        "extended",
        "WORLD-7 WORLD-10",
        "A longer `for` of the same mood extends it without a restart.",
        base()
            .timed("down", 1)
            .advance(30)
            .timed("down", 2)
            .has("timer0.until=150 timer1.mood=none epoch.start=0"),
    );
    case(
        "shortened",
        "WORLD-7",
        "A shorter `for` of the same mood replaces the longer one.",
        base()
            .timed("down", 9)
            .timed("down", 1)
            .has("timer0.until=60 timer1.mood=none")
            .at(60, "state=party"),
    );
    case("four", "WORLD-7 WORLD-37", "Four timers are kept, oldest first.", four().has("timer0.mood=down timer0.until=2400 timer1.mood=dancing timer1.until=1800 timer2.mood=needs_you timer2.until=1200 timer3.mood=fighting timer3.until=600").canonical());
    case(
        "four-unwind",
        "WORLD-14",
        "Four timers end one after the other.",
        four()
            .at(600, "state=needs_you")
            .at(1200, "state=dancing")
            .at(1800, "state=down")
            .at(2400, "state=party"),
    );
    case(
        "four-in-one-advance",
        "WORLD-12",
        "One advance makes every decision on the way.",
        four().at(3000, "state=party timer0.mood=none epoch.start=2400"),
    );
    case(
        "fifth",
        "WORLD-7",
        "A fifth timer pushes out the oldest.",
        four().timed("asleep", 5).has(
            "timer0.mood=dancing timer1.mood=needs_you timer2.mood=fighting timer3.mood=asleep",
        ),
    );
    case(
        "fifth-after-removal",
        "WORLD-7",
        "The oldest stays when another timer has made room.",
        four()
            .timed("asleep", 15)
            .has("timer0.mood=down timer2.mood=needs_you timer3.mood=asleep"),
    );
    case("same-mood-in-the-middle", "WORLD-7", "A timer of the same mood is taken out of the middle, and the rest close up.", four().timed("dancing", 5).has("timer0.mood=down timer1.mood=needs_you timer2.mood=fighting timer3.mood=dancing timer3.until=300"));
    case(
        "outlasts-several",
        "WORLD-7",
        "Every timer that would end under the new one is removed.",
        four().timed("asleep", 35).has(
            "timer0.mood=down timer1.mood=asleep timer2.mood=none timer3.mood=none timer3.until=0",
        ),
    );
    case(
        "cleared",
        "WORLD-6",
        "A mood without `for` removes every timer.",
        four()
            .state("asleep")
            .has("base=asleep timer0.mood=none timer3.mood=none")
            .at(3000, "epoch.start=0"),
    );
    case(
        "made-lasting",
        "WORLD-6 WORLD-10",
        "Asking for a timer's mood without `for` makes it last, with no restart.",
        base()
            .timed("down", 1)
            .advance(30)
            .state("down")
            .at(100, "state=down base=down epoch.start=0"),
    );
    case(
        "ends-a-reaction",
        "WORLD-7",
        "A mood with `for` ends a reaction.",
        base()
            .state("dizzy")
            .advance(5)
            .timed("down", 1)
            .has("state=down reaction=none epoch.start=5"),
    );
    case(
        "under-a-reaction",
        "WORLD-8 WORLD-15",
        "A timer runs on under a reaction, and its mood returns.",
        base()
            .timed("down", 3)
            .state("dizzy")
            .at(90, "state=down timer0.until=180")
            .at(180, "state=party"),
    );
    case(
        "ends-under-a-reaction",
        "WORLD-14",
        "A timer that ends under a reaction does not disturb it.",
        base()
            .timed("down", 1)
            .state("dizzy")
            .at(60, "state=dizzy timer0.mood=none epoch.start=0")
            .at(90, "state=party"),
    );
    case(
        "ends-with-a-reaction",
        "WORLD-15 WORLD-14",
        "A timer and a reaction that end on one tick are one decision.",
        base().timed("down", 2).advance(30).state("dizzy").at(
            120,
            "state=party reaction=none timer0.mood=none epoch.start=120",
        ),
    );
    case(
        "ends-with-a-wait",
        "WORLD-15",
        "When a timer ends with the epoch and changes the state, the next epoch is `begin`.",
        base()
            .timed("wander", 2)
            .advance(48)
            .timed("idle", 1)
            .at(108, "state=wander epoch.activity=wait epoch.start=108")
            .at(120, "state=party epoch.activity=play"),
    );
    t
}

/// STATE-1: each state's place and bubble, in the order of their numbers.
const STATES: [(&str, &str); 26] = [
    ("roam", "none"),
    ("roam", "none"),
    ("home", "none"),
    ("home", "none"),
    ("here", "heart"),
    ("here", "alert"),
    ("here", "cross"),
    ("here", "none"),
    ("here", "none"),
    ("home", "zzz"),
    ("watch", "dots"),
    ("home", "dots"),
    ("here", "none"),
    ("here", "note"),
    ("here", "none"),
    ("home", "none"),
    ("home", "none"),
    ("here", "none"),
    ("here", "heart"),
    ("here", "none"),
    ("here", "shock"),
    ("here", "heart"),
    ("here", "angry"),
    ("here", "question"),
    ("here", "none"),
    ("here", "none"),
];

pub fn states() -> Topic {
    let mut t = topic("states");
    let own = |name: &str| {
        name.split('_')
            .map(|word| word[..1].to_uppercase() + &word[1..])
            .collect::<String>()
    };
    let anims = State::NAMES
        .iter()
        .filter(|&&name| name != "idle")
        .map(|name| Anim::new(&own(name), 1, &[7, 5, 9]));
    let egg = anims
        .fold(lab(), crate::pet::Pet::anim)
        .named("own-animations");
    for ((number, name), (place, bubble)) in State::NAMES.iter().enumerate().zip(STATES) {
        if place == "watch" {
            continue;
        }
        let script = world(&egg).state("fighting").advance(3).state(name);
        let field = if [4, 6, 7, 8].contains(&number) || number >= 18 {
            "reaction"
        } else {
            "base"
        };
        let shows = if place == "roam" {
            "epoch.activity=wait pose.anim=Idle".into()
        } else {
            format!("epoch.activity=play pose.anim={}", own(name))
        };
        let script = script
            .has(&format!(
                "state={name} {field}={number} pose.bubble={bubble} {shows}"
            ))
            .trail(if place == "roam" { 60 } else { 100 });
        let purpose = format!("`{name}` at home, in an egg with an animation for every state.");
        t.add(
            &name.replace('_', "-"),
            "WORLD-32 WORLD-36 WORLD-37 STATE-1",
            &purpose,
            script,
        );
    }
    t
}

pub fn events() -> Topic {
    let mut t = topic("events");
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
    for (event, [alone, busy]) in [
        (
            "tap",
            both("state=petted base=party", "timer0.mood=dancing"),
        ),
        (
            "shake",
            both("state=dizzy base=party", "timer0.mood=dancing"),
        ),
        ("typing", lasting("working")),
        ("typing_fast", lasting("typing_fast")),
        ("stopped", lasting("wander")),
        ("away", both("state=yawn base=asleep", "timer0.mood=none")),
        (
            "back",
            both("state=waking_up base=wander", "timer0.mood=none"),
        ),
        ("working", timed("watching", 54_005)),
        ("asking", timed("needs_you", 216_005)),
        ("failing", timed("down", 216_005)),
        ("quiet", timed("quiet", 216_005)),
        (
            "done",
            both("state=celebrate base=party", "timer0.mood=none"),
        ),
        (
            "failed",
            both(
                "state=down base=party timer0.until=485",
                "timer0.mood=down timer1.mood=none",
            ),
        ),
        (
            "over",
            [
                "state=party epoch.start=0".into(),
                "state=oops timer0.mood=none epoch.start=0".into(),
            ],
        ),
    ] {
        // At home, with the watch spot there too, so that nothing walks or turns.
        let party = || world(super::perch().named("perch")).state("party");
        let name = event.replace('_', "-");
        t.add(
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
        t.add(
            &format!("{name}-when-busy"),
            "WORLD-9 WORLD-10",
            &format!("`{event}` while a timer and a reaction are running."),
            script,
        );
    }
    let script = new()
        .state("party")
        .timed("down", 9)
        .timed("dancing", 5)
        .advance(5)
        .event("over")
        .has("state=party timer0.mood=none timer1.mood=none epoch.start=5");
    t.add(
        "over-ends-every-timer",
        "WORLD-9 WORLD-10",
        "`over` removes every timer, and the lasting mood begins again.",
        script,
    );
    let script = new()
        .event("away")
        .at(89, "state=yawn")
        .at(90, "state=asleep pose.bubble=zzz");
    t.add(
        "away-then-asleep",
        "WORLD-9",
        "The reaction of an event comes after its mood, and so survives it.",
        script,
    );
    let script = new()
        .event("tap")
        .advance(20)
        .event("tap")
        .has("epoch.start=20");
    t.add(
        "tap-twice",
        "WORLD-10",
        "An event's reaction starts over.",
        script,
    );
    let script = new()
        .event("typing")
        .advance(20)
        .event("typing")
        .has("epoch.start=0");
    t.add(
        "typing-twice",
        "WORLD-10",
        "An event's mood does not start over.",
        script,
    );
    let script = new()
        .event("failed")
        .advance(20)
        .event("failed")
        .has("state=down timer0.until=500 epoch.start=0");
    t.add(
        "failed-twice",
        "WORLD-10 WORLD-9",
        "The state is compared once, after the whole of an event.",
        script,
    );
    t
}

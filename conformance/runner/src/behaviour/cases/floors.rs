//! Walking: on floors of several shapes, on other screens, and home.

use kurbo::{Point, Shape};
use negg::State;

use super::playing::{SETTLING, faces_as_listed, judge_bubble, settle};
use super::script::Script;
use crate::behaviour::breach::{Check, always, breach, rule};
use crate::behaviour::frames::{Playing, showings};
use crate::behaviour::look::{Look, apart, span};
use crate::behaviour::motion::{CLOSE, PAIR_SLACK, SLACK, polygon};
use crate::behaviour::setting::{Clip, Room, Setting};
use crate::behaviour::watch::{MINUTE, SECOND, Watch};

/// The longest that a wandering pet may stay where it is.
const LONGEST_PAUSE: u64 = 5 * MINUTE;
const OF_WALKS: [&str; 4] = [rule::FLOOR, rule::SPEED, rule::ROW, rule::WALK];

pub fn cases() -> Vec<Script> {
    let topics = [walking, homing, other_screens, round_screens];
    topics.into_iter().flat_map(|cases| cases()).collect()
}

fn pet() -> Setting {
    let clips = ["Work", "WorkFast", "Sleep", "Charge", "Watch"];
    Setting::plain().with(clips.map(|name| Clip::new(name).in_one_row()))
}

/// 280 x 240, with a rectangle for a floor.
pub fn hall() -> Room {
    Room::new([70, 60], [5, 18, 65, 56], [18, 49], [30, 9])
}

/// A floor like a U, with home at the top of its left arm.
pub fn horseshoe() -> Room {
    let left = [[7, 55], [7, 18], [28, 18], [28, 43]];
    let right = [[42, 43], [42, 18], [63, 18], [63, 55]];
    Room {
        floor: [left, right].concat(),
        ..Room::new([70, 60], [0; 4], [17, 26], [12, 8])
    }
}

/// A floor like an E on its back, with gaps of 24 pixels.
fn comb() -> Room {
    let gaps = [[21, 27], [43, 49]]
        .map(|[left, right]| [[left, 18], [left, 42], [right, 42], [right, 18]]);
    Room {
        floor: [
            &[[5, 56], [5, 18]],
            gaps.as_flattened(),
            &[[65, 18], [65, 56]],
        ]
        .concat(),
        ..Room::new([70, 60], [0; 4], [35, 26], [31, 8])
    }
}

/// A floor like a V, at scale 2.
fn chevron() -> Room {
    let floor = [
        [8, 34],
        [42, 34],
        [70, 84],
        [98, 34],
        [132, 34],
        [88, 114],
        [52, 114],
    ];
    Room {
        scale: 2,
        floor: floor.into(),
        ..Room::new([140, 120], [0; 4], [110, 46], [112, 22])
    }
}

fn walking() -> Vec<Script> {
    let rules = [
        &[rule::WALK, rule::ROW, rule::SPEED, rule::FLOOR][..],
        &[rule::ANIMATION, rule::FRAMES],
    ]
    .concat();
    let rooms = [
        ("hall", "a rectangular floor", pet().in_room(hall())),
        ("chevron", "a floor like a V", pet().in_room(chevron())),
        ("horseshoe", "a floor like a U", pet().in_room(horseshoe())),
        ("plain-room", "the floor of the plain room", pet()),
    ];
    let wanders = rooms.map(|(name, floor, setting)| {
        let purpose = format!("A wandering pet walks about on {floor}, and keeps doing so.");
        Script::new(
            &format!("walks/{name}"),
            &rules,
            &purpose,
            &setting,
            470,
            wander,
        )
    });
    let idle = Script::new(
        "walks/idle",
        &[
            &[rule::ANIMATION, rule::FRAMES, rule::BUBBLE][..],
            &OF_WALKS,
        ]
        .concat(),
        "An idle pet shows Idle, and may stroll and glance about.",
        &pet().in_room(hall()),
        260,
        idle,
    );
    let interrupted = Script::new(
        "walks/interrupted",
        &[rule::SPEED, rule::WALK, rule::ROW, rule::FLOOR],
        "The feet do not jump when a request or the end of a state breaks off a walk.",
        &pet().in_room(horseshoe()),
        450,
        interrupt,
    );
    let strolls = Script::new(
        "walks/idle-for-long",
        &[rule::FLOOR],
        "The strolls of an idle pet stay on a floor like a U.",
        &pet().in_room(horseshoe()),
        80,
        |watch| {
            watch.ask(State::Idle)?;
            watch.observe(9 * SECOND + 7, 80).map(drop)
        },
    );
    let gaps = Script::new(
        "walks/narrow-gaps",
        &[rule::FLOOR],
        "A wandering pet does not step across a narrow gap in its floor.",
        &Setting::plain().in_room(comb()),
        200,
        |watch| roam(watch, 200),
    );
    let own = Script::new(
        "walks/own-animation",
        &[rule::ANIMATION],
        "wander plays Wander, when the egg has it.",
        &Setting::plain().with([Clip::new("Wander")]),
        20,
        |watch| {
            watch.ask(State::Wander)?;
            let look = watch.until(LONGEST_PAUSE + MINUTE, SECOND / 2, |it| it.anim == "Wander")?;
            let allowed = "Wander, at least while the pet walks";
            if look.anim == "Wander" {
                return Ok(());
            }
            breach(
                rule::ANIMATION,
                [0, look.tick],
                "only Walk and Idle",
                allowed,
            )
        },
    );
    wanders
        .into_iter()
        .chain([idle, strolls, interrupted, gaps, own])
        .collect()
}

fn homing() -> Vec<Script> {
    use State::{Asleep, Busy, TypingFast, Working};
    let rules = [&[rule::HOME][..], &OF_WALKS, &[rule::ANIMATION]].concat();
    let trips = [
        (Working, "horseshoe", horseshoe()),
        (Asleep, "horseshoe", horseshoe()),
        (TypingFast, "horseshoe", horseshoe()),
        (Working, "chevron", chevron()),
        (Busy, "hall", hall()),
    ];
    let case = |(mood, name, room): (State, &str, Room)| {
        Script::new(
            &format!("home/{mood}-{name}"),
            &rules,
            &format!("From the far side of its floor, the pet walks home for {mood}."),
            &pet().in_room(room),
            150,
            move |watch| go_home(watch, mood, rule::HOME),
        )
    };
    let watching = Script::new(
        "home/watching",
        &[&OF_WALKS[..], &[rule::ANIMATION]].concat(),
        "Wherever the pet watches from, it walks there over the floor.",
        &pet().in_room(horseshoe()),
        150,
        |watch| follow_to_spot(watch, State::Watching),
    );
    let fallbacks = [(TypingFast, "Attack"), (Working, "Idle")].map(|(mood, anim)| {
        Script::new(
            &format!("home/{mood}-with-{anim}"),
            &[rule::HOME, rule::ANIMATION],
            &format!("The pet goes home for {mood} also when it has only {anim} to play."),
            &Setting::plain().with([Clip::new(anim)]).in_room(hall()),
            40,
            move |watch| {
                go_far(watch)?;
                watch.ask(mood)?;
                stay_home(watch, mood, rule::HOME)
            },
        )
    });
    let again = Script::new(
        "home/again-and-interrupted",
        &[rule::HOME, rule::ANIMATION],
        "The pet goes home a second time too, and a reaction on the way does not stop it.",
        &pet().in_room(hall()),
        60,
        |watch| {
            watch.ask(Working)?;
            stay_home(watch, Working, rule::HOME)?;
            go_far(watch)?;
            watch.ask(Working)?;
            watch.advance(10)?;
            watch.ask(State::Noted)?;
            stay_home(watch, Working, rule::HOME)
        },
    );
    trips
        .map(case)
        .into_iter()
        .chain(fallbacks)
        .chain([watching, again])
        .collect()
}

/// Each `keep` is as large as the screen, so that every way of cropping around it agrees.
fn other_screens() -> Vec<Script> {
    let wide = |floor, home| Room::new([100, 80], floor, home, [40, 34]);
    let kept = |keep, room| Room {
        keep: Some(keep),
        ..room
    };
    let unscaled = Room {
        scale: 1,
        ..Room::new([140, 100], [10, 30, 130, 94], [44, 70], [90, 18])
    };
    let screens = [
        (
            "larger",
            "is centred on a larger screen",
            horseshoe(),
            [400, 320],
            (60.0, 40.0),
        ),
        (
            "larger-unscaled",
            "at scale 1 is centred",
            unscaled,
            [280, 240],
            (70.0, 70.0),
        ),
        (
            "around-keep",
            "is cropped around `keep`",
            kept([32, 25, 92, 75], wide([38, 45, 86, 71], [50, 62])),
            [240, 200],
            (-128.0, -100.0),
        ),
        (
            "around-home",
            "without `keep` is cropped around home",
            wide([38, 44, 86, 74], [62, 54]),
            [240, 200],
            (-128.0, -116.0),
        ),
        (
            "home-in-a-corner",
            "is cropped no further than its edge",
            wide([6, 48, 52, 76], [20, 66]),
            [240, 200],
            (0.0, -120.0),
        ),
        (
            "wider-and-lower",
            "is centred in x and cropped in y",
            kept(
                [0, 10, 70, 60],
                Room::new([70, 60], [5, 26, 65, 56], [18, 40], [30, 14]),
            ),
            [320, 200],
            (20.0, -40.0),
        ),
    ];
    let case = |(name, what, room, screen, origin): (&str, &str, Room, _, _)| {
        Script::new(
            &format!("screens/{name}"),
            &[rule::SCREEN, rule::ANIMATION],
            &format!("A scene {what}, and its floor, home and desk move with it."),
            &pet()
                .with([Clip::new("Work")])
                .in_room(room)
                .on_screen(screen, origin),
            70,
            |watch| {
                roam(watch, 50)?;
                watch.ask(State::Working)?;
                stay_home(watch, State::Working, rule::SCREEN)?;
                let faces = |look: &Look| faces_as_listed(watch.setting, State::Working, look);
                let allowed = "a row that faces the desk, which has moved with the scene";
                always(rule::SCREEN, watch.since(watch.tick - 1), faces, allowed)
            },
        )
    };
    screens.map(case).into()
}

fn round_screens() -> Vec<Script> {
    let tall = Setting {
        body: [6, 14],
        scale: 3,
        round: true,
        ..Setting::plain()
    };
    let square = Room::new([60, 60], [1, 1, 59, 59], [30, 40], [36, 24]);
    let cropped = Room {
        keep: Some([10, 0, 70, 60]),
        ..Room::new([70, 60], [1, 1, 69, 59], [40, 40], [26, 24])
    };
    let rooms = [
        ("square-floor", tall.clone().in_room(square), 0.0),
        ("cropped", tall.clone().in_room(cropped), -40.0),
        ("plain-room", tall.clone(), 0.0),
    ];
    let case = |(name, setting, left): (&str, Setting, f64)| {
        Script::new(
            &format!("round/{name}"),
            &[rule::ROUND],
            "On a round screen the pet goes only where it is fully in view.",
            &setting.on_screen([240, 240], (left, 0.0)),
            120,
            |watch| roam(watch, 120),
        )
    };
    let wide = Setting {
        body: [14, 8],
        scale: 4,
        ..tall.clone()
    };
    let wide = Script::new(
        "round/wide-pet",
        &[rule::ROUND, rule::FLOOR, rule::WALK],
        "On a round screen a wide pet walks, keeps its sides in view, and stays on its floor.",
        &wide.in_room(Room::new([60, 60], [1, 22, 59, 59], [30, 30], [26, 12])),
        160,
        |watch| {
            roam(watch, 150)?;
            leave(watch, watch.looks[149].feet)
        },
    );
    let home = Script::new(
        "round/home-out-of-view",
        &[rule::ROUND],
        "The pet does not go to a home that the round screen hides.",
        &tall.in_room(Room::new([60, 60], [1, 1, 59, 59], [54, 54], [48, 40])),
        10,
        |watch| {
            watch.ask(State::Working)?;
            watch.observe(SETTLING / 4, 8).map(drop)
        },
    );
    rooms.map(case).into_iter().chain([wide, home]).collect()
}

/// Looks seldom, to see the ends of many walks.
fn roam(watch: &mut Watch<'_>, looks: u64) -> Check {
    watch.ask(State::Wander)?;
    watch.observe(4 * SECOND + 7, looks).map(drop)
}

/// Looks about `count` times: closely while the pet moves, and ever less often while it stands.
fn follow(watch: &mut Watch<'_>, count: usize, is_done: impl Fn(&Look) -> bool) -> Check {
    let (end, mut moved) = (watch.looks.len() + count, watch.tick);
    let deadline = watch.tick + LONGEST_PAUSE;
    while watch.looks.len() < end && watch.tick < deadline {
        let stride = ((watch.tick - moved) / 8).clamp(CLOSE, SECOND);
        let looks = watch.observe(stride, if stride == CLOSE { 8 } else { 2 })?;
        let walks =
            |look: &Look| look.anim == "Walk" || apart(look.feet, looks[0].feet) > PAIR_SLACK;
        if looks.iter().any(walks) {
            moved = watch.tick;
        }
        if looks.last().is_some_and(&is_done) {
            break;
        }
    }
    Ok(())
}

/// A glance may be a nod, but these pets have none.
fn judge_roaming(watch: &Watch<'_>) -> Check {
    let looks = &watch.looks;
    let roams = |look: &Look| ["Idle", "Walk"].contains(&look.anim);
    always(rule::ANIMATION, looks, roams, "Walk or Idle")?;
    let playing = Playing::of(watch.setting.choice(State::Idle));
    // Any glance or new pause may start Idle again, and so make frame 0 last longer.
    let goes_on = |a: &Look, b: &Look| {
        let is_unbroken = b.gap <= 4 * CLOSE && apart(a.feet, b.feet) <= PAIR_SLACK;
        is_unbroken && a.is_posed_as(b) && (a.frame == 0 || b.frame != 0)
    };
    for part in looks
        .chunk_by(goes_on)
        .filter(|part| part[0].anim == "Idle")
    {
        let showings = showings(part);
        playing.judge_order(&showings)?;
        let is_stuck = (showings[0].last - showings[0].first) as f64 > 3.0 * playing.length(0);
        playing.judge(&showings[usize::from(!is_stuck)..])?;
    }
    Ok(())
}

fn wander(watch: &mut Watch<'_>) -> Check {
    watch.ask(State::Wander)?;
    follow(watch, 400, |_| false)?;
    let from = watch.observe(4 * SECOND + 7, 60)?.remove(59);
    leave(watch, from.feet)?;
    judge_roaming(watch)
}

/// Waits for a wandering pet to be clearly away from `place`.
fn leave(watch: &mut Watch<'_>, place: Point) -> Check {
    let start = watch.tick;
    let is_away = |look: &Look| apart(look.feet, place) > 2.0 * PAIR_SLACK;
    if is_away(&watch.until(start + LONGEST_PAUSE, 5 * SECOND, is_away)?) {
        return Ok(());
    }
    let seen = format!("the pet stays at {place:.1}");
    let allowed = format!("in wander, a walk at least every {LONGEST_PAUSE} ticks");
    breach(rule::WALK, [start, watch.tick], seen, allowed)
}

fn interrupt(watch: &mut Watch<'_>) -> Check {
    let walks = |look: &Look| look.anim == "Walk";
    for state in [State::Noted, State::Party, State::Working] {
        go_far(watch)?;
        watch.until(watch.tick + LONGEST_PAUSE, SECOND / 2, walks)?;
        watch.observe(CLOSE, 10)?;
        watch.ask_for(state, 1)?;
        watch.observe(1, 6)?;
        let end = watch.tick + 10 * SECOND;
        while watch.observe(2, 5)?[0].state == state && watch.tick < end {}
        watch.observe(2, 10)?;
    }
    Ok(())
}

fn idle(watch: &mut Watch<'_>) -> Check {
    watch.ask(State::Idle)?;
    settle(watch, State::Idle, rule::ANIMATION)?;
    watch.observe(CLOSE, 120)?;
    follow(watch, 130, |_| false)?;
    judge_bubble(State::Idle, &watch.looks)?;
    judge_roaming(watch)
}

/// Lets the pet wander far from home, out of its sight if the floor allows.
fn go_far(watch: &mut Watch<'_>) -> Check {
    let home = watch.setting.home().expect("the scene has a home");
    let floor = polygon(&watch.setting.floor());
    let is_far = |look: &Look| {
        let hidden =
            (0..20).filter(|&at| !floor.contains(home.lerp(look.feet, f64::from(at) / 20.0)));
        hidden.count() >= 5 || look.feet.distance(home) > 170.0
    };
    watch.ask(State::Wander)?;
    if !is_far(&watch.until(watch.tick + 15 * MINUTE, 8 * SECOND, is_far)?) {
        leave(watch, home)?;
    }
    Ok(())
}

fn follow_to_spot(watch: &mut Watch<'_>, mood: State) -> Check {
    go_far(watch)?;
    watch.ask(mood)?;
    // One walk is seen tick by tick, for the smallest jumps.
    watch.observe(1, if mood == State::Busy { 150 } else { 6 })?;
    let anim = watch.setting.choice(mood).0.anim;
    follow(watch, 400, |look| look.anim == anim)?;
    watch.observe(CLOSE, 10).map(drop)
}

fn go_home(watch: &mut Watch<'_>, mood: State, cause: &'static str) -> Check {
    follow_to_spot(watch, mood)?;
    stay_home(watch, mood, cause)
}

fn stay_home(watch: &mut Watch<'_>, mood: State, cause: &'static str) -> Check {
    let home = watch.setting.home().expect("the scene has a home");
    let anim = watch.setting.choice(mood).0.anim;
    let looks = watch.observe(SETTLING, 2)?;
    if let Some(look) = looks.iter().find(|look| apart(look.feet, home) > SLACK) {
        let allowed = format!("feet within {SLACK} pixels of home, {home}");
        return breach(cause, span(&looks), look.to_string(), allowed);
    }
    always(rule::ANIMATION, &looks, |look| look.anim == anim, anim)
}

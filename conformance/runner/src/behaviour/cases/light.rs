//! The picture for each time of day.

use negg::State;

use super::script::Script;
use crate::behaviour::breach::{Check, always, rule};
use crate::behaviour::setting::{Room, Setting};
use crate::behaviour::watch::{LAG, MINUTE, SECOND, Watch};

const PERIODS: [&str; 4] = ["morning", "afternoon", "evening", "night"];
/// An engine may read its clock only once a second.
const SLACK: u64 = SECOND + LAG;

fn room(pictures: &[&'static str]) -> Setting {
    let room = Room {
        pictures: pictures.into(),
        ..Room::new([26, 20], [1, 9, 25, 19], [9, 15], [16, 0])
    };
    let pet = Setting {
        body: [1, 2],
        ..Setting::plain()
    };
    pet.in_room(room).on_screen([280, 240], (88.0, 80.0))
}

pub fn cases() -> Vec<Script> {
    let whole = room(&PERIODS);
    let period = |name: &str, purpose: &str, check: fn(&mut Watch<'_>) -> Check| {
        let name = format!("light/{name}");
        Script::new(&name, &[rule::PERIOD], purpose, &whole, 15, check)
    };
    let mut cases = vec![
        period("set", "Setting the clock shows that time's picture.", set),
        period(
            "running",
            "Each period begins as the clock runs into it.",
            run,
        ),
        period(
            "overnight",
            "The clock runs on past midnight, into the morning.",
            |watch| {
                watch.ask(State::Asleep)?;
                watch.set_clock("23:59")?;
                watch.advance(360 * MINUTE)?;
                shows(watch, rule::PERIOD, SLACK, "night")?;
                shows(watch, rule::PERIOD, 2 * MINUTE, "morning")
            },
        ),
    ];
    cases.extend((0..15).map(|set: usize| {
        let has = (0..4).filter(|bit| set >> bit & 1 == 1);
        let has: Vec<_> = has.map(|bit| PERIODS[bit]).collect();
        let name = [&["day"][..], &has].concat().join("-");
        fallback(&name, &room(&has), has)
    }));
    cases.push(fallback("plain-room", &Setting::plain(), vec!["night"]));
    cases
}

fn shows(watch: &mut Watch<'_>, id: &'static str, after: u64, picture: &str) -> Check {
    let looks = watch.observe(after, 1)?;
    let allowed = format!("the picture {picture}, by a clock that runs on with the ticks");
    always(id, &looks, |look| look.picture == picture, allowed)
}

fn set(watch: &mut Watch<'_>) -> Check {
    let times = [
        ("00:00", "night"),
        ("06:00", "morning"),
        ("20:30", "night"),
        ("12:00", "afternoon"),
        ("03:45", "night"),
        ("18:00", "evening"),
        ("09:31", "morning"),
        ("20:15", "evening"),
        ("21:05", "night"),
        ("15:30", "afternoon"),
        ("19:45", "evening"),
    ];
    times.into_iter().try_for_each(|(time, picture)| {
        watch.advance(MINUTE)?;
        watch.set_clock(time)?;
        shows(watch, rule::PERIOD, SLACK, picture)
    })
}

fn run(watch: &mut Watch<'_>) -> Check {
    let changes = [
        ("05:59", 1, "night", "morning"),
        ("11:50", 10, "morning", "afternoon"),
        ("17:59", 1, "afternoon", "evening"),
        ("20:28", 2, "evening", "night"),
        ("23:59", 1, "night", "night"),
    ];
    (changes.into_iter()).try_for_each(|(time, minutes, before, after)| {
        watch.set_clock(time)?;
        watch.advance(minutes * MINUTE - 2 * SLACK)?;
        shows(watch, rule::PERIOD, SLACK, before)?;
        shows(watch, rule::PERIOD, 2 * SLACK, after)
    })
}

/// The room of `setting` has `day` and the pictures `has`.
fn fallback(name: &str, setting: &Setting, has: Vec<&'static str>) -> Script {
    let own_or = |name, other| if has.contains(&name) { name } else { other };
    let night = own_or("night", "day-dimmed");
    let times = [
        ("09:00", own_or("morning", "day")),
        ("15:00", own_or("afternoon", "day")),
        ("19:15", own_or("evening", night)),
        ("23:00", night),
    ];
    let [morning, afternoon, evening, night] = times.map(|(_, picture)| picture);
    Script::new(
        &format!("light/{name}"),
        &[rule::FALLBACK],
        &format!("The four periods show {morning}, {afternoon}, {evening} and {night}."),
        setting,
        8,
        move |watch| {
            times.into_iter().try_for_each(|(time, picture)| {
                watch.set_clock(time)?;
                shows(watch, rule::FALLBACK, 3 * SECOND, picture)
            })
        },
    )
}

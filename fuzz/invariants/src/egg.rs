//! Any bytes as an egg.

use negg::egg::{Draft, Error, Layout};
use negg::states::Event;
use negg::world::random;
use negg::{Egg, Request, Screen, Stage, State, World};
use negg_scenario::advance_briefly;

use crate::world::Watcher;

/// An egg whose frames have more pixels is played, but not copied.
const MAX_COPIED_PIXELS: usize = 1 << 16;

/// `bytes` are refused with a reason, or survive both encoders, and then play and paint.
pub fn egg(bytes: &[u8]) {
    let Ok(egg) = read(bytes) else { return };
    // Of the size and not of the content, so that a fuzzer's small change keeps the rest in place.
    let choose = |purpose, count: usize| random(bytes.len() as u64, purpose, 0) as usize % count;
    let [w, h] = [0, 1].map(|purpose| 16 + choose(purpose, 64) as u16);
    let screen = Screen::new(w, h, choose(2, 4) == 0).expect("the sides are in range");
    let mut world = World::new(Stage::new(&egg, screen), bytes.len() as u64);
    let mut watcher = Watcher::default();
    let requests = [
        State::Wander.into(),
        State::ALL[choose(3, State::ALL.len())].into(),
        Request::Event(Event::TypingFast),
    ];
    for (purpose, request) in (4..).zip(requests) {
        world.apply(&request).expect("any pet takes any state");
        advance_briefly(&mut world, choose(purpose, 200) as u64);
        watcher.check(&world);
    }
}

/// [`Egg::parse`], with everything that can be asserted of its result alone.
pub(crate) fn read(bytes: &[u8]) -> Result<Egg<'_>, Error> {
    let result = Egg::parse(bytes);
    match &result {
        Ok(egg) => check_copies(egg),
        Err(error) => {
            let is_located = error.offset().is_some_and(|offset| offset <= bytes.len());
            assert!(is_located, "a refusal points outside the file: {error}");
        }
    }
    result
}

fn check_copies(egg: &Egg<'_>) {
    let sizes = egg.anims().iter().map(|anim| {
        usize::from(anim.w) * usize::from(anim.h) * usize::from(anim.rows) * anim.frames()
    });
    if sizes.sum::<usize>() > MAX_COPIED_PIXELS {
        return;
    }
    for frame in egg.anims().iter().flat_map(|anim| anim.all_frames()) {
        let is_a_color = |&index: &u8| usize::from(index) < egg.palette().len();
        assert!(frame.pixels().iter().all(is_a_color), "EGG-9");
    }
    // An unknown field may hold what no tree can, such as 1e999.
    let Ok(draft) = Draft::from_egg(egg) else {
        return;
    };
    for &layout in Layout::ALL {
        let bytes = draft.encode(layout).expect("what was read can be written");
        let copy = Egg::parse(&bytes).expect("what was written can be read");
        for (ours, theirs) in egg.anims().iter().zip(copy.anims()) {
            assert_eq!(ours.crc32(), theirs.crc32(), "{} as {layout}", ours.name());
        }
        let again = Draft::from_egg(&copy).expect("its fields have been trees");
        assert!(again == draft, "the egg changed as {layout}");
    }
}

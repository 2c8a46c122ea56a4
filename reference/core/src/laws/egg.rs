//! Reading and writing eggs.

use crate::egg::{Draft, Layout};
use crate::{Egg, Error};

/// An egg whose frames have more pixels is not copied.
const MAX_COPIED_PIXELS: usize = 1 << 16;

/// Any bytes are refused at a place inside them, or are an egg whose pixels are all in its palette and
/// that comes back the same through the encoder, in either layout.
///
/// # Errors
/// Those of [`Egg::parse`].
pub fn an_egg_is_refused_or_round_trips(bytes: &[u8]) -> Result<Egg<'_>, Error> {
    let egg = Egg::parse(bytes).inspect_err(|error| {
        let is_located = error.offset().is_some_and(|offset| offset <= bytes.len());
        assert!(is_located, "a refusal points outside the file: {error}");
    })?;
    let sizes = egg.anims().iter().map(|anim| {
        usize::from(anim.w) * usize::from(anim.h) * usize::from(anim.rows) * anim.frames()
    });
    if sizes.sum::<usize>() <= MAX_COPIED_PIXELS {
        round_trips(&egg);
    }
    Ok(egg)
}

fn round_trips(egg: &Egg<'_>) {
    for frame in egg.anims().iter().flat_map(|anim| anim.all_frames()) {
        let is_a_color = |&index: &u8| usize::from(index) < egg.palette().len();
        assert!(frame.pixels().iter().all(is_a_color), "outside the palette");
    }
    // An unknown field may hold what no tree can, such as 1e999.
    let Ok(draft) = Draft::from_egg(egg) else {
        return;
    };
    // Scenery that cannot be read keeps its offsets, which may point at anything in the copy.
    let has_stale_offsets =
        (draft.extra.get("scene")).is_some_and(|it| it.get("ambient").is_some());
    for &layout in Layout::ALL {
        let bytes = draft.encode(layout).expect("what was read can be written");
        let copy = Egg::parse(&bytes).expect("what was written can be read");
        for (ours, theirs) in egg.anims().iter().zip(copy.anims()) {
            assert_eq!(ours.crc32(), theirs.crc32(), "{} as {layout}", ours.name());
        }
        let again = Draft::from_egg(&copy).expect("its fields have been trees");
        assert!(
            again == draft || has_stale_offsets,
            "the egg changed as {layout}"
        );
    }
}

//! What holds for every egg.

use negg::egg::{
    Draft, Egg, Layout,
    draft::{Anim, Frame},
};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

use crate::drafts::{self, draft, layout, pixels};

/// Reads all that an egg offers, and sees that every pixel is in its frame and its palette.
fn draw_in_full(egg: &Egg<'_>) {
    let in_palette = |indexes: &[u8]| {
        indexes
            .iter()
            .all(|&index| usize::from(index) < egg.palette().len())
    };
    assert_eq!(egg.words().name, egg.name());
    for anim in egg.anims() {
        for frame in anim.all_frames() {
            let pixels = frame.pixels();
            assert!(frame.x + frame.w <= anim.w && frame.y + frame.h <= anim.h);
            assert!(
                pixels.len() == usize::from(frame.w) * usize::from(frame.h) && in_palette(&pixels)
            );
        }
    }
    if let Some(scene) = egg.scene() {
        let desk = scene
            .workspot
            .iter()
            .flat_map(|desk| [Some(desk.on), desk.off, desk.night]);
        let swish = scene
            .swish
            .iter()
            .flat_map(|swish| [Some(swish.day), swish.night]);
        let backgrounds = [
            Some(scene.day),
            scene.morning,
            scene.afternoon,
            scene.evening,
            scene.night,
        ];
        assert!(
            desk.chain(swish)
                .chain(backgrounds)
                .flatten()
                .all(|picture| in_palette(picture.pixels))
        );
    }
}

/// The fewest bytes of codes for `pixels`, by trying every code at every place.
fn fewest_bytes(pixels: &[u8], base: &[u8]) -> usize {
    let mut least = vec![0; pixels.len() + 1];
    for end in 1..=pixels.len() {
        let with_last_run = |start: usize| {
            let run = &pixels[start..end];
            let free = run.iter().all(|&index| index == 0) || run == &base[start..end];
            let costs = [
                (free && run.len() <= 64).then_some(1),
                (run.len() >= 2 && run.iter().all(|&index| index == run[0])).then_some(2),
                (run.len() <= 64).then_some(1 + run.len()),
            ];
            costs
                .into_iter()
                .flatten()
                .min()
                .map(|cost| least[start] + cost)
        };
        least[end] = (end.saturating_sub(65)..end)
            .filter_map(with_last_run)
            .min()
            .unwrap();
    }
    least[pixels.len()]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn decoding_an_encoded_egg_gives_it_back(draft in draft(), layout in layout()) {
        let bytes = draft.encode(layout).unwrap();
        let egg = Egg::parse(&bytes).unwrap();
        prop_assert_eq!(egg.layout(), layout);
        prop_assert_eq!(Draft::from_egg(&egg).unwrap(), draft);
    }

    #[test]
    fn any_lines_of_any_frame_are_the_drafts(draft in draft(), layout in layout(), first in 0..7_u16, end in 0..9_u16) {
        let bytes = draft.encode(layout).unwrap();
        let egg = Egg::parse(&bytes).unwrap();
        for (anim, drafted) in egg.anims().iter().zip(&draft.anims) {
            let whole: Vec<_> = drafted.frames.iter().map(|frame| frame.uncrop(anim.w, anim.h)).collect();
            prop_assert_eq!(anim.crc32(), crc32fast::hash(&whole.concat()));
            for (number, whole) in whole.iter().enumerate() {
                let frame = anim.frame(number / anim.frames(), number % anim.frames());
                let mut visited = Vec::new();
                frame.for_each_line(first..end, |line, indexes| visited.push((line, indexes.to_vec())));
                let line = |line| (line, whole[usize::from((frame.y + line) * anim.w + frame.x)..][..frame.w.into()].to_vec());
                prop_assert_eq!(visited, (first..end.min(frame.h)).map(line).collect::<Vec<_>>());
            }
        }
    }

    #[test]
    fn every_truncation_is_refused(draft in draft(), layout in layout(), cuts in any::<[Index; 32]>()) {
        let bytes = draft.encode(layout).unwrap();
        for length in cuts.iter().map(|cut| cut.index(bytes.len())).chain([bytes.len() - 1]) {
            let error = Egg::parse(&bytes[..length]).unwrap_err();
            prop_assert!(error.offset().unwrap() <= length);
        }
    }

    #[test]
    fn a_changed_byte_is_refused_or_can_be_drawn(draft in draft(), layout in layout(), changes in prop::collection::vec(any::<(Index, u8)>(), 200)) {
        let bytes = draft.encode(layout).unwrap();
        for (place, value) in changes {
            let mut changed = bytes.clone();
            let byte = place.get_mut(&mut changed);
            // Half of the changes are of one bit, which leaves more eggs valid.
            *byte = if value.is_multiple_of(2) { *byte ^ (1 << (value / 2 % 8)) } else { value };
            match Egg::parse(&changed) {
                Ok(egg) => draw_in_full(&egg),
                Err(error) => prop_assert!(error.offset().unwrap() <= changed.len() && !error.to_string().contains(char::is_control)),
            }
        }
    }

    #[test]
    fn run_codes_are_the_shortest_possible(base in pixels(300), own in pixels(300), kept in 0..6_u8) {
        let mixed: Vec<u8> = own.iter().zip(&base).map(|(&own, &base)| if own < kept { base } else { own }).collect();
        // Visible ends keep each box whole, and differing ends keep the frames from being shared.
        let (base, mixed) = ([&[1], &base[..], &[1]].concat(), [&[1], &mixed[..], &[2]].concat());
        let mut draft = drafts::small(1, 1, &Frame::default());
        draft.palette.resize(5, 0);
        draft.anims.push(Anim::new("Hop", 302, 1, 1, vec![1, 1], vec![Frame::crop(302, &base), Frame::crop(302, &mixed)]));
        let bytes = draft.encode(Layout::Runs).unwrap();
        let before_codes = 8 + Egg::parse(&bytes).unwrap().description().len() + 2 * 5 + 12 * 8 + 12 * 2;
        prop_assert_eq!(bytes.len() - before_codes, fewest_bytes(&base, &[0; 302]) + fewest_bytes(&mixed, &base));
    }
}

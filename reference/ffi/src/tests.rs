//! What the suite does not ask through the C adapter: wrong calls, too little room, and repaints.

#![allow(
    clippy::undocumented_unsafe_blocks,
    clippy::multiple_unsafe_ops_per_block,
    reason = "each is a call with memory that is never freed"
)]

use core::ffi::CStr;
use core::ptr::{null, null_mut};
use std::{boxed::Box, format, string::String, vec, vec::Vec};

use crate::result::{NeggResult, NeggStatus::*};
use crate::{egg::*, panel::*, save::*, world::*};

const SCREEN: NeggScreen = NeggScreen {
    width: 280,
    height: 240,
    round: false,
};
const WHOLE: NeggRect = NeggRect {
    x: 0,
    y: 0,
    width: 280,
    height: 240,
};

fn zeroed<T>(count: usize) -> *mut T {
    Box::leak(Box::<[T]>::new_zeroed_slice(count))
        .as_mut_ptr()
        .cast()
}

fn code(result: NeggResult) -> &'static str {
    unsafe { CStr::from_ptr(result.code) }.to_str().unwrap()
}

struct Pet {
    egg: *mut NeggEgg,
    world: *mut NeggWorld,
}

impl Pet {
    fn new() -> Self {
        let pet = Self {
            egg: zeroed(1),
            world: zeroed(1),
        };
        assert_eq!(code(pet.open("goose")), "ok");
        assert_eq!(code(pet.start(SCREEN, NEGG_DEFAULT_SPANS)), "ok");
        pet
    }

    fn open(&self, name: &str) -> NeggResult {
        let file = negg_pets::by_name(name).unwrap();
        unsafe { negg_open(self.egg, file.as_ptr(), file.len()) }
    }

    fn start(&self, screen: NeggScreen, span_count: usize) -> NeggResult {
        let storage = NeggStorage {
            spans: zeroed(span_count),
            span_count,
            mutations: zeroed(70),
            mutation_bytes: 70,
        };
        unsafe { negg_start(self.world, self.egg, screen, 7, storage) }
    }

    fn apply(&self, text: impl AsRef<[u8]>) -> NeggResult {
        let text = text.as_ref();
        unsafe { negg_apply(self.world, text.as_ptr().cast(), text.len()) }
    }

    fn move_home(&self, x: i32) -> NeggResult {
        let change = format!(r#"{{"kind":"placed","address":"scene:home","data":[{x},90]}}"#);
        self.apply(format!(r#"{{"mutate":{change}}}"#))
    }

    fn advance(&self, ticks: u64) -> NeggResult {
        unsafe { negg_advance(self.world, ticks) }
    }

    fn save(&self) -> String {
        let asked = unsafe { negg_capture(self.world, null_mut(), 0) };
        assert_eq!(
            (asked.status, code(asked)),
            (NeggShortBuffer, "capacity.save")
        );
        let mut save = vec![0u8; asked.size];
        let written = unsafe { negg_capture(self.world, save.as_mut_ptr().cast(), save.len()) };
        assert_eq!((written.status, written.size), (NeggOk, save.len()));
        String::from_utf8(save).unwrap()
    }

    fn paint(&self, rect: NeggRect) -> Vec<u16> {
        let mut pixels = vec![0; usize::from(rect.width) * usize::from(rect.height)];
        let painted =
            unsafe { negg_paint_rgb565(self.world, rect, pixels.as_mut_ptr(), pixels.len()) };
        assert_eq!(code(painted), "ok");
        pixels
    }

    fn next_strip(&self) -> Option<NeggRect> {
        let mut strip = NeggRect::default();
        let result = unsafe { negg_next_strip(self.world, 280 * 8, &mut strip) };
        assert!(usize::from(strip.width) * usize::from(strip.height) <= 280 * 8);
        (result.status != NeggDone).then_some(strip)
    }

    fn send(&self, strip: NeggRect, display: &mut [u16]) {
        let pixels = self.paint(strip);
        for (y, row) in (usize::from(strip.y)..).zip(pixels.chunks(strip.width.into())) {
            display[y * 280 + usize::from(strip.x)..][..row.len()].copy_from_slice(row);
        }
    }
}

#[test]
fn wrong_calls_are_refused_and_change_nothing() {
    let pet = Pet::new();
    let (world, before, pixels) = (pet.world, pet.save(), zeroed::<u16>(64));
    let dot = NeggRect {
        width: 8,
        height: 2,
        ..WHOLE
    };
    let outside = NeggRect { x: 273, ..dot };
    let results = unsafe {
        [
            ("call.null", negg_open(null_mut(), null(), 0)),
            ("call.null", negg_open(zeroed(1), null(), 9)),
            ("egg.truncated", negg_open(zeroed(1), null(), 0)),
            ("call.null", negg_info(world, null_mut())),
            ("call.null", negg_restore(world, null(), 0, null_mut())),
            ("call.alignment", negg_advance(world.byte_add(1), 1)),
            (
                "call.alignment",
                negg_paint_rgb565(world, dot, pixels.byte_add(1), 16),
            ),
            ("call.size", negg_apply(world, pixels.cast(), usize::MAX)),
            ("call.closed", negg_advance(zeroed(1), 1)),
            ("call.closed", negg_advance(&mut world.read(), 1)),
            ("call.closed", negg_name(zeroed(1), null_mut(), 0)),
            ("call.rect", negg_paint_rgb565(world, outside, pixels, 64)),
            ("request.json", pet.apply(b"{\"state\":\"\xff\"}")),
            ("request.state", pet.apply(r#"{"state":"no"}"#)),
        ]
    };
    assert_eq!(results.map(|it| code(it.1)), results.map(|it| it.0));
    assert_eq!(pet.save(), before);
    let narrow = NeggScreen {
        width: 15,
        ..SCREEN
    };
    assert_eq!(code(pet.start(narrow, 9)), "call.screen");
    assert_eq!(code(pet.advance(1)), "call.closed");
}

#[test]
fn a_short_buffer_is_told_the_size_that_will_do() {
    let pet = Pet::new();
    let mut name = [1u8; 6];
    let short = unsafe {
        [
            negg_name(pet.egg, name.as_mut_ptr().cast(), 5),
            negg_next_strip(pet.world, 279, zeroed(1)),
            negg_paint_rgb888(pet.world, WHOLE, zeroed(3), 1),
        ]
    };
    let expected = [6, 280, 280 * 240].map(|size| (NeggShortBuffer, size));
    assert_eq!(
        (short.map(|it| (it.status, it.size)), name[0]),
        (expected, 0)
    );
    let named = unsafe { negg_name(pet.egg, name.as_mut_ptr().cast(), 6) };
    assert!(named.size == 5 && name.eq_ignore_ascii_case(b"goose\0"));

    let few = pet.start(SCREEN, 0);
    assert_eq!((few.status, code(few)), (NeggFewSpans, "capacity.spans"));
    assert_eq!(pet.start(SCREEN, few.size - 1).status, NeggFewSpans);
    assert_eq!(pet.start(SCREEN, few.size).status, NeggOk);
}

#[test]
fn every_base_pet_fits_the_default_spans() {
    let pet = Pet::new();
    for name in negg_pets::ALL.iter().map(|pet| pet.name) {
        assert_eq!(code(pet.open(name)), "ok");
        assert_eq!(code(pet.start(SCREEN, NEGG_DEFAULT_SPANS)), "ok", "{name}");
    }
}

#[test]
fn dropping_superseded_mutations_makes_room() {
    let pet = Pet::new();
    assert_eq!([40, 50].map(|x| code(pet.move_home(x))), ["ok"; 2]);
    let (before, full) = (pet.save(), pet.move_home(60));
    // MUT-9: 15 bytes, the address and one position.
    assert_eq!((full.status, full.size), (NeggMutationsFull, 3 * 29));
    assert_eq!(pet.save(), before);
    assert_eq!(code(unsafe { negg_drop_superseded(pet.world) }), "ok");
    assert_eq!(code(pet.move_home(60)), "ok");
}

#[test]
fn opening_an_egg_again_closes_its_worlds() {
    let pet = Pet::new();
    let (save, mut drift) = (pet.save(), 0);
    assert_eq!(code(pet.open("frog")), "ok");
    assert_eq!(code(pet.advance(1)), "call.closed");
    assert_eq!(code(pet.start(SCREEN, NEGG_DEFAULT_SPANS)), "ok");
    let restored = unsafe { negg_restore(pet.world, save.as_ptr().cast(), save.len(), &mut drift) };
    assert_eq!((code(restored), drift), ("ok", NEGG_DRIFT_EGG));
}

#[test]
fn no_pixel_is_missed_when_the_world_changes_during_a_repaint() {
    let (pet, mut display) = (Pet::new(), vec![0; 280 * 240]);
    for frame in 0..150 {
        match frame {
            40 => pet.apply(r#"{"state":"party"}"#),
            80 => pet.move_home(40),
            _ => pet.advance(7),
        };
        for _ in 0..frame % 3 {
            let strip = pet.next_strip();
            pet.advance(frame % 11);
            strip.inspect(|&strip| pet.send(strip, &mut display));
        }
        if frame == 100 {
            display.fill(0);
            assert_eq!(code(unsafe { negg_invalidate(pet.world) }), "ok");
        }
        while let Some(strip) = pet.next_strip() {
            pet.send(strip, &mut display);
        }
        assert!(display == pet.paint(WHOLE), "frame {frame}");
    }
}

//! Every way of painting gives the same pixels, and those of the specification.

use std::cell::Cell;

use negg::screen::color::widen;
use negg::screen::format::{Format, Rgb565, Rgb565Be, Rgb888};
use negg::screen::{FrameBuffer, PaintError, color_at, paint, paint_as, repaint, view};
use negg::stage::{Point, Rect};
use negg::{Egg, Screen, Stage, World};

use crate::model;
use crate::scenario::{for_all, for_all_levels, pet_on};

#[track_caller]
fn assert_same(got: &[u16], expected: &[u16], world: &World<'_>) {
    let wrong: Vec<_> = (0..expected.len())
        .filter(|&at| got[at] != expected[at])
        .collect();
    let w = usize::from(world.stage().screen().width());
    let first = wrong.first().map(|at| (at % w, at / w));
    assert!(
        wrong.is_empty(),
        "{} pixels differ on tick {}, from {first:?}",
        wrong.len(),
        world.tick()
    );
}

#[test]
fn the_painter_equals_the_model() {
    let swishes = Cell::new(0);
    for_all(120, |scenario, mut world| {
        let mut kept = FrameBuffer::new(&world);
        scenario.play(&mut world, 41, |world| {
            kept.update(world);
            assert_same(kept.pixels(), &model::screen(&scenario.draft, world), world);
            swishes.set(swishes.get() + u32::from(world.pose().swish));
        });
    });
    assert!(swishes.get() > 0, "no scenario reached the hoop shot");
}

#[test]
fn the_definition_equals_the_painter_in_every_format() {
    fn painted<F: Format>(format: F, world: &World<'_>) -> Vec<u8> {
        let rect = world.stage().screen().rect();
        let mut pixels = vec![F::pixel(0); rect.area()];
        paint_as(format, world.stage(), &view(world), rect, &mut pixels).unwrap();
        F::bytes(&pixels).into()
    }
    for_all_levels(40, |scenario, mut world| {
        scenario.play(&mut world, 83, |world| {
            let (stage, view, rect) = (world.stage(), view(world), scenario.screen.rect());
            let points =
                (0..rect.bottom).flat_map(|y| (0..=rect.right).map(move |x| Point::new(x, y)));
            let defined: Vec<_> = points
                .filter_map(|point| color_at(stage, &view, point))
                .collect();
            let colors = || defined.iter().copied();
            assert!(
                colors()
                    .flat_map(u16::to_ne_bytes)
                    .eq(painted(Rgb565, world))
            );
            assert!(
                colors()
                    .flat_map(u16::to_be_bytes)
                    .eq(painted(Rgb565Be, world))
            );
            assert!(colors().flat_map(widen).eq(painted(Rgb888, world)));
        });
    });
}

#[test]
fn a_view_of_another_stage_paints_without_a_panic() {
    fn paint_on(on: &World<'_>, shown: &World<'_>) {
        let rect = on.stage().screen().rect();
        assert_eq!(
            paint(on.stage(), &view(shown), rect, &mut vec![0; rect.area()]),
            Ok(())
        );
    }
    let bytes = pet_on(&[], [70, 80]);
    let egg = Egg::parse(&bytes).unwrap();
    let goose = Egg::parse(negg_pets::by_name("goose").unwrap()).unwrap();
    for_all_levels(40, |scenario, mut world| {
        let others = [&egg, &goose].map(|egg| World::new(Stage::new(egg, Screen::default()), 0));
        scenario.play(&mut world, 83, |world| {
            for other in &others {
                paint_on(world, other);
                paint_on(other, world);
            }
        });
    });
}

#[test]
fn the_widest_screen_equals_the_model() {
    for_all(8, |scenario, world| {
        let stage = Stage::new(world.stage().egg(), Screen::new(2048, 17, false).unwrap());
        scenario.play(&mut World::new(stage, 0), 200, |world| {
            assert_same(
                FrameBuffer::new(world).pixels(),
                &model::screen(&scenario.draft, world),
                world,
            );
        });
    });
}

#[test]
fn a_rectangle_that_cannot_be_painted_is_refused() {
    let bytes = pet_on(&[], [70, 80]);
    let egg = Egg::parse(&bytes).unwrap();
    let world = World::new(Stage::new(&egg, Screen::default()), 0);
    let (stage, view) = (world.stage(), view(&world));
    let overhanging = Rect::new(-1, 0, 4, 4);
    assert_eq!(
        paint(stage, &view, overhanging, &mut [0; 16]),
        Err(PaintError::OffScreen(overhanging))
    );
    assert_eq!(
        paint(stage, &view, Rect::new(0, 0, 4, 4), &mut [0; 15]),
        Err(PaintError::SmallBuffer(16))
    );
    assert_eq!(
        repaint(stage, &view, Rect::new(2, 1, 1, 1), &mut [0; 16]),
        Err(PaintError::SmallBuffer(283))
    );
    assert_eq!(paint(stage, &view, Rect::new(9, 9, 0, 4), &mut []), Ok(()));
}

//! Algebraic laws of the small value types.

use negg::screen::color::{dim, mix, narrow, widen};
use negg::stage::{Point, Rect};
use negg::world::{Direction, TimeOfDay, random};
use quickcheck::{Gen, QuickCheck, Testable};

use crate::model;

fn holds(law: impl Testable) {
    QuickCheck::new()
        .rng(Gen::from_size_and_seed(100, 7))
        .tests(2000)
        .quickcheck(law);
}

fn rect([x, y, w, h]: [i8; 4]) -> Rect {
    Rect::new(
        (x / 8).into(),
        (y / 8).into(),
        (w / 4).into(),
        (h / 4).into(),
    )
}

#[test]
fn every_colour_survives_widening_and_narrowing() {
    assert!((0..=u16::MAX).all(|color| narrow(widen(color)) == color));
    assert_eq!(widen(0xFFFF), [255; 3]);
    assert_eq!(widen(3 << 11), [24, 0, 0]);
}

#[test]
fn mixing_and_dimming_go_channel_by_channel() {
    holds(
        (|a, b, k: u8| {
            mix(a, b, k % 33) == model::mix(a, b, (k % 33).into()) && dim(a) == model::dim(a)
        }) as fn(u16, u16, u8) -> bool,
    );
    assert_eq!(mix(0xF800, 0x001F, 13), 0x900C);
}

#[test]
fn rectangles_behave_as_sets_of_pixels() {
    fn law(a: [i8; 4], b: [i8; 4], x: i8, y: i8) -> bool {
        let (a, b, pixel) = (rect(a), rect(b), Point::new((x / 8).into(), (y / 8).into()));
        let (in_a, in_b) = (a.contains(pixel), b.contains(pixel));
        a.intersection(b).contains(pixel) == (in_a && in_b)
            && (a.union(b).contains(pixel) || !(in_a || in_b))
            && a.strips(3).map(Rect::area).sum::<usize>() == a.area()
    }
    holds(law as fn(_, _, _, _) -> _);
}

#[test]
fn going_back_in_time_undoes_going_forward() {
    fn law(start: u64, ticks: u64) -> bool {
        let time = TimeOfDay::MIDNIGHT.after(start);
        time.after(ticks).before(ticks) == time
    }
    holds(law as fn(_, _) -> _);
}

#[test]
fn a_direction_is_the_nearest_of_the_eight() {
    fn law(x: i8, y: i8) -> bool {
        let step = Direction::between(Point::default(), Point::new(x.into(), y.into())).step();
        let cosine = f64::from(step.x * i32::from(x) + step.y * i32::from(y))
            / f64::from(step.x).hypot(step.y.into())
            / f64::from(x).hypot(y.into());
        (x, y) == (0, 0) || cosine >= 22.51_f64.to_radians().cos()
    }
    holds(law as fn(_, _) -> _);
}

#[test]
fn random_numbers_are_the_specifications() {
    assert_eq!(
        [random(0, 0, 0), random(u64::MAX, 3, 1 << 32)],
        [0x5B79_A132, 0xB7C7_FCDD]
    );
}

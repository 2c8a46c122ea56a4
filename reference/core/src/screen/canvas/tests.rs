//! Each tuned form, in each format, gives the pixels of the definition.

use alloc::{vec, vec::Vec};

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::egg::Picture;
use crate::screen::drawing::{Fade, Pixel};
use crate::screen::format::{Rgb565, Rgb565Be, Rgb888};
use crate::stage::art::Colors;
use crate::world::random;

const UNDER: u16 = 0xBEEF;

/// Flat stretches of up to `flat` pixels, in few enough colours that two pictures often agree.
fn indexes(seed: u64, purpose: u32, count: usize, flat: u64) -> Vec<u8> {
    let index = |at: u64| [0, 1, 2, 255][random(seed, purpose, at / flat) as usize % 4];
    (0..count as u64).map(index).collect()
}

/// The buffer starts `lead` pixels in, so on a word or not, and has `gap` pixels after each row.
fn assert_defined<F: Format, const VECTORS: bool>(
    drawing: &Drawing<'_>,
    rect: Rect,
    (lead, gap): (usize, usize),
) {
    let stride = rect.width() + gap;
    let mut painted = vec![F::pixel(UNDER); lead + rect.height() * stride - gap];
    let mut defined = painted.clone();
    let row = (rect.top + 2, 3..9, 0x1234);
    let mut canvas = Canvas::<F, VECTORS>::new(rect, &mut painted[lead..], stride);
    canvas.draw(drawing);
    canvas.fill(row.0, row.1.clone(), row.2);
    for (y, line) in (rect.top..).zip(defined[lead..].chunks_mut(stride)) {
        for (x, slot) in (rect.left..rect.right).zip(line) {
            let (point, color) = (Point::new(x, y), UNDER);
            let mut pixel = Pixel { point, color };
            pixel.draw(drawing);
            pixel.fill(row.0, row.1.clone(), row.2);
            *slot = F::pixel(pixel.color);
        }
    }
    assert!(F::bytes(&painted) == F::bytes(&defined));
}

proptest! {
    #![proptest_config(crate::testing::seeded(3000))]

    #[test]
    fn every_form_paints_what_the_definition_gives(
        (w, h, scale) in (1..60_u16, 1..7_u16, select(vec![1, 1, 2, 2, 2, 3, 4])),
        (x, y) in (-30..12, -9..5),
        (columns, rows) in (1..100, 1..14),
        buffer in (0..2_usize, 0..3_usize),
        (seed, flat) in (any::<u64>(), select(vec![1, 5, 27])),
        (ink, weight, is_dimmed) in (0..5, 0..=32_u8, any::<[bool; 2]>()),
    ) {
        let pictures = [0, 1, 2].map(|purpose| indexes(seed, purpose, usize::from(w * h), flat));
        let [own, other, night] = pictures.each_ref().map(|pixels| Picture { w, h, pixels });
        let scene = |weight| Ink::Scene { from: other.pixels, fade: Fade { is_dimmed, weight } };
        let ink = match ink {
            0 => Ink::Plain,
            1 => scene(32),
            2 => scene(weight),
            _ => Ink::darkened(weight, other, (ink == 3).then_some(night)),
        };
        let mut colors = Colors::BLACK;
        colors.load((0..256).map(|index| random(seed, 3, index) as u16));
        let drawing = Drawing::new(own, Point::new(x, y), scale, colors.of_egg(), ink);
        let rect = Rect::new(1, 0, columns, rows);
        assert_defined::<Rgb565, true>(&drawing, rect, buffer);
        assert_defined::<Rgb565, false>(&drawing, rect, buffer);
        assert_defined::<Rgb565Be, false>(&drawing, rect, buffer);
        assert_defined::<Rgb888, false>(&drawing, rect, buffer);
    }
}

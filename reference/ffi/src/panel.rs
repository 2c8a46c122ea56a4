//! What the display still lacks, strip by strip, and the pixels of a strip.

use negg::World;
use negg::screen::format::{Format, Rgb565, Rgb565Be, Rgb888};
use negg::screen::{Damage, View, damage, paint_as, view};
use negg::stage::Rect;

use crate::arguments::{output, setter};
use crate::result::{NeggResult, attempt};
use crate::world::{NeggWorld, player};

/// A rectangle of the screen.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct NeggRect {
    /// Its first column.
    pub x: u16,
    /// Its first row.
    pub y: u16,
    /// Its columns.
    pub width: u16,
    /// Its rows.
    pub height: u16,
}

pub(crate) struct Panel {
    /// What the display shows once `owed` is painted.
    view: View,
    may_be_behind: bool,
    owed: Damage,
    /// How many of the rectangles of `owed`, and how many rows of the next, have been handed out.
    rects_done: u8,
    rows_done: u16,
}

impl Panel {
    pub fn new(world: &World<'_>) -> Self {
        Self {
            view: view(world),
            may_be_behind: false,
            owed: world.stage().screen().rect().into(),
            rects_done: 0,
            rows_done: 0,
        }
    }

    pub fn expect_change(&mut self) {
        self.may_be_behind = true;
    }

    pub fn catch_up(&mut self, world: &World<'_>) {
        if core::mem::take(&mut self.may_be_behind) {
            let now = view(world);
            self.owe(damage(&self.view, &now));
            self.view = now;
        }
    }

    /// In the middle of a repaint, it starts again on one rectangle around all that is owed.
    fn owe(&mut self, more: Damage) {
        if more.is_empty() {
            return;
        }
        self.owed = match &self.owed[self.rects_done.into()..] {
            [] => more,
            left => (left.iter().chain(&*more).copied())
                .fold(Rect::default(), Rect::union)
                .into(),
        };
        (self.rects_done, self.rows_done) = (0, 0);
    }

    /// `pixels` is at least a row of the screen.
    fn take_strip(&mut self, pixels: usize) -> Option<NeggRect> {
        let rect = self.owed.get(usize::from(self.rects_done))?;
        let rows_left = rect.height() - usize::from(self.rows_done);
        let rows = rows_left.min(pixels / rect.width());
        let strip = NeggRect {
            x: rect.left as u16,
            y: rect.top as u16 + self.rows_done,
            width: rect.width() as u16,
            height: rows as u16,
        };
        self.rows_done += strip.height;
        if rows == rows_left {
            (self.rects_done, self.rows_done) = (self.rects_done + 1, 0);
        }
        Some(strip)
    }
}

/// Sets `strip` to the next rectangle that has changed since it was last handed out, of at most
/// `max_pixels` pixels, or gives `NEGG_DONE`. `max_pixels` must be at least the screen's width.
///
/// Paint and send each strip until there is none. The world may change in between, and no pixel is
/// then missed, but the repaint starts again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn negg_next_strip(
    world: *mut NeggWorld,
    max_pixels: usize,
    strip: *mut NeggRect,
) -> NeggResult {
    attempt(|| {
        // SAFETY: the contract.
        let (panel, stage) = unsafe { player(world) }?.panel();
        // SAFETY: the contract.
        let set = unsafe { setter(strip) }?;
        let width = usize::from(stage.screen().width());
        if max_pixels < width {
            return Err(NeggResult::short(width));
        }
        set(panel.take_strip(max_pixels).ok_or(NeggResult::DONE)?);
        Ok(NeggResult::OK)
    })
}

/// Makes all of the screen count as changed: after a menu has covered it, say.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn negg_invalidate(world: *mut NeggWorld) -> NeggResult {
    attempt(|| {
        // SAFETY: the contract.
        let (panel, stage) = unsafe { player(world) }?.panel();
        panel.owe(stage.screen().rect().into());
        Ok(NeggResult::OK)
    })
}

unsafe fn paint<F: Format>(
    format: F,
    world: *mut NeggWorld,
    rect: NeggRect,
    pixels: *mut F::Pixel,
    max_pixels: usize,
) -> NeggResult {
    attempt(|| {
        // SAFETY: the contract.
        let (panel, stage) = unsafe { player(world) }?.panel();
        // SAFETY: the contract; and any bits are a pixel.
        let pixels = unsafe { output(pixels, max_pixels) }?;
        let [x, y, w, h] = [rect.x, rect.y, rect.width, rect.height].map(i32::from);
        match paint_as(format, stage, &panel.view, Rect::new(x, y, w, h), pixels) {
            Ok(()) => Ok(NeggResult::OK),
            Err(negg::screen::PaintError::SmallBuffer(needed)) => Err(NeggResult::short(needed)),
            Err(_) => Err(NeggResult::misuse(c"call.rect")),
        }
    })
}

/// Paints any `rect` of the screen as it is now into `pixels`, row after row with no gap, as RGB565
/// in the processor's byte order. A buffer on a multiple of 4 bytes is quickest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn negg_paint_rgb565(
    world: *mut NeggWorld,
    rect: NeggRect,
    pixels: *mut u16,
    max_pixels: usize,
) -> NeggResult {
    // SAFETY: the contract.
    unsafe { paint(Rgb565, world, rect, pixels, max_pixels) }
}

/// As `negg_paint_rgb565`, with the high byte first in memory, as most SPI panels want it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn negg_paint_rgb565_be(
    world: *mut NeggWorld,
    rect: NeggRect,
    pixels: *mut u16,
    max_pixels: usize,
) -> NeggResult {
    // SAFETY: the contract.
    unsafe { paint(Rgb565Be, world, rect, pixels, max_pixels) }
}

/// As `negg_paint_rgb565`, with a byte each of red, green and blue: `pixels` has 3 * `max_pixels` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn negg_paint_rgb888(
    world: *mut NeggWorld,
    rect: NeggRect,
    pixels: *mut u8,
    max_pixels: usize,
) -> NeggResult {
    // SAFETY: the contract.
    unsafe { paint(Rgb888, world, rect, pixels.cast(), max_pixels) }
}

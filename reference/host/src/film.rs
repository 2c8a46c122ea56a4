//! A world's screen as a picture, and a whole run as an animated GIF.

use negg::Screen;
use negg::screen::{FrameBuffer, color};
use negg::stage::Rect;
use negg::world::TICKS_PER_SECOND;

use crate::image::Image;
use crate::play::{PlayError, Player};

/// The longest GIF: an hour.
pub const MAX_GIF_TICKS: u64 = 3600 * TICKS_PER_SECOND as u64;
const GIF_FPS: u8 = 30;
/// Browsers slow a frame of less than two hundredths of a second down to ten.
const SHORTEST_DELAY: u64 = 2;

/// The pixels of `frame`, which shows `screen`.
pub fn picture(frame: &FrameBuffer, screen: Screen) -> Image {
    Image {
        w: screen.width().into(),
        h: screen.height().into(),
        pixels: frame.pixels().iter().copied().map(Image::opaque).collect(),
    }
}

/// Plays `player` to its end, and gives a GIF of it that loops.
///
/// Colours are exact, but for a changed part of more than 256, which only a fade can have.
///
/// # Errors
/// Those of [`Player::frames`], and more than [`MAX_GIF_TICKS`].
pub fn gif(player: &mut Player<'_>) -> Result<Vec<u8>, PlayError> {
    const IN_MEMORY: &str = "writing to memory cannot fail";
    if player.remaining() > MAX_GIF_TICKS {
        return Err(PlayError::TooLong(MAX_GIF_TICKS, "made into a GIF"));
    }
    let (screen, start) = (player.world().stage().screen(), player.world().tick());
    let mut encoder =
        gif::Encoder::new(Vec::new(), screen.width(), screen.height(), &[]).expect(IN_MEMORY);
    encoder.set_repeat(gif::Repeat::Infinite).expect(IN_MEMORY);

    // A frame's delay is known only when the next change comes, so one frame is held back.
    let mut buffer = FrameBuffer::new(player.world());
    let (mut held, mut written) = (patch(&buffer, screen, screen.rect()), 0);
    let mut write_until = |frame: &mut gif::Frame<'_>, tick: u64| {
        let mut delay = ((tick - start) * 100 / u64::from(TICKS_PER_SECOND))
            .saturating_sub(written)
            .max(SHORTEST_DELAY);
        written += delay;
        while delay > 0 {
            frame.delay = delay.try_into().unwrap_or(u16::MAX);
            delay -= u64::from(frame.delay);
            encoder.write_frame(frame).expect(IN_MEMORY);
        }
    };
    player.frames(GIF_FPS, |world| {
        if let Some(changed) = buffer.update(world).iter().copied().reduce(Rect::union) {
            write_until(&mut held, world.tick());
            held = patch(&buffer, screen, changed);
        }
    })?;
    write_until(&mut held, player.world().tick());
    Ok(encoder.into_inner().expect(IN_MEMORY))
}

/// Whether `file` starts as those of [`gif()`] do: no colours of its own, a loop, and a frame that stays.
pub fn is_own_gif(file: &[u8]) -> bool {
    const AFTER_SIZE: &[u8] =
        b"\x80\0\0\0\0\0\0\0\0!\xFF\x0BNETSCAPE2.0\x03\x01\0\0\0!\xF9\x04\x04";
    file.starts_with(b"GIF89a") && file.get(10..).is_some_and(|it| it.starts_with(AFTER_SIZE))
}

/// A frame that paints `rect` over the frames before it.
fn patch(buffer: &FrameBuffer, screen: Screen, rect: Rect) -> gif::Frame<'static> {
    let rows = buffer
        .pixels()
        .chunks(screen.width().into())
        .skip(rect.top as usize)
        .take(rect.height());
    let rgb: Vec<_> = rows
        .flat_map(|row| &row[rect.left as usize..rect.right as usize])
        .map(|&pixel| color::widen(pixel))
        .collect();
    let frame = gif::Frame::from_rgb_speed(
        rect.width() as u16,
        rect.height() as u16,
        rgb.as_flattened(),
        10,
    );
    gif::Frame {
        left: rect.left as u16,
        top: rect.top as u16,
        dispose: gif::DisposalMethod::Keep,
        ..frame
    }
}

//! The screen as a PNG, encoded again only when a pixel may have changed.

use axum::body::Bytes;
use negg::screen::FrameBuffer;
use negg::world::World;

use crate::film::picture;

#[derive(Default)]
pub struct ScreenshotCache(Option<Screenshot>);

struct Screenshot {
    pet: usize,
    frame: FrameBuffer,
    /// None until the frame as it stands has been encoded.
    png: Option<Bytes>,
}

impl ScreenshotCache {
    pub fn png(&mut self, pet: usize, world: &World<'_>) -> Bytes {
        self.0.take_if(|shot| shot.pet != pet);
        let shot = self.0.get_or_insert_with(|| Screenshot {
            pet,
            frame: FrameBuffer::new(world),
            png: None,
        });
        if !shot.frame.update(world).is_empty() {
            shot.png = None;
        }
        let encode = || picture(&shot.frame, world.stage().screen()).to_png().into();
        shot.png.get_or_insert_with(encode).clone()
    }
}

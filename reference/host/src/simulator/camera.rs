//! The screen as a PNG, encoded again only when a pixel may have changed.

use axum::body::Bytes;
use negg::screen::FrameBuffer;
use negg::world::World;

use crate::film::picture;

#[derive(Default)]
pub struct Camera(Option<Shot>);

struct Shot {
    pet: usize,
    frame: FrameBuffer,
    png: Bytes,
}

impl Camera {
    pub fn png(&mut self, pet: usize, world: &World<'_>) -> Bytes {
        let encode =
            |frame: &FrameBuffer| Bytes::from(picture(frame, world.stage().screen()).to_png());
        match &mut self.0 {
            Some(shot) if shot.pet == pet => {
                if !shot.frame.update(world).is_empty() {
                    shot.png = encode(&shot.frame);
                }
                shot.png.clone()
            }
            other => {
                let frame = FrameBuffer::new(world);
                other
                    .insert(Shot {
                        pet,
                        png: encode(&frame),
                        frame,
                    })
                    .png
                    .clone()
            }
        }
    }
}

//! Plays an egg on an `embedded-graphics` display through one small strip, as firmware would.
//!
//! `cargo run -p negg --features embedded-graphics --example embedded_display -- pets/goose.egg`

use std::convert::Infallible;
use std::error::Error;

use embedded_graphics_core::pixelcolor::Rgb565;
use embedded_graphics_core::prelude::{DrawTarget, IntoStorage, OriginDimensions, Pixel, Size};
use negg::screen::{FrameBuffer, damage, embedded, view};
use negg::{Egg, Screen, Stage, World};

/// Stands in for a driver such as `mipidsi`'s.
struct Panel {
    memory: Vec<u16>,
    pixels_sent: usize,
}

impl OriginDimensions for Panel {
    fn size(&self) -> Size {
        Size::new(280, 240)
    }
}

impl DrawTarget for Panel {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(at, color) in pixels {
            self.memory[(at.y * 280 + at.x) as usize] = color.into_storage();
            self.pixels_sent += 1;
        }
        Ok(())
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let bytes = std::fs::read(std::env::args_os().nth(1).ok_or("name an egg file")?)?;
    let egg = Egg::parse(&bytes)?;
    let screen = Screen::default();
    let mut world = World::new(Stage::new(&egg, screen), 7);
    let mut panel = Panel {
        memory: vec![0; screen.rect().area()],
        pixels_sent: 0,
    };
    let mut strip = [0; 1024];

    let mut shown = view(&world);
    embedded::draw(world.stage(), &shown, screen.rect(), &mut strip, &mut panel)?;
    for _ in 0..300 {
        world.advance(2);
        let now = view(&world);
        for &rect in damage(&shown, &now).iter() {
            embedded::draw(world.stage(), &now, rect, &mut strip, &mut panel)?;
        }
        shown = now;
    }
    assert_eq!(panel.memory, FrameBuffer::new(&world).pixels());
    println!("ten seconds took {} pixels", panel.pixels_sent);
    Ok(())
}

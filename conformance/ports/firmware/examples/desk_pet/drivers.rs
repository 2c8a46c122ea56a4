//! Stand-ins for an SPI panel with DMA and for a page of flash, which print what they are left with.

use core::{mem, slice};

use negg::screen::format::{Format, Rgb565Be};
use negg::stage::Rect;
use negg_firmware::board::{BULK, SPARE};
use semihosting::println;
use static_cell::ConstStaticCell;

use crate::Strip;

pub const WIDTH: u16 = 280;
pub const HEIGHT: u16 = 240;
const ERASED: u8 = 0xFF;

/// A panel with its own memory. It owns a strip for as long as that is being sent.
pub struct Panel {
    memory: &'static mut [u16],
    sending: (Rect, &'static mut Strip),
}

impl Panel {
    /// It panics when called twice.
    pub fn take(strip: &'static mut Strip) -> Self {
        static ONCE: ConstStaticCell<()> = ConstStaticCell::new(());
        ONCE.take();
        let pixels = usize::from(WIDTH) * usize::from(HEIGHT);
        Self {
            // SAFETY: the spare RAM holds as many, and only this panel uses it.
            memory: unsafe { slice::from_raw_parts_mut(SPARE.start as *mut u16, pixels) },
            sending: (Rect::default(), strip),
        }
    }

    /// Waits for the last transfer, starts one of `strip` to `window`, and gives the last strip back.
    pub fn send(&mut self, window: Rect, strip: &'static mut Strip) -> &'static mut Strip {
        self.wait();
        mem::replace(&mut self.sending, (window, strip)).1
    }

    /// The bytes arrive as late as they could, and the panel takes the first of two as the high one.
    fn wait(&mut self) {
        let (window, strip) = &self.sending;
        let mut bus = Rgb565Be::bytes(&strip.0).as_chunks().0.iter();
        for y in window.top..window.bottom {
            let row = &mut self.memory[(y * i32::from(WIDTH) + window.left) as usize..];
            for (pixel, &bytes) in row[..window.width()].iter_mut().zip(&mut bus) {
                *pixel = u16::from_be_bytes(bytes);
            }
        }
    }

    pub fn switch_off(mut self) {
        self.wait();
        static ZLIB: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
        let mut digest = ZLIB.digest();
        (self.memory.iter()).for_each(|pixel| digest.update(&pixel.to_le_bytes()));
        println!("panel: {:08x}", digest.finalize());
    }
}

/// A page that is read in place and written by the word. `emulate IMAGE FILE` fills it from a file.
pub struct Page(*mut [u8; Self::BYTES]);

impl Page {
    pub const BYTES: usize = 1024;

    /// It panics when called twice.
    pub fn take() -> Self {
        static ONCE: ConstStaticCell<()> = ConstStaticCell::new(());
        ONCE.take();
        Self(BULK.start as _)
    }

    /// What was written. UTF-8 never has the byte of erased flash, so a save needs no length.
    pub fn contents(&self) -> &[u8] {
        // SAFETY: only this page uses that memory.
        let page = unsafe { &*self.0 };
        page.split(|&byte| byte == ERASED).next().unwrap_or(page)
    }

    pub fn write(&mut self, bytes: &[u8]) {
        let mut bytes = bytes.iter().copied();
        for index in 0..Self::BYTES / 4 {
            let word = [(); 4].map(|()| bytes.next().unwrap_or(ERASED));
            // SAFETY: the word is in the page, which nothing borrows now.
            unsafe { (self.0.cast::<u32>().add(index)).write_volatile(u32::from_ne_bytes(word)) };
        }
        println!("page: {}", str::from_utf8(self.contents()).unwrap_or("?"));
    }
}

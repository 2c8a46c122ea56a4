//! Pictures in 8-bit RGBA, to and from PNG.

use std::io::{BufRead, Cursor, Seek};

use negg::screen::color::{narrow, widen};
use png::{BitDepth, ColorType, Compression, Transformations};

/// Red, green, blue and alpha.
pub type Rgba = [u8; 4];

/// The most pixels that [`Image::from_png`] takes from one file.
pub const MAX_PIXELS: usize = 1 << 26;

/// A picture, row by row from the top left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    /// Its width.
    pub w: usize,
    /// Its height.
    pub h: usize,
    /// `w × h` pixels.
    pub pixels: Vec<Rgba>,
}

/// Why a PNG was not read.
#[derive(Debug, thiserror::Error)]
pub enum PngError {
    /// It is damaged, or another kind of file.
    #[error("not a readable PNG ({0}); export it as PNG again")]
    Damaged(#[from] png::DecodingError),
    /// Its width and height make more than [`MAX_PIXELS`].
    #[error("{0}×{1} is over the limit of {MAX_PIXELS} pixels; use fewer or smaller frames")]
    TooLarge(usize, usize),
}

impl Image {
    /// A picture of one colour.
    pub fn filled(w: usize, h: usize, color: Rgba) -> Self {
        Self {
            w,
            h,
            pixels: vec![color; w * h],
        }
    }

    /// The opaque pixel for an RGB565 colour.
    pub fn opaque(color: u16) -> Rgba {
        let [red, green, blue] = widen(color);
        [red, green, blue, 255]
    }

    /// Reads any kind of PNG. Of a 16-bit sample, the high byte is kept.
    ///
    /// # Errors
    ///
    /// See [`PngError`].
    pub fn from_png(file: impl BufRead + Seek) -> Result<Self, PngError> {
        let mut decoder = png::Decoder::new(file);
        decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
        let mut reader = decoder.read_info()?;
        let (w, h) = (reader.info().width as usize, reader.info().height as usize);
        let size = reader.output_buffer_size();
        let size = size.filter(|_| w.saturating_mul(h) <= MAX_PIXELS);
        let mut samples = vec![0; size.ok_or(PngError::TooLarge(w, h))?];
        // The first frame of an animated PNG may be smaller than the picture, and so fall short.
        let frame = reader.next_frame(&mut samples)?;
        samples.truncate(frame.buffer_size());
        let pixels = if frame.color_type == ColorType::GrayscaleAlpha {
            let pairs = samples.as_chunks().0.iter();
            pairs
                .map(|&[grey, alpha]| [grey, grey, grey, alpha])
                .collect()
        } else {
            samples.as_chunks().0.to_vec()
        };
        Ok(Self {
            w: frame.width as usize,
            h: frame.height as usize,
            pixels,
        })
    }

    /// The picture as an 8-bit RGBA PNG.
    ///
    /// # Panics
    ///
    /// If a side is 0, or there are not `w × h` pixels.
    pub fn to_png(&self) -> Vec<u8> {
        let samples = self.pixels.as_flattened();
        self.encode(samples, ColorType::Rgba, Compression::Fast)
    }

    fn encode(&self, samples: &[u8], color: ColorType, compression: Compression) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.w as u32, self.h as u32);
        encoder.set_color(color);
        encoder.set_depth(BitDepth::Eight);
        encoder.set_compression(compression);
        let written = encoder.write_header().and_then(|mut writer| {
            writer.write_image_data(samples)?;
            writer.finish()
        });
        written.expect("an image has w × h pixels, and at least one");
        file
    }
}

/// Whether `file` is a screen or a contact sheet as negg writes it, byte for byte.
///
/// An editor encodes the same pixels in another way. A sprite sheet is told by its clear pixels.
pub fn is_own_png(file: &[u8]) -> bool {
    let Ok(image) = Image::from_png(Cursor::new(file)) else {
        return false;
    };
    // The runner's pictures of a wrong screen have no alpha.
    let as_the_runner_writes = || {
        let rgb = image.pixels.iter().map(|&[r, g, b, _]| [r, g, b]);
        let rgb: Vec<_> = rgb.collect();
        rgb.iter().all(|&color| widen(narrow(color)) == color)
            && file == image.encode(rgb.as_flattened(), ColorType::Rgb, Compression::default())
    };
    image.pixels.iter().all(|[.., alpha]| *alpha == 255)
        && (file == image.to_png() || as_the_runner_writes())
}

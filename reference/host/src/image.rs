//! Pictures in 8-bit RGBA, to and from PNG.

use std::io::{BufRead, Cursor, Seek};

use negg::screen::color::{narrow, widen};
use png::{BitDepth, ColorType, Compression, DecodeOptions, Transformations};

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
    /// Its pixels and its palette do not agree.
    #[error("a damaged PNG: {0}; export it as PNG again")]
    Palette(String),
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
    pub fn from_png(mut file: impl BufRead + Seek) -> Result<Self, PngError> {
        check_palette(&mut file)?;
        file.rewind().map_err(png::DecodingError::from)?;
        let mut reader = open(file, Transformations::ALPHA | Transformations::STRIP_16)?;
        let (w, h) = reader.info().size();
        let mut pixels = vec![[0; 4]; w as usize * h as usize];
        let samples = pixels.as_flattened_mut();
        // The first frame of an animated PNG may be smaller than the picture, and so fall short.
        let frame = reader.next_frame(samples)?;
        reader.finish()?;
        let (w, h) = (frame.width as usize, frame.height as usize);
        if frame.color_type == ColorType::GrayscaleAlpha {
            for at in (0..w * h).rev() {
                let (grey, alpha) = (samples[2 * at], samples[2 * at + 1]);
                samples[4 * at..][..4].copy_from_slice(&[grey, grey, grey, alpha]);
            }
        }
        pixels.truncate(w * h);
        Ok(Self { w, h, pixels })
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

/// What the start of a PNG says, before any pixel is decoded.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PngHeader {
    pub w: usize,
    pub h: usize,
    pub is_animated: bool,
}

impl PngHeader {
    pub(crate) fn read(file: &[u8]) -> Result<Self, PngError> {
        let reader = open(Cursor::new(file), Transformations::IDENTITY)?;
        let info = reader.info();
        Ok(Self {
            w: info.width as usize,
            h: info.height as usize,
            is_animated: info.animation_control.is_some_and(|it| it.num_frames > 1),
        })
    }
}

/// Reads up to the pixels, with every checksum counting: by default a damaged `tRNS` is passed over.
fn open<R: BufRead + Seek>(file: R, to: Transformations) -> Result<png::Reader<R>, PngError> {
    let mut options = DecodeOptions::default();
    options.set_ignore_adler32(false);
    options.set_skip_ancillary_crc_failures(false);
    let mut decoder = png::Decoder::new_with_options(file, options);
    decoder.set_transformations(to);
    let reader = decoder.read_info()?;
    let (w, h) = (reader.info().width as usize, reader.info().height as usize);
    if w.saturating_mul(h) > MAX_PIXELS {
        return Err(PngError::TooLarge(w, h));
    }
    Ok(reader)
}

/// The decoder would draw an index past the palette black, and drop alphas that outnumber the colours.
fn check_palette(file: impl BufRead + Seek) -> Result<(), PngError> {
    let mut reader = open(file, Transformations::IDENTITY)?;
    let info = reader.info();
    let (Some(palette), ColorType::Indexed) = (&info.palette, info.color_type) else {
        return Ok(());
    };
    let (colors, depth) = (palette.len() / 3, info.bit_depth as usize);
    if palette.len() % 3 != 0 || info.trns.as_ref().is_some_and(|it| it.len() > colors) {
        return Err(PngError::Palette("its palette is cut short".into()));
    }
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut samples)?;
    for (y, line) in samples[..frame.buffer_size()]
        .chunks(frame.line_size)
        .enumerate()
    {
        for x in 0..frame.width as usize {
            let bit = x * depth;
            let index = usize::from(line[bit / 8] << (bit % 8) >> (8 - depth));
            if index >= colors {
                return Err(PngError::Palette(format!(
                    "the pixel at ({x}, {y}) has index {index}, but the palette has {colors} colours"
                )));
            }
        }
    }
    Ok(())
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

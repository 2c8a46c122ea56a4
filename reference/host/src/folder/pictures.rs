//! Loading a folder's pictures as palette indexes.

use std::io::Cursor;
use std::path::{Path, PathBuf};

use super::palette::{Alpha, Palette};
use super::source::Source;
use super::{Error, Fault, warnings};
use crate::image::{Image, PngError, PngHeader};

const MAX_PNG_BYTES: u64 = 64 << 20;

/// The state that one folder's pictures share.
pub(super) struct Pictures {
    pub source: Source,
    pub palette: Palette,
    pub warnings: Vec<String>,
}

/// One picture file, as palette indexes.
pub(super) struct Indexed {
    pub file: PathBuf,
    pub w: usize,
    pub h: usize,
    pub pixels: Vec<u8>,
}

impl Pictures {
    /// Loads the file called `name`; `fix` says what to do if there is none.
    ///
    /// `check_size` gets its width and height before any pixel is decoded.
    pub(super) fn load(
        &mut self,
        name: &str,
        alpha: Alpha,
        fix: &str,
        check_size: impl FnOnce(usize, usize) -> Result<(), String>,
    ) -> Result<Indexed, Error> {
        let file = self.source.require(name, fix)?;
        let bytes = self.source.read(&file, MAX_PNG_BYTES, Fault::Size)?;
        let refuse = |error| match error {
            PngError::TooLarge(..) => Fault::Size.at(&file, error),
            _ => Fault::Png.at(&file, error),
        };
        let PngHeader { w, h, is_animated } = PngHeader::read(&bytes).map_err(refuse)?;
        check_size(w, h).map_err(|message| Fault::Size.at(&file, message))?;
        let image = Image::from_png(Cursor::new(&bytes)).map_err(refuse)?;
        if (image.w, image.h) != (w, h) {
            let message = "its first frame does not fill it; export it as a still PNG";
            return Err(Fault::Png.at(&file, message));
        }
        let pixels = self
            .palette
            .index(&image, alpha)
            .map_err(|message| Fault::Colors.at(&file, message))?;
        if let Some(target) = self.source.outside_target(&file) {
            let message = format!(
                "links out of the folder, so the egg takes in {}",
                target.display()
            );
            self.warn(&file, &message);
        }
        if is_animated {
            self.warn(
                &file,
                "an animated PNG, of which only the first picture is packed",
            );
        }
        for warning in warnings::about_picture(&image, &pixels, alpha) {
            self.warn(&file, &warning);
        }
        Ok(Indexed { file, w, h, pixels })
    }

    pub(super) fn warn(&mut self, file: &Path, message: &str) {
        self.warnings.push(format!("{}: {message}", file.display()));
    }
}

//! Loading a folder's pictures as palette indexes.

use std::path::{Path, PathBuf};

use super::palette::{self, Alpha, Palette};
use super::{Error, Fault, files};

/// The state that one folder's pictures share.
pub(super) struct Pictures<'a> {
    pub folder: &'a Path,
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

impl Pictures<'_> {
    /// Loads the file called `name`; `fix` says what to do if there is none.
    pub(super) fn load(&mut self, name: &str, alpha: Alpha, fix: &str) -> Result<Indexed, Error> {
        let file = files::require(self.folder, name, fix)?;
        let image = files::read_png(&file)?;
        let pixels = self
            .palette
            .index(&image, alpha)
            .map_err(|message| Fault::Colors.at(&file, message))?;
        let rounded = palette::count_rounded(&image);
        if rounded > 0 {
            let rule = match alpha {
                Alpha::Cutout => "alpha below 128 became transparent, the rest opaque",
                Alpha::Ignored => "a background is opaque",
            };
            self.warn(
                &file,
                &format!("rounded {rounded} semi-transparent pixels: {rule}"),
            );
        }
        Ok(Indexed {
            file,
            w: image.w,
            h: image.h,
            pixels,
        })
    }

    pub(super) fn warn(&mut self, file: &Path, message: &str) {
        self.warnings.push(format!("{}: {message}", file.display()));
    }
}

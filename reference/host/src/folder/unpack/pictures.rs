//! The sheets and the scene's pictures, as PNG files.

use negg::egg::draft::{Anim, Picture, Scene};

use crate::folder::anim_data::Entry;
use crate::folder::palette::{Alpha, Palette};
use crate::folder::pet_json;
use crate::image::{self, Image};

/// Gathers pictures, which must come in the order that packing reads them.
pub(super) struct Pictures<'a> {
    palette: &'a [u16],
    /// What packing would number by itself, for as long as that gives the egg's indexes.
    repacked: Option<Palette>,
    /// By name.
    pub files: Vec<(String, Vec<u8>)>,
}

impl<'a> Pictures<'a> {
    pub(super) fn new(palette: &'a [u16]) -> Self {
        Self {
            palette,
            repacked: Some(Palette::new(&[])),
            files: Vec::new(),
        }
    }

    /// Whether these pictures alone pack to the egg's palette and indexes.
    pub(super) fn imply_palette(&self) -> bool {
        self.repacked
            .as_ref()
            .is_some_and(|own| own.colors() == self.palette)
    }

    pub(super) fn sheet(&mut self, entry: &Entry, anim: &Anim) -> Result<(), image::PngError> {
        let (w, h, count) = (
            usize::from(anim.w),
            usize::from(anim.h),
            anim.durations.len(),
        );
        let (across, down) = (w * count, h * usize::from(anim.rows));
        if across * down > image::MAX_PIXELS {
            return Err(image::PngError::TooLarge(across, down));
        }
        let mut indexes = vec![0; across * down];
        for (number, frame) in anim.frames.iter().enumerate() {
            let corner = number / count * h * across + number % count * w;
            for (y, line) in frame.uncrop(anim.w, anim.h).chunks(w).enumerate() {
                indexes[corner + y * across..][..w].copy_from_slice(line);
            }
        }
        self.png(entry.sheet_file(), across, &indexes, Alpha::Cutout);
        Ok(())
    }

    pub(super) fn scene(&mut self, scene: &Scene) -> pet_json::Scene {
        let mut background = |stem, picture| self.picture(stem, picture, Alpha::Ignored);
        pet_json::Scene {
            background: Some(background("day", &scene.day)),
            day: None,
            morning: scene.morning.as_ref().map(|it| background("morning", it)),
            afternoon: scene
                .afternoon
                .as_ref()
                .map(|it| background("afternoon", it)),
            evening: scene.evening.as_ref().map(|it| background("evening", it)),
            night: scene.night.as_ref().map(|it| background("night", it)),
            scale: Some(scene.scale),
            floor: (!scene.floor.is_empty()).then(|| scene.floor.clone()),
            home: scene.home,
            keep: scene.keep,
            target: scene.target,
            workspot: scene.workspot.as_ref().map(|desk| pet_json::Workspot {
                at: [desk.x, desk.y],
                on: self.cutout("workspot-on", &desk.on),
                off: desk.off.as_ref().map(|it| self.cutout("workspot-off", it)),
                night: desk
                    .night
                    .as_ref()
                    .map(|it| self.cutout("workspot-night", it)),
            }),
            swish: scene.swish.as_ref().map(|swish| pet_json::Swish {
                at: [swish.x, swish.y],
                day: self.cutout("swish-day", &swish.day),
                night: swish
                    .night
                    .as_ref()
                    .map(|it| self.cutout("swish-night", it)),
            }),
        }
    }

    fn cutout(&mut self, stem: &str, picture: &Picture) -> String {
        self.picture(stem, picture, Alpha::Cutout)
    }

    fn picture(&mut self, stem: &str, picture: &Picture, alpha: Alpha) -> String {
        let name = format!("{stem}.png");
        self.png(name.clone(), picture.w.into(), &picture.pixels, alpha);
        name
    }

    /// Index 0 keeps its colour under alpha 0, since in a background that colour shows.
    fn png(&mut self, name: String, w: usize, indexes: &[u8], alpha: Alpha) {
        let mut colors: Vec<_> = self.palette.iter().copied().map(Image::opaque).collect();
        colors[0][3] = 0;
        let pixels = indexes
            .iter()
            .map(|&index| colors[usize::from(index)])
            .collect();
        let image = Image {
            w,
            h: indexes.len() / w,
            pixels,
        };
        self.repacked
            .take_if(|own| own.index(&image, alpha).ok().as_deref() != Some(indexes));
        self.files.push((name, image.to_png()));
    }
}

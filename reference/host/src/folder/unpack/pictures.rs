//! The sheets and the scene's pictures, as PNG files.

use negg::egg::draft::{Ambient, Anim, Extra, Frame, Picture, Scene};
use negg::egg::fields;
use negg::screen::color::widen;
use serde_json::{Number, Value};

use crate::folder::anim_data::Entry;
use crate::folder::palette::{Alpha, Palette};
use crate::folder::{Error, Fault, pet_json};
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

    pub(super) fn sheet(&mut self, entry: &Entry, anim: &Anim) -> Result<(), Error> {
        let count = anim.durations.len();
        let (across, down) = (
            usize::from(anim.w) * count,
            usize::from(anim.h) * usize::from(anim.rows),
        );
        if across * down > image::MAX_PIXELS {
            let message = format!(
                "would be {across}×{down}, and a sheet has at most {} pixels; the egg plays, but does not unpack",
                image::MAX_PIXELS
            );
            return Err(Fault::Size.at(entry.sheet_file().as_ref(), message));
        }
        self.frames(entry.sheet_file(), [anim.w, anim.h], count, &anim.frames);
        Ok(())
    }

    /// A sheet with `count` of `frames` in each row.
    fn frames(&mut self, name: String, size: [u16; 2], count: usize, frames: &[Frame]) {
        let [w, h] = size.map(usize::from);
        let across = w * count;
        let mut indexes = vec![0; w * h * frames.len()];
        for (number, frame) in frames.iter().enumerate() {
            let corner = number / count * h * across + number % count * w;
            for (y, line) in frame.uncrop(size[0], size[1]).chunks(w).enumerate() {
                indexes[corner + y * across..][..w].copy_from_slice(line);
            }
        }
        self.png(name, across, &indexes, Alpha::Cutout);
    }

    fn ambient(&mut self, number: usize, part: &Ambient) -> pet_json::Ambient {
        let field = |key| part.fields.get(key).unwrap_or(&Value::Null);
        let text = |key| field(key).as_str().map(String::from);
        let index = field("fill").as_f64().unwrap_or(0.0) as usize;
        let fill = self
            .palette
            .get(index)
            .filter(|_| index != 0)
            .copied()
            .map(widen);
        if let Some(fill) = fill {
            self.repacked
                .take_if(|own| own.index_of(fill).map(usize::from) != Some(index));
        }
        // A clear frame is filled and an empty one is not (EXT-18), but their pictures are alike.
        let visibly = |frame: &Frame| {
            let [.., w, h] = frame.bounds();
            let is_clear = w * h > 0 && frame.uncrop(part.w, part.h).iter().all(|&it| it == 0);
            match fill {
                Some(_) if is_clear => Frame::crop(1, &[index as u8]),
                _ => frame.clone(),
            }
        };
        let mut names = fields::keys(&fields::BACKGROUNDS)
            .map(|key| Some(format!("ambient-{number}-{key}.png")));
        for (name, frames) in names.iter_mut().zip(&part.strips) {
            name.take_if(|_| frames.is_empty());
            if let Some(name) = name {
                let frames: Vec<_> = frames.iter().map(visibly).collect();
                self.frames(name.clone(), [part.w, part.h], frames.len(), &frames);
            }
        }
        let [day, morning, afternoon, evening, night] = names;
        pet_json::Ambient {
            at: ["x", "y"].map(|key| field(key).as_number().cloned().unwrap_or(0.into())),
            frames: Some(part.frames() as u16),
            durations: part.durations().collect(),
            day,
            morning,
            afternoon,
            evening,
            night,
            name: text("name"),
            cue: text("cue"),
            during: text("during"),
            fill,
        }
    }

    pub(super) fn scene(&mut self, scene: &Scene, newer: Extra) -> pet_json::Scene {
        let numbers = |place: &[i16]| place.iter().copied().map(Number::from).collect();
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
            floor: (!scene.floor.is_empty())
                .then(|| scene.floor.iter().map(|it| it.map(Number::from)).collect()),
            home: scene.home.map(|it| numbers(&it)),
            keep: scene.keep.map(|it| numbers(&it)),
            target: scene.target.map(|it| numbers(&it)),
            workspot: scene.workspot.as_ref().map(|desk| pet_json::Workspot {
                at: Some([desk.x, desk.y].map(Number::from)),
                on: Some(self.cutout("workspot-on", &desk.on)),
                off: desk.off.as_ref().map(|it| self.cutout("workspot-off", it)),
                night: desk
                    .night
                    .as_ref()
                    .map(|it| self.cutout("workspot-night", it)),
            }),
            swish: scene.swish.as_ref().map(|swish| pet_json::Swish {
                at: Some([swish.x, swish.y].map(Number::from)),
                day: Some(self.cutout("swish-day", &swish.day)),
                night: swish
                    .night
                    .as_ref()
                    .map(|it| self.cutout("swish-night", it)),
            }),
            ambient: (!scene.ambient.is_empty()).then(|| {
                let parts = scene.ambient.iter().enumerate();
                parts
                    .map(|(number, part)| self.ambient(number, part))
                    .collect()
            }),
            apart: (!scene.apart.is_empty()).then(|| scene.apart.clone()),
            newer,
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

//! The scene of `pet.json`, with its pictures loaded.

use std::path::Path;

use negg::egg::draft::{Picture, Scene, Swish, Workspot};
use negg::egg::{fields, limits};
use serde_json::Number;

use super::palette::Alpha;
use super::pictures::Pictures;
use super::{Error, Fault, ambient, pet_json};
use crate::newer;

/// Loads the scene that `file` describes. Without a background there is none, as on NestBox.
pub(super) fn load(
    scene: pet_json::Scene,
    file: &Path,
    pictures: &mut Pictures,
) -> Result<Option<Scene>, Error> {
    let mut loader = Loader { file, pictures };
    let day = match (scene.background, scene.day) {
        (Some(day), None) | (None, Some(day)) => day,
        (None, None) => return Ok(loader.leave_out("scene", "background")),
        _ => {
            return Err(loader.refuse(
                "a scene has one daytime picture; name it in either \"background\" or \"day\"",
            ));
        }
    };
    let others = [scene.morning, scene.afternoon, scene.evening, scene.night];
    let (day, [morning, afternoon, evening, night]) = load_set(
        &day,
        others,
        Alpha::Ignored,
        limits::SCENE_SIDE,
        loader.pictures,
    )?;
    let apart = scene.apart.unwrap_or_default();
    let is_unknown = |key: &&String| fields::find(&fields::BACKGROUNDS, key).is_none();
    if let Some(key) = apart.iter().flatten().find(is_unknown) {
        return Err(loader.refuse(format!(
            "scene.apart: {key:?} is not one of {:?}",
            fields::keys(&fields::BACKGROUNDS)
        )));
    }
    let scene = Scene {
        scale: scene.scale.unwrap_or(1),
        day,
        morning,
        afternoon,
        evening,
        night,
        floor: loader.floor(scene.floor.unwrap_or_default()),
        home: loader.place("home", scene.home)?,
        keep: loader.place("keep", scene.keep)?,
        target: loader.place("target", scene.target)?,
        workspot: scene.workspot.map_or(Ok(None), |it| loader.workspot(it))?,
        swish: scene.swish.map_or(Ok(None), |it| loader.swish(it))?,
        ambient: ambient::load(scene.ambient.unwrap_or_default(), file, loader.pictures)?,
        apart,
    };
    (newer::hidden_strips(&scene).iter()).for_each(|it| pictures.warn(file, it));
    Ok(Some(scene))
}

struct Loader<'a> {
    file: &'a Path,
    pictures: &'a mut Pictures,
}

impl Loader<'_> {
    fn refuse(&self, message: impl std::fmt::Display) -> Error {
        Fault::PetJson.at(self.file, message)
    }

    fn warn(&mut self, message: String) {
        self.pictures.warn(self.file, &message);
    }

    fn leave_out<T>(&mut self, path: &str, key: &str) -> Option<T> {
        self.warn(format!(
            "left out {path}, which names no picture in {key:?}"
        ));
        None
    }

    /// As NestBox reads them: truncated, and clamped.
    fn coordinates(&mut self, key: &str, given: &[Number]) -> Vec<i16> {
        let given = given.iter().filter_map(Number::as_f64);
        let most = limits::POSITION;
        if given.clone().any(|it| it.trunc().abs() > most.into()) {
            self.warn(format!(
                "scene.{key} goes past ±{most}, and is moved in to that"
            ));
        }
        given.map(newer::coordinate).collect()
    }

    /// `[]` is no place.
    fn place<const N: usize>(
        &mut self,
        key: &str,
        given: Option<Vec<Number>>,
    ) -> Result<Option<[i16; N]>, Error> {
        let Some(given) = given.filter(|it| !it.is_empty()) else {
            return Ok(None);
        };
        let place = self.coordinates(key, &given).try_into().map(Some);
        place.map_err(|_| {
            self.refuse(format!(
                "scene.{key}: has {} numbers; give it {N}",
                given.len()
            ))
        })
    }

    fn corner(&mut self, part: &str, at: Option<[Number; 2]>) -> Result<[i16; 2], Error> {
        let at = self.place(&format!("{part}.at"), at.map(Vec::from))?;
        at.ok_or_else(|| self.refuse(format!("scene.{part}: give its top left corner in \"at\"")))
    }

    fn floor(&mut self, mut points: Vec<[Number; 2]>) -> Vec<[i16; 2]> {
        let (count, most) = (points.len(), limits::FLOOR_POINTS);
        if matches!(count, 1 | 2) {
            self.warn("scene.floor has no area; give it 3 points or more".into());
        } else if count > most {
            self.warn(format!(
                "scene.floor has {count} points, of which the first {most} are packed"
            ));
            points.truncate(most);
        }
        self.coordinates("floor", points.as_flattened())
            .as_chunks()
            .0
            .into()
    }

    fn workspot(&mut self, desk: pet_json::Workspot) -> Result<Option<Workspot>, Error> {
        let Some(on) = desk.on else {
            if desk.off.or(desk.night).is_some() {
                return Err(self.refuse("scene.workspot: name the desk's picture in \"on\""));
            }
            return Ok(self.leave_out("scene.workspot", "on"));
        };
        let [x, y] = self.corner("workspot", desk.at)?;
        let others = [desk.off, desk.night];
        let (on, [off, night]) = load_set(
            &on,
            others,
            Alpha::Cutout,
            limits::SCENE_SIDE,
            self.pictures,
        )?;
        Ok(Some(Workspot {
            x,
            y,
            on,
            off,
            night,
        }))
    }

    fn swish(&mut self, swish: pet_json::Swish) -> Result<Option<Swish>, Error> {
        let Some(day) = swish.day else {
            return Ok(self.leave_out("scene.swish", "day"));
        };
        let [x, y] = self.corner("swish", swish.at)?;
        let (day, [night]) = load_set(
            &day,
            [swish.night],
            Alpha::Cutout,
            limits::SWISH_SIDE,
            self.pictures,
        )?;
        Ok(Some(Swish { x, y, day, night }))
    }
}

/// A picture and its optional variants, all of one size.
fn load_set<const N: usize>(
    first: &str,
    others: [Option<String>; N],
    alpha: Alpha,
    max_side: u16,
    pictures: &mut Pictures,
) -> Result<(Picture, [Option<Picture>; N]), Error> {
    let mut size = None;
    let mut load = |name: &str| {
        let picture = pictures.load(name, alpha, pet_json::MISNAMED, |w, h| {
            let (first_w, first_h) = *size.get_or_insert((w, h));
            if w.max(h) > max_side.into() {
                Err(format!("is {w}×{h}; make it at most {max_side}×{max_side}"))
            } else if (w, h) != (first_w, first_h) {
                Err(format!(
                    "is {w}×{h}; make it {first_w}×{first_h}, like {first}"
                ))
            } else {
                Ok(())
            }
        });
        picture.map(|picture| Picture {
            w: picture.w as u16,
            h: picture.h as u16,
            pixels: picture.pixels,
        })
    };
    let main = load(first)?;
    let mut variants = [const { None }; N];
    for (variant, name) in variants.iter_mut().zip(others) {
        *variant = name.as_deref().map(&mut load).transpose()?;
    }
    Ok((main, variants))
}

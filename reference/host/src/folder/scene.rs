//! The scene of `pet.json`, with its pictures loaded.

use std::path::Path;

use negg::egg::draft::{Picture, Scene, Swish, Workspot};
use negg::egg::limits;

use super::palette::Alpha;
use super::pictures::Pictures;
use super::{Error, Fault, pet_json};

/// Loads the scene that `file` describes.
pub(super) fn load(
    scene: pet_json::Scene,
    file: &Path,
    pictures: &mut Pictures,
) -> Result<Scene, Error> {
    let ((Some(day), None) | (None, Some(day))) = (scene.background, scene.day) else {
        let message =
            "a scene needs one daytime picture; name it in either \"background\" or \"day\"";
        return Err(Fault::PetJson.at(file, message));
    };
    let floor = scene.floor.unwrap_or_default();
    if matches!(floor.len(), 1 | 2) {
        pictures.warn(file, "scene.floor has no area; give it 3 points or more");
    }
    let others = [scene.morning, scene.afternoon, scene.evening, scene.night];
    let (day, [morning, afternoon, evening, night]) =
        load_set(&day, others, Alpha::Ignored, limits::SCENE_SIDE, pictures)?;
    Ok(Scene {
        scale: scene.scale.unwrap_or(1),
        day,
        morning,
        afternoon,
        evening,
        night,
        floor,
        home: scene.home,
        keep: scene.keep,
        target: scene.target,
        workspot: scene
            .workspot
            .map(|desk| workspot(desk, pictures))
            .transpose()?,
        swish: scene.swish.map(|net| swish(net, pictures)).transpose()?,
    })
}

fn workspot(desk: pet_json::Workspot, pictures: &mut Pictures) -> Result<Workspot, Error> {
    let pet_json::Workspot {
        at: [x, y],
        on,
        off,
        night,
    } = desk;
    let (on, [off, night]) = load_set(
        &on,
        [off, night],
        Alpha::Cutout,
        limits::SCENE_SIDE,
        pictures,
    )?;
    Ok(Workspot {
        x,
        y,
        on,
        off,
        night,
    })
}

fn swish(swish: pet_json::Swish, pictures: &mut Pictures) -> Result<Swish, Error> {
    let pet_json::Swish {
        at: [x, y],
        day,
        night,
    } = swish;
    let (day, [night]) = load_set(&day, [night], Alpha::Cutout, limits::SWISH_SIDE, pictures)?;
    Ok(Swish { x, y, day, night })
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
        let fix = "put it there, or correct its name in pet.json";
        let picture = pictures.load(name, alpha, fix, |w, h| {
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

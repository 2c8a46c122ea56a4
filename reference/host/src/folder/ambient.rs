//! The moving scenery of `pet.json`, with its strips loaded.

use std::path::Path;

use negg::egg::draft::{Ambient, Extra};
use negg::egg::limits::{AMBIENT_FRAMES, AMBIENT_PARTS, AMBIENT_SIDE};
use serde_json::Value;

use super::palette::Alpha;
use super::pictures::Pictures;
use super::{Error, Fault, anims, pet_json};

/// Loads the parts that `file` describes.
pub(super) fn load(
    parts: Vec<pet_json::Ambient>,
    file: &Path,
    pictures: &mut Pictures,
) -> Result<Vec<Ambient>, Error> {
    if parts.len() > AMBIENT_PARTS {
        let message = format!(
            "scene.ambient: has {}; keep at most {AMBIENT_PARTS}",
            parts.len()
        );
        return Err(Fault::PetJson.at(file, message));
    }
    let part = |(index, part)| {
        let refuse = |fix: &str| Fault::PetJson.at(file, format!("scene.ambient[{index}]{fix}"));
        load_part(part, pictures, refuse)
    };
    parts.into_iter().enumerate().map(part).collect()
}

fn load_part(
    part: pet_json::Ambient,
    pictures: &mut Pictures,
    refuse: impl Fn(&str) -> Error,
) -> Result<Ambient, Error> {
    let frames = part.frames.unwrap_or(0);
    if !(1..=AMBIENT_FRAMES).contains(&frames) {
        return Err(refuse(&format!(".frames: make it 1 to {AMBIENT_FRAMES}")));
    }
    let frames = usize::from(frames);
    let durations = match &part.durations {
        Value::Number(_) => vec![part.durations.clone(); frames],
        Value::Array(each) if each.len() == frames && each.iter().all(Value::is_number) => {
            each.clone()
        }
        _ => {
            return Err(refuse(&format!(
                ".durations: give one number of ticks, or a list of {frames}"
            )));
        }
    };

    let mut loaded = Ambient::default();
    let mut size = None;
    let names = [
        part.day,
        part.morning,
        part.afternoon,
        part.evening,
        part.night,
    ];
    for (strip, name) in loaded.strips.iter_mut().zip(names) {
        let Some(name) = name else { continue };
        let sheet = pictures.load(&name, Alpha::Cutout, pet_json::MISNAMED, |w, h| {
            let (first_w, first_h) = *size.get_or_insert((w, h));
            if w % frames != 0 || h.max(w / frames) > AMBIENT_SIDE.into() {
                Err(format!("is {w}×{h}; make it {frames} equal frames side by side, each at most {AMBIENT_SIDE}×{AMBIENT_SIDE}"))
            } else if (w, h) != (first_w, first_h) {
                Err(format!("is {w}×{h}; make it {first_w}×{first_h}, like the part's other strips"))
            } else {
                Ok(())
            }
        })?;
        (loaded.w, loaded.h) = ((sheet.w / frames) as u16, sheet.h as u16);
        *strip = anims::cut(&sheet, loaded.w, loaded.h);
    }
    if size.is_none() {
        return Err(refuse(
            ": has no strip; name one in \"day\", or remove the part",
        ));
    }

    let fill = part.fill.map(|color| pictures.palette.index_of(color));
    let too_many =
        || refuse(".fill: is one colour more than an egg holds; use one of the pictures'");
    let fill = fill.map(|index| index.ok_or_else(too_many)).transpose()?;
    let [x, y] = part.at.map(Value::from);
    let fields = [
        ("x", x),
        ("y", y),
        ("durations", durations.into()),
        ("name", part.name.into()),
        ("cue", part.cue.into()),
        ("during", part.during.into()),
        ("fill", fill.into()),
    ];
    let set = fields.into_iter().filter(|(_, value)| !value.is_null());
    loaded.fields = Extra::from_iter(set.map(|(key, value)| (key.into(), value)));
    Ok(loaded)
}

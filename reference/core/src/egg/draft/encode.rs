//! Writing a draft as an egg.

use alloc::{
    collections::BTreeMap,
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};
use core::fmt;

use serde_json::{Value, json};

use super::{Ambient, Anim, Draft, Extra, Picture, Scene, frames};
use crate::egg::fields::{self, Field, Kind};
use crate::egg::{Code, Egg, Error, Layout, MAGIC, container::HEADER_BYTES};

impl Draft {
    /// The egg's file. Equal drafts give equal bytes, and identical blocks are stored once.
    ///
    /// # Errors
    ///
    /// Whatever [`Egg::parse`] would refuse; pictures or frames that do not match their stated
    /// size or number; and an `extra` field that the specification defines.
    pub fn encode(&self, layout: Layout) -> Result<Vec<u8>, Error> {
        let mut writer = Writer::default();
        let mut description = writer.egg(self, layout)?;

        // The offsets' digits lengthen the description, which moves the blocks again.
        let mut start = 0;
        let text = loop {
            let text = description.to_string();
            let shift = HEADER_BYTES + text.len() - start;
            if shift == 0 {
                break text;
            }
            for pointer in &writer.offset_fields {
                if let Some(offset) = description.pointer_mut(pointer) {
                    *offset = json!(offset.as_u64().map(|offset| offset + shift as u64));
                }
            }
            start += shift;
        };

        let length = (text.len() as u32).to_le_bytes();
        let file = [&MAGIC, &length, text.as_bytes(), &writer.blocks].concat();
        Egg::parse(&file).map_err(Error::without_offset)?;
        Ok(file)
    }
}

/// Gathers the blocks, and gives the description with offsets counted from the first of them.
#[derive(Default)]
struct Writer {
    blocks: Vec<u8>,
    /// By group of [`Scene::apart`], and by contents.
    offsets: BTreeMap<(Option<usize>, Vec<u8>), usize>,
    /// A JSON Pointer to each offset in the description.
    offset_fields: Vec<String>,
}

impl Writer {
    fn add(&mut self, pointer: String, block: Vec<u8>) -> usize {
        self.add_in(None, pointer, block)
    }

    fn add_in(&mut self, group: Option<usize>, pointer: String, block: Vec<u8>) -> usize {
        self.offset_fields.push(pointer);
        *self
            .offsets
            .entry((group, block))
            .or_insert_with_key(|(_, block)| {
                self.blocks.extend_from_slice(block);
                self.blocks.len() - block.len()
            })
    }

    fn egg(&mut self, draft: &Draft, layout: Layout) -> Result<Value, Error> {
        let colors = draft
            .palette
            .iter()
            .flat_map(|color| color.to_le_bytes())
            .collect();
        let mut egg = json!({
            "name": draft.words.name,
            "layout": layout.name(),
            "feet": draft.feet,
            "tall": draft.tall,
            "palette": {"count": draft.palette.len(), "at": self.add("/palette/at".into(), colors)},
        });
        for (field, text) in draft.words.texts() {
            egg[field] = text.into();
        }
        set(
            &mut egg,
            "notes",
            (!draft.words.notes.is_empty()).then(|| json!(draft.words.notes)),
        );
        set(&mut egg, "private", draft.private.then_some(true));
        set(&mut egg, "scale", (draft.scale != 0).then_some(draft.scale));
        set(
            &mut egg,
            "scene",
            draft
                .scene
                .as_ref()
                .map(|scene| self.scene(scene))
                .transpose()?,
        );
        let anims = draft
            .anims
            .iter()
            .enumerate()
            .map(|(index, anim)| self.anim(index, anim, layout));
        egg["anims"] = anims.collect::<Result<_, _>>()?;
        merge(&mut egg, &draft.extra, &fields::PET, "")?;
        Ok(egg)
    }

    fn scene(&mut self, scene: &Scene) -> Result<Value, Error> {
        let group = |key: &str| scene.group_of(key);
        let mut out = self.pictures("scene", &fields::BACKGROUNDS, &scene.backgrounds(), &group)?;
        set(&mut out, "scale", (scene.scale != 1).then_some(scene.scale));
        set(&mut out, "floor", Some(json!(scene.floor)));
        set(&mut out, "home", Some(scene.home.unwrap_or([-1, -1])));
        set(&mut out, "keep", scene.keep);
        set(&mut out, "target", scene.target);
        if let Some(desk) = &scene.workspot {
            let pictures = [Some(&desk.on), desk.off.as_ref(), desk.night.as_ref()];
            let part = self.pictures(
                "scene.workspot",
                &fields::WORKSPOT_PICTURES,
                &pictures,
                &|_| None,
            )?;
            out["workspot"] = placed(part, desk.x, desk.y);
        }
        if let Some(swish) = &scene.swish {
            let pictures = [Some(&swish.day), swish.night.as_ref()];
            let part =
                self.pictures("scene.swish", &fields::SWISH_PICTURES, &pictures, &|_| None)?;
            out["swish"] = placed(part, swish.x, swish.y);
        }
        if !scene.ambient.is_empty() {
            let parts = scene.ambient.iter().enumerate();
            out["ambient"] =
                (parts.map(|(index, part)| self.ambient(index, part))).collect::<Result<_, _>>()?;
        }
        Ok(out)
    }

    fn ambient(&mut self, index: usize, part: &Ambient) -> Result<Value, Error> {
        let mut out = json!({"w": part.w, "h": part.h, "frames": part.frames(), "pictures": {}});
        let path = format!("scene.ambient[{index}]");
        for (key, frames) in part.strips() {
            let anim = Anim::new(
                key,
                part.w,
                part.h,
                1,
                vec![1; part.frames()],
                frames.into(),
            );
            check_frames(&anim, format!("{path}.pictures.{key}"))?;
            let pointer = format!("/scene/ambient/{index}/pictures/{key}");
            out["pictures"][key] = self.add(pointer, frames::block(&anim, Layout::Runs)).into();
        }
        merge(&mut out, &part.fields, &[], &format!("{path}."))?;
        Ok(out)
    }

    /// The `w`, `h` and `pictures` of `owner`. `pictures` has one for each of `table`.
    fn pictures<const N: usize>(
        &mut self,
        owner: &str,
        table: &[Field; N],
        pictures: &[Option<&Picture>; N],
        group: &dyn Fn(&str) -> Option<usize>,
    ) -> Result<Value, Error> {
        let (w, h) = pictures[0].map_or((0, 0), |first| (first.w, first.h));
        let mut out = json!({"w": w, "h": h, "pictures": {}});
        let all = table.iter().zip(pictures);
        for (name, picture) in all.filter_map(|(field, &picture)| Some((field.key, picture?))) {
            let path = format!("{owner}.pictures.{name}");
            if (picture.w, picture.h, picture.pixels.len())
                != (w, h, usize::from(w) * usize::from(h))
            {
                let found = format_args!(
                    "{}x{} with {} pixels",
                    picture.w,
                    picture.h,
                    picture.pixels.len()
                );
                return Err(refuse(
                    Code::Count,
                    path,
                    format_args!("a full {w}x{h} picture"),
                    found,
                ));
            }
            let pointer = format!("/{}", path.replace('.', "/"));
            out["pictures"][name] = self
                .add_in(group(name), pointer, picture.pixels.clone())
                .into();
        }
        Ok(out)
    }

    fn anim(&mut self, index: usize, anim: &Anim, layout: Layout) -> Result<Value, Error> {
        let path = format!("anims[{index}]");
        check_frames(anim, path.clone())?;
        let mut out = json!({
            "name": anim.name,
            "w": anim.w,
            "h": anim.h,
            "rows": anim.rows,
            "frames": anim.durations.len(),
            "durations": anim.durations,
            "at": self.add(format!("/anims/{index}/at"), frames::block(anim, layout)),
        });
        set(&mut out, "rush", anim.rush);
        set(&mut out, "hit", anim.hit);
        set(&mut out, "return", anim.back);
        set(&mut out, "dash", anim.dash.then_some(1));
        merge(&mut out, &anim.extra, &fields::ANIM, &format!("{path}."))?;
        Ok(out)
    }
}

fn check_frames(anim: &Anim, path: String) -> Result<(), Error> {
    let count = usize::from(anim.rows) * anim.durations.len();
    if anim.frames.len() != count {
        let found = format_args!("{}", anim.frames.len());
        return Err(refuse(
            Code::Count,
            path,
            format_args!("{count} frames in all"),
            found,
        ));
    }
    for [x, y, w, h] in anim.frames.iter().map(super::Frame::bounds) {
        if x + w > anim.w.into() || y + h > anim.h.into() {
            let expected = format_args!("pixels inside the {}x{} frame", anim.w, anim.h);
            return Err(refuse(
                Code::Box,
                path,
                expected,
                format_args!("{w}x{h} at ({x}, {y})"),
            ));
        }
    }
    Ok(())
}

fn set(object: &mut Value, field: &str, value: Option<impl Into<Value>>) {
    if let Some(value) = value {
        object[field] = value.into();
    }
}

fn placed(mut object: Value, x: i16, y: i16) -> Value {
    object["x"] = x.into();
    object["y"] = y.into();
    object
}

/// Adds unknown fields to an object of the description, and to the objects inside it.
fn merge(
    object: &mut Value,
    extra: &Extra,
    known: &'static [Field],
    prefix: &str,
) -> Result<(), Error> {
    for (field, value) in extra {
        let path = format!("{prefix}{field}");
        let kind = fields::find(known, field).map(|field| field.kind);
        match (kind, object.get_mut(field), value) {
            (Some(Kind::Object(known)), Some(inner), Value::Object(extra)) => {
                merge(inner, extra, known, &format!("{path}."))?
            }
            (Some(_), ..) | (_, Some(_), _) => {
                let expected = format_args!("only unknown fields among the extra ones");
                return Err(refuse(
                    Code::Duplicate,
                    path,
                    expected,
                    format_args!("one that the format defines"),
                ));
            }
            _ => object[field] = value.clone(),
        }
    }
    Ok(())
}

fn refuse(
    code: Code,
    path: String,
    expected: fmt::Arguments<'_>,
    found: fmt::Arguments<'_>,
) -> Error {
    Error::unplaced(code, expected, found).under(path)
}

//! Writing a draft as an egg.

use alloc::{
    collections::BTreeMap,
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::fmt;

use serde_json::{Value, json};

use super::{Anim, Draft, Extra, Picture, Scene, frames};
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
    offsets: BTreeMap<Vec<u8>, usize>,
    /// A JSON Pointer to each offset in the description.
    offset_fields: Vec<String>,
}

impl Writer {
    fn add(&mut self, pointer: String, block: Vec<u8>) -> usize {
        self.offset_fields.push(pointer);
        *self.offsets.entry(block).or_insert_with_key(|block| {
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
        let Scene {
            day,
            morning,
            afternoon,
            evening,
            night,
            ..
        } = scene;
        let others = [
            ("morning", morning),
            ("afternoon", afternoon),
            ("evening", evening),
            ("night", night),
        ];
        let mut out = self.pictures("scene", ("day", day), &others)?;
        set(&mut out, "scale", (scene.scale != 1).then_some(scene.scale));
        set(&mut out, "floor", Some(json!(scene.floor)));
        set(&mut out, "home", Some(scene.home.unwrap_or([-1, -1])));
        set(&mut out, "keep", scene.keep);
        set(&mut out, "target", scene.target);
        if let Some(desk) = &scene.workspot {
            let others = [("off", &desk.off), ("night", &desk.night)];
            out["workspot"] = placed(
                self.pictures("scene.workspot", ("on", &desk.on), &others)?,
                desk.x,
                desk.y,
            );
        }
        if let Some(swish) = &scene.swish {
            let others = [("night", &swish.night)];
            out["swish"] = placed(
                self.pictures("scene.swish", ("day", &swish.day), &others)?,
                swish.x,
                swish.y,
            );
        }
        Ok(out)
    }

    fn pictures(
        &mut self,
        owner: &str,
        first: (&str, &Picture),
        others: &[(&str, &Option<Picture>)],
    ) -> Result<Value, Error> {
        let &Picture { w, h, .. } = first.1;
        let mut out = json!({"w": w, "h": h, "pictures": {}});
        let others = others
            .iter()
            .filter_map(|&(name, picture)| Some((name, picture.as_ref()?)));
        for (name, picture) in [first].into_iter().chain(others) {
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
            out["pictures"][name] = self.add(pointer, picture.pixels.clone()).into();
        }
        Ok(out)
    }

    fn anim(&mut self, index: usize, anim: &Anim, layout: Layout) -> Result<Value, Error> {
        let path = format!("anims[{index}]");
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
            (Some(_), ..) => {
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

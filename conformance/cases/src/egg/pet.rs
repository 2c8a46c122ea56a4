//! An egg under construction, valid or not.
//!
//! In its description a string such as `"@day"` or `"@day-1"` stands for the offset of the block
//! with that name, and `"@end"` for the file's size. `"@day as text"` is that offset in a string.

use negg::egg::Layout;
use negg_vectors::EggData;
use serde_json::{Value, json};

use super::cel::{self, Cel};
use crate::model;

/// The JSON Pointer of the animation that [`Pet::hop`] adds.
pub const HOP: &str = "/anims/2";
/// The objects that have pictures.
const PICTURE_OWNERS: [&str; 3] = ["/scene", "/scene/workspot", "/scene/swish"];

#[derive(Clone)]
pub struct Block {
    name: String,
    pub bytes: Vec<u8>,
    /// The frames that the bytes stand for, if they are an animation's.
    pub cels: Vec<Cel>,
}

#[derive(Clone)]
pub struct Pet {
    pub layout: Layout,
    pub description: Value,
    blocks: Vec<Block>,
    /// Replacements in the description's text, which the expected facts know nothing of.
    spellings: Vec<(Vec<u8>, Vec<u8>)>,
    margins: [Vec<u8>; 2],
}

impl Pet {
    /// Four colours, and Idle and Walk on one block.
    pub fn new(layout: Layout) -> Self {
        let anim = |name| json!({"name": name, "w": 2, "h": 2, "rows": 8, "frames": 1, "durations": [9], "at": "@dot"});
        let description = json!({
            "name": "T",
            "layout": layout.name(),
            "palette": {"count": 4, "at": "@palette"},
            "anims": [anim("Idle"), anim("Walk")],
        });
        Self {
            layout,
            description,
            blocks: Vec::new(),
            spellings: Vec::new(),
            margins: Default::default(),
        }
        .fitted()
    }

    /// Sets a field, or an item up to one past an array's end.
    pub fn set(mut self, pointer: &str, value: impl Into<Value>) -> Self {
        let (parent, key) = self.parent(pointer);
        match (parent, key.parse::<usize>()) {
            (Value::Array(items), Ok(index)) if index == items.len() => items.push(value.into()),
            (Value::Array(items), Ok(index)) => items[index] = value.into(),
            (parent, _) => parent[key] = value.into(),
        }
        self
    }

    pub fn remove(mut self, pointer: &str) -> Self {
        match self.parent(pointer) {
            (Value::Array(items), key) => drop(items.remove(key.parse().expect("an index"))),
            (parent, key) => drop(parent.as_object_mut().and_then(|object| object.remove(key))),
        }
        self
    }

    fn parent<'a>(&mut self, pointer: &'a str) -> (&mut Value, &'a str) {
        let (parent, key) = pointer.rsplit_once('/').expect("a JSON Pointer");
        (
            self.description
                .pointer_mut(parent)
                .expect("an existing parent"),
            key,
        )
    }

    pub fn get(&self, pointer: &str) -> Value {
        self.description
            .pointer(pointer)
            .cloned()
            .unwrap_or_default()
    }

    /// Writes the first `from` in the description's text as `to`.
    pub fn spell(mut self, from: &str, to: impl AsRef<[u8]>) -> Self {
        self.spellings.push((from.into(), to.as_ref().into()));
        self
    }

    /// Gives a field a value that is any bytes at all.
    pub fn raw(self, pointer: &str, text: impl AsRef<[u8]>) -> Self {
        self.set(pointer, "%").spell("\"%\"", text)
    }

    /// Puts bytes before and after the JSON, inside the description.
    pub fn margins(mut self, before: impl AsRef<[u8]>, after: impl AsRef<[u8]>) -> Self {
        self.margins = [before.as_ref().into(), after.as_ref().into()];
        self
    }

    pub fn block(&self, name: &str) -> &Block {
        &self.blocks[self.position(name)]
    }

    fn position(&self, name: &str) -> usize {
        self.blocks
            .iter()
            .position(|block| block.name == name)
            .expect("a known block")
    }

    /// Makes `bytes` the last block, in place of any with that name.
    pub fn with_block(self, name: &str, bytes: Vec<u8>) -> Self {
        self.with(Block {
            name: name.into(),
            bytes,
            cels: Vec::new(),
        })
    }

    pub fn with_cels(self, name: &str, cels: Vec<Cel>) -> Self {
        let bytes = cel::block(&cels, self.layout);
        self.with(Block {
            name: name.into(),
            bytes,
            cels,
        })
    }

    fn with(mut self, block: Block) -> Self {
        self.blocks.retain(|other| other.name != block.name);
        self.blocks.push(block);
        self
    }

    pub fn move_last(self, name: &str) -> Self {
        let block = self.block(name).clone();
        self.with(block)
    }

    pub fn move_first(self, name: &str) -> Self {
        let mut pet = self.move_last(name);
        pet.blocks.rotate_right(1);
        pet
    }

    /// Changes a block's bytes, but not the frames that are expected of it.
    pub fn patch(mut self, name: &str, change: impl FnOnce(&mut Vec<u8>)) -> Self {
        let position = self.position(name);
        change(&mut self.blocks[position].bytes);
        self
    }

    /// Ends the file `missing` bytes before the end of this block.
    pub fn cut(self, name: &str, missing: usize) -> Self {
        self.move_last(name)
            .patch(name, |bytes| bytes.truncate(bytes.len() - missing))
    }

    /// Sets the entry of `anims` at `index`, with a new last block that is named as it is.
    pub fn anim(
        self,
        index: usize,
        name: &str,
        [w, h]: [u16; 2],
        rows: usize,
        cels: Vec<Cel>,
    ) -> Self {
        let frames = cels.len() / rows;
        let durations = vec![5; frames];
        let entry = json!({
            "name": name, "w": w, "h": h, "rows": rows, "frames": frames,
            "durations": durations, "at": format!("@{name}"),
        });
        self.set(&format!("/anims/{index}"), entry)
            .with_cels(name, cels)
    }

    /// Adds a third animation, whose block is `Hop`.
    pub fn hop(self, size: [u16; 2], rows: usize, cels: Vec<Cel>) -> Self {
        self.anim(2, "Hop", size, rows, cels)
    }

    /// Adds a Hop of three frames with every optional field.
    pub fn with_strike(self) -> Self {
        let pet = self
            .hop([3, 2], 1, vec![Cel::default(); 3])
            .set("/anims/2/durations", [3, 4, 5]);
        let fields = [("rush", 0), ("hit", 1), ("return", 2), ("dash", 1)];
        fields
            .iter()
            .fold(pet, |pet, (field, value)| {
                pet.set(&format!("{HOP}/{field}"), *value)
            })
            .fitted()
    }

    /// Adds a scene with only its required fields.
    pub fn with_scene(self) -> Self {
        self.set(
            "/scene",
            json!({"w": 3, "h": 2, "pictures": {"day": "@day"}}),
        )
        .fitted()
    }

    pub fn with_workspot(self) -> Self {
        self.set(
            "/scene/workspot",
            json!({"w": 2, "h": 4, "x": 5, "y": 6, "pictures": {"on": "@on"}}),
        )
        .fitted()
    }

    pub fn with_swish(self) -> Self {
        self.set(
            "/scene/swish",
            json!({"w": 5, "h": 1, "x": 7, "y": 8, "pictures": {"day": "@net"}}),
        )
        .fitted()
    }

    pub fn with_colors(self, count: usize) -> Self {
        let colors = (0..count)
            .flat_map(|index| [0x1234_u16, 0xF800, 0x07E0, 0x801F][index % 4].to_le_bytes());
        self.set("/palette/count", count)
            .with_block("palette", colors.collect())
    }

    /// Makes every block anew, to the sizes that the description now gives.
    pub fn fitted(mut self) -> Self {
        let description = self.description.clone();
        let size = |object: &Value, field: &str| object[field].as_u64().unwrap_or(1) as usize;
        let block_name = |offset: &Value| offset.as_str().expect("a block's name")[1..].to_owned();
        let colors = size(&description["palette"], "count");
        self = self.with_colors(colors);

        let owners = PICTURE_OWNERS
            .iter()
            .filter_map(|owner| description.pointer(owner));
        let pictures = owners.flat_map(|owner| {
            let offsets = owner["pictures"].as_object().expect("pictures").values();
            offsets.map(move |offset| (offset, size(owner, "w") * size(owner, "h")))
        });
        for (salt, (offset, pixels)) in pictures.enumerate() {
            self = self.with_block(&block_name(offset), cel::pattern(pixels, salt, colors));
        }
        for anim in description["anims"].as_array().expect("anims") {
            // The first and the last frame fill the whole size; the rest are empty, and fold away.
            let (w, h) = (size(anim, "w"), size(anim, "h"));
            let full = |salt| {
                Cel::new(
                    [0, 0, w as u16, h as u16],
                    cel::pattern(w * h, salt, colors),
                )
            };
            let count = size(anim, "rows") * size(anim, "frames");
            let cel = |number| {
                if number == 0 || number + 1 == count {
                    full(1 + number % 5)
                } else {
                    Cel::default()
                }
            };
            self = self.with_cels(&block_name(&anim["at"]), (0..count).map(cel).collect());
        }
        self
    }

    /// Every block, joined.
    pub fn body(&self) -> Vec<u8> {
        self.blocks
            .iter()
            .map(|block| &block.bytes[..])
            .collect::<Vec<_>>()
            .concat()
    }

    /// Where a name such as `@day-1` points, counted from the first block.
    pub fn place(&self, reference: &str) -> f64 {
        let (name, shift) = reference[1..].split_at(
            reference[1..]
                .find(['+', '-'])
                .unwrap_or(reference.len() - 1),
        );
        let before = if name == "end" {
            self.blocks.len()
        } else {
            self.position(name)
        };
        let start: usize = self.blocks[..before]
            .iter()
            .map(|block| block.bytes.len())
            .sum();
        start as f64 + shift.parse().unwrap_or(0.0)
    }

    fn resolve(&self, value: &mut Value, start: usize) {
        match value {
            Value::String(text) if text.starts_with('@') => {
                let offset = start as f64 + self.place(text.trim_end_matches(" as text"));
                *value = match text.ends_with(" as text") {
                    true => offset.to_string().into(),
                    false if offset.fract() == 0.0 => (offset as i64).into(),
                    false => offset.into(),
                };
            }
            Value::Array(items) => items.iter_mut().for_each(|item| self.resolve(item, start)),
            Value::Object(fields) => fields
                .values_mut()
                .for_each(|field| self.resolve(field, start)),
            _ => {}
        }
    }

    /// The description's bytes, with its offsets worked out.
    pub fn text(&self) -> Vec<u8> {
        let mut length = 0;
        loop {
            let mut description = self.description.clone();
            self.resolve(&mut description, 8 + length);
            description.sort_all_objects();
            let mut text = description.to_string().into_bytes();
            for (from, to) in &self.spellings {
                let start = text
                    .windows(from.len())
                    .position(|window| window == from)
                    .expect("text to respell");
                text.splice(start..start + from.len(), to.iter().copied());
            }
            let text = [&self.margins[0][..], &text, &self.margins[1]].concat();
            if text.len() == length {
                return text;
            }
            length = text.len();
        }
    }

    pub fn bytes(&self) -> Vec<u8> {
        model::file(&self.text(), &self.body())
    }

    /// The bytes for a case, in which a long row of equal animations is written once.
    pub fn data(&self) -> EggData {
        let (text, bytes) = (self.text(), self.bytes());
        let starts: Vec<usize> = (0..text.len())
            .filter(|&at| text[at..].starts_with(b",{\"at\""))
            .map(|at| 8 + at)
            .collect();
        let [_, _, first, second, _, _, _, ..] = starts[..] else {
            return bytes.into();
        };
        let entry = &bytes[first..second];
        let times = bytes[first..]
            .chunks(entry.len())
            .take_while(|next| *next == entry)
            .count();
        EggData::around_repeat(
            &bytes[..first],
            entry,
            times,
            &bytes[first + times * entry.len()..],
        )
    }
}

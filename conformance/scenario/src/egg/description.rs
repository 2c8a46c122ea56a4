//! A valid description and its blocks, before they have places in a file.

use negg::State;
use negg::egg::Layout;
use serde_json::{Value, json};

use super::blocks::{Block, BlockWriter, Shape};
use crate::choices::{Choose, Source};
use crate::lookalike::INHERITED;
use crate::records::{Kind, Section};

#[rustfmt::skip]
const TEXTS: &[&str] = &[
    "", "Dot", "#80ff00", "a \"b\" \\ / c", "one\ntwo\t\u{1}\u{7f}", "Gänschen 鵞鳥", "🥚", "[{",
    "\u{80}\u{7ff}\u{800}\u{ffff}\u{10000}\u{10ffff}", "__proto__", "constructor", "1", " Dot\n",
    "#80ff00\n", "\u{feff}e\u{301}\u{2028}",
];
/// Names that no state's list has, though some look like it or mean something to a language.
#[rustfmt::skip]
pub const ODD_NAMES: &[&str] = &[
    "idle", "Walk ", "Sleepy", "Catch", "Ball", "Shoot", "Ei 🥚", "é", "e\u{301}", "Idle\n", "a\nb", " ",
    "a:b", "anim:Idle", "Wal\u{212a}", "__proto__", "constructor", "toString", "length", "0",
];

pub struct Parts {
    pub description: Value,
    pub layout: Layout,
    pub blocks: Vec<Block>,
    /// A JSON Pointer to each offset, and the index of its block.
    pub offsets: Vec<(String, usize)>,
    pub(super) colors: u32,
}

impl Parts {
    pub fn new(section: &Section<'_>, layout: Layout, mut source: Source<'_>) -> Self {
        let colors = source.mostly(2..=12, 6, &[1, 128, 129, 255, 256]) as u32;
        let mut parts = Self {
            description: json!({"name": "", "layout": layout.name(), "palette": {"count": colors}}),
            layout,
            blocks: Vec::new(),
            offsets: Vec::new(),
            colors,
        };
        let palette = parts.block_writer(&mut source).palette();
        parts.attach("/palette", "at", palette);
        for (field, usual, rare) in [("feet", 6, 512), ("tall", 14, 512), ("scale", 3, 4)] {
            if source.up_to(5) != 0 {
                parts.description[field] = source.mostly(0..=usual, 24, &[rare]).into();
            }
        }
        if source.one_in(12) {
            parts.description["tall"] = source.within(0..=512).into();
        }
        parts.add_anims(section);
        parts.add_scene(section);
        if let Some(source) = section.last(Kind::Words) {
            parts.add_words(source);
        }
        section
            .all(Kind::Unknown)
            .for_each(|it| parts.add_unknown(it));
        parts
    }

    pub(super) fn block_writer(&self, source: &mut Source<'_>) -> BlockWriter {
        BlockWriter::new(self.colors, source.rng())
    }

    /// Makes `field` of the object at `pointer` the offset of `block`.
    pub(super) fn attach(&mut self, pointer: &str, field: &str, block: Block) {
        let known = self.blocks.iter().position(|it| it.bytes == block.bytes);
        // Equal bytes can be read in different ways, and a corruption would then be no single defect.
        let is_same_kind = |&index: &usize| {
            let mut users = self.offsets.iter().filter(|(_, used)| *used == index);
            users.all(|(other, _)| other.starts_with("/anims") && pointer.starts_with("/anims"))
        };
        let index = known.filter(is_same_kind).unwrap_or_else(|| {
            self.blocks.push(block);
            self.blocks.len() - 1
        });
        self.offsets.push((format!("{pointer}/{field}"), index));
        if let Some(object) = self.description.pointer_mut(pointer) {
            object[field] = 0.into();
        }
    }

    fn add_anims(&mut self, section: &Section<'_>) {
        let mut anims = vec![
            ("Idle", section.last_or_plain(Kind::Idle)),
            ("Walk", section.last_or_plain(Kind::Walk)),
        ];
        for mut source in section.all(Kind::Anim) {
            let names: Vec<_> = source
                .pick(State::ALL)
                .entries()
                .map(|it| it.anim)
                .collect();
            let names = if source.one_in(6) { ODD_NAMES } else { &names };
            let (name, at) = (source.pick(names), source.index(anims.len() + 1));
            // The same choices give the same block, which the two then share.
            let twin = anims.get(at).filter(|_| source.one_in(8)).cloned();
            anims.insert(at, (name, twin.map_or(source, |(_, source)| source)));
        }
        if let Some(mut source) = section.last(Kind::Hoop) {
            for name in ["Shoot", "Ball", "Catch"]
                .into_iter()
                .take(2 + source.index(2))
            {
                anims.push((name, source.clone()));
                source.up_to(0xFFFF);
            }
        }
        self.description["anims"] = vec![Value::Null; anims.len()].into();
        for (index, (name, source)) in anims.into_iter().enumerate() {
            self.add_anim(index, name, source);
        }
    }

    pub(super) fn add_anim(&mut self, index: usize, name: &str, mut source: Source<'_>) {
        let [mut w, mut h] =
            [(); 2].map(|()| source.mostly(1..=11, 40, &[24, 67, 130, 257, 512]) as u16);
        let is_odd = source.one_in(8);
        let rows = match name {
            "Idle" | "Walk" => 8,
            "Shoot" if !is_odd => 8,
            "Ball" | "Catch" if !is_odd => 1,
            _ => source.pick(&[1, 8]),
        };
        let frames = match (rows, w.max(h)) {
            // A box of more pixels than 16 bits count.
            (1, _) if source.one_in(200) => {
                (w, h) = (257, 256);
                1
            }
            (1, ..12) => source.mostly(1..=6, 40, &[129, 256]),
            _ => source.within(1..=4),
        };
        let mut rng = source.rng();
        let durations: Vec<_> = (0..frames)
            .map(|_| rng.mostly(1..=20, 30, &[90, 256, 32_768, 65_535]))
            .collect();
        let mut anim =
            json!({"name": name, "w": w, "h": h, "frames": frames, "durations": durations});
        if rows == 8 || source.one_in(2) {
            anim["rows"] = rows.into();
        }
        let [a, hit, b] = [(); 3].map(|()| source.mostly(0..=frames - 1, 10, &[-1]));
        let markers = [("rush", a.min(b)), ("hit", hit), ("return", a.max(b))];
        for (field, value) in markers.into_iter().chain([("dash", source.within(0..=1))]) {
            if rng.up_to(4) != 0 {
                anim[field] = value.into();
            }
        }
        self.description["anims"][index] = anim;
        let frames = frames as usize;
        let shape = Shape { w, h, rows, frames };
        let block = BlockWriter::new(self.colors, rng).frames(shape, self.layout);
        self.attach(&format!("/anims/{index}"), "at", block);
    }

    fn add_words(&mut self, mut source: Source<'_>) {
        #[rustfmt::skip]
        let fields = ["name", "theme", "personality", "style", "about", "color", "credit", "license"];
        for field in fields {
            if source.one_in(2) {
                self.description[field] = source.pick(TEXTS).into();
            }
        }
        for _ in 0..source.up_to(3) {
            self.description["notes"][source.pick(TEXTS)] = source.pick(TEXTS).into();
        }
        if source.one_in(2) {
            self.description["private"] = source.one_in(2).into();
        }
    }

    fn add_unknown(&mut self, mut source: Source<'_>) {
        #[rustfmt::skip]
        let objects = [
            "", "/palette", "/anims/0", "/anims/1", "/scene", "/scene/pictures", "/scene/workspot",
            "/scene/workspot/pictures", "/scene/swish",
        ];
        let odd = ["x-more", "NAME", "W", "At", "Day", "count ", "", "é"];
        let names = source.pick(&[&odd, &INHERITED[..9]]);
        let name = source.pick(names);
        let value = match source.up_to(4) {
            0 => Value::Null,
            1 => json!({"name": 1, "anims": [-2.5e-3, source.pick(TEXTS)], "at": u64::MAX}),
            // As deep as every reader goes (LIMIT-3), in the deepest of the objects.
            2 => (1..4).fold(json!([]), |inner, _| json!([inner])),
            // What an object would inherit, if this became its prototype.
            4 => json!({"feet": 9, "scale": 3, "private": true, "rows": 8, "dash": 1, "night": 0}),
            _ => source.pick(TEXTS).into(),
        };
        if let Some(object) = self.description.pointer_mut(source.pick(&objects)) {
            object[name] = value;
        }
    }
}

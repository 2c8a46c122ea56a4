//! The scene of a description, and the floors and positions that mutations use too.

use serde_json::{Value, json};

use super::description::Parts;
use crate::choices::{Choose, Source};
use crate::lookalike::float_slips;
use crate::records::{Kind, Section};

/// The width and the height that positions are chosen in.
pub type Extent = [i32; 2];

/// The keys of a scene's pictures.
pub const PERIODS: [&str; 5] = ["day", "morning", "afternoon", "evening", "night"];

/// Mostly inside `extent` or just outside it.
pub fn position(extent: Extent, choices: &mut impl Choose) -> [i32; 2] {
    extent.map(|side| {
        let coordinate = choices.mostly(0..=side, 16, &[-1, -5, side + 5, -1024, 1024]);
        coordinate.min(1024)
    })
}

/// A polygon of 3 to 256 corners.
pub fn floor(extent: Extent, source: &mut Source<'_>) -> Vec<[i32; 2]> {
    let [w, h] = extent.map(|side| side.min(1024));
    let (kind, count) = (source.up_to(4), source.mostly(3..=9, 24, &[40, 256]));
    let mut rng = source.rng();
    let mut corners = match kind {
        0 => {
            let [left, top] = position([w / 3, h / 2], source);
            vec![[left, top], [w, top], [w, h], [left, h]]
        }
        // A comb, whose teeth make for routes of several legs.
        1 | 2 => {
            let teeth = count.min(126);
            let tips = (0..teeth).flat_map(|tooth| {
                let y = rng.within(0..=h * 3 / 4);
                [[w * tooth / teeth, y], [w * (tooth + 1) / teeth, y]]
            });
            tips.chain([[w, h], [0, h]]).collect()
        }
        // A ring, with two ways round. The edges that join its outlines cancel each other.
        3 => {
            let [left, top] = [w, h].map(|side| rng.within(side / 4..=side / 2));
            let [right, bottom] = [w, h].map(|side| rng.within(side / 2..=side * 3 / 4));
            let outline = |l, t, r, b| [[l, t], [r, t], [r, b], [l, b], [l, t]];
            [outline(0, 0, w, h), outline(left, top, right, bottom)].concat()
        }
        _ => (0..count).map(|_| position([w, h], &mut rng)).collect(),
    };
    if kind == 2 {
        for [x, y] in &mut corners {
            (*x, *y) = (*y * w / h.max(1), *x * h / w.max(1));
        }
    }
    corners
}

impl Parts {
    pub(super) fn add_scene(&mut self, section: &Section<'_>) {
        let Some(mut source) = section.last(Kind::Scene) else {
            return;
        };
        let mut extent = [(); 2].map(|()| source.mostly(20..=60, 10, &[1, 2, 9, 90]));
        if source.one_in(40) {
            extent = source.pick(&[[1024, 3], [3, 1024], [140, 120]]);
        }
        self.description["scene"] = json!({});
        if source.up_to(4) != 0 {
            self.description["scene"]["scale"] = source.pick(&[1, 2, 2, 3, 4]).into();
        }
        self.add_pictures("/scene", extent, &PERIODS, &mut source);

        let scene = &mut self.description["scene"];
        if let Some(mut source) = section.last(Kind::Floor) {
            let mut corners = floor(extent, &mut source);
            if source.one_in(16) {
                corners.truncate(source.index(3));
            }
            scene["floor"] = json!(corners);
        }
        if let Some(mut source) = section.last(Kind::Hoop) {
            // A target on the edge takes the ball half off the screen.
            let [x, y] = position(extent, &mut source);
            scene["target"] = json!(source.pick(&[[x, y], [x, y], [-1, y], [x, -1]]));
        }
        if let Some(source) = section.last(Kind::Spots) {
            add_spots(scene, extent, source);
        }
        if let Some(source) = section.last(Kind::Desk) {
            self.add_furniture("workspot", extent, &["on", "off", "night"], source);
        }
        if let Some(source) = section.last(Kind::Swish) {
            self.add_furniture("swish", extent, &["day", "night"], source);
        }
    }

    fn add_furniture(
        &mut self,
        name: &str,
        extent: Extent,
        pictures: &[&str],
        mut source: Source<'_>,
    ) {
        let [x, y] = position(extent, &mut source);
        let mut size = [(); 2].map(|()| source.mostly(1..=16, 40, &[100]));
        if name == "workspot" && source.one_in(8) {
            // The monitor is 35 / 100 of the way down (STAGE-21).
            let scale = self.description["scene"]["scale"].as_i64().unwrap_or(1) as i32;
            size[1] = source.pick(&float_slips([35, 100], 400)) / scale;
        }
        self.description["scene"][name] = json!({"x": x, "y": y});
        self.add_pictures(&format!("/scene/{name}"), size, pictures, &mut source);
    }

    /// Gives the object at `pointer` a size, the first of `names` and some of the others.
    fn add_pictures(
        &mut self,
        pointer: &str,
        [w, h]: Extent,
        names: &[&str],
        source: &mut Source<'_>,
    ) {
        if let Some(owner) = self.description.pointer_mut(pointer) {
            (owner["w"], owner["h"], owner["pictures"]) = (w.into(), h.into(), json!({}));
        }
        for (index, name) in names.iter().enumerate() {
            if index == 0 || source.one_in(3) {
                let picture = self.block_writer(source).picture(w, h);
                self.attach(&format!("{pointer}/pictures"), name, picture);
            }
        }
    }
}

fn add_spots(scene: &mut Value, extent: Extent, mut source: Source<'_>) {
    match source.up_to(9) {
        0 => {}
        1 => scene["home"] = json!([-1, -1]),
        _ => scene["home"] = json!(position(extent, &mut source)),
    }
    if source.one_in(2) {
        let corners = [(); 2].map(|()| position(extent, &mut source));
        scene["keep"] = json!(corners.as_flattened());
    }
    if source.one_in(2) {
        scene["target"] = json!(position(extent, &mut source));
    }
}

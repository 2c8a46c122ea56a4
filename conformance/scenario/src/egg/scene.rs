//! The scene of a description, and the floors and positions that mutations use too.

use serde_json::{Value, json};

use super::description::Parts;
use crate::deck::{Act, Kind};
use crate::dice::{Choose, Dice};

/// The width and the height that positions are chosen in.
pub type Extent = [i32; 2];

/// Mostly inside `extent` or just outside it.
pub fn position(extent: Extent, choices: &mut impl Choose) -> [i32; 2] {
    extent.map(|side| {
        let coordinate = choices.mostly(0..=side, 16, &[-1, -5, side + 5, -1024, 1024]);
        coordinate.min(1024)
    })
}

/// A polygon of 3 to 256 corners.
pub fn floor(extent: Extent, dice: &mut Dice<'_>) -> Vec<[i32; 2]> {
    let [w, h] = extent.map(|side| side.min(1024));
    let (kind, count) = (dice.up_to(4), dice.mostly(3..=9, 24, &[40, 256]));
    let mut noise = dice.noise();
    let mut corners = match kind {
        0 => {
            let [left, top] = position([w / 3, h / 2], dice);
            vec![[left, top], [w, top], [w, h], [left, h]]
        }
        // A comb, whose teeth make for routes of several legs.
        1 | 2 => {
            let teeth = count.min(126);
            let tips = (0..teeth).flat_map(|tooth| {
                let y = noise.within(0..=h * 3 / 4);
                [[w * tooth / teeth, y], [w * (tooth + 1) / teeth, y]]
            });
            tips.chain([[w, h], [0, h]]).collect()
        }
        // A ring, with two ways round. The edges that join its outlines cancel each other.
        3 => {
            let [left, top] = [w, h].map(|side| noise.within(side / 4..=side / 2));
            let [right, bottom] = [w, h].map(|side| noise.within(side / 2..=side * 3 / 4));
            let outline = |l, t, r, b| [[l, t], [r, t], [r, b], [l, b], [l, t]];
            [outline(0, 0, w, h), outline(left, top, right, bottom)].concat()
        }
        _ => (0..count).map(|_| position([w, h], &mut noise)).collect(),
    };
    if kind == 2 {
        for [x, y] in &mut corners {
            (*x, *y) = (*y * w / h.max(1), *x * h / w.max(1));
        }
    }
    corners
}

impl Parts {
    pub(super) fn add_scene(&mut self, act: &Act<'_>) {
        let Some(mut dice) = act.last(Kind::Scene) else {
            return;
        };
        let mut extent = [(); 2].map(|()| dice.mostly(20..=60, 10, &[1, 2, 9, 90]));
        if dice.one_in(40) {
            extent = dice.pick(&[[1024, 3], [3, 1024], [140, 120]]);
        }
        self.description["scene"] = json!({});
        if dice.up_to(4) != 0 {
            self.description["scene"]["scale"] = dice.pick(&[1, 2, 2, 3, 4]).into();
        }
        let periods = ["day", "morning", "afternoon", "evening", "night"];
        self.add_pictures("/scene", extent, &periods, &mut dice);

        let scene = &mut self.description["scene"];
        if let Some(mut dice) = act.last(Kind::Floor) {
            let mut corners = floor(extent, &mut dice);
            if dice.one_in(16) {
                corners.truncate(dice.index(3));
            }
            scene["floor"] = json!(corners);
        }
        if let Some(mut dice) = act.last(Kind::Hoop) {
            // A target on the edge takes the ball half off the screen.
            let [x, y] = position(extent, &mut dice);
            scene["target"] = json!(dice.pick(&[[x, y], [x, y], [-1, y], [x, -1]]));
        }
        if let Some(dice) = act.last(Kind::Spots) {
            add_spots(scene, extent, dice);
        }
        if let Some(dice) = act.last(Kind::Desk) {
            self.add_furniture("workspot", extent, &["on", "off", "night"], dice);
        }
        if let Some(dice) = act.last(Kind::Swish) {
            self.add_furniture("swish", extent, &["day", "night"], dice);
        }
    }

    fn add_furniture(&mut self, name: &str, extent: Extent, pictures: &[&str], mut dice: Dice<'_>) {
        let [x, y] = position(extent, &mut dice);
        let size = [(); 2].map(|()| dice.mostly(1..=16, 40, &[100]));
        self.description["scene"][name] = json!({"x": x, "y": y});
        self.add_pictures(&format!("/scene/{name}"), size, pictures, &mut dice);
    }

    /// Gives the object at `pointer` a size, the first of `names` and some of the others.
    fn add_pictures(&mut self, pointer: &str, [w, h]: Extent, names: &[&str], dice: &mut Dice<'_>) {
        if let Some(owner) = self.description.pointer_mut(pointer) {
            (owner["w"], owner["h"], owner["pictures"]) = (w.into(), h.into(), json!({}));
        }
        for (index, name) in names.iter().enumerate() {
            if index == 0 || dice.one_in(3) {
                let picture = self.pen(dice).picture(w, h);
                self.attach(&format!("{pointer}/pictures"), name, picture);
            }
        }
    }
}

fn add_spots(scene: &mut Value, extent: Extent, mut dice: Dice<'_>) {
    match dice.up_to(9) {
        0 => {}
        1 => scene["home"] = json!([-1, -1]),
        _ => scene["home"] = json!(position(extent, &mut dice)),
    }
    if dice.one_in(2) {
        let corners = [(); 2].map(|()| position(extent, &mut dice));
        scene["keep"] = json!(corners.as_flattened());
    }
    if dice.one_in(2) {
        scene["target"] = json!(position(extent, &mut dice));
    }
}

//! What the parts of `scene.ambient` paint, and in which light.

use negg_vectors::Level;

use crate::Topic;
use crate::egg::cel::{Cel, Run};
use crate::model::{dim, mix};
use crate::pet::{Art, Part, Pet, cel, color};
use crate::render::{TILE, black, blank, world};

const KEYS: [&str; 5] = ["day", "morning", "afternoon", "evening", "night"];
/// The index of the colour `b`.
const BLUE: u8 = 3;

fn with(parts: impl IntoIterator<Item = Part>) -> Pet {
    parts.into_iter().fold(blank(), Pet::part)
}

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Extended, "parts");
    let alone = |part| world(with([part]));
    let boxed = |cel| Part::new([3, 4], [4, 3]).strip("day", &[cel]);
    let filled = |cel| alone(boxed(cel).with("fill", BLUE));
    let twelve = (0..12).map(|n| Part::of([n, 0], ["rrr", "ggg", "bbb"][n as usize % 3]));
    let mut case = |name: &str, purpose: &str, script| cases.add(name, "EXT-18", purpose, script);
    table! { case =>
        /// A part changes the picture's pixels, but not where it has index 0.
        "drawn": alone(Part::of([3, 4], "AB. .CD")).paints(&black().draw("AB. .CD", [3, 4], 1));
        /// A frame's box has its own corner.
        "box": alone(boxed(cel([2, 1], "r. .g"))).paints(&black().draw("r. .g", [5, 5], 1));
        /// `fill` takes the place of index 0, outside the frame's box too.
        "fill": filled(cel([2, 1], "r. .g")).paints(&black().draw("bbbb bbrb bbbg", [3, 4], 1));
        /// A frame of nothing but index 0 is not empty, and is filled.
        "fill-clear": filled(cel([1, 1], ".")).paints(&black().draw("bbbb bbbb bbbb", [3, 4], 1));
        /// An empty frame is not filled.
        "fill-empty": filled(Cel::new([1, 1, 2, 0], Vec::new())).paints(&black());
        /// A later part is over an earlier one, and its `fill` is too.
        "order":
            world(with([Part::of([0, 0], "rrrr"), Part::of([1, 0], "g."), Part::of([3, 0], ".w").with("fill", BLUE)]))
                .shows([0, 0], "rgrbwk");
        /// All 12 parts show.
        "twelve": world(with(twelve)).shows([0, 0], "rgbrgbrgbrgbbbk");
        /// The parts lie behind the desk and the pet.
        "behind":
            world(with([Part::of([15, 12], "ggg ggg")]).looking("r").desk([17, 13], "b"))
                .shows([15, 12], "grg ggb");
        /// A part hangs over the screen's edges.
        "clipped":
            world(with([Part::of([-2, -1], TILE), Part::of([30, 21], TILE)]))
                .paints(&black().draw(TILE, [-2, -1], 1).draw(TILE, [30, 21], 1));
        /// Parts at the farthest corners do not show.
        "farthest": world(with([Part::of([-1024, -1024], TILE), Part::of([1024, 1024], TILE)])).paints(&black());
    }
    let weave = Art::weave(256, 3, 1);
    let long = Part::new([-224, -240], [256, 256]).strip("day", &[cel([0, 253], weave.clone())]);
    // Its origin is (7, 6).
    let inset = blank().scene(Art::filled(6, 4, 'k'), 3);
    let cut = black().draw("GH KL OP", [7, 6], 3).draw("ABC", [16, 15], 3);
    let cropped = blank()
        .without("scene.home")
        .scene(Art::filled(14, 11, 'k'), 3);
    table! { case =>
        /// A part may be 256 × 256.
        "largest": alone(long).paints(&black().draw(weave, [-224, 13], 1));
        /// A part has the scene's scale and origin, and does not repeat beyond the picture's edges.
        "cut-off":
            world(inset.part(Part::of([-2, -1], TILE)).part(Part::of([3, 3], TILE)))
                .paints_parts(&cut, &[[0, 0, 9, 8], [17, 16, 32, 24]]);
        /// A part on a cropped scene may start inside one of its pixels.
        "cropped":
            world(cropped.part(Part::of([0, 1], TILE)))
                .paints_parts(&black().draw(TILE, [-5, -1], 3), &[[2, 3, 6, 7]]);
    }

    let first = cel([1, 0], "rgb wym");
    let runs = [
        Run::Copy(5),
        Run::Fill(3, 9),
        Run::Clear(1),
        Run::Literal(vec![0, 10]),
        Run::Copy(1),
    ];
    let coded = [
        first.clone(),
        Cel::coded([0, 0, 4, 3], &runs, &first),
        Cel::default(),
    ];
    let part = |member: &str, value: f64| Part::of([3, 4], "r").with(member, value);
    table! { cases.add =>
        /// A strip has run codes in an egg of the `plain` layout, and copies from its frame 0.
        "codes" ["EXT-14"]:
            alone(Part::new([3, 4], [4, 3]).strip("day", &coded))
                .advance(1)
                .paints(&black().draw(".rgb .AAA ..B.", [3, 4], 1))
                .advance(1)
                .paints(&black());
        /// `x` and `y` are 0 when they are missing.
        "no-corner" ["EXT-13"]:
            world(with([Part::of([3, 4], "r")]).without("scene.ambient.0.x").without("scene.ambient.0.y"))
                .paints(&black().draw("r", [0, 0], 1));
        /// The fractions of `x` and `y` are cut off toward zero.
        "fractions" ["EXT-13 EXT-1"]:
            world(with([part("x", -0.75), part("y", 7.9)])).paints(&black().draw("r", [0, 4], 1).draw("r", [3, 7], 1));
    }
    looks(&mut cases);
    fades(&mut cases);
    cases
}

/// Fades in which it matters which pixel of each look lies under which pixel of a part.
fn fades(cases: &mut Topic) {
    const LOOKS: [(&str, &str); 2] = [("day", "r.g .y. m.c"), ("night", ".w c. .r")];
    let fading = |[w, h]: [i32; 2], origin: [i32; 2], scale: i32| {
        let pictures = [Art::weave(w, h, 1), Art::weave(w, h, 4)];
        let part = |corner| {
            let add = |part: Part, (key, art)| part.strip(key, &[cel([1, 1], art)]);
            LOOKS.into_iter().fold(Part::new(corner, [4, 4]), add)
        };
        let pet = (blank().without("scene.home"))
            .scene(pictures[0].clone(), scale)
            .picture("scene", "night", pictures[1].clone())
            .part(part([2, 3]))
            .part(part([7, 2]).with("fill", BLUE));
        let placed = |x: i32, y: i32| [origin[0] + x * scale, origin[1] + y * scale];
        let [day, night] = [0, 1].map(|look| {
            let sheet = (black().draw(pictures[look].clone(), origin, scale))
                .draw(LOOKS[look].1, placed(3, 4), scale)
                .draw(Art::filled(4, 4, 'b'), placed(7, 2), scale)
                .draw(LOOKS[look].1, placed(8, 3), scale);
            sheet.part([0, 0, 32, 24])
        });
        let at = |x, y| (y * 32 + x) as usize;
        let mixed = black().paint(|x, y| Some(mix(day[at(x, y)], night[at(x, y)], 21)));
        (world(pet).clock("18:00:01")).paints_parts(&mixed, &[[4, 5, 9, 7], [8, 12, 23, 16]])
    };
    table! { cases.add =>
        /// In a fade, each look has its own picture and its own frame, in every row of a part.
        "fade" ["EXT-18 RENDER-8"]: fading([32, 24], [0, 0], 1);
        /// The same on a cropped scene, whose pixels are larger than the screen's.
        "fade-cropped" ["EXT-18 RENDER-8"]: fading([14, 11], [-5, -4], 3);
    }
}

/// Each period's look, as the key that its picture is stored under, and whether it is dimmed.
type Looks = [(usize, bool); 4];

fn looks(cases: &mut Topic) {
    let [day, morning, afternoon, evening, night] = [0, 1, 2, 3, 4].map(|key| (key, false));
    let dimmed = (0, true);
    let (backgrounds, strips) = (['A', 'B', 'C', 'D', 'E'], ["r", "g", "y", "m", "c"]);
    let mut case = |name: &str, purpose: &str, pictures: &[(usize, usize)], looks: Looks| {
        let mut pet = blank().scene(Art::filled(32, 24, backgrounds[0]), 1);
        for &(key, source) in pictures {
            let path = |key: usize| format!("scene.pictures.{}", KEYS[key]);
            pet = match key == source {
                true => pet.picture("scene", KEYS[key], Art::filled(32, 24, backgrounds[key])),
                false => pet.sharing(&path(key), &path(source)),
            };
        }
        // Five parts with one strip each, and a sixth with all five. Each fills its second pixel.
        let new = |number: usize| Part::new([2 * number as i32, 0], [2, 1]).with("fill", BLUE);
        let add = |part: Part, key: usize| part.strip(KEYS[key], &[cel([0, 0], strips[key])]);
        let pet = (0..5)
            .fold(pet, |pet, key| pet.part(add(new(key), key)))
            .part((0..5).fold(new(5), add));
        let shown = |(key, is_dimmed): (usize, bool), x: usize| {
            let plain = match (x / 2 == key || x / 2 == 5, x % 2) {
                (true, 0) => Art::from(strips[key]).color(0, 0),
                (true, _) => color('b'),
                (false, _) => color(backgrounds[key]),
            };
            if is_dimmed { dim(plain) } else { plain }
        };
        let mut script = world(pet);
        for (period, start) in ["06:00:01", "12:00:01", "18:00:01", "20:30:01"]
            .into_iter()
            .enumerate()
        {
            let (from, to) = (looks[(period + 3) % 4], looks[period]);
            let row = |k| Vec::from_iter((0..13).map(|x| mix(shown(from, x), shown(to, x), k)));
            script = script.clock(start).pixels_are([0, 0, 13, 1], &row(21));
            script = script.advance(30).pixels_are([0, 0, 13, 1], &row(32));
        }
        cases.add(&format!("looks-{name}"), "EXT-17 EXT-18", purpose, script);
    };
    table! { case =>
        /// Each look has the strips of its key and no other, and they fade with it.
        "all": &[(1, 1), (2, 2), (3, 3), (4, 4)], [morning, afternoon, evening, night];
        /// A dimmed `day` has the strips of `day`, dimmed.
        "day": &[], [day, day, dimmed, dimmed];
        /// An evening with the night's look has the strips of `night`.
        "night": &[(4, 4)], [day, day, night, night];
        /// A night without a picture has the strips of `day`, not of `evening`.
        "evening": &[(3, 3)], [day, day, evening, dimmed];
        /// A picture that shares the offset of `day` has the key `day`, and is not dimmed.
        "shared-with-day": &[(1, 1), (2, 0), (4, 0)], [morning, day, day, day];
        /// Pictures that share an offset have the first key in the chapter's order, not the description's.
        "shared-in-pairs": &[(1, 1), (2, 1), (3, 3), (4, 3)], [morning, morning, evening, evening];
        /// A shared picture keeps its key when it stands in for another.
        "shared-and-standing-in": &[(2, 2), (4, 2)], [day, afternoon, afternoon, afternoon];
    }
    let part = Part::of([0, 0], "r").strip("night", &[cel([0, 0], "g")]);
    let twins = with([part]).picture("scene", "night", Art::filled(32, 24, 'k'));
    table! { cases.add =>
        /// Equal pictures at two offsets have two keys.
        "looks-equal-not-shared" ["EXT-17"]: world(twins).clock("23:00").shows([0, 0], "gk");
    }
}

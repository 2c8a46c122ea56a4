//! The only colours that the screen shows.

use negg::stage::room::DESK_OFF;
use negg_vectors::Level;
use serde_json::json;

use super::ripples::{self, TARGET, pond, rippled, splashed};
use crate::Topic;
use crate::model::{dim, mix, random};
use crate::pet::{Art, Part, Pet, color};
use crate::render::sheet::{Sheet, ink};
use crate::render::{TILE, black, blank, world};
use crate::script::Script;
use crate::step;

const GREYS: &[&str] = &["#000000", "#808080", "#ffffff"];
/// None is black, and a dimmed one is nearer to another than to itself.
const INKS: &[&str] = &[
    "#101830", "#304828", "#a03020", "#3078c8", "#70a848", "#e0b060", "#f8f0d8",
];

/// EXT-19.
fn cut(text: &str) -> u16 {
    let [_, r, g, b] = u32::from_str_radix(&text[1..], 16)
        .expect("hex digits")
        .to_be_bytes()
        .map(u16::from);
    (r >> 3) << 11 | (g >> 2) << 5 | b >> 3
}

/// EXT-19 and EXT-20.
fn matched(texts: &[&str], c: u16) -> u16 {
    let cell = |c: u16| c & 0xF79E;
    let channels = |c: u16| [c >> 11, c >> 5 & 63, c & 31].map(i32::from);
    let all: Vec<_> = texts.iter().map(|it| cut(it)).collect();
    let is_last = |&at: &usize| all[at + 1..].iter().all(|&it| cell(it) != cell(all[at]));
    let listed = (0..all.len()).filter(is_last).map(|at| all[at]);
    let distance = |&l: &u16| {
        let ([lr, lg, lb], [r, g, b]) = (channels(l), channels(c));
        let bright = 299 * (lr * 8) + 587 * (lg * 4) + 114 * (lb * 8);
        (
            cell(l) != cell(c),
            (bright - 17 * (299 * (r / 2) + 587 * (g / 4) + 114 * (b / 2))).abs(),
        )
    };
    listed.min_by_key(distance).expect("a colour")
}

fn in_inks(c: u16) -> u16 {
    matched(INKS, c)
}

/// A world whose screen has each of `colors` once, from index 0, in rows of 16.
fn chart(texts: &[&str], colors: &[u16]) -> Script {
    let index = |x, y| ((y * 16 + x) as usize % colors.len()) as u8;
    let pet = Pet::field((16, 16, false), [8, 8])
        .unseen()
        .scene(Art::drawn(16, 16, index), 1);
    Script::world(
        pet.palette(colors.into()).set("screen_palette", texts),
        (16, 16, false),
        1,
    )
}

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Extended, "palette");
    let mut case = |name: &str, rules: &str, purpose: &str, texts: &[&str], from: u16, to: u16| {
        assert_eq!(matched(texts, from), to, "{name}");
        cases.add(
            name,
            rules,
            purpose,
            chart(texts, &[from]).pixels_are([0, 0, 1, 1], &[to]),
        );
    };
    table! { case =>
        /// The chapter's example.
        "example" ["EXT-20"]: GREYS, 0xF800, 0x8410;
        /// A listed colour is cut to RGB565, not rounded, and may be in capitals.
        "cut" ["EXT-19"]: &["#FfFfFf", "#0F070f"], 0, 0x0821;
        /// Of two colours in one cell, the later is listed.
        "same-cell" ["EXT-19"]: &["#808080", "#000000", "#888c88"], 0x8410, 0x8C71;
        /// A colour that is not listed is no match for another cell either.
        "unlisted" ["EXT-19 EXT-20"]: &["#888c88", "#808080", "#c0c0c0"], 0xA4F4, 0xC618;
        /// Both colours may be the same.
        "one-colour" ["EXT-19"]: &["#204060", "#204060"], 0xFFFF, 0x220C;
        /// A colour of the same cell comes before one of nearer brightness.
        "cell-first" ["EXT-20"]: &["#a08080", "#808080"], 0x8C71, 0x8410;
        /// Of a darker and a brighter colour that are equally far, the first is the match.
        "tie-darker-first" ["EXT-20"]: &["#787878", "#989898"], 0x8410, 0x7BCF;
        /// The first is the match when it is the brighter too.
        "tie-brighter-first" ["EXT-20"]: &["#989898", "#787878"], 0x8410, 0x9CD3;
        /// A colour that is listed again has its later place.
        "tie-listed-again" ["EXT-19 EXT-20"]: &["#787878", "#989898", "#787878"], 0x8410, 0x9CD3;
    }
    for count in [2, 5, 16, 32] {
        let texts =
            Vec::from_iter((0..count).map(|n| format!("#{:06x}", random(count, 0, n) >> 8)));
        let texts = Vec::from_iter(texts.iter().map(String::as_str));
        let others = (count..256).map(|n| random(count, 1, n) as u16);
        let colors = Vec::from_iter(texts.iter().map(|it| cut(it) ^ 0x0861).chain(others));
        let shown = Vec::from_iter(colors.iter().map(|&it| matched(&texts, it)));
        let purpose = format!("256 colours are matched with a list of {count}.");
        let script = chart(&texts, &colors).pixels_are([0, 0, 16, 16], &shown);
        cases.add(
            &format!("list-of-{count}"),
            "EXT-20 EXT-19",
            &purpose,
            script,
        );
    }
    layers(&mut cases);
    // `#10d050` has exactly the brightness of the cell of 0x8410.
    let mut case = |name: &str, purpose: &str, texts: &[&str], to: u16| {
        assert_eq!(matched(texts, 0x8410), to, "{name}");
        let script = chart(texts, &[0x8410]).pixels_are([0, 0, 1, 1], &[to]);
        cases.add(name, "EXT-20", purpose, script);
    };
    table! { case =>
        /// A colour of just the same brightness is the nearest.
        "same-brightness": &["#000000", "#10d050"], 0x168A;
        /// A colour of the same cell comes even before one of just the same brightness.
        "cell-before-same-brightness": &["#10d050", "#808080"], 0x8410;
    }
    cases
}

fn layers(cases: &mut Topic) {
    let mut case = |name: &str, purpose: &str, script| cases.add(name, "EXT-21", purpose, script);
    let inked = |pet: Pet| pet.set("screen_palette", INKS);
    let (day, night, tile) = (
        Art::weave(32, 24, 0),
        Art::weave(32, 24, 4),
        Art::from(TILE),
    );
    let woven = || inked(blank().scene(day.clone(), 1));
    let first = |art: &Art, x, y| in_inks(art.color(x, y));
    let whole =
        |color: &dyn Fn(i32, i32) -> u16| black().paint(|x, y| Some(color(x, y))).map(in_inks);
    let ground = |shade: fn(u16) -> u16| black().map(|it| shade(in_inks(it)));
    let dimmed_tile = |corner| {
        ground(dim)
            .shade(&tile, corner, 1, |x, y| dim(first(&tile, x, y)))
            .map(in_inks)
    };
    let round = (32, 24, true);
    let water = Sheet::black(ripples::SCREEN);
    let room =
        || Script::world(inked(Pet::dot().unseen()), (64, 64, false), 1).destroy("scene:workspot");
    let floor = in_inks(mix(in_inks(ink('D')), in_inks(ink('I')), 21));
    let stark = ["#484848", "#707070", "#e0e0e0"];
    let wood = matched(&stark, dim(matched(&stark, ink('t'))));
    assert_ne!(wood, matched(&stark, dim(ink('t'))));
    let desk = ground(dim).built_in(DESK_OFF, [18, -15], 1, |_, it| dim(in_inks(it)));
    table! { case =>
        /// The scene, the desk and the pet show their matches.
        "layers":
            world(inked(blank().looking(TILE).desk([1, 1], "rg. bwy")))
                .paints(&black().draw(TILE, [14, 10], 1).draw("rg. bwy", [1, 1], 1).map(in_inks));
        /// A colour is matched, dimmed and matched again.
        "dimmed": world(woven()).clock("23:00").paints(&whole(&|x, y| dim(first(&day, x, y))));
        /// Both looks are matched before they are mixed, and the mix is matched.
        "fade":
            world(woven().picture("scene", "night", night.clone()))
                .clock("18:00")
                .advance(37)
                .paints_parts(&whole(&|x, y| mix(first(&day, x, y), first(&night, x, y), 13)), &[[3, 5, 20, 9]]);
        /// The desk is matched before and after it is dimmed.
        "desk": world(inked(blank().desk([1, 1], TILE))).clock("23:00").paints(&dimmed_tile([1, 1]));
        /// A part is matched as its scene is.
        "part": world(inked(blank().part(Part::of([2, 1], TILE)))).clock("23:00").paints(&dimmed_tile([2, 1]));
        /// The built-in palette is matched before the plain room fades.
        "room": room().clock("18:00:01").pixels_are([0, 63, 1, 64], &[floor]);
        /// The built-in palette is matched before the plain desk is dimmed.
        "plain-desk": world(inked(blank().without("scene.workspot"))).clock("23:00").paints(&desk.map(in_inks));
        /// A bubble shows its matches.
        "bubble":
            world(inked(blank())).state("petted").pixels_are([13, 6, 15, 7], &[ink('r'), ink('w')].map(in_inks));
        /// Ripples are mixed from their own colours, and then matched.
        "ripples":
            splashed(inked(pond()), ripples::SCREEN, 20)
                .paints(&rippled(water, TARGET, 20, 0).map(in_inks));
        /// The corners of a round screen show the match of black.
        "round":
            Script::world(inked(blank().scene(Art::filled(32, 24, 'w'), 1)), round, 1)
                .paints(&Sheet::black(round).paint(|_, _| Some(color('w'))).map(in_inks));
        /// The facts keep the egg's own palette.
        "facts":
            Script::of(inked(Pet::dot().palette(vec![0x1234, 0xF800])))
                .includes(step::load(), json!({"palette": [0x1234, 0xF800]}));
        /// The plain desk's wood has another match if it is dimmed before it is matched.
        "built-in-matched-first":
            world(blank().without("scene.workspot").set("screen_palette", stark))
                .clock("23:00")
                .pixels_are([20, 1, 21, 2], &[wood]);
        /// A swish is matched before and after it is dimmed.
        "swish":
            splashed(inked(pond().swish([28, 20], TILE)), ripples::SCREEN, 0)
                .clock("23:00")
                .pixels_are([28, 20, 32, 21], &[0, 1, 2, 3].map(|x| in_inks(dim(first(&tile, x, 0)))));
    }
}

//! The contact sheet shows every frame and every place.

use std::collections::BTreeSet;

use negg::egg::Egg;
use negg_host::image::{Image, Rgba};
use negg_host::sheet;
use serde_json::json;

use crate::fixture::{BLUE, Pet, RED};

fn draw(pet: &Pet) -> Image {
    sheet::draw(&Egg::parse(&pet.pack().egg).unwrap()).unwrap()
}

#[test]
fn every_frame_is_drawn_whole_at_twice_its_size() {
    let red = draw(&Pet::new())
        .pixels
        .iter()
        .filter(|&&pixel| pixel == RED)
        .count();
    assert_eq!(red, 2 * 8 * (4 * 4));
}

#[test]
fn each_place_adds_a_mark_of_its_own_colour_even_outside_the_picture() {
    let pet = Pet::new();
    pet.draw("day.png", &Image::filled(140, 120, BLUE));
    let colors = |place: &str| -> BTreeSet<Rgba> {
        pet.json(&format!(r#"{{"scene": {{"day": "day.png", {place}}}}}"#));
        draw(&pet).pixels.into_iter().collect()
    };
    let mut seen = colors(r#""scale": 1"#);
    for place in [
        r#""floor": [[-1024, 60], [1024, 60], [70, 1024]]"#,
        r#""home": [70, 80]"#,
        r#""keep": [100, 100, 20, 20]"#,
        r#""target": [-1024, 1024]"#,
        r#""blocked": [[[9, 9], [30, 9], [9, 30]]]"#,
        r#""water": [[9, 9], [30, 9], [9, 30]]"#,
        r#""watch": [70, 80]"#,
        r#""ambient": [{"at": [9, 9], "frames": 2, "durations": 1, "day": "day.png"}]"#,
    ] {
        let marked = colors(place);
        assert_eq!(marked.difference(&seen).count(), 1, "{place}");
        seen.extend(marked);
    }
}

#[test]
fn a_letter_that_the_font_lacks_is_written_as_its_escape() {
    let named = |name: &str| draw(Pet::new().json(&json!({"name": name}).to_string()));
    assert!(named("猫") != named("犬"));
    assert!(named("é猫\n") == named(r"é\u{732b}\u{a}"));
}

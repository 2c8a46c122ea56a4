//! The built-in pictures, as rows of letters.

use std::fmt::Write;

use negg::egg::Picture;
use negg::screen::glyph;
use negg::stage::{art::INKS, room};
use negg::states::Bubble;
use serde_json::{Value, json};

/// Each built-in picture's name, and its rows of letters.
fn pictures() -> impl Iterator<Item = (String, Vec<String>)> {
    let furniture = [
        ("room.day", room::DAY),
        ("room.night", room::NIGHT),
        ("desk.on", room::DESK_ON),
        ("desk.off", room::DESK_OFF),
    ];
    let glyphs = Bubble::ALL
        .iter()
        .map(|&bubble| (format!("bubble.{bubble}"), glyph(bubble)));
    let letters = |picture: Picture<'_>| {
        let rows = picture.pixels.chunks(picture.w.into());
        rows.map(|row| {
            row.iter()
                .map(|&index| char::from(INKS[usize::from(index)].0))
                .collect()
        })
        .collect()
    };
    furniture
        .into_iter()
        .map(|(name, picture)| (name.into(), picture))
        .chain(glyphs)
        .map(move |(name, picture)| (name, letters(picture)))
}

pub fn art_listing() -> String {
    let inks = INKS[1..]
        .iter()
        .map(|&(letter, color)| format!("`{}` `0x{color:04X}`", char::from(letter)));
    let mut text = format!(
        "`.` is transparent. The colours are {}.\n",
        inks.collect::<Vec<_>>().join(", ")
    );
    for (name, rows) in pictures() {
        let _ = write!(
            text,
            "\n`{name}`, {} × {}:\n\n```\n{}\n```\n",
            rows[0].len(),
            rows.len(),
            rows.join("\n")
        );
    }
    text
}

pub fn art_data() -> Value {
    let palette = INKS[1..]
        .iter()
        .map(|&(letter, color)| (char::from(letter), color));
    json!({"transparent": ".", "palette": palette.collect::<Value>(), "pictures": pictures().collect::<Value>()})
}

//! `negg inspect`.

use std::path::PathBuf;

use negg::egg::draft::{Ambient, Extra};
use negg::egg::{Anim, Picture, Scene};
use negg::{Egg, State};
use negg_host::newer;
use negg_protocol::{Facts, States};
use serde::Serialize;
use serde_json::Value;

use crate::failure::{Failure, Outcome, Status};
use crate::files::{Kind, Outputs, Overwrite, has_extension};
use crate::input::{egg_bytes, parse_egg};
use crate::output::Output;

/// Show what an egg holds, and what it plays for each state
#[derive(clap::Args)]
pub struct Args {
    /// An egg file, or a base pet's name
    egg: PathBuf,
    /// Also draw the scene, with its places marked, and every animation
    #[arg(long, value_name = "F.png")]
    sheet: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    facts: Facts<'a>,
    bytes: usize,
    states: States<'a>,
    /// NestBox's newer fields, as the description has them.
    #[serde(skip_serializing_if = "Extra::is_empty")]
    newer: Extra,
}

pub fn run(args: Args, out: &mut Output) -> Outcome {
    let bytes = egg_bytes(&args.egg)?;
    let egg = parse_egg(&args.egg, &bytes)?;
    if let Some(file) = &args.sheet {
        if !has_extension(file, "png") {
            return Err(Failure::usage(format_args!(
                "{} must end in .png",
                file.display()
            )));
        }
        let file = Outputs::new(args.overwrite, [&args.egg]).claim(file, Kind::Picture)?;
        let sheet =
            negg_host::sheet::draw(&egg).map_err(|error| Failure::wrong("sheet.size", error))?;
        file.write(&sheet.to_png())?;
    }
    if out.json {
        out.value(&Report {
            facts: Facts::of(&egg),
            bytes: bytes.len(),
            states: States::of(&egg),
            newer: egg.newer_fields(),
        });
        return Ok(Status::Good);
    }
    print_pet(&egg, out);
    match egg.scene() {
        Some(scene) => print_scene(scene, out),
        None => heading(out, "Scene: none, so it lives in the plain room"),
    }
    print_newer(&egg, out);
    print_anims(egg.anims(), out);
    heading(out, "States");
    print_states(&egg, out);
    Ok(Status::Good)
}

/// Prints the animation that `egg` plays for each state.
pub fn print_states(egg: &Egg<'_>, out: &mut Output) {
    for state in State::ALL {
        let choice = state.choose(egg);
        let hoop = match choice.hoop {
            None => "",
            Some(_) if egg.extended_fields().any(|it| it == "throw") => " (throw)",
            Some(_) => " (hoop shot)",
        };
        field(
            out,
            state.name(),
            [egg.anims()[choice.anim].name(), hoop].concat(),
        );
    }
}

fn heading(out: &mut Output, text: impl std::fmt::Display) {
    out.line("");
    out.line(text);
}

fn field(out: &mut Output, name: &str, value: impl std::fmt::Display) {
    out.line(format_args!("  {name:<12} {value}"));
}

fn print_pet(egg: &Egg<'_>, out: &mut Output) {
    let (bytes, layout, colors) = (egg.bytes().len(), egg.layout(), egg.palette().len());
    out.line(format_args!(
        "{}: {bytes} bytes, {layout} layout, a palette of {colors}",
        egg.name()
    ));
    let words = egg.words();
    words
        .texts()
        .filter(|(_, text)| !text.is_empty())
        .for_each(|(name, text)| field(out, name, text));
    if egg.is_private() {
        field(out, "private", "the art may not be shared");
    }
    field(
        out,
        "feet, tall",
        format_args!("{}, {}", egg.feet(), egg.tall()),
    );
    match egg.scale() {
        0 => field(out, "scale", "the screen's own"),
        scale => field(out, "scale", scale),
    }
    if !words.notes.is_empty() {
        heading(out, "Notes");
        words
            .notes
            .iter()
            .for_each(|(subject, note)| field(out, subject, note));
    }
}

fn print_scene(scene: &Scene<'_>, out: &mut Output) {
    heading(
        out,
        format_args!("Scene: {}x{} at scale {}", scene.w, scene.h, scene.scale),
    );
    let later = [
        ("morning", scene.morning),
        ("afternoon", scene.afternoon),
        ("evening", scene.evening),
        ("night", scene.night),
    ];
    field(out, "pictures", present("day", &later));
    if !scene.floor.is_empty() {
        field(out, "floor", format_args!("{} points", scene.floor.len()));
    }
    let places = [
        ("home", scene.home.map(Vec::from)),
        ("keep", scene.keep.map(Vec::from)),
        ("target", scene.target.map(Vec::from)),
    ];
    for (name, place) in places {
        place
            .iter()
            .for_each(|place| field(out, name, format_args!("{place:?}")));
    }
    let placed =
        |Picture { w, h, .. }, x, y, pictures| format!("{w}x{h} at [{x}, {y}]: {pictures}");
    if let Some(desk) = scene.workspot {
        let pictures = present("on", &[("off", desk.off), ("night", desk.night)]);
        field(out, "workspot", placed(desk.on, desk.x, desk.y, pictures));
    }
    if let Some(swish) = scene.swish {
        field(
            out,
            "swish",
            placed(
                swish.day,
                swish.x,
                swish.y,
                present("day", &[("night", swish.night)]),
            ),
        );
    }
}

fn print_newer(egg: &Egg<'_>, out: &mut Output) {
    let (fields, parts) = (Value::from(egg.newer_fields()), Ambient::all_of(egg));
    for (index, (_, known, value)) in newer::present(&fields).enumerate() {
        if index == 0 {
            heading(out, "NestBox's newer fields");
            let played = Vec::from_iter(egg.extended_fields()).join(", ");
            field(
                out,
                "negg plays",
                if played.is_empty() {
                    "none of them"
                } else {
                    &played
                },
            );
        }
        match (known.key, value) {
            ("ambient", _) if !parts.is_empty() => {
                for part in &parts {
                    let strips = Vec::from_iter(part.strips().map(|(key, _)| key)).join(", ");
                    field(
                        out,
                        known.key,
                        format_args!("{}: {strips}", newer::summary(part)),
                    );
                }
            }
            ("free_time" | "blocked", Value::Array(items)) if !items.is_empty() => {
                items.iter().for_each(|item| field(out, known.key, item));
            }
            _ => field(out, known.key, value),
        }
    }
}

fn present(required: &str, optional: &[(&str, Option<Picture<'_>>)]) -> String {
    let names = optional
        .iter()
        .filter_map(|(name, picture)| picture.and(Some(*name)));
    [required]
        .into_iter()
        .chain(names)
        .collect::<Vec<_>>()
        .join(", ")
}

fn print_anims(anims: &[Anim<'_>], out: &mut Output) {
    heading(out, "Animations        size  rows  frames  ticks  strike");
    for anim in anims {
        let size = format!("{}x{}", anim.w, anim.h);
        let ticks: u32 = anim.durations.iter().copied().map(u32::from).sum();
        let markers = [
            ("rush", anim.rush),
            ("hit", anim.hit),
            ("return", anim.back),
        ];
        let markers = markers
            .into_iter()
            .filter_map(|(name, frame)| Some(format!("{name} {}", frame?)));
        let strike: Vec<_> = markers.chain(anim.dash.then(|| "dash".into())).collect();
        let columns = format!(
            "{size:>7} {:>5} {:>7} {ticks:>6}  {}",
            anim.rows,
            anim.frames(),
            strike.join(", ")
        );
        field(out, anim.name(), columns.trim_end());
    }
}

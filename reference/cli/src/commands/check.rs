//! `negg check`.

use std::path::{Path, PathBuf};

use negg::egg::MAGIC;
use negg::{Egg, save};
use negg_host::newer;
use serde::Serialize;

use crate::failure::{Failure, Outcome, Status};
use crate::files::has_extension;
use crate::input::{egg_bytes, parse_egg, parse_save};
use crate::output::Output;

/// Validate eggs and saves
///
/// A file is an egg when its name ends in .egg or it starts with NEGG, and a save otherwise. Every
/// file is checked, and the exit status is the worst one's.
#[derive(clap::Args)]
pub struct Args {
    /// Egg files, save files or base pets' names
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Also rebuild each save on this egg: a file, or a base pet's name
    #[arg(long)]
    egg: Option<PathBuf>,
}

/// A file that passed.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Valid {
    Egg {
        name: String,
        layout: &'static str,
        anims: usize,
        bytes: usize,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        warnings: Vec<String>,
    },
    Save {
        tick: String,
        rebuilt: bool,
        drift: Vec<save::Drift>,
    },
}

#[derive(Serialize)]
struct Line<'a, T> {
    file: &'a str,
    /// A failure has its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    ok: Option<bool>,
    #[serde(flatten)]
    details: &'a T,
}

pub fn run(args: Args, out: &mut Output) -> Outcome {
    let host = args
        .egg
        .as_deref()
        .map(|name| egg_bytes(name).map(|bytes| (name, bytes)))
        .transpose()?;
    let host = host
        .as_ref()
        .map(|(name, bytes)| parse_egg(name, bytes))
        .transpose()?;
    let mut worst = Status::Good;
    for path in &args.files {
        let file = &*path.to_string_lossy();
        match &check(path, host.as_ref()) {
            Ok(details) if out.json => out.value(&Line {
                file,
                ok: Some(true),
                details,
            }),
            Ok(valid) => valid.print(file, out),
            Err(details) => {
                worst = worst.max(details.status);
                if out.json {
                    out.value(&Line {
                        file,
                        ok: None,
                        details,
                    });
                } else {
                    out.note(details);
                }
            }
        }
    }
    Ok(worst)
}

fn check(path: &Path, host: Option<&Egg<'_>>) -> Result<Valid, Failure> {
    let bytes = egg_bytes(path)?;
    if bytes.starts_with(&MAGIC) || has_extension(path, "egg") {
        let egg = parse_egg(path, &bytes)?;
        let (name, layout) = (egg.name().into(), egg.layout().name());
        return Ok(Valid::Egg {
            name,
            layout,
            anims: egg.anims().len(),
            bytes: bytes.len(),
            warnings: (newer::refusals(&egg).iter())
                .map(|it| format!("NestBox would refuse this egg: {}", it.message))
                .chain(newer::ignored(&egg))
                .collect(),
        });
    }
    let refused = |refusal| Failure::refused(path.display(), &refusal);
    let save = parse_save(path, &bytes).map_err(with_hint)?;
    let (tick, screen) = (save.tick().to_string(), save.screen());
    let restored = host
        .map(|egg| save::rebuild(egg, screen, save))
        .transpose()
        .map_err(refused)?;
    let drift = restored.map(|restored| restored.drift).unwrap_or_default();
    Ok(Valid::Save {
        tick,
        rebuilt: host.is_some(),
        drift,
    })
}

/// A file that is not JSON, or has no version, was most likely never meant as a save.
fn with_hint(mut failure: Failure) -> Failure {
    if ["save.parse.json", "save.migrate.version"].contains(&&*failure.code) {
        failure.message +=
            " (it is read as a save, since it is not named .egg and does not start with NEGG)";
    }
    failure
}

impl Valid {
    fn print(&self, file: &str, out: &mut Output) {
        match self {
            Self::Egg {
                name,
                layout,
                anims,
                bytes,
                warnings,
            } => {
                out.line(format_args!(
                    "{file}: ok: {name}, {anims} animations, {bytes} bytes, {layout} layout"
                ));
                for warning in warnings {
                    out.note(format_args!("warning: {file}: {warning}"));
                }
            }
            Self::Save {
                tick,
                rebuilt,
                drift,
            } => {
                let stage = if *rebuilt {
                    "rebuilt"
                } else {
                    "not rebuilt (that needs --egg)"
                };
                out.line(format_args!("{file}: ok: a save at tick {tick}, {stage}"));
                drift
                    .iter()
                    .for_each(|drift| out.line(format_args!("  drift: {drift}")));
            }
        }
    }
}

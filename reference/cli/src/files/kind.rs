//! Telling negg's own output from other files, by their contents alone.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use negg::{Egg, save};
use negg_host::{bundle, film, image};
use negg_vectors::Level;
use serde_json::Value;

use super::has_extension;
use crate::failure::Failure;
use crate::input::{read_file, read_text};

/// The CRC-32 of each file that an earlier release wrote without a mark: the `README.md` of
/// `negg export` and the `negg.dict` of `negg corpus`.
const RELEASED_CRCS: [u32; 2] = [0xd7c7_68c5, 0x020b_7ecf];

/// What a file is meant to hold. It replaces only an empty file or an earlier one of its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Bytes that carry no mark, so the file must hold the same ones, or an earlier release's.
    Unmarked,
    /// A file of a pet folder. People edit these, so it must hold the same bytes.
    PetFile,
    /// A file that the command has read and carries forward, or otherwise knows to be negg's.
    Known,
    /// An egg from the packer.
    Egg,
    /// A save of the egg with this CRC-32.
    Save(u32),
    /// A PNG or a GIF.
    Picture,
    /// A source file of `negg bundle`.
    Bundle,
    /// A file of conformance cases.
    Cases,
    /// The egg beside a case file of the same name.
    CaseEgg,
    /// A JUnit report, whose suites are named `negg …`.
    Junit,
    /// A page whose title holds `· negg `.
    Html,
    /// The lines exchanged with a port.
    Transcript,
    /// Names of cases, and comments, which an update keeps.
    FailureList,
}

impl Kind {
    /// Whether negg wrote the file at `path`, as this kind. One that cannot be read is not negg's.
    pub fn recognizes(self, path: &Path) -> bool {
        let whole = |test: &dyn Fn(&[u8]) -> bool| read_file(path).is_ok_and(|old| test(&old));
        let head = head(path);
        let text = String::from_utf8_lossy(&head);
        match self {
            Self::Unmarked => whole(&|old| RELEASED_CRCS.contains(&crc32fast::hash(old))),
            Self::PetFile => false,
            Self::Known => true,
            Self::Egg => head.starts_with(&negg::egg::MAGIC) && whole(&is_packed),
            Self::Save(egg) => saved_egg(path) == Some(egg),
            Self::Picture => {
                film::is_own_gif(&head) || whole(&image::is_own_png) && !is_a_pets(path)
            }
            Self::Bundle => bundle::is_own_source(&text),
            Self::Cases => text.starts_with("{\"format\":1,\"algorithms\":{"),
            Self::CaseEgg => Self::Cases.recognizes(&path.with_extension("json")),
            Self::Junit => text.starts_with("<?xml") && text.contains("<testsuites name=\"negg "),
            Self::Html => text.split_once("</title>").is_some_and(|(start, _)| {
                start.starts_with("<!DOCTYPE html>") && start.contains("· negg ")
            }),
            Self::Transcript => is_transcript(path),
            Self::FailureList => {
                whole(&|old| negg_host::text::decode(old).is_ok_and(|it| is_failure_list(&it)))
            }
        }
    }

    /// Why the file at `path`, which is not of this kind, is kept.
    pub fn refusal(self, path: &Path) -> Failure {
        let kept = |reason: &str| {
            let file = path.display();
            format!("{file} {reason}, so nothing was written; choose another name, or add --force")
        };
        let foreign = || match path.is_symlink() {
            true => kept("is a link, and not to such a file from negg"),
            false => kept("exists, and is not such a file as negg wrote it"),
        };
        match self {
            Self::PetFile => Failure::call("folder.exists", foreign()),
            Self::Save(_) if path.is_file() => match read_file(path).map(|it| save::read(&it)) {
                Ok(Ok(_)) => Failure::call("io.exists", kept("is the save of another egg")),
                Ok(Err(refusal)) => {
                    let reason = format!("is no save that this negg can load ({refusal})");
                    Failure::wrong(refusal.code().as_str(), kept(&reason))
                }
                Err(unread) => unread,
            },
            _ => Failure::call("io.exists", foreign()),
        }
    }

    /// The kind of `file`, as a save of `egg`, from `egg_file`, in a run that started from the save `loaded`.
    pub fn save(egg: &Egg<'_>, egg_file: &Path, file: &Path, loaded: Option<&Path>) -> Self {
        let crc = crc32fast::hash(egg.bytes());
        let goes_on = loaded.is_some_and(|it| it.canonicalize().ok() == file.canonicalize().ok());
        // A save knows its egg by CRC alone, so another pet is told from a redrawn one by finding that egg.
        let is_another_pets = |saved: u32| {
            let base = negg_pets::ALL.iter().map(|pet| pet.egg.to_vec());
            base.chain(eggs_near([egg_file, file])).any(|other| {
                crc32fast::hash(&other) == saved
                    && Egg::parse(&other).is_ok_and(|other| other.name() != egg.name())
            })
        };
        match goes_on && !saved_egg(file).is_some_and(|it| it != crc && is_another_pets(it)) {
            true => Self::Known,
            false => Self::Save(crc),
        }
    }
}

/// The bytes of each `.egg` in the current folder, or beside one of `files`.
fn eggs_near(files: [&Path; 2]) -> impl Iterator<Item = Vec<u8>> {
    let beside = files.into_iter().filter_map(Path::parent);
    let entries = beside.chain([Path::new(".")]).flat_map(fs::read_dir);
    let paths = entries.flatten().flatten().map(|entry| entry.path());
    let eggs = paths.filter(|path| has_extension(path, "egg") && path.is_file());
    eggs.flat_map(|path| read_file(&path))
}

/// Whether the `pet.json` beside `picture` names it. An unpacked background is encoded as a screen is.
fn is_a_pets(picture: &Path) -> bool {
    let picture = picture.canonicalize().unwrap_or_default();
    let name = picture.file_name().unwrap_or_default().to_string_lossy();
    let json = Some(picture.with_file_name("pet.json")).filter(|it| it.is_file());
    json.is_some_and(|it| read_text(&it).is_ok_and(|it| it.contains(&format!("\"{name}\""))))
}

/// The first bytes of the file, where each mark is.
fn head(path: &Path) -> Vec<u8> {
    let mut head = Vec::new();
    let read = File::open(path).and_then(|file| file.take(4096).read_to_end(&mut head));
    read.map(|_| head).unwrap_or_default()
}

/// Only negg's packer names the layout.
fn is_packed(bytes: &[u8]) -> bool {
    let description = |egg: Egg<'_>| serde_json::from_str::<Value>(egg.description()).ok();
    let description = Egg::parse(bytes).ok().and_then(description);
    description.is_some_and(|it| it["layout"].is_string())
}

/// The CRC-32 of the egg, if `path` is a valid save.
fn saved_egg(path: &Path) -> Option<u32> {
    let bytes = path.is_file().then(|| read_file(path))?.ok()?;
    save::read(&bytes).ok()?;
    let root: Value = serde_json::from_str(&negg_host::text::decode(&bytes).ok()?).ok()?;
    // Schema 0 has it at the top.
    let crc = root.pointer("/generation/egg").or(root.get("egg"))?;
    u32::from_str_radix(crc.as_str()?, 16).ok()
}

/// Marked lines, up to a first request. Markdown can have the marks, but not the request.
fn is_transcript(path: &Path) -> bool {
    let Ok(file) = File::open(path) else {
        return false;
    };
    let lines = BufReader::new(file.take(16 << 20)).lines();
    let mut marked = lines.map_while(Result::ok).take_while(|line| {
        [">", "<", "!", "#"].contains(&line.split(' ').next().unwrap_or_default())
    });
    marked.any(|line| {
        let starts = ["> {\"id\":", "> GET /", "> POST /", "# negg transcript"];
        starts.iter().any(|start| line.starts_with(start))
    })
}

fn is_failure_list(text: &str) -> bool {
    negg_runner::known::names(text).iter().all(|name| {
        let group = name.split_once('/').map(|(group, _)| group);
        group.is_some_and(|it| it == "diff" || Level::NAMES.contains(&it)) && !name.contains(' ')
    })
}

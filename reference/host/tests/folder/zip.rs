//! A zip file packs as its folder does.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use negg::egg::Layout;
use negg_host::folder::{self, Error, Fault, Packed};
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::fixture::{Pet, draft_of, drawing};

type Files = Vec<(String, Vec<u8>)>;

/// The files directly in the pet's folder, each name after `prefix`.
fn files(pet: &Pet, prefix: &str) -> Files {
    let entries = fs::read_dir(pet.folder()).unwrap().map(Result::unwrap);
    let file = |entry: fs::DirEntry| {
        let name = format!("{prefix}{}", entry.file_name().display());
        Some((name, fs::read(entry.path()).ok()?))
    };
    entries.filter_map(file).collect()
}

fn zip(pet: &Pet, files: Files) -> PathBuf {
    let path = pet.folder().with_file_name("sprites.ZIP");
    let mut writer = ZipWriter::new(File::create(&path).unwrap());
    for (name, bytes) in files {
        writer
            .start_file(name, SimpleFileOptions::default())
            .unwrap();
        writer.write_all(&bytes).unwrap();
    }
    writer.finish().unwrap();
    path
}

fn pack(pet: &Pet, files: Files) -> Result<Packed, Error> {
    folder::pack(&zip(pet, files), Layout::Plain)
}

#[test]
fn any_top_folder_slash_or_litter_gives_the_folders_egg() {
    let pet = Pet::new();
    fs::create_dir(pet.folder().join("art")).unwrap();
    let day = drawing(&["rb"]);
    pet.draw("art/Däy.png", &day);
    let clean = pet
        .json(r#"{"name": "Dot", "scene": {"day": "ART/däy.png"}}"#)
        .pack();
    for prefix in ["", "./", "/", "dot/", "a/b/", "dot\\"] {
        let mut all = files(&pet, prefix);
        all.push((format!("{prefix}art\\Däy.png"), day.to_png()));
        for litter in [
            "__MACOSX/dot/._AnimData.xml",
            "dot/",
            "../up",
            &format!("{prefix}shiny/AnimData.xml"),
        ] {
            all.push((litter.into(), Vec::new()));
        }
        let packed = pack(&pet, all).unwrap();
        assert!(
            packed.egg == clean.egg && packed.warnings.is_empty(),
            "{prefix}"
        );
    }
}

#[test]
fn a_name_that_macos_decomposed_is_found() {
    let pet = Pet::new();
    pet.draw("e\u{301}te\u{301}.png", &drawing(&["rb"]));
    let from_folder = pet
        .json(r#"{"scene": {"day": "\u00e9t\u00e9.png"}}"#)
        .pack();
    assert_eq!(
        pack(&pet, files(&pet, "dot/")).unwrap().egg,
        from_folder.egg
    );
}

#[test]
fn the_name_defaults_to_the_top_folders_or_else_the_files() {
    let pet = Pet::new();
    for (prefix, name) in [("dot.v2/", "dot.v2"), ("", "sprites")] {
        let egg = pack(&pet, files(&pet, prefix)).unwrap().egg;
        assert_eq!(draft_of(&egg).words.name, name);
    }
}

#[test]
fn several_pets_or_none_are_refused() {
    let pet = Pet::new();
    let error = pack(&pet, [files(&pet, "a/"), files(&pet, "b/")].concat()).unwrap_err();
    assert!(
        error.message.contains("several pets, such as a/ and b/"),
        "{error}"
    );
    assert_eq!(pack(&pet, Vec::new()).unwrap_err().fault, Fault::Missing);
}

#[test]
fn a_file_that_would_inflate_past_its_limit_is_refused() {
    let pet = Pet::new();
    let path = zip(&pet, vec![("AnimData.xml".into(), b"<a/>".into())]);
    let mut bytes = fs::read(&path).unwrap();
    let directory = bytes.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    // The top byte of the inflated size.
    bytes[directory + 27] = 0x7F;
    fs::write(&path, bytes).unwrap();
    let error = folder::pack(&path, Layout::Plain).unwrap_err();
    assert!(error.message.contains("larger than 16 MiB"), "{error}");
}

#[test]
fn a_damaged_zip_gives_the_same_egg_or_none() {
    let pet = Pet::new();
    let path = zip(&pet, files(pet.json(r#"{"name": "Dot"}"#), ""));
    let (whole, egg) = (fs::read(&path).unwrap(), pet.pack().egg);
    // A name in the directory has no checksum, and a pet may lack `pet.json`.
    let directory = whole.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    for at in 0..directory {
        let mut bytes = whole.clone();
        bytes[at] ^= 0x10;
        fs::write(&path, bytes).unwrap();
        let packed = folder::pack(&path, Layout::Plain);
        assert!(packed.ok().is_none_or(|it| it.egg == egg), "byte {at}");
    }
    fs::write(&path, &whole[..whole.len() - 30]).unwrap();
    assert_eq!(
        folder::pack(&path, Layout::Plain).unwrap_err().fault,
        Fault::Zip
    );
}

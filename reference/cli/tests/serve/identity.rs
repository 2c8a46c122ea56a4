//! Which saved world is whose.

use std::borrow::Borrow;
use std::fs;
use std::path::Path;

use negg::OwnedEgg;
use negg_host::simulator::Pet;
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::client::tick;
use crate::{DOWN, PARTY, Served, base_egg, base_pet, egg_from, saving_in, serve};

/// The art of the base pet `art`, under another name.
fn named(name: &str, art: &str) -> OwnedEgg {
    egg_from(art, |draft| draft.words.name = name.into())
}

fn serve_files<'a>(data: &TempDir, files: &[impl Borrow<(&'a str, OwnedEgg)>]) -> Served {
    let pets = files.iter().map(Borrow::borrow).map(|(file, egg)| {
        let file = data.path().join(file);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(&file, egg.egg().bytes()).unwrap();
        Pet::from_file(&file, egg.clone())
    });
    serve(pets.collect(), saving_in(data.path()))
}

fn mood_of(served: &Served, id: &str) -> Value {
    served
        .client
        .post("/v1/pet", &json!({"pet": id}).to_string())["mood"]
        .take()
}

#[test]
fn a_pet_named_like_a_windows_device_keeps_its_world_in_a_file() {
    let data = tempdir().unwrap();
    let start = || {
        serve(
            vec![Pet::new("con", base_egg("frog"))],
            saving_in(data.path()),
        )
    };
    start().client.post("/v1/state", PARTY);
    let worlds = data.path().join("worlds");
    assert!(worlds.join("con~.save.json").is_file());
    let resumes = || {
        let served = start();
        assert_eq!([served.mood(), served.notices()], ["party", ""]);
    };
    resumes();
    fs::remove_file(worlds.join("index.json")).unwrap();
    resumes();
    if cfg!(unix) {
        fs::rename(worlds.join("con~.save.json"), worlds.join("con.save.json")).unwrap();
        resumes();
    }
}

#[test]
fn different_pets_with_one_id_keep_their_own_worlds() {
    let first = ("a/pet.egg", named("Ann", "frog"));
    for other in [
        ("b/pet.egg", named("Bob", "otter")),
        ("b/pet.egg", named("Ann", "otter")),
        ("b/pet.egg", named("Bob", "frog")),
        ("a/pet.egg", named("Bob", "otter")),
        ("b/Pet.egg", named("Bob", "otter")),
        ("a/(pet).egg", named("Bob", "frog")),
    ] {
        let data = tempdir().unwrap();
        serve_files(&data, &[&first])
            .client
            .post("/v1/state", PARTY);
        let served = serve_files(&data, &[&other]);
        assert_eq!(served.mood(), "wander", "{}", other.0);
        assert!(served.notices().contains("pet.2.save.json"));
        served.client.post("/v1/state", DOWN);
        drop(served);
        for (pet, mood) in [(&first, "party"), (&other, "down")] {
            let served = serve_files(&data, &[pet]);
            assert_eq!([served.mood(), served.notices()], [mood, ""]);
        }
    }
}

#[test]
fn a_pet_keeps_its_world_through_one_change_after_another() {
    let data = tempdir().unwrap();
    serve_files(&data, &[("a/pet.egg", named("Ann", "frog"))])
        .client
        .post("/v1/state", PARTY);
    for (file, name, scale) in [
        ("a/pet.egg", "Ann", 3),
        ("a/pet.egg", "Bob", 3),
        ("b/pet.egg", "Bob", 3),
        // The first file is still known, though a copy was served since.
        ("b/../a/pet.egg", "Bob", 1),
        ("a/pet.egg", "Cy", 4),
    ] {
        let egg = egg_from("frog", |draft| {
            (draft.words.name, draft.scale) = (name.into(), scale)
        });
        let served = serve_files(&data, &[(file, egg)]);
        assert_eq!(served.mood(), "party", "{file} {name} {scale}");
    }
}

#[test]
fn the_order_of_the_eggs_does_not_matter_even_for_copies() {
    let data = tempdir().unwrap();
    let [a, b] = ["a/pet.egg", "b/pet.egg"].map(|file| (file, base_egg("frog")));
    drop(serve_files(&data, &[&b]));
    let served = serve_files(&data, &[&a, &b]);
    mood_of(&served, "pet");
    served.client.post("/v1/state", PARTY);
    mood_of(&served, "pet-2");
    served.client.post("/v1/state", DOWN);
    drop(served);

    let served = serve_files(&data, &[&b, &a]);
    assert_eq!(served.mood(), "down");
    assert_eq!(
        [mood_of(&served, "pet"), mood_of(&served, "pet-2")],
        ["down", "party"]
    );
    drop(served);
    assert_eq!(serve_files(&data, &[&a]).mood(), "party");
    assert_eq!(serve_files(&data, &[&b]).mood(), "down");
}

#[test]
fn a_file_named_as_a_base_pet_is_another_pet() {
    let data = tempdir().unwrap();
    let base = || serve(vec![base_pet("frog")], saving_in(data.path()));
    base().client.post("/v1/state", PARTY);
    assert_eq!(
        serve_files(&data, &[("frog.egg", named("Frog", "otter"))]).mood(),
        "wander"
    );
    assert_eq!(base().mood(), "party");
}

#[test]
fn a_damaged_index_is_set_aside_and_the_worlds_are_found_by_their_eggs() {
    let data = tempdir().unwrap();
    let [a, b] = [
        ("a/pet.egg", base_egg("frog")),
        ("b/pet.egg", base_egg("otter")),
    ];
    serve_files(&data, &[&a]).client.post("/v1/state", PARTY);
    serve_files(&data, &[&b]).client.post("/v1/state", DOWN);
    fs::write(data.path().join("worlds/index.json"), "{").unwrap();
    let served = serve_files(&data, &[&b]);
    assert!(served.notices().contains("index.json.1.bak"));
    assert_eq!(served.mood(), "down");
    drop(served);
    assert_eq!(serve_files(&data, &[&a]).mood(), "party");
}

/// A copy of what the first release left after `negg serve goose a/pet.egg b/pet.egg --seed 7`,
/// with the frog in `a` and the otter in `b`. The folder is never made again.
fn released_folder() -> TempDir {
    let frozen = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/serve/data-without-index");
    let data = tempdir().unwrap();
    for folder in ["worlds", "saves"] {
        fs::create_dir(data.path().join(folder)).unwrap();
        for file in fs::read_dir(frozen.join(folder)).unwrap().flatten() {
            fs::copy(file.path(), data.path().join(folder).join(file.file_name())).unwrap();
        }
    }
    data
}

#[test]
fn a_folder_of_the_first_release_carries_over() {
    let data = released_folder();
    let read = |file| fs::read(data.path().join(file)).unwrap();
    let (slot, goose) = (read("saves/mine.save.json"), read("worlds/goose.save.json"));
    let goose: Value = serde_json::from_slice(&goose).unwrap();
    let files = [
        ("goose.egg", "goose"),
        ("b/pet.egg", "otter"),
        ("a/pet.egg", "frog"),
    ];

    let served = serve_files(&data, &files.map(|(file, pet)| (file, base_egg(pet))));
    assert_eq!([served.mood(), served.notices()], ["busy", ""]);
    assert_eq!(
        [mood_of(&served, "pet"), mood_of(&served, "pet-2")],
        ["busy", "down"]
    );
    assert_eq!(mood_of(&served, "goose"), "party");
    let world = served.client.get("/v1/world");
    for field in [
        "/seed",
        "/mutations",
        "/entities/0/control/base",
        "/entities/0/control/timers",
    ] {
        assert_eq!(world.pointer(field).unwrap(), goose.pointer(field).unwrap());
    }
    assert!(tick(&world) >= tick(&goose));
    assert_eq!(
        served.client.call("GET", "/v1/saves/mine", b""),
        (200, slot)
    );
}

#[test]
fn a_world_of_the_first_release_goes_to_a_changed_egg_and_stays_for_the_old_one() {
    let data = released_folder();
    let changed = ("c/pet.egg", named("Bob", "goose"));
    let served = serve_files(&data, &[&changed]);
    assert_eq!(served.mood(), "down");
    served.client.post("/v1/state", PARTY);
    drop(served);
    assert_eq!(
        serve_files(&data, &[("a/pet.egg", base_egg("frog"))]).mood(),
        "down"
    );
    assert_eq!(serve_files(&data, &[&changed]).mood(), "party");
}

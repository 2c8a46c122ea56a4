//! The simulator, and the `api` level against it and against devices with one fault each.

mod client;
mod command;
mod faults;
mod level;
mod openapi;
mod resume;
mod routes;
mod store;

use std::sync::{Arc, Mutex};

use negg::Egg;
use negg::egg::{Draft, Layout};
use negg_host::simulator::{Config, Pet, Running, Simulator};

use client::Client;

/// The goose's egg, after `edit`.
fn egg(edit: impl FnOnce(&mut Draft)) -> &'static Egg<'static> {
    let mut draft =
        Draft::from_egg(&Egg::parse(negg_pets::by_name("goose").unwrap()).unwrap()).unwrap();
    edit(&mut draft);
    Box::leak(Box::new(
        Egg::parse(draft.encode(Layout::Plain).unwrap().leak()).unwrap(),
    ))
}

fn base_pet(name: &str) -> Pet {
    Pet::new(
        name,
        Box::leak(Box::new(
            Egg::parse(negg_pets::by_name(name).unwrap()).unwrap(),
        )),
    )
}

/// A private pet whose words try to be markup.
fn sly_pet() -> Pet {
    let egg = egg(|draft| {
        draft.private = true;
        draft.words.name = "<b>Sly</b>".into();
        draft.words.about = Some("one\n# two\u{1b}[2J [link](x)".into());
        draft.words.notes.insert("party".into(), "a | b".into());
        draft.words.style = None;
    });
    Pet::new("sly", egg)
}

/// A simulator on a free port of loopback, until it is dropped.
struct Served {
    client: Client,
    /// What it has told its user.
    told: Arc<Mutex<Vec<String>>>,
    _running: Running,
}

fn serve(pets: Vec<Pet>, config: Config) -> Served {
    let told = Arc::<Mutex<Vec<String>>>::default();
    let list = told.clone();
    let notify = move |notice: &str| list.lock().unwrap().push(notice.into());
    let running = Simulator::bind(([127, 0, 0, 1], 0).into(), pets, config, notify)
        .unwrap()
        .spawn()
        .unwrap();
    Served {
        client: Client::new(running.url()),
        told,
        _running: running,
    }
}

fn serve_goose(config: Config) -> Served {
    serve(vec![base_pet("goose")], config)
}

/// A config whose rate limit no test reaches.
fn unhurried() -> Config {
    Config {
        rate: 100_000,
        ..Config::default()
    }
}

fn saving_in(folder: &std::path::Path) -> Config {
    Config {
        data: Some(folder.into()),
        ..unhurried()
    }
}

/// A valid save that tells `seed` from any other.
fn save(seed: u64) -> Vec<u8> {
    let egg = Egg::parse(negg_pets::by_name("goose").unwrap()).unwrap();
    let world = negg::World::new(negg::Stage::new(&egg, Default::default()), seed);
    negg::save::capture(&world).into()
}

//! The simulator, and the `api` level against it and against devices with one fault each.

mod client;
mod command;
mod faults;
mod identity;
mod journal;
mod level;
mod load;
mod openapi;
mod process;
mod routes;
mod saving;
mod store;

use std::sync::{Arc, Mutex};

use negg::OwnedEgg;
use negg::egg::{Draft, Layout};
use negg_host::simulator::{Config, Pet, Running, Simulator};

use client::Client;

const PARTY: &str = r#"{"state":"party","for":600}"#;
const DOWN: &str = r#"{"state":"down"}"#;
const PLACE_HOME: &str = r#"{"mutate":{"kind":"placed","address":"scene:home","data":[40,90]}}"#;

/// The goose's egg, after `edit`.
fn egg(edit: impl FnOnce(&mut Draft)) -> OwnedEgg {
    egg_from("goose", edit)
}

fn egg_from(base: &str, edit: impl FnOnce(&mut Draft)) -> OwnedEgg {
    let mut draft = Draft::from_egg(base_egg(base).egg()).unwrap();
    edit(&mut draft);
    OwnedEgg::parse(draft.encode(Layout::Plain).unwrap()).unwrap()
}

fn base_egg(name: &str) -> OwnedEgg {
    OwnedEgg::parse(negg_pets::by_name(name).unwrap()).unwrap()
}

fn base_pet(name: &str) -> Pet {
    Pet::new(name, base_egg(name))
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

impl Served {
    fn mood(&self) -> String {
        self.client.get("/v1/state")["mood"]
            .as_str()
            .unwrap()
            .into()
    }

    /// The notices, one on each line. The user and the API must have been given the same.
    fn notices(&self) -> String {
        let told = self.told.lock().unwrap().clone();
        assert_eq!(self.client.get("/v1")["notices"], serde_json::json!(told));
        told.join("\n")
    }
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
fn unthrottled() -> Config {
    Config {
        rate: 100_000,
        ..Config::default()
    }
}

fn saving_in(folder: &std::path::Path) -> Config {
    Config {
        data: Some(folder.into()),
        ..unthrottled()
    }
}

/// A valid save that tells `seed` from any other.
fn save(seed: u64) -> Vec<u8> {
    let egg = negg::Egg::parse(negg_pets::by_name("goose").unwrap()).unwrap();
    let world = negg::World::new(negg::Stage::new(&egg, Default::default()), seed);
    negg::save::capture(&world).into()
}

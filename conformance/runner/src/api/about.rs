//! What a device says of itself, its pets and its saves.

use std::collections::BTreeMap;

use negg::Screen;
use serde::Deserialize;
use serde_json::Value;

use super::{Check, failed};

/// `GET /v1`.
#[derive(Deserialize)]
pub struct About {
    pub api: u32,
    pub screen: Screen,
    pub limits: Limits,
    pub features: Vec<String>,
}

#[derive(Deserialize)]
pub struct Limits {
    pub request_bytes: usize,
    pub rate: u32,
    pub save_bytes: Option<usize>,
}

/// `GET /v1/pets`.
#[derive(Deserialize)]
pub struct Pets {
    pub pet: String,
    pub pets: Vec<Pet>,
}

impl Pets {
    pub fn showing(self) -> Check<Pet> {
        let pet = self.pets.into_iter().find(|pet| pet.id == self.pet);
        pet.ok_or_else(|| failed("the pet that shows is not in the list"))
    }
}

#[derive(Deserialize)]
pub struct Pet {
    pub id: String,
    pub private: bool,
    pub notes: BTreeMap<String, String>,
    #[serde(flatten)]
    pub texts: BTreeMap<String, Value>,
}

/// `GET /v1/saves`.
#[derive(Deserialize)]
pub struct Slots {
    pub slots: Vec<String>,
}

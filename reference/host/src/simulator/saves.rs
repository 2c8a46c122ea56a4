//! The routes of the feature `saves`: a store for the simulator's clients.

use std::path::Path;

use axum::Json;
use axum::body::Bytes;
use axum::extract::rejection::PathRejection;
use axum::extract::{self, State};
use axum::http::StatusCode;
use axum::response::Response;
use negg::save::{BadSlot, MemoryStore, SaveStore, Slot, StoreError};
use serde_json::json;

use super::refusal::Refusal;
use super::routes::{Reply, Shared, aside, typed};
use super::{MAX_SLOTS, lock};
use crate::store::FileStore;

type Name = Result<extract::Path<String>, PathRejection>;

/// The store behind the routes, apart from the pets' own saves.
pub struct Shelf(Box<dyn SaveStore + Send>);

impl Shelf {
    pub fn open(data: Option<&Path>) -> Self {
        match data {
            Some(data) => Self(Box::new(FileStore::new(data.join("saves")))),
            None => Self(Box::new(MemoryStore::default())),
        }
    }
}

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        match &error {
            StoreError::Invalid(cause) => Self::bad(cause.code(), &error).at(cause.path()),
            StoreError::Protected(_) => Self::new(StatusCode::CONFLICT, "api.occupied", error),
            StoreError::Failed(_) => {
                Self::new(StatusCode::INTERNAL_SERVER_ERROR, "api.store", error)
            }
        }
    }
}

fn slot(name: Name) -> Reply<Slot> {
    let slot = name.map_or(Err(BadSlot), |name| name.parse());
    slot.map_err(|error| Refusal::bad("api.slot", error))
}

pub async fn list(State(device): Shared) -> Reply {
    let slots = aside(device, |device| lock(&device.shelf).0.list()).await?;
    let names: Vec<_> = slots.iter().map(Slot::as_str).collect();
    Ok(Json(json!({"ok": true, "slots": names})))
}

pub async fn read(State(device): Shared, name: Name) -> Reply<Response> {
    let slot = slot(name)?;
    let save = aside(device, move |device| lock(&device.shelf).0.read(&slot)).await?;
    let save = save.ok_or_else(|| {
        Refusal::new(
            StatusCode::NOT_FOUND,
            "api.empty",
            "this slot holds nothing",
        )
    })?;
    Ok(typed("application/octet-stream", save))
}

pub async fn write(State(device): Shared, name: Name, save: Bytes) -> Reply {
    let slot = slot(name)?;
    let written = aside(device, move |device| {
        let store = &mut lock(&device.shelf).0;
        let slots = store.list()?;
        if slots.len() >= MAX_SLOTS && !slots.contains(&slot) {
            let message = format!("all {MAX_SLOTS} slots are in use; DELETE one first");
            return Err(Refusal::new(
                StatusCode::INSUFFICIENT_STORAGE,
                "api.full",
                message,
            ));
        }
        store.write(&slot, &save)?;
        Ok(Json(json!({"ok": true})))
    });
    written.await
}

pub async fn remove(State(device): Shared, name: Name) -> Reply {
    let slot = slot(name)?;
    aside(device, move |device| lock(&device.shelf).0.remove(&slot)).await?;
    Ok(Json(json!({"ok": true})))
}

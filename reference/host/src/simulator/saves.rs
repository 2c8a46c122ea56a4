//! The routes of the feature `saves`: a store for the simulator's clients.

use axum::Json;
use axum::body::Bytes;
use axum::extract::rejection::PathRejection;
use axum::extract::{self, State};
use axum::http::StatusCode;
use negg::save::{BadSlot, Slot, StoreError};
use serde_json::json;

use super::config::MAX_SLOTS;
use super::device::{Shared, blocking};
use super::lock;
use super::refusal::{Refusal, Reply};

type Name = Result<extract::Path<String>, PathRejection>;

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        match &error {
            StoreError::Invalid(cause) => Self::bad(cause.code().as_str(), &error).at(cause.path()),
            StoreError::Protected(_) => Self::new(StatusCode::CONFLICT, "api.occupied", error),
            StoreError::Failed(_) => Self::not_stored(error),
        }
    }
}

fn slot(name: Name) -> Reply<Slot> {
    let slot = name.map_or(Err(BadSlot), |name| name.parse());
    slot.map_err(|error| Refusal::bad("api.slot", error))
}

pub async fn list(State(device): Shared) -> Reply {
    let slots = blocking(device, |device| lock(&device.slots).list()).await?;
    let names: Vec<_> = slots.iter().map(Slot::as_str).collect();
    Ok(Json(json!({"ok": true, "slots": names})))
}

pub async fn read(State(device): Shared, name: Name) -> Reply<Vec<u8>> {
    let slot = slot(name)?;
    let save = blocking(device, move |device| lock(&device.slots).read(&slot)).await?;
    // axum sends bytes as `application/octet-stream`.
    save.ok_or_else(|| {
        Refusal::new(
            StatusCode::NOT_FOUND,
            "api.empty",
            "this slot holds nothing",
        )
    })
}

pub async fn write(State(device): Shared, name: Name, save: Bytes) -> Reply {
    let slot = slot(name)?;
    let written = blocking(device, move |device| {
        let store = &mut lock(&device.slots);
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
    blocking(device, move |device| lock(&device.slots).remove(&slot)).await?;
    Ok(Json(json!({"ok": true})))
}

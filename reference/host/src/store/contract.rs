//! Runs a store through `spec/data/store-contract.json`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use negg::save::{SaveStore, Slot};
use serde::Deserialize;

#[derive(Deserialize)]
struct Contract {
    texts: BTreeMap<String, String>,
    steps: Vec<Step>,
}

#[derive(Deserialize)]
struct Step {
    why: String,
    #[serde(flatten)]
    op: Op,
    #[serde(default)]
    refused: bool,
}

#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "lowercase")]
enum Op {
    Read { slot: String, text: Option<String> },
    Write { slot: String, text: String },
    List { slots: Vec<String> },
    Remove { slot: String },
}

static CONTRACT: LazyLock<Contract> = LazyLock::new(|| {
    let file =
        negg_spec::file("data/store-contract.json").expect("the specification has the contract");
    serde_json::from_str(file).expect("the contract is well formed")
});

pub(super) fn text(key: &str) -> &'static str {
    &CONTRACT.texts[key]
}

/// Runs an empty `store` through the contract, and leaves it empty.
///
/// # Errors
/// The first promise that it breaks.
pub fn check_contract(store: &mut dyn SaveStore) -> Result<(), String> {
    for (index, step) in CONTRACT.steps.iter().enumerate() {
        match (run(store, &step.op), step.refused) {
            (Ok(true), false) | (Err(_), true) => {}
            (Ok(_), _) => return Err(format!("step {index}: broken promise: {}", step.why)),
            (Err(error), false) => return Err(format!("step {index}: {}: {error}", step.why)),
        }
    }
    Ok(())
}

/// Whether the store gave what the step expects.
fn run(store: &mut dyn SaveStore, op: &Op) -> Result<bool, Box<dyn std::error::Error>> {
    Ok(match op {
        Op::Read { slot, text: key } => {
            store.read(&slot.parse()?)?.as_deref() == key.as_deref().map(|key| text(key).as_bytes())
        }
        Op::Write { slot, text: key } => store
            .write(&slot.parse()?, text(key).as_bytes())
            .map(|()| true)?,
        Op::List { slots } => store.list()?.iter().map(Slot::as_str).eq(slots),
        Op::Remove { slot } => store.remove(&slot.parse()?).map(|()| true)?,
    })
}

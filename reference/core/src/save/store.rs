//! Where saves are kept: the port that hosts implement, and the store that needs no host.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use crate::Error;

/// The name of a place for one save. It is safe as part of a file name or a URL.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slot(String);

/// Text that is no slot's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a slot's name is 1 to 64 of a-z, 0-9, - and _")]
pub struct BadSlot;

impl Slot {
    /// The name.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Slot {
    type Err = BadSlot;

    fn from_str(name: &str) -> Result<Self, BadSlot> {
        let is_safe = name
            .bytes()
            .all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_'));
        (is_safe && (1..=64).contains(&name.len()))
            .then(|| Self(name.into()))
            .ok_or(BadSlot)
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// Why a store did not do what it was asked. What it held is then unchanged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    /// The new bytes could never be loaded.
    #[error("this is no valid save ({0})")]
    Invalid(Error),
    /// The old bytes cannot be loaded, so replacing them might lose a pet.
    #[error("it holds something that this version cannot load ({0}); move or remove that first")]
    Protected(Error),
    /// The disk, the network or whatever else is behind the store failed.
    #[error("{0}")]
    Failed(String),
}

/// Keeps saves in slots. `spec/data/store-contract.json` has the promises as a test.
#[allow(clippy::missing_errors_doc, reason = "`StoreError` has the causes")]
pub trait SaveStore {
    /// The bytes that were last written to `slot`, if any.
    fn read(&self, slot: &Slot) -> Result<Option<Vec<u8>>, StoreError>;
    /// Replaces what `slot` holds, whole or not at all, if [`admit`] allows it.
    fn write(&mut self, slot: &Slot, save: &[u8]) -> Result<(), StoreError>;
    /// The slots that hold something, in order.
    fn list(&self) -> Result<Vec<Slot>, StoreError>;
    /// Empties `slot`, whatever it holds.
    fn remove(&mut self, slot: &Slot) -> Result<(), StoreError>;
}

/// Whether `new` may replace `old`, which is empty when there is nothing to replace.
///
/// # Errors
/// [`StoreError::Invalid`] and [`StoreError::Protected`].
pub fn admit(old: &[u8], new: &[u8]) -> Result<(), StoreError> {
    super::read_in_place(new).map_err(StoreError::Invalid)?;
    if !old.is_empty() {
        super::read_in_place(old).map_err(StoreError::Protected)?;
    }
    Ok(())
}

/// A store that lasts as long as the program.
#[derive(Clone, Debug, Default)]
pub struct MemoryStore(BTreeMap<Slot, Vec<u8>>);

impl SaveStore for MemoryStore {
    fn read(&self, slot: &Slot) -> Result<Option<Vec<u8>>, StoreError> {
        Ok(self.0.get(slot).cloned())
    }

    fn write(&mut self, slot: &Slot, save: &[u8]) -> Result<(), StoreError> {
        // Whatever is in a slot was admitted by this same version.
        admit(&[], save)?;
        self.0.insert(slot.clone(), save.into());
        Ok(())
    }

    fn list(&self) -> Result<Vec<Slot>, StoreError> {
        Ok(self.0.keys().cloned().collect())
    }

    fn remove(&mut self, slot: &Slot) -> Result<(), StoreError> {
        self.0.remove(slot);
        Ok(())
    }
}

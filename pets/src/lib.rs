//! The base pets of negg, as packed eggs. Their art is dedicated to the public domain (CC0).
//!
//! ```
//! for pet in negg_pets::ALL {
//!     assert!(pet.egg.starts_with(b"NEGG"));
//!     assert_eq!(negg_pets::by_name(pet.name), Some(pet.egg));
//! }
//! ```

#![no_std]

/// A base pet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pet {
    /// What it is called on the command line, in lower case.
    pub name: &'static str,
    /// Its egg, in the `plain` layout.
    pub egg: &'static [u8],
}

macro_rules! pets {
    ($($name:literal),*) => {
        &[$(Pet { name: $name, egg: include_bytes!(concat!("../", $name, ".egg")) }),*]
    };
}

/// Every base pet.
pub static ALL: &[Pet] = pets!["goose", "otter", "frog", "panda"];

/// The egg of the base pet called `name`, in any letter case.
pub fn by_name(name: &str) -> Option<&'static [u8]> {
    let pet = ALL.iter().find(|pet| pet.name.eq_ignore_ascii_case(name))?;
    Some(pet.egg)
}

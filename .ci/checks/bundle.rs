//! Prints each bundled pet's name and then its egg.

use std::io::{Result, Write, stdout};

include!(env!("EGGS_RS"));

fn main() -> Result<()> {
    for (name, egg) in EGGS {
        stdout().write_all(&[name.as_bytes(), egg].concat())?;
    }
    Ok(())
}

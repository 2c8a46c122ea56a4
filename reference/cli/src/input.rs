//! Files and eggs named on the command line.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::failure::Failure;

/// Above the size of any egg or save, so that their readers get to name their own limits.
const MAX_FILE_BYTES: u64 = 128 << 20;

/// The bytes of `file`.
pub fn read_file(file: &Path) -> Result<Vec<u8>, Failure> {
    let read = || {
        let mut bytes = Vec::new();
        File::open(file)?
            .take(MAX_FILE_BYTES + 1)
            .read_to_end(&mut bytes)?;
        if bytes.len() as u64 > MAX_FILE_BYTES {
            return Err(io::Error::other(format!(
                "it is over {} MiB",
                MAX_FILE_BYTES >> 20
            )));
        }
        Ok(bytes)
    };
    read().map_err(|error| Failure::read(file, &error))
}

/// The bytes of an `EGG` argument: a file, or else the base pet of that name.
pub fn egg_bytes(egg: &Path) -> Result<Cow<'static, [u8]>, Failure> {
    if let Some(pet) = egg
        .to_str()
        .and_then(negg_pets::by_name)
        .filter(|_| !egg.is_file())
    {
        return Ok(pet.into());
    }
    read_file(egg).map(Cow::Owned).map_err(|mut failure| {
        if egg.is_dir() {
            failure.message += "; `negg pack` makes an egg of a pet folder";
        } else if egg.extension().is_none() && !egg.exists() {
            let names: Vec<_> = negg_pets::ALL.iter().map(|pet| pet.name).collect();
            failure.message += &format!("; the base pets are {}", names.join(", "));
        }
        failure
    })
}

/// The egg in `bytes`, which were read from `name`.
pub fn parse_egg<'a>(name: &Path, bytes: &'a [u8]) -> Result<negg::Egg<'a>, Failure> {
    negg::Egg::parse(bytes).map_err(|error| {
        let mut failure = Failure::wrong(
            error.code().as_str(),
            format_args!("{}: {error}", name.display()),
        );
        (failure.path, failure.offset) = (error.path().map(String::from), error.offset());
        failure
    })
}

/// The text of `file`, however an editor has encoded it.
pub fn read_text(file: &Path) -> Result<String, Failure> {
    negg_host::text::read(file).map_err(|error| Failure::read(file, &error))
}

//! Files and eggs named on the command line.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use negg::egg::{MAGIC, limits};
use negg::save;

use crate::failure::Failure;

/// The bytes of an egg or a save. Past the limit of its kind, only one byte more, for its reader to refuse.
pub fn read_file(file: &Path) -> Result<Vec<u8>, Failure> {
    let read = || -> io::Result<_> {
        let (mut open, mut bytes) = (File::open(file)?, Vec::new());
        (&mut open)
            .take(MAGIC.len() as u64)
            .read_to_end(&mut bytes)?;
        let limit = if bytes == MAGIC {
            limits::FILE_BYTES
        } else {
            save::MAX_BYTES
        };
        open.take((limit + 1 - bytes.len()) as u64)
            .read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    read().map_err(|error| Failure::read(file, &error))
}

/// The save in `bytes`, which [`read_file`] read from `name`.
pub fn parse_save(name: &Path, bytes: &[u8]) -> Result<save::Save<'static>, Failure> {
    save::read(bytes).map_err(|refusal| {
        let mut failure = Failure::refused(name.display(), &refusal);
        // The reader would give the number of bytes that were read as the file's size.
        if bytes.len() > save::MAX_BYTES {
            failure.message = format!(
                "{}: over the {} MiB that a save may have",
                name.display(),
                save::MAX_BYTES >> 20
            );
        }
        failure
    })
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
    negg::Egg::parse(bytes).map_err(|error| Failure::refused(name.display(), &error))
}

/// The text of `file`, however an editor has encoded it.
pub fn read_text(file: &Path) -> Result<String, Failure> {
    negg_host::text::read(file).map_err(|error| Failure::read(file, &error))
}

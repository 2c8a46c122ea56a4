//! The header, and the description's place behind it (`spec/egg.md`).

use nom::{Parser, bytes::complete::take, number::complete::le_u32};

use super::{Code, Error, limits};
use crate::json::{self, Object};

/// The first four bytes of every egg.
pub const MAGIC: [u8; 4] = *b"NEGG";
pub(super) const HEADER_BYTES: usize = 8;

/// nom's errors carry nothing: each caller knows better what was cut short.
pub(super) type Parsed<'a, T> = nom::IResult<&'a [u8], T, ()>;

fn header(input: &[u8]) -> Parsed<'_, (&[u8], u32)> {
    (take(MAGIC.len()), le_u32).parse(input)
}

/// The description's text.
pub(super) fn description(file: &[u8]) -> Result<&str, Error> {
    let Ok((rest, (magic, length))) = header(file) else {
        return Err(cut_short("header", HEADER_BYTES, file, file));
    };
    if magic != MAGIC {
        let found = format_args!("\"{}\"", magic.escape_ascii());
        return Err(Error::new(Code::Magic, 0, format_args!("\"NEGG\""), found));
    }
    within_limit("file", file, limits::FILE_BYTES, 0)?;
    let length = length as usize;
    let text = rest
        .get(..length)
        .ok_or_else(|| cut_short("description", length, rest, file))?;
    within_limit("description", text, limits::DESCRIPTION_BYTES, HEADER_BYTES)?;
    str::from_utf8(text).map_err(|error| {
        let place = error.valid_up_to();
        let found = format_args!("the byte {:#04x}", text[place]);
        Error::new(
            Code::Json,
            HEADER_BYTES + place,
            format_args!("UTF-8"),
            found,
        )
    })
}

/// The description's outermost object.
pub(super) fn root(description: &str) -> json::Result<Object<'_>> {
    Object::root(description, HEADER_BYTES as u8)
}

fn cut_short(part: &str, length: usize, rest: &[u8], file: &[u8]) -> Error {
    let found = format_args!("the end of the file after {}", rest.len());
    Error::new(
        Code::Truncated,
        file.len(),
        format_args!("a {part} of {length} bytes"),
        found,
    )
}

fn within_limit(part: &str, bytes: &[u8], limit: usize, start: usize) -> Result<(), Error> {
    if bytes.len() > limit {
        let expected = format_args!("a {part} of at most {limit} bytes");
        return Err(Error::new(
            Code::Limit,
            start + limit,
            expected,
            format_args!("more"),
        ));
    }
    Ok(())
}

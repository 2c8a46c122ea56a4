//! Checking one frame's codes.

use nom::{Parser, bytes::complete::take, number::complete::u8 as byte};

use super::{COPY, KIND_BITS, bytes_of, pixels_of};
use crate::egg::{Code, Error, Palette, blocks::Block, container::Parsed};

/// Checks that the codes at the start of `codes` fill a box of `area` pixels.
pub fn check(
    codes: Block<'_>,
    area: usize,
    may_copy: bool,
    palette: Palette<'_>,
) -> Result<(), Error> {
    let sound = match may_copy {
        true => is_sound::<true>(codes.bytes, area, palette.last_index()),
        false => is_sound::<false>(codes.bytes, area, palette.last_index()),
    };
    if sound {
        Ok(())
    } else {
        check_each_code(codes, area, may_copy, palette)
    }
}

/// A code's first byte, and the indexes that follow it.
fn code(input: &[u8]) -> Parsed<'_, (u8, &[u8])> {
    byte.flat_map(|code| take(bytes_of(code) - 1).map(move |indexes| (code, indexes)))
        .parse(input)
}

/// The rules as the specification gives them, naming the first one that is broken.
#[cold]
fn check_each_code(
    codes: Block<'_>,
    area: usize,
    may_copy: bool,
    palette: Palette<'_>,
) -> Result<(), Error> {
    let (mut input, mut left) = (codes.bytes, area);
    while left != 0 {
        let offset = codes.at + (codes.bytes.len() - input.len());
        let Ok((rest, (code, indexes))) = code(input) else {
            let expected = format_args!("codes for {left} more of the box's pixels");
            return Err(Error::new(
                Code::RunTruncated,
                offset,
                expected,
                format_args!("the end of the file"),
            ));
        };
        if !may_copy && code & KIND_BITS == COPY {
            let found = format_args!("the code {code:#04x}");
            return Err(Error::new(
                Code::RunCopy,
                offset,
                format_args!("no copy in a row's frame 0"),
                found,
            ));
        }
        left = left.checked_sub(pixels_of(code)).ok_or_else(|| {
            let expected = format_args!("a run no longer than the rest of the box ({left})");
            Error::new(
                Code::RunOvershoot,
                offset,
                expected,
                format_args!("one of {}", pixels_of(code)),
            )
        })?;
        palette.check(indexes, offset + 1)?;
        input = rest;
    }
    Ok(())
}

/// The same verdict in far fewer instructions: loading an egg is mostly this loop.
///
/// It never looks at an index. Every index is in the palette exactly when all the bytes above
/// `last_index` are first bytes of codes, so it counts those, and then all such bytes in bulk.
#[inline(never)]
fn is_sound<const MAY_COPY: bool>(bytes: &[u8], area: usize, last_index: u8) -> bool {
    let (mut end, mut left, mut high_codes) = (0, area as isize, 0);
    while left > 0 {
        let Some(&code) = bytes.get(end) else {
            return false;
        };
        if !MAY_COPY && code & KIND_BITS == COPY {
            return false;
        }
        high_codes += usize::from(code > last_index);
        left -= pixels_of(code) as isize;
        end += bytes_of(code);
    }
    left == 0
        && bytes
            .get(..end)
            .is_some_and(|codes| count_above(codes, last_index) == high_codes)
}

fn count_above(bytes: &[u8], limit: u8) -> usize {
    // A sum that fits a byte lets the compiler add sixteen at a time.
    let count = |chunk: &[u8]| {
        chunk
            .iter()
            .fold(0_u8, |count, &byte| count + u8::from(byte > limit))
    };
    bytes
        .chunks(224)
        .map(|chunk| usize::from(count(chunk)))
        .sum()
}

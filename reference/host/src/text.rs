//! Reading a text file as editors save it: UTF-8, or UTF-8 or UTF-16 after a byte order mark.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// The size of the largest text file that [`read`] takes, in bytes.
pub const MAX_BYTES: u64 = 16 << 20;

/// The text of the file at `path`, without its byte order mark. Line ends are left as they are.
///
/// # Errors
///
/// Those of reading the file, [`io::ErrorKind::FileTooLarge`] past [`MAX_BYTES`], and those of
/// [`decode`].
pub fn read(path: &Path) -> io::Result<String> {
    let file = File::open(path)?;
    decode(&read_at_most(&file, file.metadata()?.len(), MAX_BYTES)?)
}

/// All of `file`, which is said to hold `size` bytes. If that is over `limit`, nothing is read.
pub(crate) fn read_at_most(file: impl Read, size: u64, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if size > limit || file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        let message = format!("the file is larger than {} MiB", limit >> 20);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
    }
    Ok(bytes)
}

/// The text in `bytes`, without its byte order mark.
///
/// # Errors
///
/// [`io::ErrorKind::InvalidData`], naming the line, when it is in another encoding.
pub fn decode(bytes: &[u8]) -> io::Result<String> {
    let (text, encoding, malformed) = encoding_rs::UTF_8.decode(bytes);
    // NULs are what UTF-16 without a byte order mark looks like.
    let is_wrong = |c| c == '\0' || (malformed && c == char::REPLACEMENT_CHARACTER);
    match text.lines().position(|line| line.contains(is_wrong)) {
        None => Ok(text.into_owned()),
        Some(index) => {
            let (line, name) = (index + 1, encoding.name());
            let message = format!("line {line} is not {name} text; save the file as UTF-8");
            Err(io::Error::new(io::ErrorKind::InvalidData, message))
        }
    }
}

/// The message of a JSON `error`, without serde's names of Rust's number types.
pub(crate) fn in_plain_words(error: &impl ToString) -> String {
    let plain = "expected a whole number in range (no point, no quotes)";
    let reword = |message: String, name| message.replace(&format!("expected {name}"), plain);
    ["u8", "u16", "u64", "i16"]
        .into_iter()
        .fold(error.to_string(), reword)
}

/// The red, green and blue of `#rrggbb`.
pub(crate) fn parse_color(text: &str) -> Option<[u8; 3]> {
    let digits = text
        .strip_prefix('#')
        .filter(|digits| digits.len() == 6 && !digits.starts_with('+'))?;
    let [_, rgb @ ..] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    Some(rgb)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_byte_order_mark_names_the_encoding_and_is_dropped() {
        let saved: [&[u8]; 4] = [
            b"\xC3\xA9",
            b"\xEF\xBB\xBF\xC3\xA9",
            b"\xFF\xFE\xE9\0",
            b"\xFE\xFF\0\xE9",
        ];
        for bytes in saved {
            assert_eq!(decode(bytes).unwrap(), "é");
        }
    }

    #[test]
    fn another_encoding_is_refused_with_its_line() {
        let message = |bytes| decode(bytes).unwrap_err().to_string();
        assert_eq!(
            message(b"a\r\ncaf\xE9"),
            "line 2 is not UTF-8 text; save the file as UTF-8"
        );
        assert!(message(b"a\0b\0").starts_with("line 1 "));
    }
}

//! Finding the values in JSON whose syntax has been checked, so that only punctuation matters.

use core::ops::Range;
use core::slice::Iter;

/// The bit by which `{` and `}` differ from `[` and `]`.
const CURLY: u8 = 0x20;

/// The next key or value from `at` on, inside an object or an array; `None` at its end.
#[inline]
pub(super) fn next_value(json: &[u8], at: usize) -> Option<Range<usize>> {
    let mut rest = json.get(at..)?.iter();
    let first = *rest.find(|byte| !matches!(byte, b',' | b':' | ..=b' '))?;
    let start = json.len() - rest.len() - 1;
    match first {
        b']' | b'}' => return None,
        b'"' => skip_string(&mut rest),
        b'[' | b'{' => skip_container(&mut rest),
        _ => {
            // A number, `true`, `false` or `null`, none of which ends the text that it is in.
            rest.find(|&&byte| byte <= b',' && byte != b'+' || byte | CURLY == b'}');
            return Some(start..json.len() - rest.len() - 1);
        }
    }
    Some(start..json.len() - rest.len())
}

#[inline(always)]
fn skip_string(rest: &mut Iter<'_, u8>) {
    while let Some(&byte) = rest.next() {
        match byte {
            b'"' => break,
            b'\\' => _ = rest.next(),
            _ => {}
        }
    }
}

fn skip_container(rest: &mut Iter<'_, u8>) {
    let mut depth = 0;
    while let Some(&byte) = rest.next() {
        if byte == b'"' {
            skip_string(rest);
        } else if byte >= b'[' {
            // Most bytes are digits and commas, which that one test has passed over.
            match byte | CURLY {
                b'{' => depth += 1,
                b'}' if depth == 0 => break,
                b'}' => depth -= 1,
                _ => {}
            }
        }
    }
}

/// The numbers from the start of `json` on, at any depth. Each must be known to be small, with no exponent.
///
/// A fraction is cut off.
pub(crate) fn integers(json: &[u8]) -> Integers<'_> {
    Integers(json.iter())
}

#[derive(Clone, Debug)]
pub(crate) struct Integers<'a>(Iter<'a, u8>);

impl Iterator for Integers<'_> {
    type Item = i32;

    #[cfg_attr(not(target_os = "none"), inline)]
    #[cfg_attr(target_os = "none", inline(never))]
    fn next(&mut self) -> Option<i32> {
        let (sign, mut number) = loop {
            match *self.0.next()? {
                b'-' => break (-1, 0),
                digit @ b'0'..=b'9' => break (1, i32::from(digit - b'0')),
                _ => {}
            }
        };
        loop {
            match self.0.next() {
                Some(digit @ b'0'..=b'9') => number = number * 10 + i32::from(digit - b'0'),
                Some(b'.') => {
                    self.0.find(|byte| !byte.is_ascii_digit());
                    break;
                }
                _ => break,
            }
        }
        Some(sign * number)
    }
}

//! Finding the values in JSON whose syntax has been checked, so that only punctuation matters.

use core::ops::Range;

/// The next key or value from `at` on, inside an object or an array; `None` at its end.
pub(super) fn next_value(json: &[u8], mut at: usize) -> Option<Range<usize>> {
    let end = loop {
        match *json.get(at)? {
            b']' | b'}' => return None,
            b',' | b':' | ..=b' ' => at += 1,
            b'"' => break string_end(json, at),
            b'[' | b'{' => break container_end(json, at),
            _ => break word_end(json, at),
        }
    };
    Some(at..end)
}

fn string_end(json: &[u8], mut at: usize) -> usize {
    loop {
        at += 1;
        match json.get(at) {
            Some(b'"') | None => return at + 1,
            Some(b'\\') => at += 1,
            Some(_) => {}
        }
    }
}

fn container_end(json: &[u8], mut at: usize) -> usize {
    let mut depth = 0;
    while let Some(&byte) = json.get(at) {
        if byte == b'"' {
            at = string_end(json, at);
            continue;
        }
        at += 1;
        // Most bytes are digits and commas, which this one test passes over.
        if byte >= b'[' {
            match byte {
                b'[' | b'{' => depth += 1,
                b']' | b'}' if depth == 1 => break,
                b']' | b'}' => depth -= 1,
                _ => {}
            }
        }
    }
    at
}

/// The end of a number, `true`, `false` or `null`.
fn word_end(json: &[u8], mut at: usize) -> usize {
    while !matches!(json.get(at), None | Some(b',' | b']' | b'}' | ..=b' ')) {
        at += 1;
    }
    at
}

/// The numbers from the start of `json` on, at any depth. Each must be known to be small and whole.
pub(crate) fn integers(json: &[u8]) -> Integers<'_> {
    Integers(json.iter())
}

#[derive(Clone, Debug)]
pub(crate) struct Integers<'a>(core::slice::Iter<'a, u8>);

impl Iterator for Integers<'_> {
    type Item = i32;

    #[inline]
    fn next(&mut self) -> Option<i32> {
        let (sign, mut number) = loop {
            match *self.0.next()? {
                b'-' => break (-1, 0),
                digit @ b'0'..=b'9' => break (1, i32::from(digit - b'0')),
                _ => {}
            }
        };
        while let Some(digit @ b'0'..=b'9') = self.0.next() {
            number = number * 10 + i32::from(digit - b'0');
        }
        Some(sign * number)
    }
}

//! Writing JSON a few bytes at a time, without `core::fmt`, which would add 4 KB to a firmware.

use core::fmt;

use super::Text;
use crate::arith::div_rem;

/// It puts in the commas. Each method gives the writer back, so that a field is one line.
pub(crate) struct Writer<'a> {
    sink: &'a mut dyn FnMut(&str),
    follows_value: bool,
}

impl<'a> Writer<'a> {
    pub fn new(sink: &'a mut dyn FnMut(&str)) -> Self {
        Self {
            sink,
            follows_value: false,
        }
    }

    /// Writes to `out`, which gets nothing more once it has failed.
    pub fn write_to(out: &mut dyn fmt::Write, write: impl FnOnce(&mut Writer<'_>)) -> fmt::Result {
        let mut result = Ok(());
        write(&mut Writer::new(&mut |text| {
            result = result.and_then(|()| out.write_str(text));
        }));
        result
    }

    /// A value that is given as its JSON.
    #[inline(never)]
    pub fn literal(&mut self, json: &str) -> &mut Self {
        if core::mem::replace(&mut self.follows_value, true) {
            self.put(",");
        }
        self.put(json)
    }

    #[inline(never)]
    fn put(&mut self, text: &str) -> &mut Self {
        (self.sink)(text);
        self
    }

    #[inline(never)]
    pub fn key(&mut self, key: &str) -> &mut Self {
        self.name(key).put(":").follows_value = false;
        self
    }

    #[inline(never)]
    pub fn begin_object(&mut self) -> &mut Self {
        self.literal("{").follows_value = false;
        self
    }

    #[inline(never)]
    pub fn end_object(&mut self) -> &mut Self {
        self.put("}").follows_value = true;
        self
    }

    #[inline(never)]
    pub fn begin_array(&mut self) -> &mut Self {
        self.literal("[").follows_value = false;
        self
    }

    #[inline(never)]
    pub fn end_array(&mut self) -> &mut Self {
        self.put("]").follows_value = true;
        self
    }

    /// A string that needs no escape.
    #[inline(never)]
    pub fn name(&mut self, name: &str) -> &mut Self {
        self.literal("\"").put(name).put("\"")
    }

    /// One string of all these `parts`.
    pub fn string(&mut self, parts: &[Text<'_>]) -> &mut Self {
        self.literal("\"");
        for part in parts {
            part.for_each_piece(&mut |piece| self.escaped(piece));
        }
        self.put("\"")
    }

    fn escaped(&mut self, mut text: &str) {
        while let Some(at) = text
            .bytes()
            .position(|byte| matches!(byte, b'"' | b'\\' | ..b' '))
        {
            let (plain, byte) = (text.get(..at).unwrap_or_default(), text.as_bytes()[at]);
            self.put(plain).put("\\u").digits(byte.into(), 16, 4);
            text = text.get(at + 1..).unwrap_or_default();
        }
        self.put(text);
    }

    #[inline(never)]
    pub fn integer(&mut self, number: i32) -> &mut Self {
        let sign = if number < 0 { "-" } else { "" };
        self.literal(sign)
            .digits(number.unsigned_abs().into(), 10, 1)
    }

    /// `[x, y]`.
    #[inline(never)]
    pub fn pair(&mut self, x: i32, y: i32) -> &mut Self {
        self.begin_array().integer(x).integer(y).end_array()
    }

    /// A number as a string, which no JSON library rounds.
    #[inline(never)]
    pub fn decimal(&mut self, number: u64) -> &mut Self {
        self.literal("\"").digits(number, 10, 1).put("\"")
    }

    /// A string of 8 hex digits.
    pub fn crc32(&mut self, crc32: u32) -> &mut Self {
        self.literal("\"").digits(crc32.into(), 16, 8).put("\"")
    }

    #[inline(never)]
    fn digits(&mut self, mut number: u64, base: u32, fewest: usize) -> &mut Self {
        let (mut digits, mut count) = ([0; 20], 0);
        while number != 0 || count < fewest {
            let (rest, digit) = div_rem(number, base);
            (number, digits[count]) = (rest, digit as u8);
            count += 1;
        }
        for digit in digits[..count]
            .iter()
            .rev()
            .map(|&digit| usize::from(digit))
        {
            self.put("0123456789abcdef".get(digit..digit + 1).unwrap_or_default());
        }
        self
    }
}

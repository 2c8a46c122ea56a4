//! Writing JSON a few bytes at a time, without `core::fmt`, which would add 4 KB to a firmware.

use core::fmt;

use super::Text;
use crate::arith::div_rem;

/// What stands for a value in a template.
const BLANK: u8 = b'?';

/// It fills in templates: JSON with a `?` for each value, which the next call then writes.
pub(crate) struct Writer<'a> {
    sink: &'a mut dyn FnMut(&str),
    /// What follows the `?` that is next.
    template: &'static str,
}

impl<'a> Writer<'a> {
    pub fn new(sink: &'a mut dyn FnMut(&str)) -> Self {
        Self { sink, template: "" }
    }

    /// Writes to `out`, which gets nothing more once it has failed.
    pub fn write_to(out: &mut dyn fmt::Write, write: impl FnOnce(&mut Writer<'_>)) -> fmt::Result {
        let mut result = Ok(());
        write(&mut Writer::new(&mut |text| {
            result = result.and_then(|()| out.write_str(text));
        }));
        result
    }

    /// Begins a template, when the one before has been filled in.
    #[inline(never)]
    pub fn begin(&mut self, template: &'static str) -> &mut Self {
        self.template = template;
        self.go_on()
    }

    /// Writes the template up to its next `?`, or to its end.
    #[inline(never)]
    fn go_on(&mut self) -> &mut Self {
        let template = self.template;
        let end = template.bytes().position(|byte| byte == BLANK);
        let end = end.unwrap_or(template.len());
        self.template = template.get(end + 1..).unwrap_or_default();
        self.put(template.get(..end).unwrap_or_default())
    }

    #[inline(never)]
    fn put(&mut self, text: &str) -> &mut Self {
        (self.sink)(text);
        self
    }

    /// Text that needs no escape, as it is.
    #[inline(never)]
    pub fn literal(&mut self, text: &str) -> &mut Self {
        self.put(text).go_on()
    }

    /// Each of `items` as `write` has it, with commas between them.
    pub fn list<T>(
        &mut self,
        items: impl Iterator<Item = T>,
        write: fn(T, &mut Self),
    ) -> &mut Self {
        let (template, mut comma) = (self.template, "");
        for item in items {
            write(item, self.put(comma));
            comma = ",";
        }
        self.begin(template)
    }

    /// One string of all these `parts`.
    pub fn string(&mut self, parts: &[Text<'_>]) -> &mut Self {
        self.put("\"");
        for part in parts {
            part.for_each_piece(&mut |piece| self.escaped(piece));
        }
        self.literal("\"")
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
        self.put(sign).decimal(number.unsigned_abs().into())
    }

    #[inline(never)]
    pub fn decimal(&mut self, number: u64) -> &mut Self {
        self.digits(number, 10, 1).go_on()
    }

    /// 8 hex digits.
    pub fn crc32(&mut self, crc32: u32) -> &mut Self {
        self.digits(crc32.into(), 16, 8).go_on()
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

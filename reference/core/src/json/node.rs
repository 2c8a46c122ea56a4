//! One value, and reading it as a type.

use core::fmt;
use core::ops::RangeInclusive;

use super::{Names, Text, scan, syntax};
use crate::error::{Code, Error, Result};
use crate::named::Named;

/// The characters of a refused value that a message quotes.
const QUOTED_CHARS: usize = 40;

/// A value of a text whose syntax has been checked.
///
/// DESC-3: nothing is converted. Each reader takes its own JSON type and refuses any other.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node<'a> {
    text: &'a str,
    /// The outermost value, from which a refusal works out its path.
    #[cfg(feature = "alloc")]
    pub(super) root: &'a str,
}

impl<'a> Node<'a> {
    /// The value of `document`. This checks the syntax of all that it holds.
    ///
    /// Its refusals, and those of the values in it, are still to be [located](Error::located_in).
    pub fn root(document: &'a str) -> Result<Self> {
        syntax::check(document)?;
        Ok(Self::checked(document.trim_ascii()))
    }

    /// A value that is known to be JSON, with no white space around it.
    pub const fn checked(text: &'a str) -> Self {
        Self {
            text,
            #[cfg(feature = "alloc")]
            root: text,
        }
    }

    /// The value as it is written.
    pub fn source(self) -> &'a str {
        self.text
    }

    /// How many bytes after the start of `outer`, which holds it, this value starts.
    pub fn offset_in(self, outer: &[u8]) -> usize {
        self.text.as_ptr().addr() - outer.as_ptr().addr()
    }

    /// The value inside this one that starts at `offset` of `file`.
    pub fn descendant(self, file: &[u8], offset: usize) -> Option<Self> {
        let at = offset - self.offset_in(file);
        Parts { of: self, at }.next()
    }

    /// A fault at this value.
    #[inline(always)]
    pub fn fault(
        self,
        code: Code,
        expected: fmt::Arguments<'_>,
        found: fmt::Arguments<'_>,
    ) -> Error {
        Error::at(code, self.text.as_bytes(), expected, found).under(self.path())
    }

    /// Refuses this value, quoting its start.
    #[inline(always)]
    pub fn refuse(self, code: Code, expected: fmt::Arguments<'_>) -> Error {
        let quote = fmt::from_fn(|f| match self.text.char_indices().nth(QUOTED_CHARS) {
            Some((end, _)) => write!(f, "{}...", &self.text[..end]),
            None => f.write_str(self.text),
        });
        self.fault(code, expected, format_args!("{quote}"))
    }

    pub(super) fn opens_with(self, mark: u8) -> bool {
        self.text.as_bytes().first() == Some(&mark)
    }

    /// The items of an array, or the keys and values of an object in turn.
    pub fn parts(self) -> Parts<'a> {
        Parts { of: self, at: 1 }
    }

    pub fn items(self) -> Result<Parts<'a>> {
        match self.opens_with(b'[') {
            true => Ok(self.parts()),
            false => Err(self.refuse(Code::Type, format_args!("an array"))),
        }
    }

    pub fn items_up_to(self, most: usize) -> Result<Parts<'a>> {
        let items = self.items()?;
        // Each item takes two bytes or more, so most arrays are too short to need counting.
        if self.text.len() > 2 * most && items.clone().count() > most {
            let found = format_args!(
                "{}",
                fmt::from_fn(|f| write!(f, "{}", items.clone().count()))
            );
            return Err(self.fault(Code::Limit, format_args!("at most {most} items"), found));
        }
        Ok(items)
    }

    pub fn items_exactly(self, count: usize) -> Result<Parts<'a>> {
        let items = self.items()?;
        let length = items.clone().count();
        if length != count {
            let expected = format_args!("an array of length {count}");
            return Err(self.fault(
                Code::Count,
                expected,
                format_args!("one of length {length}"),
            ));
        }
        Ok(items)
    }

    /// The items of an array of exactly `N`.
    pub fn array<const N: usize>(self) -> Result<[Self; N]> {
        let mut items = self.items_exactly(N)?;
        Ok([self; N].map(|_| items.next().unwrap_or(self)))
    }

    pub fn text(self) -> Result<Text<'a>> {
        let inner = self.text.get(1..self.text.len() - 1);
        let Some(inner) = inner.filter(|_| self.opens_with(b'"')) else {
            return Err(self.refuse(Code::Type, format_args!("a string")));
        };
        Text::from_json(inner).map_err(|place| {
            let (rest, found) = (
                &inner.as_bytes()[place..],
                format_args!("half of a surrogate pair"),
            );
            Error::at(Code::Json, rest, format_args!("JSON"), found)
        })
    }

    /// The value that this string names.
    pub fn named<T: Named>(self) -> Result<T> {
        Ok(T::VALUES[self.position_in(T::PACKED)?])
    }

    /// Which of `names` this string is.
    pub fn position_in(self, names: Names) -> Result<usize> {
        let code = match self.text().map(|text| text.position_in(names)) {
            Ok(Some(position)) => return Ok(position),
            Ok(None) => Code::Range,
            Err(_) => Code::Type,
        };
        Err(self.refuse(code, format_args!("one of {names}")))
    }

    pub fn is_null(self) -> bool {
        self.opens_with(b'n')
    }

    pub fn boolean(self) -> Result<bool> {
        match self.text.as_bytes().first() {
            Some(b't') => Ok(true),
            Some(b'f') => Ok(false),
            _ => Err(self.refuse(Code::Type, format_args!("true or false"))),
        }
    }

    /// DESC-4: a whole number within `range`, however many digits it has.
    pub fn integer(self, range: RangeInclusive<i32>) -> Result<i32> {
        let (least, most) = range.into_inner();
        Ok(self.within(least.into(), most.into())? as i32)
    }

    /// A number without its fraction, unless it has an exponent. Any other value stays as it is.
    pub fn whole_part(mut self) -> Self {
        let mut whole = self.text.len();
        for (at, byte) in self.text.bytes().enumerate() {
            match byte {
                b'.' => whole = at,
                b'-' | b'0'..=b'9' => {}
                _ => return self,
            }
        }
        self.text = self.text.get(..whole).unwrap_or(self.text);
        self
    }

    pub fn u16(self, least: u16, most: u16) -> Result<u16> {
        Ok(self.integer(least.into()..=most.into())? as u16)
    }

    pub fn u32(self) -> Result<u32> {
        Ok(self.within(0, u32::MAX.into())? as u32)
    }

    #[inline(always)]
    fn within(self, least: i64, most: i64) -> Result<i64> {
        let code = match whole_number(self.text.as_bytes()) {
            Some(number) if (least..=most).contains(&number) => return Ok(number),
            Some(_) => Code::Range,
            None => Code::Type,
        };
        Err(self.refuse(code, format_args!("a whole number from {least} to {most}")))
    }

    /// The value as a tree. Only what the decoder skips can fail, such as the number `1e999`.
    #[cfg(feature = "alloc")]
    pub fn tree(self) -> Result<serde_json::Value> {
        serde_json::from_str(self.text).map_err(|error| {
            let found = format_args!("a syntax error: {error}");
            self.fault(Code::Json, format_args!("JSON"), found)
        })
    }
}

/// Exact up to 32 bits and a sign. A larger number gives one that is past every range.
fn whole_number(text: &[u8]) -> Option<i64> {
    let (is_negative, digits) = match text {
        [b'-', digits @ ..] => (true, digits),
        digits => (false, digits),
    };
    let mut number = Some(0_u32);
    for digit in digits {
        let digit = char::from(*digit).to_digit(10)?;
        let tens = number.filter(|&tens| tens <= u32::MAX / 10);
        number = tens.and_then(|tens| (tens * 10).checked_add(digit));
    }
    let number = number.map_or(i64::MAX, i64::from);
    Some(if is_negative { -number } else { number })
}

#[derive(Clone, Debug)]
pub(crate) struct Parts<'a> {
    of: Node<'a>,
    at: usize,
}

impl<'a> Iterator for Parts<'a> {
    type Item = Node<'a>;

    #[cfg_attr(target_os = "none", inline(never))]
    fn next(&mut self) -> Option<Node<'a>> {
        let part = scan::next_value(self.of.text.as_bytes(), self.at)?;
        self.at = part.end;
        let mut node = self.of;
        node.text = node.text.get(part)?;
        Some(node)
    }
}

/// For the JSON that this crate writes: objects, arrays, strings and small whole numbers.
#[cfg(feature = "alloc")]
impl serde::Serialize for Node<'_> {
    fn serialize<S: serde::Serializer>(&self, to: S) -> core::result::Result<S::Ok, S::Error> {
        match self.text.as_bytes().first() {
            Some(b'{') => {
                let members = self.members().into_iter().flatten().flatten();
                to.collect_map(members.map(|(key, value)| (key.into_cow(), value)))
            }
            Some(b'[') => to.collect_seq(self.parts()),
            Some(b'"') => to.collect_str(&self.text().map_err(serde::ser::Error::custom)?),
            _ => whole_number(self.text.as_bytes()).serialize(to),
        }
    }
}

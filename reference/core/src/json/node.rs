//! One value: reading it as a type, and saying where it is when that fails.

use alloc::{borrow::Cow, format, string::String, vec::Vec};
use core::{fmt, num::IntErrorKind};

use super::{Error, Flaw, Object, Result, split, unescape::unescape};
use crate::fault::Fault;

/// The characters of a refused value that a message quotes.
const QUOTED_CHARS: usize = 40;

#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    /// The whole text, and its offset in its file.
    document: &'a str,
    start: u8,
    text: &'a str,
}

pub(crate) struct Items<'a> {
    node: Node<'a>,
    items: Vec<&'a str>,
}

impl<'a> Node<'a> {
    pub(super) fn whole(document: &'a str, start: u8) -> Self {
        Self {
            document,
            start,
            text: document,
        }
    }

    pub(super) fn child(self, text: &'a str) -> Self {
        Self { text, ..self }
    }

    /// The value as it is written.
    pub fn source(self) -> &'a str {
        self.text
    }

    pub(super) fn offset(self) -> usize {
        usize::from(self.start) + (self.text.as_ptr().addr() - self.document.as_ptr().addr())
    }

    fn contains(self, other: Self) -> bool {
        let own = self.text.as_bytes().as_ptr_range();
        own.contains(&other.text.as_ptr())
    }

    /// The way from the document's root to this value.
    pub fn path(self) -> String {
        let mut path = String::new();
        let mut node = self.child(self.document.trim_ascii());
        while let Some((step, child)) = node.step_toward(self) {
            path += &step;
            node = child;
        }
        path.strip_prefix('.').unwrap_or(&path).into()
    }

    fn step_toward(self, goal: Self) -> Option<(String, Self)> {
        if self.text.starts_with('{') {
            let object = self.object().ok()?;
            let (key, child) = object.iter().find(|(_, child)| child.contains(goal))?;
            return Some((format!(".{key}"), child));
        }
        if !self.text.starts_with('[') {
            return None;
        }
        let items = self.items().ok()?;
        let (index, child) = items
            .iter()
            .enumerate()
            .find(|(_, child)| child.contains(goal))?;
        Some((format!("[{index}]"), child))
    }

    /// A fault at this value.
    #[cold]
    pub fn fault(self, expected: fmt::Arguments<'_>, found: fmt::Arguments<'_>) -> Fault {
        Fault::new(Some(self.offset()), expected, found).under(self.path())
    }

    /// Refuses this value, quoting its start.
    #[cold]
    pub fn refuse(self, flaw: Flaw, expected: fmt::Arguments<'_>) -> Error {
        let (quote, more) = match self.text.char_indices().nth(QUOTED_CHARS) {
            Some((end, _)) => (&self.text[..end], "..."),
            None => (self.text, ""),
        };
        flaw.at(self.fault(expected, format_args!("{quote}{more}")))
    }

    #[cold]
    pub(super) fn malformed(self, error: &serde_json::Error) -> Fault {
        let lines = self
            .text
            .split_inclusive('\n')
            .take(error.line().saturating_sub(1));
        let place = lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
        self.not_json(place, format_args!("a syntax error: {error}"))
    }

    fn not_json(self, place: usize, found: fmt::Arguments<'_>) -> Fault {
        Fault::new(Some(self.offset() + place), format_args!("JSON"), found)
    }

    fn expect_start(self, start: char, kind: &str) -> Result<()> {
        match self.text.starts_with(start) {
            true => Ok(()),
            false => Err(self.refuse(Flaw::Type, format_args!("{kind}"))),
        }
    }

    pub fn object(self) -> Result<Object<'a>> {
        self.expect_start('{', "an object")?;
        Object::of(self)
    }

    fn items(self) -> Result<Items<'a>> {
        self.expect_start('[', "an array")?;
        Ok(Items {
            node: self,
            items: split::parts(self.text),
        })
    }

    pub fn items_up_to(self, most: usize) -> Result<Items<'a>> {
        let items = self.items()?;
        if items.len() > most {
            let found = format_args!("{}", items.len());
            return Err(Flaw::Limit.at(self.fault(format_args!("at most {most} items"), found)));
        }
        Ok(items)
    }

    pub fn items_exactly(self, count: usize) -> Result<Items<'a>> {
        let items = self.items()?;
        if items.len() != count {
            let expected = format_args!("an array of length {count}");
            let found = format_args!("one of length {}", items.len());
            return Err(Flaw::Count.at(self.fault(expected, found)));
        }
        Ok(items)
    }

    pub fn text(self) -> Result<Cow<'a, str>> {
        self.expect_start('"', "a string")?;
        self.unquoted()
    }

    /// A string's text, borrowed unless it has escapes.
    pub(super) fn unquoted(self) -> Result<Cow<'a, str>> {
        let inner = &self.text[1..self.text.len() - 1];
        if inner.bytes().all(|byte| byte != b'\\') {
            return Ok(inner.into());
        }
        unescape(inner).map(Cow::Owned).map_err(|place| {
            Flaw::Syntax.at(self.not_json(1 + place, format_args!("half of a surrogate pair")))
        })
    }

    /// The one of `values` that this string names.
    pub fn named<T: Copy>(self, names: &[&str], values: &[T]) -> Result<T> {
        Ok(values[self.position_in(names)?])
    }

    fn position_in(self, names: &[&str]) -> Result<usize> {
        let refuse = |flaw| self.refuse(flaw, format_args!("one of {}", names.join(", ")));
        let text = self.text().map_err(|_| refuse(Flaw::Type))?;
        names
            .iter()
            .position(|name| *name == text)
            .ok_or_else(|| refuse(Flaw::Range))
    }

    pub fn is_null(self) -> bool {
        self.text == "null"
    }

    pub fn boolean(self) -> Result<bool> {
        self.text
            .parse()
            .map_err(|_| self.refuse(Flaw::Type, format_args!("true or false")))
    }

    pub fn integer(self, least: i64, most: i64) -> Result<i64> {
        let flaw = match self.text.parse::<i64>() {
            Ok(number) if (least..=most).contains(&number) => return Ok(number),
            Err(error) if *error.kind() == IntErrorKind::InvalidDigit => Flaw::Type,
            _ => Flaw::Range,
        };
        Err(self.refuse(flaw, format_args!("a whole number from {least} to {most}")))
    }

    pub fn u8(self, least: u8, most: u8) -> Result<u8> {
        Ok(self.integer(least.into(), most.into())? as u8)
    }

    pub fn u16(self, least: u16, most: u16) -> Result<u16> {
        Ok(self.integer(least.into(), most.into())? as u16)
    }

    /// The value as a tree. Only what the decoder skips can fail, such as the number `1e999`.
    pub fn tree(self) -> Result<serde_json::Value> {
        serde_json::from_str(self.text)
            .map_err(|error| Flaw::Syntax.at(self.malformed(&error).under(self.path())))
    }
}

impl<'a> Items<'a> {
    pub fn len(&self) -> usize {
        self.items.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = Node<'a>> {
        self.items.iter().map(|item| self.node.child(item))
    }
}

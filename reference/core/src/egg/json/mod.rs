//! Typed access to the description, one level of JSON at a time (`spec/description.md`).
//!
//! A value stays a slice of the description until it is asked for. So no tree is built, an unknown
//! field costs no memory, and a value's offset and path can be worked out after it is refused.

mod split;
mod unescape;

use alloc::{borrow::Cow, format, string::String, vec::Vec};
use core::{fmt, num::IntErrorKind};

use serde::de::IgnoredAny;

use super::{Code, Error, container::HEADER_BYTES, limits};

/// The characters of a refused value that a message quotes.
const QUOTED_CHARS: usize = 40;

/// One JSON value of a description.
#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    /// The whole text, and its offset in its file.
    description: &'a str,
    start: u8,
    text: &'a str,
}

#[derive(Clone)]
pub(crate) struct Object<'a> {
    node: Node<'a>,
    /// In their order, repeated keys included.
    members: Vec<(Cow<'a, str>, &'a str)>,
}

pub(crate) struct Items<'a> {
    node: Node<'a>,
    items: Vec<&'a str>,
}

impl<'a> Node<'a> {
    fn child(self, text: &'a str) -> Self {
        Self { text, ..self }
    }

    /// The value as it is written.
    pub fn source(self) -> &'a str {
        self.text
    }

    fn offset(self) -> usize {
        usize::from(self.start) + (self.text.as_ptr().addr() - self.description.as_ptr().addr())
    }

    fn contains(self, other: Self) -> bool {
        self.text
            .as_bytes()
            .as_ptr_range()
            .contains(&other.text.as_ptr())
    }

    /// The way from the description's root to this value.
    pub fn path(self) -> String {
        let mut path = String::new();
        let mut node = Self {
            text: self.description.trim_ascii(),
            ..self
        };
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

    /// Refuses this value, quoting its start.
    #[cold]
    pub fn refuse(self, code: Code, expected: fmt::Arguments<'_>) -> Error {
        let (quote, more) = match self.text.char_indices().nth(QUOTED_CHARS) {
            Some((end, _)) => (&self.text[..end], "..."),
            None => (self.text, ""),
        };
        self.refuse_as(code, expected, format_args!("{quote}{more}"))
    }

    #[cold]
    pub fn refuse_as(
        self,
        code: Code,
        expected: fmt::Arguments<'_>,
        found: fmt::Arguments<'_>,
    ) -> Error {
        Error::new(code, self.offset(), expected, found).within(self.path())
    }

    #[cold]
    fn malformed(self, error: &serde_json::Error) -> Error {
        let lines = self
            .text
            .split_inclusive('\n')
            .take(error.line().saturating_sub(1));
        let place = lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
        let found = format_args!("a syntax error: {error}");
        Error::new(
            Code::Json,
            self.offset() + place,
            format_args!("JSON"),
            found,
        )
    }

    fn expect_start(self, start: char, kind: &str) -> Result<(), Error> {
        match self.text.starts_with(start) {
            true => Ok(()),
            false => Err(self.refuse(Code::Type, format_args!("{kind}"))),
        }
    }

    pub fn object(self) -> Result<Object<'a>, Error> {
        self.expect_start('{', "an object")?;
        let parts = split::parts(self.text);
        let mut members = Vec::with_capacity(parts.len() / 2);
        for &[key, value] in parts.as_chunks().0 {
            members.push((self.child(key).unquoted()?, value));
        }
        Ok(Object {
            node: self,
            members,
        })
    }

    fn items(self) -> Result<Items<'a>, Error> {
        self.expect_start('[', "an array")?;
        Ok(Items {
            node: self,
            items: split::parts(self.text),
        })
    }

    pub fn items_up_to(self, most: usize) -> Result<Items<'a>, Error> {
        let items = self.items()?;
        if items.len() > most {
            let found = format_args!("{}", items.len());
            return Err(self.refuse_as(Code::Limit, format_args!("at most {most} items"), found));
        }
        Ok(items)
    }

    pub fn items_exactly(self, count: usize) -> Result<Items<'a>, Error> {
        let items = self.items()?;
        if items.len() != count {
            let found = format_args!("one of length {}", items.len());
            return Err(self.refuse_as(
                Code::Count,
                format_args!("an array of length {count}"),
                found,
            ));
        }
        Ok(items)
    }

    pub fn text(self) -> Result<Cow<'a, str>, Error> {
        self.expect_start('"', "a string")?;
        self.unquoted()
    }

    /// A string's text, borrowed unless it has escapes.
    fn unquoted(self) -> Result<Cow<'a, str>, Error> {
        let inner = &self.text[1..self.text.len() - 1];
        if inner.bytes().all(|byte| byte != b'\\') {
            return Ok(inner.into());
        }
        unescape::unescape(inner).map(Cow::Owned).map_err(|place| {
            Error::new(
                Code::Json,
                self.offset() + 1 + place,
                format_args!("JSON"),
                format_args!("half of a surrogate pair"),
            )
        })
    }

    pub fn boolean(self) -> Result<bool, Error> {
        self.text
            .parse()
            .map_err(|_| self.refuse(Code::Type, format_args!("true or false")))
    }

    pub fn integer(self, least: i64, most: i64) -> Result<i64, Error> {
        let code = match self.text.parse::<i64>() {
            Ok(number) if (least..=most).contains(&number) => return Ok(number),
            Err(error) if *error.kind() == IntErrorKind::InvalidDigit => Code::Type,
            _ => Code::Range,
        };
        Err(self.refuse(code, format_args!("a whole number from {least} to {most}")))
    }

    pub fn u8(self, least: u8, most: u8) -> Result<u8, Error> {
        Ok(self.integer(least.into(), most.into())? as u8)
    }

    pub fn u16(self, least: u16, most: u16) -> Result<u16, Error> {
        Ok(self.integer(least.into(), most.into())? as u16)
    }

    /// The value as a tree. Only what the decoder skips can fail, such as the number `1e999`.
    pub fn tree(self) -> Result<serde_json::Value, Error> {
        serde_json::from_str(self.text).map_err(|error| self.malformed(&error).within(self.path()))
    }
}

impl<'a> Object<'a> {
    /// The description's outermost object. This checks the syntax of all that it holds.
    pub fn root(description: &'a str) -> Result<Self, Error> {
        Self::root_at(description, HEADER_BYTES as u8)
    }

    /// As [`Self::root`], for JSON that begins `start` bytes into its file.
    pub fn root_at(description: &'a str, start: u8) -> Result<Self, Error> {
        // serde_json skips a value at any depth, so the limit is kept here.
        if let Some(place) = split::too_deep(description, limits::DEPTH) {
            let expected = format_args!("objects and arrays at most {} deep", limits::DEPTH);
            return Err(Error::new(
                Code::Limit,
                usize::from(start) + place,
                expected,
                format_args!("one deeper"),
            ));
        }
        let node = Node {
            description,
            start,
            text: description,
        };
        serde_json::from_str::<IgnoredAny>(description).map_err(|error| node.malformed(&error))?;
        node.child(description.trim_ascii()).object()
    }

    pub fn node(&self) -> Node<'a> {
        self.node
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, Node<'a>)> {
        self.members
            .iter()
            .map(|(key, value)| (&**key, self.node.child(value)))
    }

    pub fn optional(&self, name: &str) -> Result<Option<Node<'a>>, Error> {
        let mut found = None;
        for (key, value) in self.iter() {
            if key == name && found.replace(value).is_some() {
                return Err(value.refuse_as(
                    Code::Duplicate,
                    format_args!("this field once"),
                    format_args!("it twice"),
                ));
            }
        }
        Ok(found)
    }

    pub fn required(&self, name: &str) -> Result<Node<'a>, Error> {
        self.optional(name)?.ok_or_else(|| {
            let error = Error::new(
                Code::Missing,
                self.node.offset(),
                format_args!("this field"),
                format_args!("none"),
            );
            let parent = self.node.path();
            let dot = if parent.is_empty() { "" } else { "." };
            error.within(format!("{parent}{dot}{name}"))
        })
    }

    /// An optional field, through `read` when it is there.
    pub fn read<T>(
        &self,
        name: &str,
        read: impl FnOnce(Node<'a>) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        self.optional(name)?.map(read).transpose()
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

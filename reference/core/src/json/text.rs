//! Strings, read where they lie.

#[cfg(feature = "alloc")]
use alloc::{borrow::Cow, string::String};
use core::cmp::Ordering;
use core::fmt::{self, Write};

use hifijson::escape::Lex as _;
use hifijson::{Read, SliceLexer};

use super::Names;
use crate::named::Named;
use crate::storage::{MaybeOwned, borrow, lend};

/// Text that may still be in its JSON form, since decoding its escapes would need memory.
///
/// It compares and displays as the characters that it stands for.
#[derive(Clone)]
pub struct Text<'a> {
    source: MaybeOwned<'a, str>,
    form: Form,
}

/// A whole word, so that a chip copies a text without picking at its padding.
#[derive(Clone, Copy, PartialEq)]
#[repr(u32)]
enum Form {
    Plain,
    Escaped,
}

impl<'a> Text<'a> {
    pub(crate) const EMPTY: Self = Self {
        source: borrow(""),
        form: Form::Plain,
    };

    /// DESC-5: what stands between a string's quotes; or else the place of half a surrogate pair.
    pub(super) fn from_json(source: &'a str) -> Result<Self, usize> {
        let mut text = Self::from(source);
        if source.bytes().any(|byte| byte == b'\\') {
            text.form = Form::Escaped;
            let mut chars = Chars::of(&text);
            chars.by_ref().for_each(drop);
            if !chars.rest.is_empty() {
                return Err(source.len() - chars.rest.len());
            }
        }
        Ok(text)
    }

    fn source(&self) -> &str {
        lend(&self.source)
    }

    /// Its characters.
    pub fn chars(&self) -> impl Iterator<Item = char> {
        Chars::of(self)
    }

    /// Displays as a JSON string, with its quotes.
    pub fn quoted(&self) -> impl fmt::Display {
        fmt::from_fn(|f| {
            super::Writer::write_to(f, |json| _ = json.string(core::slice::from_ref(self)))
        })
    }

    /// Gives `visit` the decoded text, in one piece unless it has escapes.
    #[cfg_attr(target_os = "none", inline(never))]
    pub(crate) fn for_each_piece(&self, visit: &mut dyn FnMut(&str)) {
        match self.form {
            Form::Escaped => self.chars().for_each(|c| visit(c.encode_utf8(&mut [0; 4]))),
            Form::Plain => visit(self.source()),
        }
    }

    /// Whether it has no character.
    pub fn is_empty(&self) -> bool {
        self.source.is_empty()
    }

    /// The same text, without a copy even when it is owned.
    pub(crate) fn reborrow(&self) -> Text<'_> {
        let mut text = Text::from(self.source());
        text.form = self.form;
        text
    }

    /// What follows `prefix`, if the text starts with that.
    pub(crate) fn strip_prefix(&self, prefix: &str) -> Option<Self> {
        let mut chars = Chars::of(self);
        if !prefix.bytes().all(|byte| chars.next() == Some(byte.into())) {
            return None;
        }
        let start = self.source.len() - chars.rest.len();
        let source = match &self.source {
            #[cfg(feature = "alloc")]
            Cow::Owned(source) => String::from(source.get(start..)?).into(),
            #[cfg(feature = "alloc")]
            Cow::Borrowed(source) => source.get(start..)?.into(),
            #[cfg(not(feature = "alloc"))]
            source => source.get(start..)?,
        };
        Some(Self { source, ..*self })
    }

    /// Which of `names` it is.
    #[cfg_attr(target_os = "none", inline(never))]
    pub(crate) fn position_in(&self, names: Names) -> Option<usize> {
        names.iter().position(|name| self.is(name))
    }

    /// Whether it is this one of some [`Names`].
    #[inline(always)]
    pub(crate) fn is(&self, name: &[u8]) -> bool {
        match self.form {
            Form::Plain => self.source().as_bytes() == name,
            Form::Escaped => self.decodes_to(name),
        }
    }

    #[inline(never)]
    fn decodes_to(&self, name: &[u8]) -> bool {
        let mut chars = self.chars();
        name.iter().all(|&byte| chars.next() == Some(byte.into())) && chars.next().is_none()
    }

    /// The value that it names.
    pub(crate) fn named<T: Named>(&self) -> Option<T> {
        T::VALUES.get(self.position_in(T::PACKED)?).copied()
    }

    /// The text decoded, which is a copy only when it has escapes.
    #[cfg(feature = "alloc")]
    pub fn into_cow(self) -> Cow<'a, str> {
        match self.form {
            Form::Escaped => self.chars().collect(),
            Form::Plain => self.source,
        }
    }

    /// A copy that borrows nothing.
    #[cfg(feature = "alloc")]
    pub fn into_owned(self) -> Text<'static> {
        self.into_cow().into_owned().into()
    }
}

/// It stops before half a surrogate pair.
struct Chars<'a> {
    rest: &'a str,
    form: Form,
}

impl<'a> Chars<'a> {
    fn of(text: &'a Text<'_>) -> Self {
        Self {
            rest: text.source(),
            form: text.form,
        }
    }
}

impl Iterator for Chars<'_> {
    type Item = char;

    #[cfg_attr(target_os = "none", inline(never))]
    fn next(&mut self) -> Option<char> {
        let mut chars = self.rest.chars();
        let (mut next, mut rest) = (chars.next()?, chars.as_str());
        if next == '\\' && self.form == Form::Escaped {
            let mut lexer = SliceLexer::new(rest.as_bytes());
            let kind = lexer.take_next()?;
            next = lexer.escape(kind).ok()?;
            rest = rest.get(rest.len() - lexer.as_slice().len()..)?;
        }
        self.rest = rest;
        Some(next)
    }
}

impl<'a> From<&'a str> for Text<'a> {
    fn from(text: &'a str) -> Self {
        Self {
            source: borrow(text),
            form: Form::Plain,
        }
    }
}

#[cfg(feature = "alloc")]
impl From<String> for Text<'_> {
    fn from(text: String) -> Self {
        Self {
            source: text.into(),
            form: Form::Plain,
        }
    }
}

impl PartialEq<str> for Text<'_> {
    #[inline]
    fn eq(&self, other: &str) -> bool {
        match self.form {
            #[allow(clippy::cmp_owned, reason = "this `Text` only borrows")]
            Form::Escaped => *self == Text::from(other),
            Form::Plain => *self.source == *other,
        }
    }
}

impl PartialEq<&str> for Text<'_> {
    fn eq(&self, other: &&str) -> bool {
        self == *other
    }
}

impl PartialEq for Text<'_> {
    #[inline(never)]
    fn eq(&self, other: &Self) -> bool {
        self.chars().eq(other.chars())
    }
}

impl Eq for Text<'_> {}

impl PartialOrd for Text<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Text<'_> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.chars().cmp(other.chars())
    }
}

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.chars().try_for_each(|c| f.write_char(c))
    }
}

impl fmt::Debug for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.quoted(), f)
    }
}

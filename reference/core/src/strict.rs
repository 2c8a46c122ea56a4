//! What requests and saves need of the JSON reader and eggs do not: they know all their keys.

use crate::egg::json::{Node, Object};
use crate::egg::{Code, Error};

pub(crate) type Result<T> = core::result::Result<T, Error>;

/// The code of a key that should not be there: an unknown one, like one that stands twice.
pub(crate) const STRAY_KEY: Code = Code::Duplicate;

impl Node<'_> {
    /// The one of `values` that this string names.
    pub(crate) fn named<T: Copy>(self, names: &[&str], values: &[T]) -> Result<T> {
        Ok(values[self.position_in(names)?])
    }

    fn position_in(self, names: &[&str]) -> Result<usize> {
        let refuse = |code| self.refuse(code, format_args!("one of {}", names.join(", ")));
        let text = self.text().map_err(|_| refuse(Code::Type))?;
        names
            .iter()
            .position(|name| *name == text)
            .ok_or_else(|| refuse(Code::Range))
    }

    pub(crate) fn is_null(self) -> bool {
        self.source() == "null"
    }
}

impl<'a> Object<'a> {
    /// Refuses any key that is not one of `keys`.
    pub(crate) fn only(&self, keys: &[&str]) -> Result<()> {
        match self.iter().find(|(key, _)| !keys.contains(key)) {
            Some((_, value)) => Err(value.refuse_as(
                STRAY_KEY,
                format_args!("no key but {}", keys.join(", ")),
                format_args!("this one"),
            )),
            None => Ok(()),
        }
    }

    /// The values of `keys`, when the object has those and no others.
    pub(crate) fn exactly<const N: usize>(&self, keys: [&str; N]) -> Result<[Node<'a>; N]> {
        let mut values = [self.node(); N];
        self.gather(&keys, &mut values)?;
        Ok(values)
    }

    fn gather(&self, keys: &[&str], values: &mut [Node<'a>]) -> Result<()> {
        self.only(keys)?;
        for (value, key) in values.iter_mut().zip(keys) {
            *value = self.required(key)?;
        }
        Ok(())
    }
}

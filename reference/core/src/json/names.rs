//! Lists of names that are known when the crate is built: keys, states, codes.

use core::fmt;

/// ASCII names in one text, each after a byte that holds its length.
///
/// On a chip, the pointers of a `&[&str]` would take more flash than the names.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Names(&'static str);

/// The keys of an object, of which there are `N`.
#[derive(Clone, Copy)]
pub(crate) struct Keys<const N: usize>(pub Names);

/// The [`Names`] of a constant array of `&str`.
macro_rules! names {
    ($list:expr) => {
        const {
            use $crate::json::Names;
            const LIST: &[&str] = &$list;
            Names::new(&const { Names::pack::<{ Names::packed_len(LIST) }>(LIST) })
        }
    };
}

/// The [`Keys`] of a constant array of `&str`.
macro_rules! keys {
    ($list:expr) => {
        $crate::json::Keys::<{ $list.len() }>($crate::json::names!($list))
    };
}

pub(crate) use {keys, names};

impl Names {
    pub const fn packed_len(mut list: &[&str]) -> usize {
        let mut len = 0;
        while let [name, rest @ ..] = list {
            (len, list) = (len + 1 + name.len(), rest);
        }
        len
    }

    pub const fn pack<const LEN: usize>(mut list: &[&str]) -> [u8; LEN] {
        let mut packed = [0; LEN];
        let mut room = packed.as_mut_slice();
        while let [name, rest @ ..] = list {
            let (own, later) = room.split_at_mut(1 + name.len());
            own[0] = name.len() as u8;
            own.split_at_mut(1).1.copy_from_slice(name.as_bytes());
            (room, list) = (later, rest);
        }
        packed
    }

    pub const fn new(packed: &'static [u8]) -> Self {
        match str::from_utf8(packed) {
            Ok(text) if text.is_ascii() => Self(text),
            _ => panic!("a name is not short ASCII"),
        }
    }

    /// The bytes of each.
    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = &'static [u8]> {
        let mut rest = self.0.as_bytes();
        core::iter::from_fn(move || {
            let (&len, after) = rest.split_first()?;
            let name;
            (name, rest) = after.split_at_checked(len.into())?;
            Some(name)
        })
    }

    /// The one at `index`; past the last, an empty one.
    #[inline(never)]
    pub fn get(self, index: usize) -> &'static str {
        let mut start = 1;
        for (at, name) in self.iter().enumerate() {
            if at == index {
                return self.0.get(start..start + name.len()).unwrap_or_default();
            }
            start += name.len() + 1;
        }
        ""
    }
}

/// With commas between them.
impl fmt::Display for Names {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.iter().count()).try_for_each(|index| {
            let separator = if index == 0 { "" } else { ", " };
            write!(f, "{separator}{}", self.get(index))
        })
    }
}

//! An object's members, gathered by key in one pass.

use super::{Keys, Names, Node, Text};
use crate::error::{Code, Error, Result};

const MOST_EXACT_KEYS: usize = 6;

/// A known key's value in one object, or its absence.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Field<'a> {
    /// The value; or, while there is none, the object.
    node: Node<'a>,
    pub(super) is_present: bool,
    /// What [`Node::check`] read it as.
    pub number: i16,
    /// The object's keys, and which of them is its own.
    #[cfg(feature = "alloc")]
    key: (Names, u8),
}

/// Whether an object has a key that its reader does not know. Only the feature `extended` asks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct HasOthers(pub [bool; crate::EXTENDED as usize]);

#[derive(Clone, Copy, PartialEq)]
enum OtherKeys {
    Ignored,
    Refused,
}

impl<'a> Node<'a> {
    /// Each key and value, in their order, repeated keys included.
    pub fn members(self) -> Result<impl Iterator<Item = Result<(Text<'a>, Self)>>> {
        if !self.opens_with(b'{') {
            return Err(self.refuse(Code::Type, format_args!("an object")));
        }
        let mut parts = self.parts();
        Ok(core::iter::from_fn(move || {
            let (key, value) = (parts.next()?, parts.next()?);
            Some(key.text().map(|key| (key, value)))
        }))
    }

    /// DESC-2: the fields of these `keys`, compared exactly. Any other field is ignored.
    pub fn fields<const N: usize>(self, Keys(keys): Keys<N>) -> Result<[Field<'a>; N]> {
        let mut fields = [self.into(); N];
        self.gather(keys, &mut fields, OtherKeys::Ignored)?;
        Ok(fields)
    }

    /// The fields of these `keys`, when the object has no other.
    pub fn only<const N: usize>(self, Keys(keys): Keys<N>) -> Result<[Field<'a>; N]> {
        let mut fields = [self.into(); N];
        self.gather(keys, &mut fields, OtherKeys::Refused)?;
        Ok(fields)
    }

    /// The values of these `keys`, when the object has them all and no other.
    pub fn exactly<const N: usize>(self, keys: Keys<N>) -> Result<[Self; N]> {
        let mut values = [self; N];
        self.exactly_into(keys, &mut values)?;
        Ok(values)
    }

    /// As [`exactly`](Self::exactly), in place.
    pub fn exactly_into<const N: usize>(self, keys: Keys<N>, values: &mut [Self; N]) -> Result<()> {
        const { assert!(N <= MOST_EXACT_KEYS) };
        self.gather_exactly(keys.0, values)
    }

    #[inline(never)]
    fn gather_exactly(self, keys: Names, values: &mut [Self]) -> Result<()> {
        let mut fields = [self.into(); MOST_EXACT_KEYS];
        self.gather(keys, &mut fields, OtherKeys::Refused)?;
        for (value, field) in values.iter_mut().zip(&fields) {
            *value = field.required()?;
        }
        Ok(())
    }

    pub(super) fn gather_known(self, keys: Names, fields: &mut [Field<'a>]) -> Result<HasOthers> {
        self.gather(keys, fields, OtherKeys::Ignored)
    }

    fn gather(self, keys: Names, fields: &mut [Field<'a>], others: OtherKeys) -> Result<HasOthers> {
        fields.iter_mut().for_each(|field| field.is_present = false);
        #[cfg(feature = "alloc")]
        (fields.iter_mut().zip(0..)).for_each(|(field, index)| field.key = (keys, index));
        let mut has_others = HasOthers::default();
        for member in self.members()? {
            let (key, value) = member?;
            match key.position_in(keys).and_then(|at| fields.get_mut(at)) {
                Some(field) if !field.is_present => *field = value.into(),
                Some(_) => {
                    let expected = format_args!("this field once");
                    return Err(value.fault(Code::Duplicate, expected, format_args!("it twice")));
                }
                None if others == OtherKeys::Ignored => has_others.0.fill(true),
                None => {
                    let expected = format_args!("no key but {keys}");
                    return Err(value.fault(Code::Duplicate, expected, format_args!("this one")));
                }
            }
        }
        Ok(has_others)
    }
}

impl<'a> From<Node<'a>> for Field<'a> {
    fn from(node: Node<'a>) -> Self {
        Self {
            node,
            is_present: true,
            number: 0,
            #[cfg(feature = "alloc")]
            key: (super::names!([]), 0),
        }
    }
}

impl<'a> Field<'a> {
    /// The value of a field that [`Node::check`] has required.
    pub fn node(&self) -> Node<'a> {
        self.node
    }

    pub fn optional(self) -> Option<Node<'a>> {
        self.is_present.then_some(self.node)
    }

    pub fn required(self) -> Result<Node<'a>> {
        if self.is_present {
            return Ok(self.node);
        }
        let (expected, found) = (format_args!("this field"), format_args!("none"));
        let error = Error::at(
            Code::Missing,
            self.node.source().as_bytes(),
            expected,
            found,
        );
        #[cfg(feature = "alloc")]
        let error = error.under(self.key.0.get(self.key.1.into()));
        Err(error.under(self.node.path()))
    }

    /// An optional field, through `read` when it is there.
    #[inline(always)]
    pub fn read<T>(self, read: impl FnOnce(Node<'a>) -> Result<T>) -> Result<Option<T>> {
        self.optional().map(read).transpose()
    }
}

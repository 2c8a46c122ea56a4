//! An object's members, by key.

use alloc::{borrow::Cow, vec::Vec};

use serde::de::IgnoredAny;

use super::{Error, Flaw, MAX_DEPTH, Node, Result, split};
use crate::fault::Fault;

#[derive(Clone)]
pub(crate) struct Object<'a> {
    node: Node<'a>,
    /// In their order, repeated keys included.
    members: Vec<(Cow<'a, str>, &'a str)>,
}

impl<'a> Object<'a> {
    /// The outermost object of `document`, which begins `start` bytes into its file.
    ///
    /// This checks the syntax of all that it holds.
    pub fn root(document: &'a str, start: u8) -> Result<Self> {
        // serde_json skips a value at any depth, so the limit is kept here.
        if let Some(place) = split::too_deep(document, MAX_DEPTH) {
            return Err(Flaw::Limit.at(Fault::new(
                Some(usize::from(start) + place),
                format_args!("objects and arrays at most {MAX_DEPTH} deep"),
                format_args!("one deeper"),
            )));
        }
        let whole = Node::whole(document, start);
        serde_json::from_str::<IgnoredAny>(document)
            .map_err(|error| Flaw::Syntax.at(whole.malformed(&error)))?;
        whole.child(document.trim_ascii()).object()
    }

    pub(super) fn of(node: Node<'a>) -> Result<Self> {
        let parts = split::parts(node.source());
        let mut members = Vec::with_capacity(parts.len() / 2);
        for &[key, value] in parts.as_chunks().0 {
            members.push((node.child(key).unquoted()?, value));
        }
        Ok(Self { node, members })
    }

    pub fn node(&self) -> Node<'a> {
        self.node
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, Node<'a>)> {
        self.members
            .iter()
            .map(|(key, value)| (&**key, self.node.child(value)))
    }

    pub fn optional(&self, name: &str) -> Result<Option<Node<'a>>> {
        let mut found = None;
        for (key, value) in self.iter() {
            if key == name && found.replace(value).is_some() {
                let fault = value.fault(format_args!("this field once"), format_args!("it twice"));
                return Err(Flaw::StrayKey.at(fault));
            }
        }
        Ok(found)
    }

    pub fn required(&self, name: &str) -> Result<Node<'a>> {
        self.optional(name)?.ok_or_else(|| {
            let offset = Some(self.node.offset());
            let fault = Fault::new(offset, format_args!("this field"), format_args!("none"));
            Flaw::Missing.at(fault.under(name.into()).under(self.node.path()))
        })
    }

    /// An optional field, through `read` when it is there.
    pub fn read<T, E: From<Error>>(
        &self,
        name: &str,
        read: impl FnOnce(Node<'a>) -> core::result::Result<T, E>,
    ) -> core::result::Result<Option<T>, E> {
        self.optional(name)?.map(read).transpose()
    }

    /// Refuses any key that is not one of `keys`.
    pub fn only(&self, keys: &[&str]) -> Result<()> {
        match self.iter().find(|(key, _)| !keys.contains(key)) {
            Some((_, value)) => Err(Flaw::StrayKey.at(value.fault(
                format_args!("no key but {}", keys.join(", ")),
                format_args!("this one"),
            ))),
            None => Ok(()),
        }
    }

    /// The values of `keys`, when the object has those and no others.
    pub fn exactly<const N: usize>(&self, keys: [&str; N]) -> Result<[Node<'a>; N]> {
        let mut values = [self.node; N];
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

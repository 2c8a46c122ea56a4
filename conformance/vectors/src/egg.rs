//! The bytes of an egg, kept so that a huge one takes little room.

use std::fmt;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::de::{self, Deserializer, SeqAccess, Visitor};
use serde::{Deserialize, Serialize, Serializer};

/// The largest egg that a case file may describe.
pub const MAX_EGG_BYTES: usize = 128 << 20;

/// Shorter repeats save too little to be worth a part of their own.
const SHORTEST_REPEAT: usize = 96;
const LONGEST_PATTERN: usize = 16;

/// The bytes of an egg, which need not be valid. Cloning is cheap.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct EggData {
    pub(crate) name: Option<Arc<str>>,
    pub(crate) parts: Arc<[Part]>,
}

/// `bytes`, repeated.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Part {
    #[serde(
        rename = "base64",
        serialize_with = "encode",
        deserialize_with = "decode"
    )]
    bytes: Vec<u8>,
    #[serde(default = "once", skip_serializing_if = "is_once")]
    times: usize,
}

fn once() -> usize {
    1
}

fn is_once(times: &usize) -> bool {
    *times == 1
}

fn encode<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&BASE64_STANDARD.encode(bytes))
}

fn decode<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<u8>, D::Error> {
    let text = String::deserialize(deserializer)?;
    BASE64_STANDARD.decode(text).map_err(de::Error::custom)
}

impl EggData {
    /// Gives it a name, under which a file holds it once for all the cases that use it.
    #[must_use]
    pub fn named(self, name: &str) -> Self {
        Self {
            name: Some(name.into()),
            ..self
        }
    }

    /// `bytes` as they stand. Unlike `from`, this spends no time on looking for repeats.
    pub fn unfolded(bytes: Vec<u8>) -> Self {
        Self {
            name: None,
            parts: [Part { bytes, times: 1 }].into(),
        }
    }

    /// `before`, then `pattern` so many `times`, then `after`: for a pattern too long to be found.
    pub fn around_repeat(before: &[u8], pattern: &[u8], times: usize, after: &[u8]) -> Self {
        let bytes = pattern.to_vec();
        let (before, after) = (Self::from(before), Self::from(after));
        let parts = [
            &before.parts[..],
            &[Part { bytes, times }],
            &after.parts[..],
        ];
        Self {
            name: None,
            parts: parts.concat().into(),
        }
    }

    /// Its size in bytes.
    pub fn size(&self) -> usize {
        let sizes = self
            .parts
            .iter()
            .map(|part| part.bytes.len().saturating_mul(part.times));
        sizes.fold(0, usize::saturating_add)
    }

    /// Its parts, each as some bytes and the number of times that they stand in a row.
    pub fn parts(&self) -> impl Iterator<Item = (&[u8], usize)> {
        self.parts.iter().map(|part| (&part.bytes[..], part.times))
    }

    /// Its bytes.
    pub fn to_bytes(&self) -> Vec<u8> {
        let parts: Vec<_> = self
            .parts
            .iter()
            .map(|part| part.bytes.repeat(part.times))
            .collect();
        parts.concat()
    }
}

/// Folds each long repeat of a pattern of up to 16 bytes.
impl From<&[u8]> for EggData {
    fn from(bytes: &[u8]) -> Self {
        let part = |bytes: &[u8], times| Part {
            bytes: bytes.to_vec(),
            times,
        };
        let mut parts = Vec::new();
        let (mut done, mut at) = (0, 0);
        while at < bytes.len() {
            let Some((pattern, times)) = repeat_at_start(&bytes[at..]) else {
                at += 1;
                continue;
            };
            parts.extend([part(&bytes[done..at], 1), part(pattern, times)]);
            at += pattern.len() * times;
            done = at;
        }
        parts.push(part(&bytes[done..], 1));
        parts.retain(|part| !part.bytes.is_empty());
        Self {
            name: None,
            parts: parts.into(),
        }
    }
}

impl From<Vec<u8>> for EggData {
    fn from(bytes: Vec<u8>) -> Self {
        bytes.as_slice().into()
    }
}

impl From<&EggData> for EggData {
    fn from(egg: &EggData) -> Self {
        egg.clone()
    }
}

fn repeat_at_start(bytes: &[u8]) -> Option<(&[u8], usize)> {
    let start = bytes.get(..SHORTEST_REPEAT)?;
    let period = (1..=LONGEST_PATTERN).find(|&period| start.starts_with(&start[period..]))?;
    let stride = period * 1024;
    let mut length = period;
    for step in [stride, period] {
        while bytes
            .get(length..length + step)
            .is_some_and(|next| bytes.starts_with(next))
        {
            length += step;
        }
    }
    Some((&bytes[..period], length / period))
}

impl Serialize for EggData {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.name {
            Some(name) => serializer.serialize_str(name),
            None => self.parts.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for EggData {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NameOrParts)
    }
}

struct NameOrParts;

impl<'de> Visitor<'de> for NameOrParts {
    type Value = EggData;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the name of an egg, or a list of parts")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<EggData, E> {
        Ok(EggData::default().named(name))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, parts: A) -> Result<EggData, A::Error> {
        let parts = Vec::deserialize(de::value::SeqAccessDeserializer::new(parts))?;
        let egg = EggData {
            name: None,
            parts: parts.into(),
        };
        if egg.size() > MAX_EGG_BYTES {
            return Err(de::Error::custom(format!(
                "an egg is over {MAX_EGG_BYTES} bytes"
            )));
        }
        Ok(egg)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn repeats_fold_and_unfold() {
        for period in 1..=LONGEST_PATTERN as u8 {
            let pattern: Vec<u8> = (0..period).collect();
            let bytes = [b"head", &pattern.repeat(5000)[..], b"\0tail"].concat();
            let egg = EggData::from(bytes.as_slice());
            assert_eq!(egg.to_bytes(), bytes);
            assert_eq!(egg.size(), bytes.len());
            assert!(serde_json::to_string(&egg).unwrap().len() < 120);
        }
    }

    #[test]
    fn a_bomb_is_refused() {
        let json = r#"[{"base64": "AAAA", "times": 4000000000}]"#;
        assert!(serde_json::from_str::<EggData>(json).is_err());
    }
}

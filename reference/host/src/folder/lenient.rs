//! The ways of writing a value in `pet.json` that NestBox's packer takes, and that have one meaning.

use negg::egg::Words;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};

use crate::text::in_plain_words;

/// A whole number, even as `2.0`.
pub(super) fn whole<'de, D: Deserializer<'de>, N: TryFrom<u64>>(
    from: D,
) -> Result<Option<N>, D::Error> {
    let whole = |number: f64| {
        let is_whole = number >= 0.0 && number.fract() == 0.0;
        let fitted = N::try_from(number as u64).ok().filter(|_| is_whole);
        fitted.ok_or_else(|| {
            D::Error::custom(format!("expected a whole number in range, found {number}"))
        })
    };
    let number = Option::<serde_json::Number>::deserialize(from)?;
    number.and_then(|it| it.as_f64()).map(whole).transpose()
}

/// `[r, g, b]`, each a [`whole`] number.
pub(super) fn color<'de, D: Deserializer<'de>>(from: D) -> Result<Option<[u8; 3]>, D::Error> {
    let given = Option::<Value>::deserialize(from)?;
    let channels = |color: Value| {
        let channels = color.as_array()?.iter().map(|it| whole(it).ok().flatten());
        channels.collect::<Option<Vec<u8>>>()?.try_into().ok()
    };
    let wrong = || D::Error::custom("expected [r, g, b], each a whole number from 0 to 255");
    given.map(|it| channels(it).ok_or_else(wrong)).transpose()
}

/// A boolean, even as 0 or 1.
pub(super) fn flag<'de, D: Deserializer<'de>>(from: D) -> Result<Option<bool>, D::Error> {
    match Value::deserialize(from)? {
        Value::Null => Ok(None),
        Value::Bool(flag) => Ok(Some(flag)),
        number if number == 0 || number == 1 => Ok(Some(number == 1)),
        _ => Err(D::Error::custom("expected true or false")),
    }
}

/// A name, where `""` is none.
pub(super) fn name<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    Ok(Option::<String>::deserialize(from)?.filter(|name| !name.is_empty()))
}

/// The words of `pet`, where `null` is no value and a note may be a number.
pub(super) fn words(
    pet: &mut Map<String, Value>,
    default_name: &str,
    warnings: &mut Vec<String>,
) -> Result<Words, String> {
    pet.retain(|key, value| !(value.is_null() && ["name", "notes"].contains(&&**key)));
    pet.entry("name").or_insert(default_name.into());
    let mut notes = pet.get_mut("notes").and_then(Value::as_object_mut);
    if let Some(notes) = &mut notes {
        notes.retain(|_, note| !note.is_null());
    }
    for (subject, note) in notes.into_iter().flatten().filter(|(_, it)| it.is_number()) {
        warnings.push(format!(
            "notes.{subject} is a number, and is packed as text"
        ));
        *note = note.to_string().into();
    }
    serde_path_to_error::deserialize(&*pet).map_err(|error| in_plain_words(&error))
}

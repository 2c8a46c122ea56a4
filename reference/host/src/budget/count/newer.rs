//! What the counts need to know of an egg's newer fields (`spec/extended.md`).

use negg::Egg;
use serde_json::Value;

/// The fields that are in play, by name.
pub struct Newer(serde_json::Map<String, Value>);

impl Newer {
    pub fn of(egg: &Egg<'_>) -> Self {
        let all = Value::from(egg.newer_fields());
        let value = |key: &str| all.get(key).unwrap_or(&all["scene"][key]).clone();
        Self(
            egg.extended_fields()
                .map(|key| (key.into(), value(key)))
                .collect(),
        )
    }

    /// Whether there is none, so that the egg plays on a firmware without the feature `extended`.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, key: &str) -> Option<&Value> {
        self.0.get(key)
    }

    /// The items of a field that is a list.
    pub fn items(&self, key: &str) -> &[Value] {
        self.get(key)
            .and_then(Value::as_array)
            .map_or(&[], |list| list)
    }
}

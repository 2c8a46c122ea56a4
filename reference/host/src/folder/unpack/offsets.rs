//! Unknown fields that may point at a block. Packing moves every block, so these cannot be kept.

use std::collections::BTreeSet;
use std::ops::Range;

use negg::egg::draft::Extra;
use negg::egg::fields::{self, Kind};
use negg::egg::{Draft, Egg};
use serde_json::Value;

use crate::folder::pet_json;

/// The magic and the description's length.
const HEADER_BYTES: usize = 8;

/// Takes out of `draft` each unknown field that may hold an offset into `egg`, and gives their paths.
pub(super) fn remove(egg: &Egg<'_>, draft: &mut Draft) -> Vec<String> {
    let mut removed = Vec::new();
    if draft.extra.is_empty() && draft.anims.iter().all(|anim| anim.extra.is_empty()) {
        return removed;
    }
    let blocks = Blocks::of(egg, draft);
    blocks.remove_from(&mut draft.extra, "", &mut removed);
    for (index, anim) in draft.anims.iter_mut().enumerate() {
        blocks.remove_from(&mut anim.extra, &format!("anims[{index}]."), &mut removed);
    }
    removed
}

/// Nothing marks an offset as one, so this is all that a number can be judged by.
struct Blocks {
    range: Range<u64>,
    /// The numbers under keys that name an offset, which include the starts of the known blocks.
    starts: BTreeSet<u64>,
    /// Whether the known ones may leave bytes over.
    has_spare_bytes: bool,
}

impl Blocks {
    fn of(egg: &Egg<'_>, draft: &Draft) -> Self {
        let range = |egg: &Egg<'_>| {
            (HEADER_BYTES + egg.description().len()) as u64..egg.bytes().len() as u64
        };
        let size = |egg: &Egg<'_>| range(egg).end - range(egg).start;
        let repacked = draft.encode(egg.layout()).ok();
        let repacked = repacked.as_ref().and_then(|bytes| Egg::parse(bytes).ok());
        let mut starts = BTreeSet::new();
        let description = serde_json::from_str(egg.description()).unwrap_or_default();
        for_each_number("", &description, &mut |key, number| {
            starts.extend(names_offset(key).then_some(number));
        });
        Self {
            range: range(egg),
            starts,
            has_spare_bytes: repacked.is_none_or(|repacked| size(&repacked) != size(egg)),
        }
    }

    fn remove_from(&self, fields: &mut Extra, prefix: &str, removed: &mut Vec<String>) {
        fields.retain(|key, value| {
            let path = format!("{prefix}{key}");
            if let (Value::Object(inner), true) = (&mut *value, is_known_object(&path)) {
                self.remove_from(inner, &format!("{path}."), removed);
                return !inner.is_empty();
            }
            let mut may_point = false;
            for_each_number("", value, &mut |_, number| {
                may_point |= self.range.contains(&number)
                    && (self.has_spare_bytes || self.starts.contains(&number));
            });
            let is_kept = !may_point || pet_json::holds_no_offset(&path);
            removed.extend((!is_kept).then_some(path));
            is_kept
        });
    }
}

/// Whether the specification defines an object at `path`, which unknown fields may lie in.
fn is_known_object(path: &str) -> bool {
    let inner = |table, key| match fields::find(table, key)?.kind {
        Kind::Object(inner) => Some(inner),
        _ => None,
    };
    path.split('.').try_fold(&fields::PET[..], inner).is_some()
}

fn names_offset(key: &str) -> bool {
    ["at", "pictures"].contains(&key) || key.ends_with("_at") || key.contains("offset")
}

/// Visits each whole number in `value`, with the key that it is under. Those of `pictures` share its key.
fn for_each_number(key: &str, value: &Value, visit: &mut dyn FnMut(&str, u64)) {
    match value {
        Value::Array(items) => items.iter().for_each(|it| for_each_number(key, it, visit)),
        Value::Object(fields) => fields.iter().for_each(|(inner, it)| {
            for_each_number(if key == "pictures" { key } else { inner }, it, visit);
        }),
        _ => {
            let whole = value.as_f64().filter(|it| it.fract() == 0.0 && *it >= 0.0);
            whole.inspect(|&number| visit(key, number as u64));
        }
    }
}

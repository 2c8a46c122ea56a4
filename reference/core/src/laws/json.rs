//! The JSON reader, held to serde_json.

use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use crate::Code;
use crate::json::Node;

/// The core's JSON reader takes just the texts that serde_json takes, its limit of depth aside, and
/// finds the same members, items, strings and whole numbers in them.
pub fn json_agrees_with_serde(text: &str) {
    let theirs = serde_json::from_str::<IgnoredAny>(text);
    match Node::root(text) {
        Ok(root) => {
            assert!(theirs.is_ok(), "only the core takes {text:?}");
            same_value(root);
        }
        Err(error) if error.code() == Code::Limit => {}
        Err(error) => assert!(theirs.is_err(), "only serde_json takes {text:?}: {error}"),
    }
}

fn same_value(node: Node<'_>) {
    let text = node.source();
    let string = node.text().ok().map(|text| text.to_string());
    assert_eq!(string, serde_json::from_str(text).ok(), "{text}");
    assert_eq!(node.boolean().ok(), serde_json::from_str(text).ok());
    // serde_json reads `-0` as a float.
    let number = if text == "-0" { "0" } else { text };
    assert_eq!(node.u32().ok(), serde_json::from_str(number).ok(), "{text}");
    let signed = node.integer(i32::MIN..=i32::MAX).ok();
    assert_eq!(signed, serde_json::from_str(number).ok(), "{text}");

    let items: Option<Vec<_>> = node.items().ok().map(Iterator::collect);
    let theirs = serde_json::from_str::<Vec<&RawValue>>(text).ok();
    assert_eq!(items.is_some(), theirs.is_some(), "{text}");
    let sources = items.iter().flatten().map(|item| item.source());
    assert!(sources.eq(theirs.iter().flatten().map(|item| item.get())));

    let members = node
        .members()
        .and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let theirs = serde_json::from_str::<BTreeMap<String, &RawValue>>(text).ok();
    assert_eq!(members.is_ok(), theirs.is_some(), "{text}");
    let members = members.unwrap_or_default();
    let by_key: BTreeMap<_, _> = (members.iter())
        .map(|(key, value)| (key.to_string(), value.source()))
        .collect();
    let theirs = theirs.into_iter().flatten();
    assert!((by_key.into_iter()).eq(theirs.map(|(key, value)| (key, value.get()))));

    let values = members.into_iter().map(|(_, value)| value);
    values
        .chain(items.into_iter().flatten())
        .for_each(same_value);
}

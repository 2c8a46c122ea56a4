//! NestBox's newer fields that have one form in `pet.json` and in an egg, on their way between the two.

use negg::Egg;
use negg::egg::draft::Extra;
use negg::egg::fields::{self, Field};
use serde_json::Value;

use crate::newer;

/// Takes the fields of `table` that are set out of an `object` of `pet.json`.
pub(super) fn take(object: &mut Value, table: &'static [Field]) -> Extra {
    let keys = table.iter().map(|field| field.key);
    let plain = keys.filter(|key| !["scene", "ambient"].contains(key));
    let taken = plain.filter_map(|key| object.as_object_mut()?.remove_entry(key));
    taken.filter(|(_, value)| !value.is_null()).collect()
}

/// Adds the pet's and the scene's fields to `extra`, in the form that NestBox's packer gives them.
/// Gives the path of each.
pub(super) fn add(
    extra: &mut Extra,
    mut own: Extra,
    mut of_scene: Extra,
) -> Result<Vec<String>, String> {
    if let Some(Value::Object(throw)) = own.get_mut("throw") {
        throw.retain(|key, value| {
            let is_default = matches!(
                (&**key, value.as_bool()),
                ("typing_fast", Some(true)) | ("plays", Some(false))
            );
            fields::find(&fields::THROW, key).is_some() && !value.is_null() && !is_default
        });
    }
    let is_extra = |key| extra.get("scene").is_some_and(|it| it.get(key).is_some());
    of_scene.retain(|_, value| value.as_array().is_none_or(|items| !items.is_empty()));
    let has_water = of_scene.contains_key("water");
    if has_water && !is_extra("water_depth") {
        of_scene.entry("water_depth").or_insert(0.into());
    }
    of_scene.retain(|key, value| match &**key {
        "water_shallow" if *value == 0 => false,
        "water_depth" | "water_shallow" => has_water || is_extra("water"),
        _ => true,
    });

    let mut paths = Vec::new();
    let mut insert = |into: &mut Extra, prefix: &str, fields: Extra| {
        for (key, value) in fields {
            paths.push(format!("{prefix}{key}"));
            if into.insert(key.clone(), value).is_some() {
                return Err(format!("{prefix}{key} is under \"extra\" too; keep one"));
            }
        }
        Ok(())
    };
    insert(extra, "", own)?;
    if !of_scene.is_empty() {
        let scene = extra.entry("scene").or_insert(Extra::new().into());
        let scene = scene
            .as_object_mut()
            .ok_or("extra.scene: make it an object")?;
        insert(scene, "scene.", of_scene)?;
    }
    Ok(paths)
}

/// Takes out of `extra` the pet's and the scene's fields that packing would put back as they are.
pub(super) fn lift(egg: &Egg<'_>, extra: &mut Extra) -> (Extra, Extra) {
    let (mut own, mut of_scene) = (Extra::new(), Extra::new());
    for (path, field, value) in newer::present(&egg.newer_fields().into()) {
        let is_sound = newer::mismatch(&path, field.kind, value).is_none();
        // NestBox's packer takes any pace.
        if field.key == "ambient" || !(is_sound || field.key == "pace" && value.is_number()) {
            continue;
        }
        match extra.get_mut("scene").and_then(Value::as_object_mut) {
            Some(scene) if path != field.key => of_scene.extend(scene.remove_entry(field.key)),
            _ if path != field.key => {}
            _ => own.extend(extra.remove_entry(field.key)),
        }
    }
    // Of the right kind, and yet refused.
    if (newer::refusals(egg).iter()).any(|it| it.message.starts_with("throw")) {
        extra.extend(own.remove_entry("throw"));
    }
    extra.retain(|key, value| key != "scene" || *value != Value::from(Extra::new()));
    (own, of_scene)
}

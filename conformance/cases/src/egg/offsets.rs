//! Each offset of the description: its type, its range, and its block at both ends of the file.

use negg::egg::Layout;
use serde_json::json;

use super::{
    field_cases::{Field, Need, field},
    pet::Pet,
};
use crate::Topic;

pub fn topic(layout: Layout) -> Topic {
    let mut cases = Topic::of_layout(layout, "offsets");
    let pet = Pet::new(layout);
    let palette = field(&pet, "/palette/at", "DESC-13", Need::Required);
    offset(&mut cases, &palette, "palette");
    block_end(&mut cases, &palette, "palette");
    let hop = field(
        &pet.clone().with_strike(),
        "/anims/2/at",
        "DESC-23",
        Need::Required,
    );
    offset(&mut cases, &hop, "Hop");

    let scene = pet.with_scene();
    for (pet, owner, rule, names) in rows![
        scene.clone(), "/scene", "DESC-15",
            &["day", "morning", "afternoon", "evening", "night"][..];
        scene.clone().with_workspot(), "/scene/workspot", "DESC-21", &["on", "off", "night"];
        scene.clone().with_swish(), "/scene/swish", "DESC-22", &["day", "night"];
    ] {
        for (place, name) in names.iter().enumerate() {
            let pointer = &format!("{owner}/pictures/{name}");
            let need = if place == 0 {
                Need::Required
            } else {
                Need::Optional
            };
            let field = field(
                &pet.clone().set(pointer, "@picture").fitted(),
                pointer,
                rule,
                need,
            );
            offset(&mut cases, &field, "picture");
            block_end(&mut cases, &field, "picture");
            pixels(&mut cases, &field);
        }
    }
    cases
}

fn offset(cases: &mut Topic, field: &Field<'_>, block: &str) {
    let (path, rule) = (field.path(), field.rule);
    field.shape(cases, &[json!(format!("@{block} as text"))]);
    for (name, value, first_rule, code, what) in rows![
        "fraction", json!(format!("@{block}+0.5")), "EGG-5", "type", "have a fraction";
        "negative", json!(-1), "EGG-5", "range", "be -1";
        "over-32-bits", json!(format!("@{block}+4294967296")), "EGG-5", "range",
            "be 2^32 more than the right offset";
        "zero", json!(0), "EGG-6", "block", "be 0";
        "past-the-file", json!("@end+1"), "EGG-6", "block", "point past the file";
        "end-wraps", json!(u32::MAX), "EGG-6", "block",
            "be 2^32 - 1, though the block's end wraps into the file";
    ] {
        let pet = field.pet.clone().set(field.pointer, value);
        cases.refuse(
            &field.name(name),
            &format!("{first_rule} {rule}"),
            &format!("{path} may not {what}."),
            &pet,
            code,
        );
    }

    let rules = format!("EGG-6 {rule}");
    let first = field.pet.clone().move_first(block).margins("", " ");
    let purpose = format!("The block of {path} may start right after the description.");
    cases.accept(
        &field.name("first"),
        &rules,
        &purpose,
        &first,
        field.pointer,
    );
    // With 33 colours the description's final space is a valid pixel.
    let early = first
        .with_colors(33)
        .move_first(block)
        .set(field.pointer, format!("@{block}-1"));
    let purpose = format!("The block of {path} may not start on the description's last byte.");
    cases.refuse(
        &field.name("in-the-description"),
        &rules,
        &purpose,
        &early,
        "block",
    );
}

fn block_end(cases: &mut Topic, field: &Field<'_>, block: &str) {
    let (path, rules) = (field.path(), format!("EGG-6 {}", field.rule));
    let purpose = format!("The block of {path} may end with the file.");
    cases.accept(
        &field.name("last"),
        &rules,
        &purpose,
        &field.pet.clone().cut(block, 0),
        field.pointer,
    );
    let purpose = format!("The block of {path} may not lack its last byte.");
    cases.refuse(
        &field.name("cut"),
        &rules,
        &purpose,
        &field.pet.clone().cut(block, 1),
        "block",
    );
}

fn pixels(cases: &mut Topic, field: &Field<'_>) {
    let last = field.pet.block("picture").bytes.len() - 1;
    for (name, place) in [("first", 0), ("last", last)] {
        let spoilt = field.pet.clone().patch("picture", |bytes| bytes[place] = 4);
        let purpose = format!(
            "The {name} pixel of {} is checked against the palette.",
            field.path()
        );
        cases.refuse(
            &field.name(&format!("{name}-pixel")),
            "EGG-9 EGG-4 EGG-10",
            &purpose,
            &spoilt,
            "index",
        );
    }
}

//! What the encoder shares, keeps and refuses.

use negg::egg::{
    Code, Draft, Egg, Layout,
    draft::{Frame, Picture, Scene, Swish, Workspot},
};
use serde_json::{Value, json};

use crate::{bytes, drafts::small};

fn dot() -> Draft {
    small(2, 2, &Frame::crop(2, &[0, 0, 0, 1]))
}

fn picture() -> Picture {
    Picture {
        w: 2,
        h: 1,
        pixels: vec![1, 0],
    }
}

#[test]
fn identical_blocks_and_frames_are_stored_once() {
    let mut draft = dot();
    draft.scene = Some(Scene {
        night: Some(picture()),
        ..Scene::new(picture())
    });
    for (layout, frames) in [(Layout::Plain, 8 * 8 + 8), (Layout::Runs, 12 * 8 + 2)] {
        let bytes = draft.encode(layout).unwrap();
        let description = Egg::parse(&bytes).unwrap().description().len();
        assert_eq!(bytes.len(), 8 + description + 4 + 2 + frames);
    }
}

#[test]
fn runs_are_recognised_without_their_name() {
    let mut bytes = dot().encode(Layout::Runs).unwrap();
    let key = bytes
        .windows(6)
        .position(|window| window == b"layout")
        .unwrap();
    bytes[key] = b'_';
    assert_eq!(Egg::parse(&bytes).unwrap().layout(), Layout::Runs);
}

#[test]
fn unknown_fields_are_kept_at_every_depth() {
    let mut draft = dot();
    let workspot = Some(Workspot {
        on: picture(),
        ..Workspot::default()
    });
    let swish = Some(Swish {
        day: picture(),
        ..Swish::default()
    });
    draft.scene = Some(Scene {
        workspot,
        swish,
        ..Scene::new(picture())
    });
    let inner = |n: u8| json!({"a": n, "pictures": {"b": [n]}});
    let extra = json!({"pace": 66, "palette": {"a": 1}, "scene": {"a": 2, "pictures": {"b": 3}, "workspot": inner(4), "swish": inner(5)}});
    draft.extra = extra.as_object().unwrap().clone();

    let bytes = draft.encode(Layout::Plain).unwrap();
    let egg = Egg::parse(&bytes).unwrap();
    let description: Value = serde_json::from_str(egg.description()).unwrap();
    assert_eq!(description["scene"]["swish"]["pictures"]["b"], json!([5]));
    assert_eq!(Draft::from_egg(&egg).unwrap(), draft);
}

#[test]
fn an_unknown_field_with_no_value_is_reported_not_dropped() {
    let description = bytes::description("plain", 1).replacen('{', r#"{"far":1e999,"#, 1);
    let file = bytes::file(&description, &bytes::blocks(&[[0; 4]], &[]));
    let error = Draft::from_egg(&Egg::parse(&file).unwrap()).unwrap_err();
    assert_eq!((error.code(), error.path()), (Code::Json, Some("far")));
}

#[test]
fn a_loose_box_stays_as_it_is() {
    let file = bytes::with_hop("plain", &[[1, 1, 3, 2]], &[0, 0, 0, 0, 1, 0]);
    let draft = Draft::from_egg(&Egg::parse(&file).unwrap()).unwrap();
    assert_eq!(draft.anims[2].frames[0].bounds(), [1, 1, 3, 2]);
}

#[test]
fn refusals_name_the_field() {
    let spoilers: [fn(&mut Draft); 10] = [
        |draft| draft.palette.clear(),
        |draft| draft.anims.truncate(1),
        |draft| draft.anims[1].durations[0] = 0,
        |draft| draft.anims[1].frames.truncate(7),
        |draft| draft.anims[1].w = 1,
        |draft| draft.anims[1].frames[7] = Frame::crop(1, &[2]),
        |draft| draft.anims[0].extra.extend([("rush".into(), json!(0))]),
        |draft| {
            draft
                .extra
                .extend([("palette".into(), json!({"count": 1}))])
        },
        |draft| draft.scene = Some(Scene::new(Picture { h: 2, ..picture() })),
        |draft| {
            draft.scene = Some(Scene {
                night: Some(Picture {
                    w: 1,
                    h: 2,
                    ..picture()
                }),
                ..Scene::new(picture())
            })
        },
    ];
    let refusals = spoilers.map(|spoil| {
        let mut draft = dot();
        spoil(&mut draft);
        let error = draft.encode(Layout::Plain).unwrap_err();
        assert_eq!(draft.encode(Layout::Runs).unwrap_err(), error);
        format!("{}: {error}", error.code())
    });
    insta::assert_snapshot!(refusals.join("\n"));
}

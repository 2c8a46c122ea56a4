//! Mistakes that other decoders have made.

use negg::egg::{Code, Egg, Layout, draft::Frame};

use crate::{bytes::with_hop, drafts::small};

fn refusal(egg: &[u8]) -> Option<Code> {
    Egg::parse(egg).err().map(|error| error.code())
}

#[test]
fn decoder_and_encoder_refuse_an_index_past_the_palette() {
    assert_eq!(refusal(&with_hop("plain", &[[0, 0, 1, 1]], &[1])), None);
    assert_eq!(
        refusal(&with_hop("plain", &[[0, 0, 1, 1]], &[2])),
        Some(Code::Index)
    );
    for &layout in Layout::ALL {
        let encode = |colors, index| {
            let mut draft = small(1, 1, &Frame::crop(1, &[index]));
            draft.palette.resize(colors, 0);
            draft.encode(layout).err().map(|error| error.code())
        };
        assert_eq!(
            [encode(2, 1), encode(2, 2), encode(256, 255)],
            [None, Some(Code::Index), None]
        );
    }
}

#[test]
fn sizes_do_not_wrap_on_16_bits() {
    assert_eq!(
        refusal(&with_hop("plain", &[[65_535, 0, 2, 1]], &[1, 1])),
        Some(Code::Box)
    );
    for &layout in Layout::ALL {
        let bytes = small(280, 240, &Frame::crop(280, &vec![1; 67_200]))
            .encode(layout)
            .unwrap();
        assert_eq!(
            Egg::parse(&bytes).unwrap().idle().frame(7, 0).pixels(),
            vec![1; 67_200]
        );
    }
}

#[test]
fn a_box_with_no_area_is_empty_and_takes_no_pixels() {
    for empty in [[0, 0, 0, 0], [1, 1, 0, 3], [1, 1, 3, 0]] {
        let bytes = with_hop("plain", &[[0, 0, 2, 1], empty, [0, 0, 1, 2]], &[1, 1, 0, 1]);
        let egg = Egg::parse(&bytes).unwrap();
        let [_, middle, last] = [0, 1, 2].map(|index| egg.anims()[2].frame(0, index));
        assert_eq!([middle.x, middle.y, middle.w, middle.h], [0; 4]);
        assert_eq!((middle.pixels(), last.pixels()), (vec![], vec![0, 1]));
    }
}

#[test]
fn an_animation_with_no_width_is_refused() {
    let error = small(0, 1, &Frame::default())
        .encode(Layout::Plain)
        .unwrap_err();
    assert_eq!(
        (error.code(), error.path()),
        (Code::Range, Some("anims[0].w"))
    );
}

#[test]
fn palette_bytes_00_f8_are_red() {
    assert_eq!(
        Egg::parse(&with_hop("plain", &[[0; 4]], &[]))
            .unwrap()
            .palette()
            .color(1),
        0xF800
    );
}

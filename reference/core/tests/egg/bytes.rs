//! Eggs written out field by field.

/// The offset of the first block: every description is padded to end here.
pub const START: usize = 1000;
/// The offset of the block that [`with_hop`] is given.
pub const HOP_AT: usize = START + 4 + 96;

pub fn file(description: &str, blocks: &[u8]) -> Vec<u8> {
    let description = format!("{description:<0$}", START - 8);
    let length = (description.len() as u32).to_le_bytes();
    [b"NEGG", &length, description.as_bytes(), blocks].concat()
}

/// Two colours, an invisible Idle and Walk, and a Hop of 4 x 4 whose block ends the file.
pub fn description(layout: &str, frames: usize) -> String {
    let blank = |name| {
        format!(r#"{{"name":"{name}","w":1,"h":1,"rows":8,"frames":1,"durations":[1],"at":1004}}"#)
    };
    let (idle, walk, durations) = (blank("Idle"), blank("Walk"), vec![5; frames]);
    let hop = format!(
        r#"{{"name":"Hop","w":4,"h":4,"frames":{frames},"durations":{durations:?},"at":{HOP_AT}}}"#
    );
    format!(
        r#"{{"name":"Dot","layout":"{layout}","palette":{{"count":2,"at":{START}}},"anims":[{idle},{walk},{hop}]}}"#
    )
}

/// The blocks for [`description`]: black and red, Idle's tables, and Hop's boxes with what follows.
pub fn blocks(boxes: &[[u16; 4]], rest: &[u8]) -> Vec<u8> {
    let boxes: Vec<u8> = boxes
        .as_flattened()
        .iter()
        .flat_map(|field| field.to_le_bytes())
        .collect();
    [&[0x00, 0x00, 0x00, 0xF8], &[0; 96][..], &boxes, rest].concat()
}

pub fn with_hop(layout: &str, boxes: &[[u16; 4]], rest: &[u8]) -> Vec<u8> {
    file(&description(layout, boxes.len()), &blocks(boxes, rest))
}

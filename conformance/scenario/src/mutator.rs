//! A structure-aware mutator of eggs and saves, for libFuzzer, AFL++ and cargo-fuzz.
//!
//! Random bytes seldom get past the JSON. This changes one value, box, offset or pixel, and keeps the
//! description's length and the offsets in step unless they are what it spoils. Input that is already
//! refused is mostly replaced by a new valid file, so that defects do not pile up.

use negg::egg::Layout;
use negg::{Egg, Request, Screen, Stage, World};
use negg_vectors::Level;
use serde_json::{Value, json};

use crate::choices::{Choose, Rng};
use crate::corpus::base_pet;
use crate::egg::{Opened, boundary};
use crate::{json, lookalike, records, script};

/// An egg that is much like `bytes`, or a new one. The same `seed` gives the same.
pub fn egg(bytes: &[u8], seed: u32) -> Vec<u8> {
    let rng = &mut Rng::new(1 << 32 | u64::from(seed));
    let keeps = rng.up_to(7) < if Egg::parse(bytes).is_ok() { 7 } else { 2 };
    let Some(mut egg) = Opened::new(bytes).filter(|_| keeps) else {
        return new_egg(rng);
    };
    let description = &mut egg.description;
    match rng.up_to(15) {
        0..=3 => edit(description, rng),
        4..=6 => drop(boundary::move_number(description, rng)),
        7 | 8 => drop(change_frame_table(&mut egg, rng)),
        9 | 10 => drop(change_block(&mut egg, rng)),
        11 | 12 => drop(move_block_to_end(&mut egg, rng)),
        13 => drop(resize_anim(&mut egg, rng)),
        14 => {
            let damage = rng.clone();
            return egg.close(|description| damaged(description.to_string(), &mut damage.clone()));
        }
        _ => return with_wrong_size(egg.close(|it| it.to_string().into()), rng),
    }
    let spelling = if rng.one_in(8) {
        rng.clone()
    } else {
        Rng::new(0)
    };
    egg.close(|description| json::spell(description, &mut spelling.clone()).into())
}

/// A save of the [`base_pet`] that is much like `bytes`, or a new one. The same `seed` gives the same.
pub fn save(bytes: &[u8], seed: u32) -> Vec<u8> {
    let rng = &mut Rng::new(1 << 32 | u64::from(seed));
    let keeps = rng.up_to(7)
        < if negg::save::read(bytes).is_ok() {
            7
        } else {
            2
        };
    let Some(mut save) = serde_json::from_slice::<Value>(bytes)
        .ok()
        .filter(|_| keeps)
    else {
        return new_save(rng);
    };
    match rng.up_to(7) {
        0 => return damaged(save.to_string(), rng),
        1 if save["schemaVersion"] == 1 => save = script::version_0(&save),
        2 | 3 => drop(borrow_value(&mut save, rng)),
        _ => edit(&mut save, rng),
    }
    json::spell(&save, rng).into()
}

/// Runs `mutate` on the first `size` bytes of `buffer`, as libFuzzer asks, and gives the new size.
pub fn in_place(buffer: &mut [u8], size: usize, mutate: impl FnOnce(&[u8]) -> Vec<u8>) -> usize {
    let new = mutate(&buffer[..size.min(buffer.len())]);
    let size = new.len().min(buffer.len());
    buffer[..size].copy_from_slice(&new[..size]);
    size
}

/// A generated egg, of which one in three has a flaw.
fn new_egg(rng: &mut Rng) -> Vec<u8> {
    let input = records::random_egg_input(rng.up_to(u32::MAX).into(), 0);
    let records = records::records(&input);
    let section = records::sections(&records).nth(rng.pick(&[0, 0, 1]));
    crate::egg::generate(&section.expect("it has copies"), &Level::ALL).bytes
}

fn new_save(rng: &mut Rng) -> Vec<u8> {
    let screen = if rng.one_in(8) {
        rng.arbitrary()
    } else {
        Screen::default()
    };
    let mut world = World::new(Stage::new(base_pet(), screen), rng.arbitrary());
    let script: [(Request, u8); 6] = rng.arbitrary();
    for (request, ticks) in &script[rng.index(6)..] {
        // One that names what the pet lacks changes nothing.
        let _ = world.apply(request);
        world.advance((*ticks).into());
    }
    negg::save::capture(&world).into()
}

fn edit(document: &mut Value, rng: &mut Rng) {
    match rng.up_to(3) {
        0 => drop(lookalike::edit(document, rng)),
        1 => drop(grow(document, rng)),
        _ => drop(json::edit(document, rng)),
    }
}

/// Makes a list, a text or the nesting as long as a fixed buffer might be, or one more.
fn grow(document: &mut Value, rng: &mut Rng) -> Option<()> {
    let nodes = json::nodes(document);
    let can_grow = |node: &&json::Node| {
        document
            .pointer(&node.pointer)
            .is_some_and(|it| !it.is_number())
    };
    let nodes: Vec<_> = nodes.iter().filter(can_grow).collect();
    let node = nodes.get(rng.index(nodes.len().max(1)))?;
    let length = rng.pick(&[4, 4, 8, 16, 32, 64, 256, 256]) + rng.index(2);
    match document.pointer_mut(&node.pointer)? {
        // Long lists of objects would outgrow a fuzzer's buffer.
        Value::Array(items) if items.first()?.is_object() => {
            items.resize(length % 40, items[0].clone())
        }
        Value::Array(items) => items.resize(length, items[0].clone()),
        Value::String(text) => *text += &"a".repeat(length.saturating_sub(text.len())),
        Value::Object(fields) => {
            let depth = rng
                .pick(&[7_usize, 7, 31, 32])
                .saturating_sub(node.pointer.matches('/').count());
            fields.insert(
                "deep".into(),
                (0..depth).fold(json!(0), |inner, _| json!([inner])),
            );
        }
        _ => {}
    }
    Some(())
}

/// Puts one text or number of a save in another's place, or just beside it, since they bound each other.
fn borrow_value(save: &mut Value, rng: &mut Rng) -> Option<()> {
    let nodes = json::nodes(save);
    let to = &nodes[rng.index(nodes.len())].pointer;
    let sort = |value: &Value| {
        (
            value.is_number(),
            value.as_str().map(|it| it.parse::<u64>().is_ok()),
        )
    };
    let wanted = sort(save.pointer(to)?);
    let values = nodes.iter().filter_map(|node| save.pointer(&node.pointer));
    let alike: Vec<_> = values.filter(|value| sort(value) == wanted).collect();
    let mut value = rng.pick(&alike).clone();
    if rng.one_in(2) {
        json::nudge(&mut value, String::new(), rng);
    }
    *save.pointer_mut(to)? = value;
    Some(())
}

/// `text` with its syntax spoiled, or with a few bytes replaced.
fn damaged(text: String, rng: &mut Rng) -> Vec<u8> {
    const PIECES: &[u8] =
        b"{ } [ ] , : \" \\ \\u \\ud800 \\u0000 - . e 0 e999 null \0 \n \xC3 \xFF";
    if rng.one_in(3) {
        return json::spoil_syntax(&text, rng).into();
    }
    let pieces: Vec<_> = PIECES.split(|&byte| byte == b' ').collect();
    let mut bytes = text.into_bytes();
    let start = rng.index(bytes.len() + 1);
    let end = bytes.len().min(start + rng.pick(&[0, 0, 1, 2, 1 << 20]));
    bytes.splice(start..end, rng.pick(&pieces).iter().copied());
    bytes
}

/// `file` cut short, or with a length in its header that is about the file's own.
fn with_wrong_size(mut file: Vec<u8>, rng: &mut Rng) -> Vec<u8> {
    let (size, anywhere) = (file.len(), rng.index(file.len()));
    if rng.one_in(3) {
        let length = rng.pick(&[size as u32 - 8, u32::MAX - 8]) + rng.up_to(8);
        file[4..8].copy_from_slice(&length.to_le_bytes());
    } else {
        file.truncate(rng.pick(&[size - 1, size - 2, anywhere, anywhere % 10]));
    }
    file
}

fn some_anim(egg: &Opened, rng: &mut Rng) -> Option<usize> {
    Some(rng.index(egg.description["anims"].as_array()?.len().max(1)))
}

/// Puts a side of a box, or an offset of the `runs` layout, on or beside an end of its range.
fn change_frame_table(egg: &mut Opened, rng: &mut Rng) -> Option<()> {
    let anim = &egg.description["anims"][some_anim(egg, rng)?];
    let number = |key: &str| anim[key].as_u64().map(|it| it as u32);
    let count = number("frames")?
        .checked_mul(number("rows").unwrap_or(1))?
        .clamp(1, 2048);
    let start = egg.in_body(&anim["at"])?;
    let anywhere = rng.up_to(count - 1);
    let frame = rng.pick(&[0, anywhere, count - 1]) as usize;
    let (at, ends, width) = if egg.description["layout"] != Layout::Plain.name() && rng.one_in(2) {
        let room = (egg.body.len() - start) as u32;
        (
            8 * count as usize + 4 * frame,
            [0, 12 * count, room, room - 1],
            4,
        )
    } else {
        let field = rng.index(4);
        let side = number(["w", "h"][field % 2])?;
        // A box's corner and its size add up to at most the frame's.
        let other = *egg.body.get(start + 8 * frame + 2 * (field ^ 2))?;
        let most = side.wrapping_sub(other.into());
        (8 * frame + 2 * field, [0, most, most, 0x8000], 2)
    };
    let value = rng.pick(&ends).wrapping_add_signed(rng.within(-1..=1));
    let place = egg.body.get_mut(start + at..start + at + width)?;
    place.copy_from_slice(&value.to_le_bytes()[..width]);
    Some(())
}

/// Changes an index or a run code, often the first or the last byte of its block.
fn change_block(egg: &mut Opened, rng: &mut Rng) -> Option<()> {
    let (_, block) = egg.some_block(rng)?;
    let anywhere = block.start + rng.index(block.len());
    let byte = &mut egg.body[rng.pick(&[block.start, anywhere, anywhere, block.end - 1])];
    let colors = egg.description["palette"]["count"].as_u64()? as u8;
    let flipped = *byte ^ rng.pick(&[0x40, 0x80, 0xC0, 0x3F]);
    *byte = rng.pick(&[
        colors,
        colors.wrapping_sub(1),
        byte.wrapping_add(1),
        flipped,
    ]);
    Some(())
}

/// Makes a block the file's last, whole or a little short, so that a sanitizer sees a read past it.
fn move_block_to_end(egg: &mut Opened, rng: &mut Rng) -> Option<()> {
    let (pointer, block) = egg.some_block(rng)?;
    *egg.description.pointer_mut(&pointer)? = (egg.start + egg.body.len()).into();
    let anywhere = rng.index(block.len());
    let missing = rng.pick(&[0, 1, 1, 2, 3, 4, anywhere]).min(block.len());
    egg.body
        .extend_from_within(block.start..block.end - missing);
    Some(())
}

/// Gives an animation another number of frames, all empty, with its durations and block in step.
fn resize_anim(egg: &mut Opened, rng: &mut Rng) -> Option<()> {
    let (index, at) = (some_anim(egg, rng)?, egg.start + egg.body.len());
    let anim = egg.description["anims"].get_mut(index)?.as_object_mut()?;
    let rows = if *anim.get("rows").unwrap_or(&json!(1)) == 8 {
        8
    } else {
        1
    };
    let frames = if rows == 1 {
        rng.pick(&[0, 1, 255, 256, 257])
    } else {
        rng.index(10)
    };
    let fields = [
        ("frames", json!(frames)),
        ("durations", json!(vec![1; frames])),
        ("at", json!(at)),
    ];
    anim.extend(fields.map(|(key, value)| (key.into(), value)));
    egg.body.resize(egg.body.len() + 12 * rows * frames, 0);
    Some(())
}

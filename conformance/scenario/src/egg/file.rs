//! Putting the parts of an egg in a file, with its flaws.

use negg::Egg;
use negg::egg::{Code, Layout, MAGIC};

use super::blocks::Trap;
use super::brink;
use super::description::Parts;
use super::{Promise, Specimen};
use crate::deck::{Act, Kind};
use crate::dice::{Choose, Dice, Noise};
use crate::json;

const HEADER_BYTES: usize = 8;

#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    /// One value of the description changes.
    Edit,
    /// One number of the description goes to an end of its range, or just past it.
    Brink,
    /// One offset points outside the blocks.
    Stray,
    /// The description is no JSON.
    Garble,
    /// One of the blocks' traps is sprung.
    Trap,
    /// Any byte after the description changes.
    Scratch,
    /// The file ends early.
    Cut,
    /// The magic or the description's length is wrong.
    Header,
}

#[rustfmt::skip]
const FLAWS: &[Flaw] = &[
    Flaw::Edit, Flaw::Edit, Flaw::Edit, Flaw::Edit, Flaw::Edit, Flaw::Brink, Flaw::Brink, Flaw::Brink,
    Flaw::Trap, Flaw::Trap, Flaw::Trap, Flaw::Scratch, Flaw::Scratch, Flaw::Cut, Flaw::Garble,
    Flaw::Header, Flaw::Stray,
];

struct Writer<'a> {
    parts: Parts,
    flaws: Vec<(Flaw, Dice<'a>)>,
    reads_both_layouts: bool,
    spelling: Noise,
    /// The blocks, one after the other, and where each starts.
    body: Vec<u8>,
    starts: Vec<usize>,
    /// That of the last flaw.
    promise: Promise,
}

pub fn write(parts: Parts, act: &Act<'_>, reads_both_layouts: bool) -> Specimen {
    let mut dice = act.last_or_plain(Kind::Arrangement);
    let flaws = act.flaws().map(|mut dice| (dice.pick(FLAWS), dice));
    let mut writer = Writer {
        flaws: flaws.collect(),
        reads_both_layouts,
        spelling: dice.noise(),
        body: Vec::new(),
        starts: vec![0; parts.blocks.len()],
        promise: Promise::Valid,
        parts,
    };
    writer.arrange(dice.noise());
    let unnamed = dice.one_in(2).then(|| writer.without_layout()).flatten();
    unnamed.unwrap_or_else(|| writer.specimen())
}

impl Writer<'_> {
    /// Puts the blocks in any order, with stray bytes between some.
    fn arrange(&mut self, mut noise: Noise) {
        let mut left: Vec<_> = self.parts.blocks.iter().enumerate().collect();
        while !left.is_empty() {
            let (index, block) = left.remove(noise.index(left.len()));
            self.starts[index] = self.body.len();
            self.body.extend(&block.bytes);
            if noise.one_in(4) {
                self.body.extend(&[0xFF; 3][noise.index(3)..]);
            }
        }
    }

    /// The egg without its `layout`, unless the port could then be sent one that it does not read.
    fn without_layout(&mut self) -> Option<Specimen> {
        let name = self.parts.description.as_object_mut()?.remove("layout")?;
        let specimen = self.specimen();
        self.parts.description["layout"] = name;
        let is_as_meant = self.flaws.is_empty()
            && Egg::parse(&specimen.bytes).is_ok_and(|egg| egg.layout() == self.parts.layout);
        if is_as_meant {
            return Some(specimen);
        }
        let promise = Promise::Nothing;
        self.reads_both_layouts.then_some(Specimen {
            promise,
            ..specimen
        })
    }

    fn specimen(&mut self) -> Specimen {
        // The offsets' digits lengthen the description, which moves the blocks again.
        let mut start = 10_000;
        let mut text = self.description(start);
        loop {
            start = HEADER_BYTES + text.len();
            text = self.description(start);
            if HEADER_BYTES + text.len() <= start {
                break;
            }
        }
        let length = start - HEADER_BYTES;
        let mut bytes = [&MAGIC, &(length as u32).to_le_bytes(), text.as_bytes()].concat();
        bytes.resize(start, b' ');
        bytes.extend(&self.body);
        self.spoil_bytes(&mut bytes, start);
        let promise = match self.flaws.len() {
            0 | 1 => self.promise.clone(),
            _ => Promise::Nothing,
        };
        Specimen { bytes, promise }
    }

    fn dice_of(&self, wanted: Flaw) -> Vec<Dice<'_>> {
        let flaws = self.flaws.iter().filter(|(flaw, _)| *flaw == wanted);
        flaws.map(|(_, dice)| dice.clone()).collect()
    }

    /// The description, for blocks that begin at `start`.
    fn description(&mut self, start: usize) -> String {
        let mut promise = self.promise.clone();
        let mut description = self.parts.description.clone();
        for (pointer, block) in &self.parts.offsets {
            if let Some(offset) = description.pointer_mut(pointer) {
                *offset = (start + self.starts[*block]).into();
            }
        }
        for mut dice in self.dice_of(Flaw::Stray) {
            let (pointer, _) = &self.parts.offsets[dice.index(self.parts.offsets.len())];
            if let Some(offset) = description.pointer_mut(pointer) {
                *offset = dice
                    .pick(&[u32::MAX, u32::MAX - 7, start as u32 - 1, 0])
                    .into();
                promise = Promise::Defect(Code::Block);
            }
        }
        for mut dice in self.dice_of(Flaw::Brink) {
            brink::push(&mut description, &mut dice);
            promise = Promise::Nothing;
        }
        for mut dice in self.dice_of(Flaw::Edit) {
            let place = json::edit(&mut description, &mut dice);
            promise = place.map_or(Promise::Nothing, Promise::Edited);
        }
        if !self.reads_both_layouts && self.parts.description["layout"].is_string() {
            description["layout"] = self.parts.layout.name().into();
        }
        let mut text = json::spell(&description, &mut self.spelling.clone());
        if let Some(dice) = self.dice_of(Flaw::Garble).first_mut() {
            (text, promise) = (json::garble(&text, dice), Promise::Defect(Code::Json));
        }
        self.promise = promise;
        text
    }

    fn spoil_bytes(&mut self, file: &mut Vec<u8>, start: usize) {
        let mut promise = self.promise.clone();
        for mut dice in self.dice_of(Flaw::Trap) {
            promise = Promise::Defect(self.spring_trap(&mut file[start..], &mut dice));
        }
        for mut dice in self.dice_of(Flaw::Scratch) {
            file[start + dice.index(self.body.len())] ^= dice.pick(&[1, 2, 0x40, 0x80, 0xFF]);
            promise = Promise::Nothing;
        }
        for mut dice in self.dice_of(Flaw::Header) {
            promise = Promise::Defect(spoil_header(file, &mut dice));
        }
        if let Some(dice) = self.dice_of(Flaw::Cut).first_mut() {
            let anywhere = dice.index(file.len());
            let size = dice.pick(&[file.len() - 1, anywhere, anywhere % 10, start - 1, start]);
            // Stray bytes may be all that is lost, and frames in runs can end in several ways.
            promise = match self.parts.layout {
                _ if size < start => Promise::Defect(Code::Truncated),
                Layout::Plain if size + 3 < file.len() => Promise::Defect(Code::Block),
                _ => Promise::Nothing,
            };
            file.truncate(size);
        }
        self.promise = promise;
    }

    /// Every code is as likely, however many traps have it.
    fn spring_trap(&self, body: &mut [u8], dice: &mut Dice<'_>) -> Code {
        let blocks = self.parts.blocks.iter().zip(&self.starts);
        let mut traps: Vec<(usize, &Trap)> = blocks
            .flat_map(|(block, &start)| block.traps.iter().map(move |trap| (start, trap)))
            .collect();
        let mut codes = Code::OF_EGGS.to_vec();
        codes.retain(|&code| traps.iter().any(|(_, trap)| trap.code == code));
        let code = dice.pick(&codes);
        traps.retain(|(_, trap)| trap.code == code);
        // A loop that is off by one skips the first or the last.
        let anywhere = dice.index(traps.len());
        let (start, trap) = traps[dice.pick(&[anywhere, anywhere, 0, traps.len() - 1])];
        body[start + trap.at..][..trap.bytes.len()].copy_from_slice(&trap.bytes);
        code
    }
}

fn spoil_header(file: &mut [u8], dice: &mut Dice<'_>) -> Code {
    if dice.one_in(2) {
        file[dice.index(MAGIC.len())] ^= 0x20;
        return Code::Magic;
    }
    let too_long = (file.len() - HEADER_BYTES + 1) as u32;
    let length = dice.pick(&[too_long, 1 << 31, u32::MAX - 7, u32::MAX]);
    file[MAGIC.len()..HEADER_BYTES].copy_from_slice(&length.to_le_bytes());
    Code::Truncated
}

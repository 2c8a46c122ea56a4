//! Putting the parts of an egg in a file, with its flaws.

use negg::Egg;
use negg::egg::{Code, Layout, MAGIC};

use super::blocks::Corruption;
use super::boundary;
use super::description::Parts;
use super::opened::{HEADER_BYTES, join};
use super::{Expectation, GeneratedEgg, disputed, newer};
use crate::choices::{Choose, Rng, Source};
use crate::records::{Kind, Section};
use crate::{json, lookalike};

#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    /// One value of the description changes.
    Edit,
    /// One value of the description becomes one that a dynamic language takes for it.
    Lookalike,
    /// One number of the description goes to an end of its range, or just past it.
    Boundary,
    /// One offset points outside the blocks.
    BadOffset,
    /// The description is no JSON.
    BadJson,
    /// One of the blocks' corruptions is applied.
    Corruption,
    /// Any byte after the description changes.
    BitFlip,
    /// The file ends early.
    Truncation,
    /// The magic or the description's length is wrong.
    Header,
}

#[rustfmt::skip]
const FLAWS: &[Flaw] = &[
    Flaw::Edit, Flaw::Edit, Flaw::Edit, Flaw::Edit, Flaw::Edit, Flaw::Boundary, Flaw::Boundary,
    Flaw::Boundary, Flaw::Corruption, Flaw::Corruption, Flaw::Corruption, Flaw::BitFlip, Flaw::BitFlip,
    Flaw::Truncation, Flaw::BadJson, Flaw::Header, Flaw::BadOffset, Flaw::Lookalike, Flaw::Lookalike,
    Flaw::Lookalike, Flaw::Lookalike, Flaw::Lookalike, Flaw::Lookalike, Flaw::Lookalike,
];

struct Writer<'a> {
    parts: Parts,
    flaws: Vec<(Flaw, Source<'a>)>,
    reads_both_layouts: bool,
    spelling: Rng,
    /// The blocks, one after the other, and where each starts.
    body: Vec<u8>,
    starts: Vec<usize>,
    /// That of the last flaw.
    expectation: Expectation,
}

pub fn write(parts: Parts, section: &Section<'_>, reads_both_layouts: bool) -> GeneratedEgg {
    let mut source = section.last_or_plain(Kind::Arrangement);
    let flaws = section
        .flaws()
        .map(|mut source| (source.pick(FLAWS), source));
    let mut writer = Writer {
        flaws: flaws.collect(),
        reads_both_layouts,
        spelling: source.rng(),
        body: Vec::new(),
        starts: vec![0; parts.blocks.len()],
        expectation: Expectation::Valid,
        parts,
    };
    writer.arrange(source.rng());
    let unnamed = source.one_in(2).then(|| writer.without_layout()).flatten();
    unnamed.unwrap_or_else(|| writer.generated())
}

impl Writer<'_> {
    /// Puts the blocks in any order, with stray bytes between some.
    fn arrange(&mut self, mut rng: Rng) {
        let mut left: Vec<_> = self.parts.blocks.iter().enumerate().collect();
        while !left.is_empty() {
            let (index, block) = left.remove(rng.index(left.len()));
            self.starts[index] = self.body.len();
            self.body.extend(&block.bytes);
            if rng.one_in(4) {
                self.body.extend(&[0xFF; 3][rng.index(3)..]);
            }
        }
    }

    /// The egg without its `layout`, unless the port could then be sent one that it does not read.
    fn without_layout(&mut self) -> Option<GeneratedEgg> {
        let name = self.parts.description.as_object_mut()?.remove("layout")?;
        let generated = self.generated();
        self.parts.description["layout"] = name;
        let is_as_meant = self.flaws.is_empty()
            && Egg::parse(&generated.bytes).is_ok_and(|egg| egg.layout() == self.parts.layout);
        if is_as_meant {
            return Some(generated);
        }
        let expectation = Expectation::Unknown;
        self.reads_both_layouts.then_some(GeneratedEgg {
            expectation,
            ..generated
        })
    }

    fn generated(&mut self) -> GeneratedEgg {
        let body = self.body.clone();
        let (mut bytes, start) = join(|start| self.description(start).into(), &body);
        self.spoil_bytes(&mut bytes, start);
        let expectation = match self.flaws.len() {
            0 | 1 => self.expectation.clone(),
            _ => Expectation::Unknown,
        };
        GeneratedEgg { bytes, expectation }
    }

    fn sources_of(&self, wanted: Flaw) -> Vec<Source<'_>> {
        let flaws = self.flaws.iter().filter(|(flaw, _)| *flaw == wanted);
        flaws.map(|(_, source)| source.clone()).collect()
    }

    /// The description, for blocks that begin at `start`.
    fn description(&mut self, start: usize) -> String {
        let mut expectation = self.expectation.clone();
        let mut description = self.parts.description.clone();
        for (pointer, block) in &self.parts.offsets {
            if let Some(offset) = description.pointer_mut(pointer) {
                *offset = (start + self.starts[*block]).into();
            }
        }
        for mut source in self.sources_of(Flaw::BadOffset) {
            let (pointer, _) = &self.parts.offsets[source.index(self.parts.offsets.len())];
            if let Some(offset) = description.pointer_mut(pointer) {
                *offset = source
                    .pick(&[u32::MAX, u32::MAX - 7, start as u32 - 1, 0])
                    .into();
                if !is_of_a_strip(pointer) {
                    expectation = Expectation::Defect(Code::Block);
                }
            }
        }
        let unedited = (description.clone(), expectation.clone());
        for mut source in self.sources_of(Flaw::Boundary) {
            boundary::move_number(&mut description, &mut source);
            expectation = Expectation::Unknown;
        }
        for mut source in self.sources_of(Flaw::Edit) {
            let place = json::edit(&mut description, &mut source);
            expectation = place.map_or(Expectation::Unknown, Expectation::Edited);
        }
        for mut source in self.sources_of(Flaw::Lookalike) {
            let place = lookalike::edit(&mut description, &mut source);
            expectation = place.map_or(Expectation::Unknown, Expectation::Edited);
        }
        let mut newer = newer::FIELDS
            .iter()
            .filter_map(|it| description.pointer(it));
        if disputed::is_disputed(&description) || newer.any(disputed::is_unsettled) {
            (description, expectation) = unedited;
        }
        let is_named = self.parts.description["layout"].is_string() && description.is_object();
        if !self.reads_both_layouts && is_named {
            description["layout"] = self.parts.layout.name().into();
        }
        let mut text = json::spell(&description, &mut self.spelling.clone());
        if let Some(source) = self.sources_of(Flaw::BadJson).first_mut() {
            (text, expectation) = (
                json::spoil_syntax(&text, source),
                Expectation::Defect(Code::Json),
            );
        }
        self.expectation = expectation;
        text
    }

    fn spoil_bytes(&mut self, file: &mut Vec<u8>, start: usize) {
        let mut expectation = self.expectation.clone();
        for mut source in self.sources_of(Flaw::Corruption) {
            expectation =
                Expectation::Defect(self.apply_corruption(&mut file[start..], &mut source));
        }
        for mut source in self.sources_of(Flaw::BitFlip) {
            file[start + source.index(self.body.len())] ^= source.pick(&[1, 2, 0x40, 0x80, 0xFF]);
            expectation = Expectation::Unknown;
        }
        for mut source in self.sources_of(Flaw::Header) {
            expectation = Expectation::Defect(spoil_header(file, &mut source));
        }
        if let Some(source) = self.sources_of(Flaw::Truncation).first_mut() {
            let anywhere = source.index(file.len());
            let size = source.pick(&[file.len() - 1, anywhere, anywhere % 10, start - 1, start]);
            // Stray bytes or strips may be all that is lost, and frames in runs can end in several ways.
            let has_strips = self.parts.description["scene"].get("ambient").is_some();
            expectation = match self.parts.layout {
                _ if size < start => Expectation::Defect(Code::Truncated),
                Layout::Plain if size + 3 < file.len() && !has_strips => {
                    Expectation::Defect(Code::Block)
                }
                _ => Expectation::Unknown,
            };
            file.truncate(size);
        }
        self.expectation = expectation;
    }

    /// Every code is as likely, however many corruptions have it.
    fn apply_corruption(&self, body: &mut [u8], source: &mut Source<'_>) -> Code {
        let blocks = self.parts.blocks.iter().zip(&self.starts);
        let mut corruptions: Vec<(usize, &Corruption)> = blocks
            .flat_map(|(block, &start)| {
                block
                    .corruptions
                    .iter()
                    .map(move |corruption| (start, corruption))
            })
            .collect();
        let mut codes = Code::OF_EGGS.to_vec();
        codes.retain(|&code| {
            corruptions
                .iter()
                .any(|(_, corruption)| corruption.code == code)
        });
        let code = source.pick(&codes);
        corruptions.retain(|(_, corruption)| corruption.code == code);
        // A loop that is off by one skips the first or the last.
        let anywhere = source.index(corruptions.len());
        let (start, corruption) =
            corruptions[source.pick(&[anywhere, anywhere, 0, corruptions.len() - 1])];
        body[start + corruption.at..][..corruption.bytes.len()].copy_from_slice(&corruption.bytes);
        code
    }
}

/// No value of such an offset refuses an egg (EXT-1).
fn is_of_a_strip(pointer: &str) -> bool {
    pointer.starts_with("/scene/ambient")
}

fn spoil_header(file: &mut [u8], source: &mut Source<'_>) -> Code {
    if source.one_in(2) {
        file[source.index(MAGIC.len())] ^= 0x20;
        return Code::Magic;
    }
    let too_long = (file.len() - HEADER_BYTES + 1) as u32;
    let length = source.pick(&[too_long, 1 << 31, u32::MAX - 7, u32::MAX]);
    file[MAGIC.len()..HEADER_BYTES].copy_from_slice(&length.to_le_bytes());
    Code::Truncated
}

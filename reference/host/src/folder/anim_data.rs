//! `AnimData.xml`: the list of animations, with their frame sizes and timing.

use std::collections::BTreeMap;
use std::fmt::{Display, Write};
use std::ops::RangeInclusive;
use std::str::FromStr;

use negg::State;
use negg::egg::limits;
use roxmltree::{Document, Node, ParsingOptions};

pub(super) const FILE: &str = "AnimData.xml";

/// More than a list of the largest size has; a tree of other XML would take far more memory.
const MAX_NODES: u32 = 1 << 21;

/// Each copy of an animation repeats its name.
const MAX_NAME_BYTES: usize = 4096;

const MARKER_TAGS: [&str; 3] = ["RushFrame", "HitFrame", "ReturnFrame"];

/// One `<Anim>`, with any `<CopyOf>` followed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub name: String,
    /// The animation whose sheet it shows: its own name, unless it is a copy.
    pub sheet: String,
    pub w: u16,
    pub h: u16,
    pub durations: Vec<u16>,
    /// Rush, hit and return.
    pub markers: [Option<u8>; 3],
}

impl Entry {
    pub(super) fn sheet_file(&self) -> String {
        format!("{}-Anim.png", self.sheet)
    }
}

/// The entries in `xml`, in order, or what is wrong with it.
pub(super) fn parse(xml: &str, warnings: &mut Vec<String>) -> Result<Vec<Entry>, String> {
    // XML allows nothing before its declaration, but a pasted file often starts with a blank line.
    let trimmed = xml.trim_start();
    let xml = if trimmed.starts_with("<?xml") {
        &moved_to_front(xml, trimmed)
    } else {
        xml
    };
    let options = ParsingOptions {
        nodes_limit: MAX_NODES,
        ..ParsingOptions::default()
    };
    let document = Document::parse_with_options(xml, options).map_err(|error| match error {
        roxmltree::Error::NodesLimitReached => {
            format!("over {MAX_NODES} elements and texts; keep only the animations")
        }
        _ => format!("not well-formed XML: {error}"),
    })?;
    let list = require(document.root_element(), "Anims")?;
    let mut anims: Vec<(String, Node)> = Vec::new();
    let mut indexes = BTreeMap::new();
    for anim in children(list, "Anim") {
        let name = text(require(anim, "Name")?);
        if name.len() > MAX_NAME_BYTES {
            let line = document.text_pos_at(anim.range().start).row;
            return Err(format!(
                "line {line}: <Name> is over {MAX_NAME_BYTES} bytes; shorten it"
            ));
        }
        if name.is_empty() {
            return Err(at(anim, "<Name> is empty; name the animation or remove it"));
        }
        if let Some(&first) = indexes.get(&name) {
            let (_, first): &(_, Node) = &anims[first];
            if !content(*first).eq(content(anim)) {
                let message =
                    format!("a second, different animation is named {name:?}; rename or remove it");
                return Err(at(anim, message));
            }
            // Finding a line takes a pass over the file.
            warnings.push(format!("{name:?} is listed again, and packed once"));
            continue;
        }
        indexes.insert(name.clone(), anims.len());
        if anims.len() == limits::ANIMS {
            return Err(at(
                anim,
                format!("an egg holds at most {} animations", limits::ANIMS),
            ));
        }
        anims.push((name, anim));
    }
    let mut entries = follow_copies(&anims, &indexes, warnings)?;
    for (entry, (name, anim)) in entries.iter_mut().zip(&anims) {
        if let [rush @ Some(_), _, back @ Some(_)] = &mut entry.markers
            && rush > back
        {
            let fault = "<RushFrame> comes after <ReturnFrame>";
            let mut played = State::ALL.iter().flat_map(|state| state.entries());
            if played.any(|played| played.anim == name) {
                return Err(at(*anim, format!("{fault}; swap them or remove one")));
            }
            warnings.push(format!("in {name:?}, {fault}, so both are left out"));
            (*rush, *back) = (None, None);
        }
    }
    Ok(entries)
}

/// What an `<Anim>` says, however it is laid out. `<Index>` says nothing that is packed.
fn content(anim: Node) -> impl Iterator<Item = (String, String)> {
    let said = |it: Node| (it.tag_name().name().to_lowercase(), text(it));
    let all = anim.descendants().filter(Node::is_element).map(said);
    all.filter(|(tag, _)| tag != "index")
}

/// `xml` with its leading blank space moved behind the declaration, so that lines keep their numbers.
fn moved_to_front(xml: &str, trimmed: &str) -> String {
    let blank = &xml[..xml.len() - trimmed.len()];
    trimmed.replacen("?>", &format!("?>{blank}"), 1)
}

/// The entry of each of `anims`. Each link in a chain of `<CopyOf>` is followed once.
fn follow_copies(
    anims: &[(String, Node)],
    indexes: &BTreeMap<String, usize>,
    warnings: &mut Vec<String>,
) -> Result<Vec<Entry>, String> {
    let mut entries: Vec<Option<Entry>> = vec![None; anims.len()];
    for start in 0..anims.len() {
        let (mut chain, mut current) = (vec![start], start);
        let original = loop {
            let (name, anim) = &anims[current];
            if let Some(known) = &entries[current] {
                break known.clone();
            }
            let Some(copy_of) = filled(*anim, "CopyOf") else {
                break entry(name, *anim, warnings)?;
            };
            let source = text(copy_of);
            current = *indexes.get(&source).ok_or_else(|| {
                at(copy_of, format!("<CopyOf> names {source:?}, which is not in this file; name an animation that is"))
            })?;
            if chain.len() > anims.len() {
                let message =
                    "<CopyOf> goes round in a circle; give one of the animations its own frames";
                return Err(at(anims[start].1, message));
            }
            chain.push(current);
        };
        for index in chain {
            let name = anims[index].0.clone();
            entries[index] = Some(Entry {
                name,
                ..original.clone()
            });
        }
    }
    Ok(entries.into_iter().flatten().collect())
}

fn entry(name: &str, anim: Node, warnings: &mut Vec<String>) -> Result<Entry, String> {
    let side = |tag| number(require(anim, tag)?, 1..=limits::FRAME_SIDE);
    let (w, h) = (side("FrameWidth")?, side("FrameHeight")?);

    let list = require(anim, "Durations")?;
    let ticks = |duration| match text(duration).parse() {
        Ok(long @ 65_536_u64..) => Ok(long),
        _ => number(duration, 1..=u16::MAX.into()),
    };
    let durations = children(list, "Duration").map(ticks);
    let durations = durations.collect::<Result<Vec<_>, _>>()?;
    if !(1..=usize::from(limits::FRAMES)).contains(&durations.len()) {
        let message = format!(
            "<Durations> needs one <Duration> per frame, 1 to {} of them",
            limits::FRAMES
        );
        return Err(at(list, message));
    }

    if durations.iter().any(|&ticks| ticks > u16::MAX.into()) {
        warnings.push(format!("in {name:?}, a <Duration> is cut to {}", u16::MAX));
    }
    let durations = Vec::from_iter(
        durations
            .into_iter()
            .map(|it| it.try_into().unwrap_or(u16::MAX)),
    );

    let last_frame = (durations.len() - 1) as u8;
    let [rush, hit, back] = MARKER_TAGS.map(|tag| {
        let marker = filled(anim, tag).filter(|&marker| text(marker) != "-1");
        marker
            .map(|marker| number(marker, 0..=last_frame))
            .transpose()
    });
    let markers = [rush?, hit?, back?];
    Ok(Entry {
        name: name.to_owned(),
        sheet: name.to_owned(),
        w,
        h,
        durations,
        markers,
    })
}

fn children<'d>(parent: Node<'d, 'd>, tag: &'static str) -> impl Iterator<Item = Node<'d, 'd>> {
    parent
        .children()
        .filter(move |child| child.tag_name().name().eq_ignore_ascii_case(tag))
}

/// An optional element; an empty one counts as absent.
fn filled<'d>(parent: Node<'d, 'd>, tag: &'static str) -> Option<Node<'d, 'd>> {
    children(parent, tag).find(|&child| !text(child).is_empty())
}

fn require<'d>(parent: Node<'d, 'd>, tag: &'static str) -> Result<Node<'d, 'd>, String> {
    let missing = || {
        at(
            parent,
            format!("<{}> has no <{tag}>; add one", parent.tag_name().name()),
        )
    };
    children(parent, tag).next().ok_or_else(missing)
}

fn text(element: Node) -> String {
    let pieces = element
        .children()
        .filter(Node::is_text)
        .filter_map(|piece| piece.text());
    pieces.collect::<String>().trim().to_owned()
}

fn number<N: FromStr + PartialOrd + Display>(
    element: Node,
    range: RangeInclusive<N>,
) -> Result<N, String> {
    let found = text(element);
    found
        .parse()
        .ok()
        .filter(|number| range.contains(number))
        .ok_or_else(|| {
            let (tag, (low, high)) = (element.tag_name().name(), range.into_inner());
            at(
                element,
                format!("<{tag}> is {found:?}; write a whole number from {low} to {high}"),
            )
        })
}

/// `message`, after the line of `node` and the name of the animation that it belongs to.
fn at(node: Node, message: impl Display) -> String {
    let line = node.document().text_pos_at(node.range().start).row;
    match node.ancestors().find_map(|anim| filled(anim, "Name")) {
        Some(name) => format!("line {line}, in {}: {message}", text(name).escape_debug()),
        None => format!("line {line}: {message}"),
    }
}

/// The file that lists `entries`, whose names hold nothing that XML would need to escape.
pub(super) fn write(entries: &[Entry]) -> String {
    let mut xml = String::from("<?xml version=\"1.0\"?>\n<AnimData>\n  <Anims>\n");
    let mut line = |depth: usize, text: &str| _ = writeln!(xml, "{:1$}{text}", "", depth * 2);
    let element = |tag: &str, value: &dyn Display| format!("<{tag}>{value}</{tag}>");
    for entry in entries {
        line(2, "<Anim>");
        line(3, &element("Name", &entry.name));
        if entry.sheet == entry.name {
            line(3, &element("FrameWidth", &entry.w));
            line(3, &element("FrameHeight", &entry.h));
            for (tag, marker) in MARKER_TAGS.into_iter().zip(entry.markers) {
                marker.inspect(|frame| line(3, &element(tag, frame)));
            }
            line(3, "<Durations>");
            entry
                .durations
                .iter()
                .for_each(|ticks| line(4, &element("Duration", ticks)));
            line(3, "</Durations>");
        } else {
            line(3, &element("CopyOf", &entry.sheet));
        }
        line(2, "</Anim>");
    }
    xml + "  </Anims>\n</AnimData>\n"
}

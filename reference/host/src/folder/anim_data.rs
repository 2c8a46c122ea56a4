//! `AnimData.xml`: the list of animations, with their frame sizes and timing.

use std::fmt::{Display, Write};
use std::ops::RangeInclusive;
use std::str::FromStr;

use negg::egg::limits;
use roxmltree::{Document, Node};

pub(super) const FILE: &str = "AnimData.xml";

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
pub(super) fn parse(xml: &str) -> Result<Vec<Entry>, String> {
    // XML allows nothing before its declaration, but a pasted file often starts with a blank line.
    let trimmed = xml.trim_start();
    let xml = if trimmed.starts_with("<?xml") {
        &moved_to_front(xml, trimmed)
    } else {
        xml
    };
    let document = Document::parse(xml).map_err(|error| format!("not well-formed XML: {error}"))?;
    let list = require(document.root_element(), "Anims")?;
    let mut anims: Vec<(String, Node)> = Vec::new();
    for anim in children(list, "Anim") {
        let name = text(require(anim, "Name")?);
        if name.is_empty() {
            return Err(at(anim, "<Name> is empty; name the animation or remove it"));
        }
        if anims.iter().any(|(earlier, _)| *earlier == name) {
            return Err(at(
                anim,
                format!("a second animation is named {name:?}; rename or remove it"),
            ));
        }
        if anims.len() == limits::ANIMS {
            return Err(at(
                anim,
                format!("an egg holds at most {} animations", limits::ANIMS),
            ));
        }
        anims.push((name, anim));
    }
    let entries = anims.iter().map(|named| {
        let (sheet, anim) = original(named, &anims)?;
        entry(&named.0, sheet, *anim)
    });
    entries.collect()
}

/// `xml` with its leading blank space moved behind the declaration, so that lines keep their numbers.
fn moved_to_front(xml: &str, trimmed: &str) -> String {
    let blank = &xml[..xml.len() - trimmed.len()];
    trimmed.replacen("?>", &format!("?>{blank}"), 1)
}

/// The animation at the end of the chain of `<CopyOf>` that starts at `start`.
fn original<'a, 'd>(
    start: &'a (String, Node<'d, 'd>),
    anims: &'a [(String, Node<'d, 'd>)],
) -> Result<&'a (String, Node<'d, 'd>), String> {
    let mut current = start;
    for _ in anims {
        let Some(copy_of) = filled(current.1, "CopyOf") else {
            return Ok(current);
        };
        let source = text(copy_of);
        current = anims.iter().find(|(name, _)| *name == source).ok_or_else(|| {
            at(copy_of, format!("<CopyOf> names {source:?}, which is not in this file; name an animation that is"))
        })?;
    }
    Err(at(
        start.1,
        "<CopyOf> goes round in a circle; give one of the animations its own frames",
    ))
}

fn entry(name: &str, sheet: &str, anim: Node) -> Result<Entry, String> {
    let side = |tag| number(require(anim, tag)?, 1..=limits::FRAME_SIDE);
    let (w, h) = (side("FrameWidth")?, side("FrameHeight")?);

    let list = require(anim, "Durations")?;
    let durations = children(list, "Duration").map(|duration| number(duration, 1..=u16::MAX));
    let durations = durations.collect::<Result<Vec<_>, _>>()?;
    if !(1..=usize::from(limits::FRAMES)).contains(&durations.len()) {
        let message = format!(
            "<Durations> needs one <Duration> per frame, 1 to {} of them",
            limits::FRAMES
        );
        return Err(at(list, message));
    }

    let last_frame = (durations.len() - 1) as u8;
    let [rush, hit, back] = MARKER_TAGS.map(|tag| {
        let marker = filled(anim, tag).filter(|&marker| text(marker) != "-1");
        marker
            .map(|marker| number(marker, 0..=last_frame))
            .transpose()
    });
    let markers = [rush?, hit?, back?];
    if matches!(markers, [Some(rush), _, Some(back)] if rush > back) {
        return Err(at(
            anim,
            "<RushFrame> comes after <ReturnFrame>; swap them or remove one",
        ));
    }
    Ok(Entry {
        name: name.to_owned(),
        sheet: sheet.to_owned(),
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

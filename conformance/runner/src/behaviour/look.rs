//! One entry of a reply to `observe`.

use std::fmt;

use kurbo::{Point, Vec2};
use negg::State;
use negg::states::Bubble;
use serde_json::Value;

use super::setting::Setting;
use crate::text::shortened;

const PICTURES: [&str; 6] = [
    "morning",
    "afternoon",
    "evening",
    "night",
    "day",
    "day-dimmed",
];

/// What showed on one tick.
#[derive(Clone, Debug, PartialEq)]
pub struct Look {
    pub tick: u64,
    /// The ticks since the look before it.
    pub gap: u64,
    pub state: State,
    pub anim: &'static str,
    pub row: usize,
    pub frame: usize,
    pub feet: Point,
    pub bubble: Option<Bubble>,
    pub ball: Option<Point>,
    pub picture: &'static str,
}

impl Look {
    /// Reads `entry`, or tells which field is wrong and what it may be.
    pub fn read(
        entry: &Value,
        setting: &Setting,
        tick: u64,
        gap: u64,
    ) -> Result<Self, (String, String)> {
        let wrong = |key: &str, allowed: &str| {
            let value = shortened(&entry[key].to_string(), 60);
            (format!("\"{key}\" is {value}"), allowed.to_string())
        };
        let text = |key: &str| entry[key].as_str().unwrap_or_default();
        let clip = setting.clip(text("anim"));
        let clip = clip.ok_or_else(|| wrong("anim", "the name of one of the egg's animations"))?;
        let index = |key: &str, count: usize| {
            let found = (0..count).find(|&index| entry[key].as_f64() == Some(index as f64));
            found.ok_or_else(|| wrong(key, &format!("0 to {} in {}", count - 1, clip.name)))
        };
        let point = |key: &str| {
            serde_json::from_value::<(f64, f64)>(entry[key].clone())
                .map(Point::from)
                .map_err(|_| wrong(key, "[x, y]"))
        };
        let bubble = || {
            bubble_named(text("bubble"))
                .ok_or_else(|| wrong("bubble", &format!("null, {}", Bubble::NAMES.join(", "))))
        };
        let has = |key: &str| !entry[key].is_null();
        Ok(Self {
            tick,
            gap,
            state: State::from_name(text("state"))
                .ok_or_else(|| wrong("state", "the name of a state"))?,
            anim: clip.name,
            row: index("row", clip.rows)?,
            frame: index("frame", clip.durations.len())?,
            feet: point("feet")?,
            bubble: has("bubble").then(bubble).transpose()?,
            ball: has("ball").then(|| point("ball")).transpose()?,
            picture: PICTURES
                .into_iter()
                .find(|&name| name == text("picture"))
                .ok_or_else(|| wrong("picture", &PICTURES.join(", ")))?,
        })
    }

    /// Whether `other` has the same animation and row.
    pub fn is_posed_as(&self, other: &Self) -> bool {
        (self.anim, self.row) == (other.anim, other.row)
    }

    /// The angle between `way` and the way that its row faces.
    pub fn degrees_off(&self, way: Vec2) -> f64 {
        let (x, y) = (45.0 * self.row as f64).to_radians().sin_cos();
        degrees(Vec2::new(x, y), way)
    }
}

/// A bubble may go by its name or by its sign.
fn bubble_named(name: &str) -> Option<Bubble> {
    match name {
        "!" => Some(Bubble::Alert),
        "x" => Some(Bubble::Cross),
        "..." | "…" => Some(Bubble::Dots),
        "?" => Some(Bubble::Question),
        "♥" => Some(Bubble::Heart),
        "♪" => Some(Bubble::Note),
        "Zzz" => Some(Bubble::Zzz),
        _ => Bubble::from_name(name),
    }
}

impl fmt::Display for Look {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "state {}, {} row {} frame {}, feet {:.1}, picture {}",
            self.state, self.anim, self.row, self.frame, self.feet, self.picture
        )?;
        if let Some(bubble) = self.bubble {
            write!(f, ", bubble {bubble}")?;
        }
        self.ball.map_or(Ok(()), |at| write!(f, ", ball {at:.1}"))
    }
}

/// The distance in x or in y, whichever is greater. Positions have their tolerance in each.
pub fn apart(a: Point, b: Point) -> f64 {
    (a.x - b.x).abs().max((a.y - b.y).abs())
}

/// The angle between two ways, from 0 to 180 degrees.
pub fn degrees(a: Vec2, b: Vec2) -> f64 {
    a.cross(b).atan2(a.dot(b)).abs().to_degrees()
}

/// The ticks of the first and the last of `looks`.
pub fn span(looks: &[Look]) -> [u64; 2] {
    [looks.first(), looks.last()].map(|look| look.map_or(0, |look| look.tick))
}

//! Device profiles: what a board can give a pet (`docs/devices.md`).

use std::ops::RangeInclusive;

use negg::Screen;
use negg::world::TICKS_PER_SECOND;
use serde::{Deserialize, Serialize};

use crate::text::in_plain_words;

const BUILT_IN: [&str; 4] = [
    include_str!("../devices/esp32-s3-280x240.json"),
    include_str!("../devices/esp32-s3-320x240.json"),
    include_str!("../devices/round-240.json"),
    include_str!("../devices/rp2040.json"),
];

/// The name of the board that most eggs are drawn for.
pub const DEFAULT: &str = "esp32-s3-280x240";

/// What opens a rectangle on an ST7789 or its like: CASET and RASET with 4 bytes each, and RAMWR.
const WINDOW_BYTES: u64 = 11;

/// A board, and how its firmware drives the display.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "a device profile, which is an object"
)]
pub struct Device {
    /// Its name, for reports.
    pub name: String,
    /// A line about it.
    #[serde(default)]
    pub about: String,
    /// Its display.
    pub screen: Screen,
    /// Frames a second, 1 to 60.
    pub fps: u8,
    /// Bits a second to the display: the clock times the data lines.
    pub bus_hz: u64,
    /// Bytes of flash that the egg may take.
    pub egg_flash: u64,
    /// Bytes of RAM that the pet may take, strips included.
    pub ram: u64,
    /// The rows in one strip buffer.
    pub strip_rows: u16,
    /// 1, or 2 when one strip is painted while the other is sent.
    pub strips: u8,
}

/// Why a text is no device profile.
#[derive(Debug, thiserror::Error)]
#[error("{}{problem}", path.as_ref().map(|path| format!("{path}: ")).unwrap_or_default())]
pub struct BadProfile {
    /// The field at fault.
    pub path: Option<String>,
    problem: String,
}

impl Device {
    /// The profiles that come with negg.
    pub fn built_in() -> impl Iterator<Item = Self> {
        let read = |text| Self::from_json(text).expect("the built-in profiles are valid");
        BUILT_IN.into_iter().map(read)
    }

    /// The built-in profile called `name`, in any letter case.
    pub fn by_name(name: &str) -> Option<Self> {
        Self::built_in().find(|device| device.name.eq_ignore_ascii_case(name))
    }

    /// Reads a profile.
    ///
    /// # Errors
    /// When it is not JSON, or a field is missing, unknown or out of range.
    pub fn from_json(text: &str) -> Result<Self, BadProfile> {
        let bad = |path, error: &serde_json::Error| BadProfile {
            path,
            problem: in_plain_words(error),
        };
        let mut json = serde_json::Deserializer::from_str(text);
        let device: Self = serde_path_to_error::deserialize(&mut json).map_err(|error| {
            let is_field = error.inner().is_data() && error.path().iter().len() > 0;
            bad(is_field.then(|| error.path().to_string()), error.inner())
        })?;
        json.end().map_err(|error| bad(None, &error))?;
        within("fps", device.fps, 1..=TICKS_PER_SECOND.into())?;
        within("bus_hz", device.bus_hz, 1000..=100_000_000_000)?;
        let height = device.screen.height().into();
        within("strip_rows", device.strip_rows, 1..=height)?;
        within("strips", device.strips, 1..=2)?;
        Ok(device)
    }

    /// The time that one frame may take, in milliseconds.
    pub fn frame_ms(&self) -> f64 {
        1000.0 / f64::from(self.fps)
    }

    /// The milliseconds that a bus which never pauses takes for `pixels` in so many `rects`.
    pub fn bus_ms(&self, pixels: u64, rects: u64) -> f64 {
        (2.0 * pixels as f64 + (WINDOW_BYTES * rects) as f64) * 8000.0 / self.bus_hz as f64
    }

    /// The least time for a frame that takes `cpu_ms` to paint and `bus_ms` to send.
    pub fn painted_and_sent_ms(&self, cpu_ms: f64, bus_ms: f64) -> f64 {
        if self.strips == 1 {
            cpu_ms + bus_ms
        } else {
            cpu_ms.max(bus_ms)
        }
    }

    /// The bytes of its strip buffers.
    pub fn strip_bytes(&self) -> u64 {
        2 * u64::from(self.screen.width()) * u64::from(self.strip_rows) * u64::from(self.strips)
    }
}

fn within(
    field: &str,
    value: impl Into<u64>,
    range: RangeInclusive<u64>,
) -> Result<(), BadProfile> {
    let (value, least, most) = (value.into(), range.start(), range.end());
    if range.contains(&value) {
        return Ok(());
    }
    Err(BadProfile {
        path: Some(field.into()),
        problem: format!("expected {least} to {most}, found {value}"),
    })
}

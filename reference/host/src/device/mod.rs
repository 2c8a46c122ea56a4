//! Device profiles: what a board can give a pet (`docs/devices.md`).

pub(crate) mod nestbox;

use std::ops::RangeInclusive;

use negg::egg::Layout;
use negg::world::TICKS_PER_SECOND;
use negg::{Egg, Screen};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use crate::text::in_plain_words;

const BUILT_IN: [&str; 5] = [
    include_str!("../../devices/esp32-s3-280x240.json"),
    include_str!("../../devices/esp32-s3-320x240.json"),
    include_str!("../../devices/round-240.json"),
    include_str!("../../devices/rp2040.json"),
    include_str!("../../devices/nestbox.json"),
];

/// The name of the board that most eggs are drawn for.
pub const DEFAULT: &str = "esp32-s3-280x240";

/// What opens a rectangle on an ST7789 or its like: CASET and RASET with 4 bytes each, and RAMWR.
const WINDOW_BYTES: u64 = 11;
const MOST_FPS: u64 = TICKS_PER_SECOND as u64;
const MOST_HZ: u64 = 100_000_000_000;

/// A board, and how its firmware drives the display.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
    /// What plays the egg.
    #[serde(default)]
    pub engine: Engine,
    /// Its display.
    pub screen: Screen,
    /// The bytes that its panel takes for a pixel: 2 or 3.
    #[serde(default = "rgb565_bytes", deserialize_with = "whole::<_, _, 2, 3>")]
    pub bytes_per_pixel: u8,
    /// Its processor. Without one, the processor's time is not counted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cpu: Option<Cpu>,
    /// Frames a second, 1 to 60.
    #[serde(deserialize_with = "whole::<_, _, 1, MOST_FPS>")]
    pub fps: u8,
    /// Bits a second to the display: the clock times the data lines.
    #[serde(deserialize_with = "whole::<_, _, 1000, MOST_HZ>")]
    pub bus_hz: u64,
    /// Bytes of flash that the egg may take.
    pub egg_flash: u64,
    /// Bytes of RAM that the pet may take, strips included.
    pub ram: u64,
    /// The rows in one strip buffer.
    pub strip_rows: u16,
    /// 1, or 2 when one strip is painted while the other is sent.
    #[serde(deserialize_with = "whole::<_, _, 1, 2>")]
    pub strips: u8,
}

fn as_emulated() -> f64 {
    1.0
}

fn rgb565_bytes() -> u8 {
    2
}

/// The program that plays eggs on a device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Engine {
    /// This project's core, whose costs are known.
    #[default]
    Negg,
    /// NestBox, of which only the limits of its reader are known.
    NestBox,
}

/// A device's processor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with \"core\" and \"hz\"")]
pub struct Cpu {
    /// The core whose costs are used.
    pub core: Core,
    /// Cycles a second.
    #[serde(deserialize_with = "whole::<_, _, 1000, MOST_HZ>")]
    pub hz: u64,
    /// The real chip's cycles for each cycle or instruction that the emulator counts.
    #[serde(default = "as_emulated")]
    pub factor: f64,
    /// The chip's real core, where that is not `core`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stands_in_for: Option<String>,
}

/// A core on which the reference has been measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "serde_json::Value", into = "&str")]
pub enum Core {
    /// As in the RP2040.
    CortexM0Plus,
    /// As in the STM32F4 and the nRF52.
    CortexM4,
    /// As in the ESP32-C3.
    Rv32imc,
}

impl Core {
    const ALL: [Self; 3] = [Self::CortexM0Plus, Self::CortexM4, Self::Rv32imc];

    /// Its name in a profile.
    pub fn name(self) -> &'static str {
        ["cortex-m0+", "cortex-m4", "rv32imc"][self as usize]
    }
}

impl From<Core> for &str {
    fn from(core: Core) -> Self {
        core.name()
    }
}

/// Its name, in any letter case.
impl TryFrom<serde_json::Value> for Core {
    type Error = String;

    fn try_from(value: serde_json::Value) -> Result<Self, String> {
        let name = value.as_str().unwrap_or_default();
        let mut cores = Self::ALL.into_iter();
        let core = cores.find(|core| core.name().eq_ignore_ascii_case(name));
        core.ok_or_else(|| {
            let names = Self::ALL.map(Self::name).join(", ");
            format!("expected one of {names}, found {value}")
        })
    }
}

/// Something that an egg can have too much of for a device, or the wrong kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(into = "&str")]
pub enum Limit {
    /// The egg's size.
    Flash,
    /// Memory.
    Ram,
    /// The time to send a frame.
    Bus,
    /// The time to paint a frame, alone or on top of the bus's.
    Cpu,
    /// The way that frames are stored.
    Layout,
    /// Another rule of the engine's reader.
    Reader,
}

impl From<Limit> for &str {
    fn from(limit: Limit) -> Self {
        ["flash", "ram", "bus", "cpu", "layout", "reader"][limit as usize]
    }
}

/// A reason for which a device does not take an egg at all.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Obstacle {
    /// Its kind.
    pub limit: Limit,
    /// The field of the description at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
    /// The cause, and what to change.
    pub message: String,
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
        let height = device.screen.height();
        within("strip_rows", device.strip_rows, 1..=height)?;
        if let Some(cpu) = &device.cpu {
            within("cpu.factor", cpu.factor, 0.1..=100.0)?;
        }
        Ok(device)
    }

    /// The layout in which to pack an egg for it.
    pub fn layout(&self) -> Layout {
        match self.engine {
            Engine::Negg => Layout::default(),
            Engine::NestBox => Layout::Runs,
        }
    }

    /// Every reason for which it would not store or open `egg`.
    pub fn obstacles(&self, egg: &Egg<'_>) -> Vec<Obstacle> {
        let (size, room) = (egg.bytes().len() as u64, self.egg_flash);
        let fix = match egg.layout() {
            Layout::Plain => "pack with --layout runs, or leave out",
            Layout::Runs => "leave out",
        };
        let too_large = (size > room).then(|| Obstacle {
            limit: Limit::Flash,
            path: None,
            message: format!(
                "the egg has {size} bytes, {} over the {room} that the device takes; {fix} animations or pictures of the scene",
                size - room
            ),
        });
        let mut obstacles = Vec::from_iter(too_large);
        if self.engine == Engine::NestBox {
            obstacles.extend(nestbox::obstacles(egg));
        }
        obstacles
    }

    /// `egg` with what this device needs added so that it plays as it does in negg; none if nothing is.
    ///
    /// # Errors
    ///
    /// The addition takes the egg past a limit.
    pub fn adapt(&self, egg: &Egg<'_>) -> Result<Option<Vec<u8>>, negg::Error> {
        match self.engine {
            Engine::Negg => Ok(None),
            Engine::NestBox => nestbox::with_throw(egg),
        }
    }

    /// What it would play otherwise than `egg` says.
    pub fn warnings(&self, egg: &Egg<'_>) -> Vec<String> {
        match self.engine {
            Engine::Negg => Vec::new(),
            Engine::NestBox => nestbox::warnings(egg),
        }
    }

    /// The time that one frame may take, in milliseconds.
    pub fn frame_ms(&self) -> f64 {
        1000.0 / f64::from(self.fps)
    }

    /// The milliseconds that a bus which never pauses takes for `pixels` in so many `rects`.
    pub fn bus_ms(&self, pixels: u64, rects: u64) -> f64 {
        let bytes = u64::from(self.bytes_per_pixel) * pixels + WINDOW_BYTES * rects;
        bytes as f64 * 8000.0 / self.bus_hz as f64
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
        let pixels = u64::from(self.screen.width()) * u64::from(self.strip_rows);
        pixels * u64::from(self.bytes_per_pixel) * u64::from(self.strips)
    }
}

/// A whole number in any spelling, such as `62.5e6`.
fn whole<'de, D: Deserializer<'de>, T: TryFrom<u64>, const LEAST: u64, const MOST: u64>(
    json: D,
) -> Result<T, D::Error> {
    let found = serde_json::Value::deserialize(json)?;
    let number = found.as_f64().filter(|it| it.fract() == 0.0);
    let number = number
        .map(|it| it as u64)
        .filter(|it| (LEAST..=MOST).contains(it));
    number.and_then(|it| it.try_into().ok()).ok_or_else(|| {
        D::Error::custom(format!(
            "expected a whole number from {LEAST} to {MOST}, found {found}"
        ))
    })
}

fn within<T: PartialOrd + std::fmt::Display>(
    field: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<(), BadProfile> {
    let (least, most) = (range.start(), range.end());
    if range.contains(&value) {
        return Ok(());
    }
    Err(BadProfile {
        path: Some(field.into()),
        problem: format!("expected {least} to {most}, found {value}"),
    })
}

//! `--device`, for the commands that judge against a board.

use std::path::{Path, PathBuf};

use negg::Egg;
use negg_host::device::{self, Device};

use crate::failure::Failure;
use crate::input;

#[derive(clap::Args)]
pub struct DeviceArg {
    #[arg(long, value_name = "NAME|FILE", default_value = device::DEFAULT)]
    #[arg(help = format!("A profile's JSON file, or one of {}", names()))]
    pub device: PathBuf,
}

fn names() -> String {
    let names: Vec<_> = Device::built_in().map(|device| device.name).collect();
    names.join(", ")
}

/// The profile in the file at `path`, or else the built-in one of that name.
pub fn read(path: &Path) -> Result<Device, Failure> {
    let name = path.display();
    if let Some(device) = Device::by_name(&name.to_string()).filter(|_| !path.is_file()) {
        return Ok(device);
    }
    if !path.exists() {
        let message = format!(
            "{name} is no file, and no device; the devices are {}",
            names()
        );
        return Err(Failure::call("device.unknown", message));
    }
    Device::from_json(&input::read_text(path)?).map_err(|error| {
        let mut failure = Failure::wrong("device.profile", format_args!("{name}: {error}"));
        failure.path = error.path;
        failure
    })
}

/// The warnings of a `device` that takes `egg`.
pub fn admit(device: &Device, egg: &Egg<'_>) -> Result<Vec<String>, Failure> {
    let obstacles = device.obstacles(egg);
    let Some(first) = obstacles.first() else {
        return Ok(device.warnings(egg));
    };
    let reasons: String = (obstacles.iter().map(|it| format!("\n  {}", it.message))).collect();
    let message = format!("{} would refuse this egg:{reasons}", device.name);
    let mut failure = Failure::wrong("device.refuses", message);
    failure.path.clone_from(&first.path);
    Err(failure)
}

/// One line on `device`, to head a report.
pub fn heading(device: &Device) -> String {
    let cpu = device.cpu.as_ref().map(|cpu| {
        let stand_in = cpu
            .stands_in_for
            .as_ref()
            .map(|it| format!(" in place of {it}"));
        format!(
            "{} at {} MHz{}, ",
            cpu.core.name(),
            cpu.hz as f64 / 1e6,
            stand_in.unwrap_or_default()
        )
    });
    format!(
        "{}: {}, {} fps ({:.1} ms a frame), {}bus at {} MHz",
        device.name,
        device.screen,
        device.fps,
        device.frame_ms(),
        cpu.unwrap_or_default(),
        device.bus_hz as f64 / 1e6
    )
}

/// How the times of painting and of sending make that of a frame.
pub fn frame_rule(device: &Device) -> &'static str {
    match device.strips {
        1 => "With one strip, a frame takes the processor's time and then the bus's.",
        _ => "With two strips, a frame takes the longer of the processor's time and the bus's.",
    }
}

/// What ends a row of a report.
pub fn mark(fits: bool) -> &'static str {
    if fits { "" } else { "  OVER" }
}

//! `--device`, for the commands that judge against a board.

use std::path::PathBuf;

use negg_host::device::{self, Device};

use crate::failure::Failure;
use crate::input;

#[derive(clap::Args)]
pub struct DeviceArg {
    #[arg(long, value_name = "NAME|FILE", default_value = device::DEFAULT)]
    #[arg(help = format!("A profile's JSON file, or one of {}", names()))]
    device: PathBuf,
}

fn names() -> String {
    let names: Vec<_> = Device::built_in().map(|device| device.name).collect();
    names.join(", ")
}

impl DeviceArg {
    /// The file of that name, or else the built-in profile.
    pub fn read(&self) -> Result<Device, Failure> {
        let (path, name) = (&self.device, self.device.display());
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
}

/// One line on `device`, to head a report.
pub fn heading(device: &Device) -> String {
    format!(
        "{}: {}, {} fps ({:.1} ms a frame), bus at {} MHz",
        device.name,
        device.screen,
        device.fps,
        device.frame_ms(),
        device.bus_hz as f64 / 1e6
    )
}

/// What ends a row of a report.
pub fn mark(fits: bool) -> &'static str {
    if fits { "" } else { "  OVER" }
}

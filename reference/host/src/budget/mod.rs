//! What an egg costs on a device, against what the device has (`docs/devices.md`).

mod ram;
mod traffic;

use negg::{Egg, Stage};
use serde::Serialize;

pub use ram::Ram;
pub use traffic::{MeanAndWorst, Traffic};

use crate::device::Device;

/// Where the estimate of RAM comes from.
pub const RAM_BASIS: &str = "from the egg's animations and floor, at the sizes measured for the \
    reference on a Cortex-M4; mutations are not counted";
/// Where the estimate of bus time comes from.
pub const BUS_BASIS: &str =
    "from the bytes of each pixel and 11 a rectangle, on a bus that never pauses";

/// The cost of one egg on one device.
#[derive(Clone, Debug, Serialize)]
pub struct Budget<'a> {
    /// The device.
    pub device: &'a Device,
    /// The egg's size in bytes.
    pub flash: u64,
    /// An estimate: see [`RAM_BASIS`].
    pub ram: Ram,
    /// What each state sends to the display.
    pub states: Vec<Traffic>,
    /// What the fade into each period sends.
    pub fades: Vec<Traffic>,
}

impl<'a> Budget<'a> {
    /// Plays every state and fade of `egg` on `device`.
    pub fn of(egg: &Egg<'_>, device: &'a Device) -> Self {
        let stage = Stage::new(egg, device.screen);
        Self {
            device,
            flash: egg.bytes().len() as u64,
            ram: Ram::estimate(&stage, device),
            states: traffic::of_states(&stage, device),
            fades: traffic::of_fades(&stage, device),
        }
    }

    /// The state with the longest frame; of equals, the one with the longest mean.
    pub fn worst_state(&self) -> &Traffic {
        worst(&self.states)
    }

    /// The fade with the longest frame.
    pub fn worst_fade(&self) -> &Traffic {
        worst(&self.fades)
    }

    /// Whether every frame of `traffic` is sent in time.
    pub fn keeps_up(&self, traffic: &Traffic) -> bool {
        traffic.bus_ms.worst <= self.device.frame_ms()
    }

    /// Those of `flash`, `ram` and `bus` that are over.
    pub fn over(&self) -> Vec<&'static str> {
        let mut traffic = self.states.iter().chain(&self.fades);
        let checks = [
            ("flash", self.flash <= self.device.egg_flash),
            ("ram", self.ram.total <= self.device.ram),
            ("bus", traffic.all(|traffic| self.keeps_up(traffic))),
        ];
        let failed = checks.into_iter().filter(|(_, fits)| !fits);
        failed.map(|(name, _)| name).collect()
    }
}

fn worst(list: &[Traffic]) -> &Traffic {
    let times = |traffic: &Traffic| [traffic.bus_ms.worst, traffic.bus_ms.mean];
    list.iter()
        .reduce(|worst, next| {
            if times(next) > times(worst) {
                next
            } else {
                worst
            }
        })
        .expect("there are states and periods")
}

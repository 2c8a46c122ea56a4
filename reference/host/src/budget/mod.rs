//! What an egg costs on a device, against what the device has (`docs/devices.md`).

mod advice;
mod chips;
pub mod count;
mod ram;
mod traffic;
mod work;

use negg::Egg;
use negg::storage::Capacity;
use serde::Serialize;

pub use advice::Advice;
pub use chips::cpu_basis;
pub use ram::Ram;
pub use traffic::{FrameCost, MeanAndWorst, Plays, Traffic, WorstFrame};
pub use work::{UNITS, Work};

use crate::device::{Device, Limit};
use chips::{Chip, Speed};
use traffic::Player;

/// Where the figure of RAM comes from.
pub const RAM_BASIS: &str = "from the player firmware's statics and its deepest stack, built for size; \
    a mutation takes about 30 bytes more";
/// The share by which the processor's time may be off.
pub const CPU_ERROR: f64 = 0.15;

/// Where the estimate of bus time comes from.
pub fn bus_basis(device: &Device) -> String {
    let bytes = device.bytes_per_pixel;
    format!("from {bytes} bytes a pixel and 11 a rectangle, on a bus that never pauses")
}

/// Something that is done outside the frames.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Chore {
    /// The usual time, and that with the egg's CRC, which is taken once.
    pub cpu_ms: MeanAndWorst<f64>,
}

/// The cost of one egg on one device that plays it with negg's core.
#[derive(Clone, Debug, Serialize)]
pub struct Budget<'a> {
    /// The device.
    pub device: &'a Device,
    /// The egg's size in bytes.
    pub flash: u64,
    /// The size of the player firmware, saves included, and the feature `extended` if the egg needs it. It is not part of the egg's allowance.
    pub engine_flash: u64,
    /// The least storage that holds the egg's stage.
    pub capacity: Capacity,
    /// See [`RAM_BASIS`].
    pub ram: Ram,
    /// Its frames.
    #[serde(flatten)]
    pub plays: Plays,
    /// Opening the egg and making a world; at worst, restoring a save too.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub load: Option<Chore>,
    /// Capturing a save; at worst, the first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub save: Option<Chore>,
}

impl<'a> Budget<'a> {
    /// Plays every state and fade of `egg` on `device`.
    pub fn of(egg: &Egg<'_>, device: &'a Device) -> Self {
        let mut player = Player::new(egg, device);
        let capacity = player.stage().capacity_used();
        let chores = Speed::of(device).map(|speed| {
            let chore = |usual: Work, more: f64| {
                let mean = speed.ms(&usual);
                let worst = mean + more + speed.ms(&count::hashing(egg));
                let cpu_ms = MeanAndWorst { mean, worst };
                Chore { cpu_ms }
            };
            let load = chore(
                count::loading(player.stage()),
                speed.ms(&count::restoring()),
            );
            (load, chore(count::capturing(), 0.0))
        });
        let (load, save) = chores.unzip();
        Self {
            device,
            flash: egg.bytes().len() as u64,
            engine_flash: Chip::size(egg, device, |chip| chip.flash),
            capacity,
            ram: Ram::of(egg, capacity, device),
            plays: player.all(),
            load,
            save,
        }
    }

    /// The type in which firmware holds [`Self::capacity`].
    pub fn storage(&self) -> String {
        let capacity = self.capacity;
        format!("Storage<{}, {}>", capacity.spans, capacity.mutation_bytes)
    }

    /// Whether every frame of `traffic` is painted and sent in time.
    pub fn keeps_up(&self, traffic: &Traffic) -> bool {
        traffic.total_ms.worst <= self.device.frame_ms()
    }

    /// Whether a frame would be late if its processor's time were as far over the estimate as it may be.
    pub fn is_close(&self) -> bool {
        let slower = |cost: &FrameCost| {
            (self.device).painted_and_sent_ms(cost.cpu_ms / (1.0 - CPU_ERROR), cost.bus_ms)
        };
        self.frames()
            .any(|cost| slower(cost) > self.device.frame_ms())
    }

    /// The limits that are passed.
    pub fn over(&self) -> Vec<Limit> {
        let is_late = |ms| ms > self.device.frame_ms();
        let blames_cpu =
            |it: &FrameCost| is_late(it.cpu_ms) || is_late(it.total_ms) && !is_late(it.bus_ms);
        let checks = [
            (Limit::Flash, self.flash > self.device.egg_flash),
            (Limit::Ram, self.ram.total > self.device.ram),
            (Limit::Bus, self.frames().any(|cost| is_late(cost.bus_ms))),
            (Limit::Cpu, self.frames().any(blames_cpu)),
        ];
        let passed = checks.into_iter().filter(|&(_, is_over)| is_over);
        passed.map(|(limit, _)| limit).collect()
    }

    fn frames(&self) -> impl Iterator<Item = &FrameCost> {
        self.plays.iter().flat_map(|traffic| &traffic.costs)
    }
}

#[cfg(test)]
mod tests {
    use negg::egg::{Draft, Layout};

    use super::*;

    #[test]
    fn the_newer_fields_cost_flash_ram_and_time() {
        let panda = Egg::parse(negg_pets::by_name("panda").unwrap()).unwrap();
        let device = Device::by_name("rp2040").unwrap();
        let costs = |pet: &Draft| {
            let bytes = pet.encode(Layout::Plain).unwrap();
            let budget = Budget::of(&Egg::parse(&bytes).unwrap(), &device);
            let [asleep, fade] = [
                &budget.plays.states[negg::State::Asleep as usize],
                budget.plays.worst_fade(),
            ]
            .map(|traffic| traffic.cpu_ms.unwrap().mean);
            (budget.engine_flash, budget.ram.total, asleep, fade)
        };
        let mut pet = Draft::from_egg(&panda).unwrap();
        let whole = costs(&pet);
        pet.extra.remove("screen_palette");
        let any_color = costs(&pet);
        pet.extra.clear();
        pet.scene.as_mut().unwrap().ambient.clear();
        let plain = costs(&pet);
        assert!(whole.0 > plain.0 && whole.1 > plain.1);
        assert!(any_color.2 > plain.2 && whole.3 > any_color.3);
    }
}

//! A simulator's settings and fixed limits.

use std::path::PathBuf;

use negg::stage::Screen;
use negg::world::TimeOfDay;

/// The port unless another is asked for: NEGG on a telephone's keys.
pub const DEFAULT_PORT: u16 = 6344;
/// The requests answered in a second unless another rate is asked for.
pub const DEFAULT_RATE: u32 = 200;
/// The largest body of a POST; the longest `terrain` mutation takes 3,700 bytes.
pub const MAX_REQUEST_BYTES: usize = 4096;
/// The largest save that the store takes, above any that a world captures.
pub const MAX_SAVE_BYTES: usize = 8 << 20;
/// The most slots that the store fills.
pub const MAX_SLOTS: usize = 64;

/// How a simulator runs.
#[derive(Clone, Debug)]
pub struct Config {
    /// The screen of every pet.
    pub screen: Screen,
    /// The seed of a pet that has no save.
    pub seed: u64,
    /// The time of day at the start, if not the computer's or what a client last set.
    pub clock: Option<TimeOfDay>,
    /// Where worlds and stored saves are kept; without it nothing outlasts the simulator.
    pub data: Option<PathBuf>,
    /// The names that `Host` may have besides `localhost` and IP addresses.
    pub names: Vec<String>,
    /// The requests answered in a second, at least 10.
    pub rate: u32,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            screen: Screen::default(),
            seed: 0,
            clock: None,
            data: None,
            names: Vec::new(),
            rate: DEFAULT_RATE,
        }
    }
}

/// negg's folder among the user's data, if the user has a home.
pub fn data_folder() -> Option<PathBuf> {
    dirs::data_dir().map(|folder| folder.join("negg"))
}

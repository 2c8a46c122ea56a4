//! A pet that lives in real time behind the HTTP API of `spec/api.md`.
//!
//! The world is advanced by the clock whenever it is looked at, so no load can make it lose a tick.

mod camera;
mod client;
mod guard;
mod guide;
mod keeper;
mod live;
mod pacer;
mod pet;
mod refusal;
mod routes;
mod saves;
mod server;

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use negg::stage::Screen;
use negg::world::{TimeOfDay, World};

pub use client::HttpStore;
pub use pet::Pet;
pub use server::Running;

use camera::Camera;
use guard::Guard;
use keeper::Keeper;
use live::Live;
use saves::Shelf;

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
    /// The time of day at the start, if not the computer's.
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

/// What the routes share.
struct Device {
    pets: Vec<Pet>,
    screen: Screen,
    guard: Guard,
    live: Mutex<Live>,
    keeper: Keeper,
    camera: Mutex<Camera>,
    shelf: Mutex<Shelf>,
}

impl Device {
    /// The worlds, with the one that shows on the present tick. Never held across I/O.
    fn live(&self) -> MutexGuard<'_, Live> {
        let mut live = lock(&self.live);
        live.catch_up();
        live
    }

    /// Returns once every change so far is on the disk, or its failure has become a notice.
    fn save(&self) {
        self.keeper.save(&self.pets, || self.live());
    }

    /// The pet that shows and a copy of its world, for work that is too long to hold the lock over.
    fn snapshot(&self) -> (usize, World<'static>) {
        let live = self.live();
        (live.showing(), live.world().clone())
    }

    fn find(&self, id: &str) -> Result<usize, refusal::Refusal> {
        let found = self.pets.iter().position(|pet| pet.id() == id);
        found.ok_or_else(|| refusal::Refusal::unknown_pet(&self.pets))
    }
}

/// A handler that panics must not take the other clients' pet with it.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A simulator that has its port and its worlds, and is ready to serve.
pub struct Simulator {
    device: Arc<Device>,
    listener: TcpListener,
    address: SocketAddr,
}

impl Simulator {
    /// Listens on `address` and resumes each pet's world.
    ///
    /// `notify` is told, now and later, what the user should know: drift, a save that does not
    /// load, a folder that cannot be written. None of those stops the simulator.
    ///
    /// # Errors
    /// When the address is taken or not allowed, or there is no pet.
    pub fn bind(
        address: SocketAddr,
        mut pets: Vec<Pet>,
        config: Config,
        notify: impl Fn(&str) + Send + Sync + 'static,
    ) -> io::Result<Self> {
        if pets.is_empty() {
            return Err(io::Error::new(
                io::ErrorKind::InvalidInput,
                "there is no pet to show",
            ));
        }
        let listener = TcpListener::bind(address)?;
        pet::make_ids_unique(&mut pets);
        let (keeper, worlds, showing) = Keeper::open(&pets, &config, Box::new(notify));
        let device = Device {
            screen: config.screen,
            live: Mutex::new(Live::new(worlds, showing, config.clock)),
            camera: Mutex::default(),
            shelf: Mutex::new(Shelf::open(config.data.as_deref())),
            guard: Guard::new(config.names, config.rate),
            keeper,
            pets,
        };
        Ok(Self {
            device: Arc::new(device),
            address: listener.local_addr()?,
            listener,
        })
    }

    /// The address that it got, which tells the port when 0 was asked for.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Where a client on this computer finds it, without a slash at the end.
    pub fn url(&self) -> String {
        match self.address.ip().is_unspecified() {
            true => format!("http://localhost:{}", self.address.port()),
            false => format!("http://{}", self.address),
        }
    }

    /// The pets, each with an id of its own.
    pub fn pets(&self) -> &[Pet] {
        &self.device.pets
    }
}

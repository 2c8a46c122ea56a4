//! `negg serve`.

use std::borrow::Cow;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};

use negg::Screen;
use negg::world::TimeOfDay;
use negg_host::simulator::{self, Config, Pet, Simulator, StartError};

use crate::failure::{Failure, Outcome, Status};
use crate::output::Output;
use crate::{input, world_args};

/// Run pets in real time, behind the HTTP API and a page
#[derive(clap::Args)]
pub struct Args {
    /// Egg files, or base pets' names [default: the base pets]
    #[arg(value_name = "EGG")]
    eggs: Vec<PathBuf>,
    /// The port; 0 takes any free one
    #[arg(long, value_name = "N", default_value_t = simulator::DEFAULT_PORT)]
    port: u16,
    /// The address to listen on; 0.0.0.0 lets the whole network drive the pet
    #[arg(long, value_name = "IP", default_value_t = Ipv4Addr::LOCALHOST.into())]
    bind: IpAddr,
    /// Also answer to this host name, such as desk.local (repeatable)
    #[arg(long, value_name = "NAME")]
    allow_host: Vec<String>,
    /// The requests answered in a second, from all clients together
    #[arg(long, value_name = "N", default_value_t = simulator::DEFAULT_RATE, value_parser = clap::value_parser!(u32).range(10..=1_000_000))]
    rate: u32,
    /// Where saves are kept [default: negg in the user's data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Start anew, and write no file
    #[arg(long, conflicts_with = "data")]
    no_save: bool,
    /// The seed of a pet that has no save yet
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The screen's size
    #[arg(long, value_name = "WxH", default_value_t, value_parser = world_args::size)]
    screen: Screen,
    /// Make the screen round
    #[arg(long)]
    round: bool,
    /// The time of day at the start [default: the computer's, or as it was last set]
    #[arg(long, value_name = "HH:MM[:SS]")]
    clock: Option<TimeOfDay>,
}

pub fn run(args: Args, out: &mut Output) -> Outcome {
    let pets = match &args.eggs[..] {
        [] => negg_pets::ALL
            .iter()
            .map(|base| pet(Path::new(base.name), base.egg.into()))
            .collect(),
        eggs => eggs
            .iter()
            .map(|egg| pet(egg, input::egg_bytes(egg)?))
            .collect::<Result<_, _>>(),
    }?;
    let data = args
        .data
        .or_else(simulator::data_folder)
        .filter(|_| !args.no_save);
    if data.is_none() && !args.no_save {
        return Err(Failure::usage(
            "this user has no data folder; name one with --data, or add --no-save",
        ));
    }
    let config = Config {
        screen: if args.round {
            args.screen.rounded()
        } else {
            args.screen
        },
        seed: args.seed,
        clock: args.clock,
        data: data.clone(),
        names: args.allow_host,
        rate: args.rate,
    };
    let address = SocketAddr::new(args.bind, args.port);
    let notify = |notice: &str| Output::new(false).note(format_args!("note: {notice}"));
    let simulator = Simulator::bind(address, pets, config, notify).map_err(not_started)?;
    let served = simulator.run(|simulator| announce(simulator, data.as_deref(), out));
    served
        .map(|()| Status::Good)
        .map_err(|error| Failure::call("io.serve", error))
}

fn pet(file: &Path, bytes: Cow<'static, [u8]>) -> Result<Pet, Failure> {
    let parse = |bytes: Vec<u8>| {
        negg::OwnedEgg::parse(bytes).map_err(|error| Failure::refused(file.display(), &error))
    };
    Ok(match bytes {
        Cow::Borrowed(base_pet) => Pet::new(&file.to_string_lossy(), parse(base_pet.into())?),
        Cow::Owned(bytes) => Pet::from_file(file, parse(bytes)?),
    })
}

fn not_started(error: StartError) -> Failure {
    let (code, advice) = match error {
        StartError::FolderInUse(_) => ("io.locked", "stop it, or add --data DIR or --no-save"),
        StartError::Listen(..) => ("io.listen", "--port 0 takes any free port"),
        _ => return Failure::usage(error),
    };
    Failure::call(code, format!("{error}; {advice}"))
}

fn announce(simulator: &Simulator, data: Option<&Path>, out: &mut Output) {
    let (url, address) = (simulator.url(), simulator.address());
    let pets: Vec<_> = simulator.pets().iter().map(Pet::id).collect();
    if !address.ip().is_loopback() {
        out.note(format_args!(
            "warning: whoever can reach {address} can drive the pet and use its store"
        ));
    }
    if out.json {
        let data = data.map(Path::to_string_lossy);
        return out.value(&serde_json::json!({"ok": true, "url": url, "port": address.port(), "pets": pets, "data": data}));
    }
    out.line(format_args!("Serving {} at {url}", pets.join(", ")));
    if let Some(data) = data {
        out.line(format_args!("Data folder: {}", data.display()));
    }
    out.line("Ctrl-C stops it.");
}

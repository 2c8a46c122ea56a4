//! The arguments that say where a port is, for every command that talks to one.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use negg_runner::api::Device;
use negg_runner::transport::{Address, Process, Remote, Reset};
use negg_runner::{Client, Fault, Settings};
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::failure::Failure;

const DEFAULT_TIMEOUT: &str = "10";
const DEFAULT_BAUD: u32 = 115_200;

#[derive(clap::Args)]
#[command(next_help_heading = "Reaching the port")]
#[command(group = clap::ArgGroup::new("board").conflicts_with("command"))]
pub struct Connection {
    /// A port on a serial device
    #[arg(long, value_name = "PATH", group = "board")]
    serial: Option<String>,
    /// The serial line's speed [default: 115200]
    #[arg(long, value_name = "N", requires = "serial", value_parser = clap::value_parser!(u32).range(1..))]
    baud: Option<u32>,
    /// A port that listens on TCP
    #[arg(long, value_name = "HOST:PORT", group = "board")]
    tcp: Option<String>,
    /// How to bring back a hung board: pulse `rts` (ESP32) or `dtr`, or run a shell command
    #[arg(long, value_name = "rts|dtr|COMMAND", requires = "board")]
    reset: Option<String>,
    /// How long one reply may take; starting may take three times that
    #[arg(long, value_name = "SECS", default_value = DEFAULT_TIMEOUT, value_parser = seconds)]
    timeout: Duration,
    /// Write every request, reply and log line to a file
    #[arg(long, value_name = "FILE")]
    transcript: Option<PathBuf>,
    /// The command that runs the port [default: negg port]
    #[arg(last = true, value_name = "CMD")]
    command: Vec<String>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .parse()
        .ok()
        .filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("expected seconds from 0.001 to 86400")
}

impl Connection {
    fn settings(&self) -> Result<Settings, Failure> {
        Ok(Settings {
            timeout: self.timeout,
            transcript: self.open_transcript()?,
            interrupt: on_interrupt(),
        })
    }

    /// Whether the user has said where a port is, so that it is not the reference by default.
    pub fn names_a_port(&self) -> bool {
        self.address().is_some() || !self.command.is_empty()
    }

    /// Reaches the HTTP API at `url`, in place of a port.
    pub fn connect_device(&self, url: &str) -> Result<Device, Failure> {
        Device::connect(url, self.settings()?)
            .map_err(|fault| Failure::call("port.unreachable", fault))
    }

    /// Starts or reaches the port, and greets it.
    pub fn connect(&self) -> Result<Client, Failure> {
        let settings = self.settings()?;
        let client = if let Some(address) = self.address() {
            let reset = self.reset(&address)?;
            Client::connect(Remote::new(address, reset), settings)
        } else if let [program, args @ ..] = &self.command[..] {
            Client::connect(Process::new(program, args), settings)
        } else {
            let negg = std::env::current_exe()
                .map_err(|error| Failure::call("port.unreachable", error))?;
            Client::connect(Process::new(negg, ["port"]), settings)
        };
        let is_quoted_whole = matches!(&self.command[..], [word] if word.contains(' '));
        client.map_err(|fault| match fault {
            Fault::Unreachable(_) if is_quoted_whole => Failure::call(
                "port.unreachable",
                format!("{fault}; no shell reads the command, so do not put all of it in quotes"),
            ),
            Fault::Unreachable(_) => Failure::call("port.unreachable", fault),
            _ => Failure::wrong("port.hello", fault),
        })
    }

    /// Names the transcript in what closing a port or a device gave, which is only ever about that.
    pub fn closed(&self, result: io::Result<()>) -> Result<(), Failure> {
        let file = self.transcript.clone().unwrap_or_default();
        result.map_err(|error| Failure::write(&file, &error))
    }

    /// The shell command that runs `negg` with `words` against the same port.
    pub fn command_line(&self, words: &[&str]) -> String {
        let negg = std::env::args().next().unwrap_or("negg".into());
        let arguments = self.arguments();
        let words = [&*negg].into_iter().chain(words.iter().copied());
        shlex::try_join(words.chain(arguments.iter().map(String::as_str))).unwrap_or_default()
    }

    fn arguments(&self) -> Vec<String> {
        let timeout = Some(self.timeout.as_secs_f64().to_string())
            .filter(|seconds| seconds != DEFAULT_TIMEOUT);
        let options = [
            ("--serial", self.serial.clone()),
            ("--baud", self.baud.map(|baud| baud.to_string())),
            ("--tcp", self.tcp.clone()),
            ("--reset", self.reset.clone()),
            ("--timeout", timeout),
            ("--", self.command.first().cloned()),
        ];
        let given = options
            .into_iter()
            .filter_map(|(name, value)| Some([name.into(), value?]));
        given
            .flatten()
            .chain(self.command.iter().skip(1).cloned())
            .collect()
    }

    fn address(&self) -> Option<Address> {
        let serial = |path| Address::Serial {
            path,
            baud: self.baud.unwrap_or(DEFAULT_BAUD),
        };
        self.serial
            .clone()
            .map(serial)
            .or(self.tcp.clone().map(Address::Tcp))
    }

    fn reset(&self, address: &Address) -> Result<Option<Reset>, Failure> {
        let Some(how) = &self.reset else {
            return Ok(None);
        };
        let pin = match how.to_ascii_lowercase().as_str() {
            "rts" => Reset::Rts,
            "dtr" => Reset::Dtr,
            _ => return Ok(Some(Reset::Command(how.clone()))),
        };
        match address {
            Address::Serial { .. } => Ok(Some(pin)),
            Address::Tcp(_) => Err(Failure::usage(format!(
                "--reset {how} needs --serial; with --tcp, give a command"
            ))),
        }
    }

    fn open_transcript(&self) -> Result<Option<Box<dyn Write>>, Failure> {
        let Some(path) = &self.transcript else {
            return Ok(None);
        };
        let file = File::create(path).map_err(|error| Failure::write(path, &error))?;
        Ok(Some(Box::new(BufWriter::new(file))))
    }
}

/// A flag that the first Ctrl-C or SIGTERM sets, so that reports still get written. A second one ends the program.
fn on_interrupt() -> Arc<AtomicBool> {
    let flag = Arc::default();
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register_conditional_default(signal, Arc::clone(&flag))
            .and_then(|_| signal_hook::flag::register(signal, Arc::clone(&flag)))
            .expect("both signals may be handled");
    }
    flag
}

//! The arguments that say where a port is, for every command that talks to one.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::net::ToSocketAddrs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use indicatif::ProgressBar;
use negg_runner::api::Device;
use negg_runner::transport::{Address, Process, Remote, Reset};
use negg_runner::{Client, Fault, Pace, Settings, Shutdown};
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::failure::Failure;
use crate::files::{Kind, Outputs};
use crate::shell;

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
    /// How long the command may take to exit after its last reply, as it writes coverage or checks for leaks
    #[arg(long, value_name = "SECS", default_value = DEFAULT_TIMEOUT, value_parser = seconds)]
    exit_timeout: Duration,
    /// Send this many bytes at a time, MS milliseconds apart (50), to a board with a small receive buffer
    #[arg(long, value_name = "BYTES[/MS]")]
    pace: Option<Pace>,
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
    /// Starts the transcript afresh, which a command does before all else that can fail.
    pub fn open_transcript(&self, outputs: &mut Outputs) -> Result<Option<File>, Failure> {
        let start = |path| start_transcript(path, outputs);
        self.transcript.as_deref().map(start).transpose()
    }

    fn settings(&self, transcript: Option<File>) -> Settings {
        Settings {
            timeout: self.timeout,
            exit_timeout: self.exit_timeout,
            pace: self.pace,
            transcript: transcript.map(|file| Box::new(BufWriter::new(file)) as _),
            interrupt: on_interrupt(),
        }
    }

    /// Whether the user has said where a port is, so that it is not the reference by default.
    pub fn names_a_port(&self) -> bool {
        self.address().is_some() || !self.command.is_empty()
    }

    /// Whether the port is on another machine, and so has another clock.
    pub fn is_elsewhere(&self) -> bool {
        let is_here = |address: &String| {
            let found = address.to_socket_addrs().into_iter().flatten();
            found
                .map(|it| it.ip())
                .any(|ip| ip.is_loopback() || ip.is_unspecified())
        };
        self.serial.is_some() || self.tcp.as_ref().is_some_and(|it| !is_here(it))
    }

    /// Reaches the HTTP API at `url`, in place of a port.
    pub fn connect_device(&self, url: &str, transcript: Option<File>) -> Result<Device, Failure> {
        Device::connect(url, self.settings(transcript))
            .map_err(|fault| Failure::call("port.unreachable", fault))
    }

    /// Starts or reaches the port, and greets it.
    pub fn connect(&self, transcript: Option<File>) -> Result<Client, Failure> {
        let settings = self.settings(transcript);
        let spinner = ProgressBar::new_spinner();
        spinner.set_message("waiting for the port to say hello");
        spinner.enable_steady_tick(Duration::from_millis(200));
        let client = if let Some(address) = self.address() {
            let reset = self.reset(&address)?;
            Client::connect(Remote::new(address, reset), settings)
        } else if let [program, args @ ..] = &self.command[..] {
            Client::connect(Process::new(program, args).adopting_orphans(), settings)
        } else {
            let negg = std::env::current_exe()
                .map_err(|error| Failure::call("port.unreachable", error))?;
            Client::connect(Process::new(negg, ["port"]), settings)
        };
        spinner.finish_and_clear();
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

    /// Fails unless the transcript was written in full.
    pub fn check_transcript(&self, shutdown: &Shutdown) -> Result<(), Failure> {
        match (&self.transcript, &shutdown.transcript_error) {
            (Some(file), Some(error)) => Err(Failure::write(file, error)),
            _ => Ok(()),
        }
    }

    /// The shell command that runs `negg` with `words` against the same port.
    pub fn command_line(&self, words: &[&str]) -> String {
        let negg = std::env::args().next().unwrap_or("negg".into());
        let arguments = self.arguments();
        let words = [&*negg].into_iter().chain(words.iter().copied());
        shell::command_line(words.chain(arguments.iter().map(String::as_str)))
    }

    fn arguments(&self) -> Vec<String> {
        let changed = |time: Duration| {
            Some(time.as_secs_f64().to_string()).filter(|seconds| seconds != DEFAULT_TIMEOUT)
        };
        let options = [
            ("--serial", self.serial.clone()),
            ("--baud", self.baud.map(|baud| baud.to_string())),
            ("--tcp", self.tcp.clone()),
            ("--reset", self.reset.clone()),
            ("--timeout", changed(self.timeout)),
            ("--exit-timeout", changed(self.exit_timeout)),
            ("--pace", self.pace.map(|pace| pace.to_string())),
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
}

/// Empties the transcript at `path`, but for the line by which it is known again.
pub fn start_transcript(path: &Path, outputs: &mut Outputs) -> Result<File, Failure> {
    let mut file = outputs.claim(path, Kind::Transcript)?.open()?;
    writeln!(
        file,
        "# negg transcript: {}",
        negg_runner::report::suite::stamp()
    )
    .map_err(|error| Failure::write(path, &error))?;
    Ok(file)
}

/// A flag that Ctrl-C or SIGTERM sets, so that the port is ended and reports still get written.
///
/// Ctrl-C after that ends the program. SIGTERM does not, since `timeout` sends it twice.
fn on_interrupt() -> Arc<AtomicBool> {
    use signal_hook::flag::{register, register_conditional_default};
    let flag = Arc::default();
    register_conditional_default(SIGINT, Arc::clone(&flag))
        .and_then(|_| register(SIGINT, Arc::clone(&flag)))
        .and_then(|_| register(SIGTERM, Arc::clone(&flag)))
        .expect("both signals may be handled");
    flag
}

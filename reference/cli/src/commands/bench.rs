//! `negg bench`.

use std::path::PathBuf;

use negg_host::budget::{BUS_BASIS, MeanAndWorst};
use negg_host::device::Device;
use negg_runner::Fault;
use negg_runner::bench::{Bench, BenchError, Spread, Timing, workloads};
use negg_runner::report::remarks;
use negg_runner::text::quoted_log;
use serde::Serialize;
use serde_json::json;

use crate::connection::Connection;
use crate::device_arg::{self, DeviceArg, heading, mark};
use crate::failure::{Failure, Outcome, Status};
use crate::files::{Outputs, Overwrite};
use crate::input;
use crate::output::Output;

/// Time ticks and frames on a port's own clock, and compare them with a device's budget
#[derive(clap::Args)]
#[command(after_help = "Examples:
  negg bench
  negg bench --egg my.egg -- ./port
  negg bench --device rp2040 --egg frog --serial /dev/ttyACM0")]
pub struct Args {
    /// An egg file, or a base pet's name
    #[arg(long, default_value = "goose")]
    egg: PathBuf,
    #[command(flatten)]
    device: DeviceArg,
    #[command(flatten)]
    connection: Connection,
    #[command(flatten)]
    overwrite: Overwrite,
}

#[derive(Serialize)]
struct Row {
    name: &'static str,
    frames: u64,
    tick_ns: MeanAndWorst<u64>,
    frame_ns: MeanAndWorst<u64>,
    pixels: MeanAndWorst<u64>,
    /// The worst frame's time, with that of sending the most pixels.
    with_bus_ms: f64,
    fits: bool,
}

pub fn run(args: Args, out: &mut Output) -> Outcome {
    let mut outputs = Outputs::new(args.overwrite, [&args.egg]);
    let transcript = args.connection.open_transcript(&mut outputs)?;
    let device = device_arg::read(&args.device.device)?;
    let bytes = input::egg_bytes(&args.egg)?;
    let egg = input::parse_egg(&args.egg, &bytes)?;
    let mut port = args.connection.connect(transcript)?;
    let name = port.hello().name.clone().unwrap_or("the port".into());
    let rows = Bench::new(&mut port, &egg, device.screen, device.fps)
        .map_err(|error| failure(&args.egg.display().to_string(), &error))
        .and_then(|mut bench| time_all(&mut bench, &device));
    let log = port.take_log();
    let shutdown = port.close();
    args.connection.check_transcript(&shutdown)?;
    let rows = rows.map_err(|mut failure| {
        failure.message += &quoted_log(&log);
        failure
    })?;

    let over = rows.iter().filter(|row| !row.fits);
    let over: Vec<_> = over.map(|row| row.name).collect();
    let is_good = over.is_empty() && shutdown.problems.is_empty();
    if out.json {
        out.value(&json!({
            "ok": is_good,
        "problems": shutdown.problems,
        "notes": shutdown.notes,
            "over": over,
            "port": name,
            "device": device,
            "frame_ms": device.frame_ms(),
            "workloads": rows,
            "estimated": {"with_bus_ms": with_bus_basis(&device)},
        }));
    } else {
        out.line(format!("{name} plays {}", args.egg.display()));
        out.line(format!("against {}", heading(&device)));
        print(&rows, out);
        out.line(format!("* Estimated {}.", with_bus_basis(&device)));
        out.line("");
        out.line(match &over[..] {
            [] => "every hash is right, and every frame fits".into(),
            over => format!("every hash is right; over budget: {}", over.join(", ")),
        });
        out.lines(&remarks(&shutdown.problems, &shutdown.notes));
    }
    Ok(Status::of(is_good))
}

fn time_all(bench: &mut Bench<'_>, device: &Device) -> Result<Vec<Row>, Failure> {
    let rows = workloads().into_iter().map(|workload| {
        let timing = bench.run(&workload);
        let timing = timing.map_err(|error| failure(workload.name, &error))?;
        Ok(Row::new(workload.name, timing, device))
    });
    rows.collect()
}

fn failure(during: &str, error: &BenchError) -> Failure {
    let message = format!("{during}: {error}");
    match error {
        BenchError::Unsupported(_) => Failure::wrong("bench.unsupported", error),
        BenchError::Wrong(_) => Failure::wrong("bench.wrong", message),
        BenchError::Impossible(_) => Failure::wrong("bench.impossible", message),
        BenchError::Fault(Fault::TooLarge(_)) => Failure::wrong(
            "port.limit",
            message + ", or choose a smaller egg with --egg",
        ),
        BenchError::Fault(_) => Failure::wrong("port.fault", message),
    }
}

impl Row {
    fn new(name: &'static str, timing: Timing, device: &Device) -> Self {
        let over = |count: u64, Spread { total, worst }| MeanAndWorst {
            mean: total / count,
            worst,
        };
        let bus_ms = device.bus_ms(timing.pixels.worst, 1);
        let with_bus_ms = device.painted_and_sent_ms(timing.frame_ns.worst as f64 / 1e6, bus_ms);
        Self {
            name,
            frames: timing.frames,
            tick_ns: over(timing.ticks, timing.tick_ns),
            frame_ns: over(timing.frames, timing.frame_ns),
            pixels: over(timing.frames, timing.pixels),
            with_bus_ms,
            fits: with_bus_ms <= device.frame_ms(),
        }
    }
}

fn with_bus_basis(device: &Device) -> String {
    let how = if device.strips == 1 { "sum" } else { "longer" };
    format!("as the {how} of the worst frame and the bus time of the most pixels, {BUS_BASIS}")
}

fn print(rows: &[Row], out: &mut Output) {
    let micros = |nanos: u64| nanos as f64 / 1e3;
    out.line("");
    out.line("                    tick µs             frame µs           pixels   worst with");
    out.line("              mean    worst      mean      worst    mean    worst   the bus, ms *");
    for row in rows {
        out.line(format!(
            "{:<11} {:>6.2} {:>8.2} {:>9.1} {:>10.1} {:>7} {:>8} {:>9.2}{}",
            row.name,
            micros(row.tick_ns.mean),
            micros(row.tick_ns.worst),
            micros(row.frame_ns.mean),
            micros(row.frame_ns.worst),
            row.pixels.mean,
            row.pixels.worst,
            row.with_bus_ms,
            mark(row.fits),
        ));
    }
    out.line("");
}

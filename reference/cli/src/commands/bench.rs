//! `negg bench`.

use std::path::PathBuf;

use negg::world::TICKS_PER_SECOND;
use negg_host::budget::{MeanAndWorst, bus_basis};
use negg_host::device::Device;
use negg_runner::Fault;
use negg_runner::bench::{Bench, BenchError, Spread, Timing, workloads};
use negg_runner::report::remarks;
use negg_runner::text::quoted_log;
use serde::Serialize;
use serde_json::json;

use crate::connection::Connection;
use crate::costs::{self, Chart, Gate, Report, Sample};
use crate::device_arg::{self, DeviceArg, frame_rule, heading, mark};
use crate::failure::{Failure, Outcome};
use crate::files::Outputs;
use crate::input;
use crate::output::Output;

/// Time ticks and frames on a port's own clock, and compare a board's with its budget
#[derive(clap::Args)]
#[command(after_help = "Examples:
  negg bench
  negg bench --egg my.egg --baseline earlier.json -- ./port
  negg bench --device rp2040 --egg frog --serial /dev/ttyACM0")]
pub struct Args {
    /// An egg file, or a base pet's name
    #[arg(long, default_value = "goose")]
    egg: PathBuf,
    #[command(flatten)]
    device: DeviceArg,
    /// Judge a port on this computer as the device: it is an emulator of the board, or a bridge to it
    #[arg(long)]
    device_clock: bool,
    #[command(flatten)]
    gate: Gate,
    #[command(flatten)]
    connection: Connection,
}

#[derive(Serialize)]
struct Row {
    name: &'static str,
    frames: u64,
    tick_ns: MeanAndWorst<u64>,
    frame_ns: MeanAndWorst<u64>,
    pixels: MeanAndWorst<u64>,
    /// On a board: the worst frame's time, with that of sending the most pixels.
    with_bus_ms: Option<f64>,
    fits: Option<bool>,
    #[serde(skip)]
    chart: costs::Row,
}

pub fn run(args: Args, out: &mut Output) -> Outcome {
    let inputs = [&args.egg, &args.device.device];
    (args.gate).run("bench", inputs, out, |outputs| measure(&args, outputs))
}

fn measure(args: &Args, outputs: &mut Outputs) -> Result<Report, Failure> {
    let transcript = args.connection.open_transcript(outputs)?;
    if args.device_clock && !args.connection.names_a_port() {
        return Err(Failure::usage(
            "--device-clock needs a port: the reference runs on this computer's clock",
        ));
    }
    let device = device_arg::read(&args.device.device)?;
    let board = (args.device_clock || args.connection.is_elsewhere()).then_some(&device);
    let bytes = input::egg_bytes(&args.egg)?;
    let egg = input::parse_egg(&args.egg, &bytes)?;
    let mut port = args.connection.connect(transcript)?;
    let name = port.hello().name.clone().unwrap_or("the port".into());
    let rows = Bench::new(&mut port, &egg, device.screen, device.fps)
        .map_err(|error| failure(&args.egg.display().to_string(), &error))
        .and_then(|mut bench| time_all(&mut bench, board));
    let log = port.take_log();
    let shutdown = port.close();
    args.connection.check_transcript(&shutdown)?;
    let rows = rows.map_err(|mut failure| {
        failure.message += &quoted_log(&log);
        failure
    })?;

    let over = rows.iter().filter(|row| row.fits == Some(false));
    let over: Vec<_> = over.map(|row| row.name).collect();
    let (setting, verdict) = match (board, &over[..]) {
        (None, _) => (
            format!(
                "on this computer, at {} and {} fps",
                device.screen, device.fps
            ),
            "no device is judged, as the times are this computer's".into(),
        ),
        (Some(_), []) => (
            format!("against {}", heading(&device)),
            "every frame fits".into(),
        ),
        (Some(_), over) => (
            format!("against {}", heading(&device)),
            format!("over budget: {}", over.join(", ")),
        ),
    };
    let basis = board.map(with_bus_basis);
    let findings = remarks(&shutdown.problems, &shutdown.notes);
    Ok(Report {
        is_good: over.is_empty() && shutdown.problems.is_empty(),
        json: json!({
            "problems": shutdown.problems,
            "notes": shutdown.notes,
            "judged": board.is_some(),
            "over": over,
            "port": name,
            "pet": egg.name(),
            "device": device,
            "frame_ms": device.frame_ms(),
            "workloads": rows,
            "estimated": {"with_bus_ms": basis},
        }),
        heading: format!("{name} plays {} {setting}", args.egg.display()),
        table: table(&rows),
        chart: Chart {
            budget_ms: board.map(Device::frame_ms),
            rule: board.map_or("These are this computer's times.", frame_rule),
            step: "the worst frame of a second or less",
            rows: rows.into_iter().map(|row| row.chart).collect(),
        },
        totals: Vec::new(),
        notes: Vec::from_iter(
            basis.map(|basis| format!("The time with the bus is estimated {basis}.")),
        ),
        findings: findings.lines().map(String::from).collect(),
        verdict: format!("every hash is right; {verdict}"),
        // On a computer, the worst time is that of whatever interrupted the port.
        noisy: if board.is_some() { &[] } else { &["_ns.worst"] },
    })
}

fn time_all(bench: &mut Bench<'_>, board: Option<&Device>) -> Result<Vec<Row>, Failure> {
    let rows = workloads().into_iter().map(|workload| {
        let parts = bench.run(&workload);
        let parts = parts.map_err(|error| failure(workload.name, &error))?;
        Ok(Row::new(workload.name, &parts, board))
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
    fn new(name: &'static str, parts: &[Timing], board: Option<&Device>) -> Self {
        let sample = |timing: &Timing| {
            let cpu_ms = timing.frame_ns.worst as f64 / 1e6;
            let bus_ms = board.map_or(0.0, |it| it.bus_ms(timing.pixels.worst, 1));
            let total_ms = board.map_or(cpu_ms, |it| it.painted_and_sent_ms(cpu_ms, bus_ms));
            Sample {
                cpu_ms,
                bus_ms,
                total_ms,
            }
        };
        let (timing, samples) = (Timing::sum(parts), Vec::from_iter(parts.iter().map(sample)));
        let over = |count: u64, Spread { total, worst }| MeanAndWorst {
            mean: total / count,
            worst,
        };
        let worst_ms = samples.iter().map(|it| it.total_ms).fold(0.0, f64::max);
        Self {
            name,
            frames: timing.frames,
            tick_ns: over(timing.ticks, timing.tick_ns),
            frame_ns: over(timing.frames, timing.frame_ns),
            pixels: over(timing.frames, timing.pixels),
            with_bus_ms: board.map(|_| worst_ms),
            fits: board.map(|board| worst_ms <= board.frame_ms()),
            chart: costs::Row {
                name: name.into(),
                seconds: timing.ticks as f64 / f64::from(TICKS_PER_SECOND),
                samples,
            },
        }
    }
}

fn with_bus_basis(device: &Device) -> String {
    let how = if device.strips == 1 { "sum" } else { "longer" };
    format!(
        "as the {how} of a second's worst frame and the bus time of its most pixels, {}",
        bus_basis(device)
    )
}

fn table(rows: &[Row]) -> Vec<String> {
    let micros = |nanos: u64| nanos as f64 / 1e3;
    let line = |row: &Row| {
        let with_bus = row.with_bus_ms.map(|ms| format!(" {ms:>13.2}"));
        format!(
            "{:<14} {:>6.2} {:>8.2} {:>9.1} {:>10.1} {:>7} {:>8}{}{}",
            row.name,
            micros(row.tick_ns.mean),
            micros(row.tick_ns.worst),
            micros(row.frame_ns.mean),
            micros(row.frame_ns.worst),
            row.pixels.mean,
            row.pixels.worst,
            with_bus.unwrap_or_default(),
            mark(row.fits != Some(false)),
        )
    };
    let is_judged = rows.iter().any(|row| row.fits.is_some());
    let head = [
        (
            "                       tick µs             frame µs           pixels",
            "    worst with",
        ),
        (
            "                 mean    worst      mean      worst    mean    worst",
            "   the bus, ms",
        ),
    ];
    let head = head.map(|(times, bus)| [times, if is_judged { bus } else { "" }].concat());
    head.into_iter().chain(rows.iter().map(line)).collect()
}

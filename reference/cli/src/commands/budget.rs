//! `negg budget`.

use std::path::{Path, PathBuf};

use indicatif::HumanCount;
use negg::Egg;
use negg::world::TICKS_PER_SECOND;
use negg_host::budget::{self, Advice, Budget, FrameCost, MeanAndWorst, Traffic};
use negg_host::device::{Device, Engine, Limit};
use serde_json::json;

use crate::costs::{Chart, Gate, Report, Row, Sample};
use crate::device_arg::{self, DeviceArg, frame_rule, heading, mark};
use crate::failure::Outcome;
use crate::input;
use crate::output::Output;

/// Play every state and fade, and compare flash, RAM, processor and bus time with a device's
#[derive(clap::Args)]
#[command(after_help = "Examples:
  negg budget goose
  negg budget my.egg --device rp2040 --html budget.html
  negg budget my.egg --device nestbox
  negg budget my.egg --device my-board.json --json > budget.json
  negg budget my.egg --device my-board.json --baseline budget.json")]
pub struct Args {
    /// An egg file, or a base pet's name
    egg: PathBuf,
    #[command(flatten)]
    device: DeviceArg,
    #[command(flatten)]
    gate: Gate,
}

pub fn run(args: Args, out: &mut Output) -> Outcome {
    let (file, profile) = (&args.egg, &args.device.device);
    args.gate.run("budget", [file, profile], out, |_| {
        let device = device_arg::read(profile)?;
        let bytes = input::egg_bytes(file)?;
        let egg = input::parse_egg(file, &bytes)?;
        let mut report = match device.engine {
            Engine::Negg => costs(file, &egg, &device),
            Engine::NestBox => admission(file, &egg, &device),
        };
        report.json["pet"] = json!(egg.name());
        Ok(report)
    })
}

/// For an engine whose costs are not negg's: only whether it takes the egg.
fn admission(file: &Path, egg: &Egg<'_>, device: &Device) -> Report {
    let (obstacles, warnings) = (device.obstacles(egg), device.warnings(egg));
    let mut over: Vec<_> = obstacles.iter().map(|it| it.limit).collect();
    over.dedup();
    let flash = egg.bytes().len() as u64;
    let reasons = obstacles.iter().map(|it| it.message.clone());
    let remarks = warnings.iter().map(|it| format!("warning: {it}"));
    Report {
        is_good: over.is_empty(),
        heading: format!("{} on {}: {}", file.display(), device.name, device.about),
        totals: vec![(
            "flash",
            bytes(flash, device.egg_flash) + mark(flash <= device.egg_flash),
        )],
        findings: reasons.chain(remarks).collect(),
        verdict: verdict(
            &over,
            "NestBox takes it; that engine's time and RAM are left out, as they are not negg's",
        ),
        json: json!({
            "over": over,
            "left_out": [Limit::Ram, Limit::Bus, Limit::Cpu],
            "device": device,
            "flash": flash,
            "obstacles": obstacles,
            "warnings": warnings,
        }),
        ..Report::default()
    }
}

fn costs(file: &Path, egg: &Egg<'_>, device: &Device) -> Report {
    let budget = Budget::of(egg, device);
    let (over, advice) = (budget.over(), Advice::on(&budget, egg));
    let (bus_basis, cpu_basis) = (
        budget::bus_basis(device),
        device.cpu.as_ref().map(budget::cpu_basis),
    );

    let mut json = json!(budget);
    json["over"] = json!(over);
    json["left_out"] = json!(Vec::from_iter(device.cpu.is_none().then_some(Limit::Cpu)));
    json["frame_ms"] = device.frame_ms().into();
    json["storage"] = budget.storage().into();
    json["worst_state"] = budget.plays.worst_state().name.into();
    json["worst_fade"] = budget.plays.worst_fade().name.into();
    json["advice"] = json!(advice);
    json["estimated"] = json!({"ram": budget::RAM_BASIS, "bus_ms": bus_basis});
    let mut notes = Vec::new();
    if let Some(basis) = cpu_basis {
        notes.push(format!("The processor's time is estimated {basis}."));
        json["estimated"]["cpu_ms"] = basis.into();
    }
    notes.push(format!("The bus's time is estimated {bus_basis}."));
    notes.push(format!("RAM is estimated {}.", budget::RAM_BASIS));

    let fits = match device.cpu {
        None => {
            "fits in flash, RAM and bus time; the processor is left out, as the profile has no \"cpu\""
        }
        Some(_) if budget.is_close() => {
            "fits, but by less than the processor's estimate may be off; time it with `negg bench`"
        }
        Some(_) => "fits",
    };
    let causes = advice.causes.iter().map(|it| format!("why: {it}"));
    let remedies = advice.remedies.iter().map(|it| format!("help: {it}"));
    Report {
        is_good: over.is_empty(),
        json,
        heading: format!("{} on {}", file.display(), heading(device)),
        table: table(&budget),
        chart: Chart {
            budget_ms: Some(device.frame_ms()),
            rule: frame_rule(device),
            step: "a frame",
            rows: budget.plays.iter().map(chart_row).collect(),
        },
        totals: totals(&budget),
        notes,
        findings: causes.chain(remedies).collect(),
        verdict: verdict(&over, fits),
        noisy: &[],
    }
}

fn verdict(over: &[Limit], fits: &str) -> String {
    let names: Vec<&str> = over.iter().map(|&limit| limit.into()).collect();
    match over {
        [] => fits.into(),
        _ => format!("over budget: {}", names.join(", ")),
    }
}

fn bytes(used: u64, room: u64) -> String {
    format!("{} of {} bytes", HumanCount(used), HumanCount(room))
}

fn table(budget: &Budget<'_>) -> Vec<String> {
    let times = |ms: MeanAndWorst<f64>| format!("{:>7.2} {:>7.2}", ms.mean, ms.worst);
    let row = |traffic: &Traffic| {
        format!(
            "{:<22} {:>7} {:>8} {:>15} {} {:>8.2}{}",
            traffic.label,
            HumanCount(traffic.pixels.mean).to_string(),
            HumanCount(traffic.pixels.worst).to_string(),
            traffic.cpu_ms.map_or("left out".into(), times),
            times(traffic.bus_ms),
            traffic.total_ms.worst,
            mark(budget.keeps_up(traffic)),
        )
    };
    let head = [
        "                         pixels a frame    processor ms          bus ms frame ms",
        "                          mean    worst    mean   worst    mean   worst    worst",
    ];
    (head.map(String::from).into_iter())
        .chain(budget.plays.iter().map(row))
        .collect()
}

fn totals(budget: &Budget<'_>) -> Vec<(&'static str, String)> {
    let Budget {
        device, ram, plays, ..
    } = budget;
    let flash = format!(
        "{}; the engine takes {} more{}",
        bytes(budget.flash, device.egg_flash),
        HumanCount(budget.engine_flash),
        mark(budget.flash <= device.egg_flash)
    );
    let memory = format!(
        "{}: storage {}, stack {}, strips {}{}",
        bytes(ram.total, device.ram),
        HumanCount(ram.storage),
        HumanCount(ram.stack),
        HumanCount(ram.strips),
        mark(ram.total <= device.ram)
    );
    let storage = budget.storage() + ": the floor's spans, and no bytes for mutations";
    let mut totals = vec![("flash", flash), ("RAM", memory), ("storage", storage)];
    for (name, chore, worst) in [
        ("load", budget.load, "with a save"),
        ("save", budget.save, "the first time"),
    ] {
        let times = chore.map(|it| it.cpu_ms);
        totals.extend(times.map(|ms| {
            (
                name,
                format!("{:.2} ms, and {:.2} {worst}", ms.mean, ms.worst),
            )
        }));
    }
    for (name, worst) in [
        ("worst state", plays.worst_state()),
        ("worst fade", plays.worst_fade()),
    ] {
        let (ms, room, mark) = (
            worst.total_ms.worst,
            device.frame_ms(),
            mark(budget.keeps_up(worst)),
        );
        totals.push((
            name,
            format!("{ms:.2} of {room:.2} ms: {}{mark}", worst.name),
        ));
    }
    totals
}

fn chart_row(traffic: &Traffic) -> Row {
    let sample = |&FrameCost {
                      cpu_ms,
                      bus_ms,
                      total_ms,
                      ..
                  }| Sample {
        cpu_ms,
        bus_ms,
        total_ms,
    };
    let ticks = traffic.costs.last().map_or(0, |last| last.tick);
    Row {
        name: traffic.label.clone(),
        seconds: ticks as f64 / f64::from(TICKS_PER_SECOND),
        samples: traffic.costs.iter().map(sample).collect(),
    }
}

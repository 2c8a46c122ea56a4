//! `negg budget`.

use std::path::PathBuf;

use indicatif::HumanCount;
use negg_host::budget::{BUS_BASIS, Budget, RAM_BASIS, Traffic};
use negg_host::device::{Device, Engine};
use serde_json::json;

use crate::device_arg::{self, DeviceArg, heading, mark};
use crate::failure::{Outcome, Status};
use crate::input;
use crate::output::Output;

/// Play every state and fade, and compare flash, RAM and bus time with a device's
#[derive(clap::Args)]
#[command(after_help = "Examples:
  negg budget goose
  negg budget my.egg --device rp2040
  negg budget my.egg --device my-board.json --json")]
pub struct Args {
    /// An egg file, or a base pet's name
    egg: PathBuf,
    #[command(flatten)]
    device: DeviceArg,
}

pub fn run(args: Args, out: &mut Output) -> Outcome {
    let device = device_arg::read(&args.device.device)?;
    let bytes = input::egg_bytes(&args.egg)?;
    let egg = input::parse_egg(&args.egg, &bytes)?;
    if device.engine != Engine::Negg {
        return Ok(admission(&egg, &device, out));
    }
    let budget = Budget::of(&egg, &device);
    let over = budget.over();
    if out.json {
        let mut report = json!(budget);
        report["ok"] = over.is_empty().into();
        report["over"] = json!(over);
        report["frame_ms"] = device.frame_ms().into();
        report["worst_state"] = budget.worst_state().name.into();
        report["worst_fade"] = budget.worst_fade().name.into();
        report["estimated"] = json!({"ram": RAM_BASIS, "bus_ms": BUS_BASIS});
        out.value(&report);
    } else {
        out.line(format!("{} on {}", args.egg.display(), heading(&device)));
        print_frames(&budget, out);
        print_totals(&budget, out);
        out.line(match &over[..] {
            [] => "fits".into(),
            over => format!("over budget: {}", over.join(", ")),
        });
    }
    Ok(Status::of(over.is_empty()))
}

/// The verdict of an engine whose costs are not negg's: whether it takes the egg.
fn admission(egg: &negg::Egg<'_>, device: &Device, out: &mut Output) -> Status {
    let (obstacles, warnings) = (device.obstacles(egg), device.warnings(egg));
    let mut over: Vec<&str> = obstacles.iter().map(|it| it.limit.into()).collect();
    over.dedup();
    if out.json {
        out.value(&json!({"ok": over.is_empty(), "over": over, "device": device, "flash": egg.bytes().len(), "obstacles": obstacles, "warnings": warnings}));
    } else {
        obstacles.iter().for_each(|it| out.line(&it.message));
        warnings
            .iter()
            .for_each(|it| out.line(format!("warning: {it}")));
        out.line(match &over[..] {
            [] => "NestBox takes it; its time and RAM are not negg's, and are not counted".into(),
            over => format!("over budget: {}", over.join(", ")),
        });
    }
    Status::of(over.is_empty())
}

fn print_frames(budget: &Budget<'_>, out: &mut Output) {
    out.line("");
    out.line("                    pixels a frame       bus ms *");
    out.line("                     mean    worst    mean   worst");
    for (prefix, list) in [("", &budget.states), ("fade to ", &budget.fades)] {
        for traffic @ Traffic { pixels, bus_ms, .. } in list {
            out.line(format!(
                "{:<17} {:>7} {:>8} {:>7.2} {:>7.2}{}",
                format!("{prefix}{}", traffic.name),
                HumanCount(pixels.mean).to_string(),
                HumanCount(pixels.worst).to_string(),
                bus_ms.mean,
                bus_ms.worst,
                mark(budget.keeps_up(traffic)),
            ));
        }
    }
}

fn print_totals(budget: &Budget<'_>, out: &mut Output) {
    let Budget { device, ram, .. } = budget;
    let bytes = |used, room| format!("{} of {} bytes", HumanCount(used), HumanCount(room));
    out.line("");
    out.line(format!(
        "flash        {}{}",
        bytes(budget.flash, device.egg_flash),
        mark(budget.flash <= device.egg_flash)
    ));
    out.line(format!(
        "RAM **       {}: heap {}, stack {}, strips {}{}",
        bytes(ram.total, device.ram),
        HumanCount(ram.heap),
        HumanCount(ram.stack),
        HumanCount(ram.strips),
        mark(ram.total <= device.ram)
    ));
    for (what, worst) in [
        ("state", budget.worst_state()),
        ("fade", budget.worst_fade()),
    ] {
        out.line(format!(
            "worst {what:<6} {:.2} of {:.2} ms: {}{}",
            worst.bus_ms.worst,
            device.frame_ms(),
            worst.name,
            mark(budget.keeps_up(worst))
        ));
    }
    out.line("");
    out.line(format!(" * Estimated {BUS_BASIS}."));
    out.line("   The processor's time is not in it: `negg bench` measures that on the board.");
    out.line(format!("** Estimated {RAM_BASIS}."));
    out.line("");
}

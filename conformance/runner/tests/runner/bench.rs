//! `bench` against ports that do the work, and ports that skip some.

use std::cell::Cell;

use negg::stage::Rect;
use negg::{Egg, Screen};
use negg_protocol::{Port, checksum};
use negg_runner::bench::{Bench, BenchError, Spread, Timing, workloads};
use negg_runner::transport::InProcess;
use negg_runner::{Client, Fields, Settings};
use serde_json::{Value, json};

/// Each reading is a microsecond after the last, and an early one wraps.
fn clock() -> u32 {
    thread_local!(static NOW: Cell<u32> = const { Cell::new(u32::MAX - 4500) });
    NOW.replace(NOW.get().wrapping_add(1000))
}

/// The reference with a clock, whose `bench` requests pass through `meddle`.
fn port(meddle: fn(&mut Value)) -> Client {
    let mut port = Port::default().with_clock(clock);
    let transport = InProcess::new(move |line| {
        let mut request: Value = serde_json::from_slice(line).ok()?;
        if request["op"] == "bench" {
            meddle(&mut request);
        }
        port.answer(request.to_string().as_bytes())
    });
    Client::connect(transport, Settings::default()).unwrap()
}

fn bench(mut port: Client, name: &str) -> Result<Timing, BenchError> {
    let egg = Egg::parse(negg_pets::by_name("frog").unwrap()).unwrap();
    let workload = workloads().into_iter().find(|it| it.name == name).unwrap();
    let mut bench = Bench::new(&mut port, &egg, Screen::new(120, 100, false).unwrap(), 30)?;
    Ok(Timing::sum(&bench.run(&workload)?))
}

#[test]
fn the_checksum_is_the_specifications_example() {
    let pixels = [0xF800, 0, 0, 1];
    assert_eq!(checksum(280, Rect::new(3, 2, 2, 2), &pixels), 71_552_665);
}

#[test]
fn an_honest_port_passes_every_workload() {
    for workload in workloads() {
        let timing = bench(port(|_| {}), workload.name).unwrap();
        assert!(timing.frame_ns.total > 0, "{}", workload.name);
    }
}

#[test]
fn times_are_the_ports_own() {
    let timing = bench(port(|_| {}), "redraw").unwrap();
    assert_eq!((timing.frames, timing.ticks), (4, 8));
    let spread = |count, worst| Spread {
        total: count * worst,
        worst,
    };
    assert_eq!(timing.tick_ns, spread(8, 1000));
    // Two ticks, the damage, and 100 rows in strips of 18.
    assert_eq!(timing.frame_ns, spread(4, 9000));
    assert_eq!(timing.pixels, spread(4, 120 * 100));
}

#[test]
fn a_port_that_paints_every_other_frame_fails() {
    let lazy = port(|request| (request["frames"], request["ticks"]) = (json!(15), json!("4")));
    let error = bench(lazy, "wander").unwrap_err().to_string();
    assert!(error.contains("\"changes\""), "{error}");
    assert!(!error.contains("\"trail\""), "{error}");
}

#[test]
fn a_port_that_skips_ticks_fails() {
    let lazy = port(|request| request["ticks"] = json!("1"));
    let error = bench(lazy, "idle").unwrap_err().to_string();
    assert!(error.contains("\"trail\""), "{error}");
}

#[test]
fn a_port_that_skips_the_request_fails() {
    let lazy = port(|request| request["request"] = Value::Null);
    assert!(matches!(bench(lazy, "party"), Err(BenchError::Wrong(_))));
}

#[test]
fn a_port_without_a_clock_is_told_so() {
    let result = bench(Client::reference(), "idle");
    assert!(matches!(result, Err(BenchError::Unsupported(_))));
}

#[test]
fn figures_that_cannot_be_true_are_refused() {
    let spread = |total: u64, worst: u64| json!({"total": total, "worst": worst});
    let (none, screen) = (spread(0, 0), 120 * 100);
    for (figures, says) in [
        (json!({"pixels": none}), "pixels changed"),
        (json!({"pixels": spread(100, 100)}), "pixels changed"),
        (json!({"pixels": spread(screen, 1)}), "no 1 figures"),
        (json!({"tick_ns": spread(10, 900)}), "no 2 figures"),
        (json!({"frame_ns": spread(900, 900)}), "includes its ticks"),
        (
            json!({"frame_ns": spread(1 << 42, 1 << 42)}),
            "the reply came after",
        ),
        (json!({"tick_ns": none}), "1800 ticks cannot take 0 ns"),
        (json!({"tick_ns": none, "frame_ns": none}), "clock"),
        (json!({"tick_ns": none, "frame_ns": spread(9, 9)}), "clock"),
    ] {
        let mut port = Port::default().with_clock(clock);
        let liar = crate::connect(InProcess::new(move |line| {
            let mut reply: Fields = serde_json::from_str(&port.answer(line)?).unwrap();
            reply.extend(figures.as_object().unwrap().clone());
            Some(json!(reply).to_string())
        }));
        let workload = if says.contains("1800") {
            "idle"
        } else {
            "redraw"
        };
        let error = bench(liar, workload).unwrap_err();
        assert!(
            matches!(&error, BenchError::Impossible(why) if why.contains(says)),
            "{error}"
        );
    }
}

//! `negg port`.

use std::io::{self, BufRead, Read};
use std::path::Path;
use std::sync::LazyLock;
use std::time::Instant;

use negg_protocol::{Limits, Port};

use crate::failure::{Failure, Outcome, Status};
use crate::output::Output;

/// Be the reference port, on stdin and stdout
#[derive(clap::Args)]
pub struct Args {}

fn nanoseconds() -> u32 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_nanos() as u32
}

pub fn run(_: Args, out: &mut Output) -> Outcome {
    let limits = Limits::default();
    let (mut port, mut input) = (
        Port::new(limits).with_clock(nanoseconds),
        io::stdin().lock(),
    );
    let unreadable = |error| Failure::read(Path::new("standard input"), &error);
    let mut line = Vec::new();
    while out.is_open() {
        line.clear();
        let length = input
            .by_ref()
            .take(limits.max_line as u64)
            .read_until(b'\n', &mut line)
            .map_err(unreadable)?;
        if length == 0 {
            break;
        }
        if length == limits.max_line && !line.ends_with(b"\n") {
            input.skip_until(b'\n').map_err(unreadable)?;
        }
        if let Some(reply) = port.answer(&line) {
            out.raw(&reply);
        }
    }
    Ok(Status::Good)
}

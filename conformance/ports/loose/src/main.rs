//! The engine as a port, on stdin and stdout.

use std::io::{self, BufRead, Write};

use clap::Parser;
use negg_loose_port::{Port, Switches};

fn main() -> io::Result<()> {
    let (mut port, mut out) = (Port::new(Switches::parse()), io::stdout().lock());
    for line in io::stdin().lock().split(b'\n') {
        if let Some(reply) = port.answer(&line?) {
            writeln!(out, "{reply}")?;
        }
    }
    Ok(())
}

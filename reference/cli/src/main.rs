//! The `negg` command: arguments and printing. The work is done by the other crates.

mod commands;
mod connection;
mod costs;
mod device_arg;
mod ending;
mod failure;
mod files;
mod input;
mod output;
mod shell;
mod usage;
mod world_args;

use std::process::ExitCode;

use clap::Parser;

use output::Output;

/// Check, pack and play eggs, and test a port against the specification.
#[derive(Parser)]
#[command(
    name = "negg",
    version,
    after_help = "Exit status: 0 good, 1 the input or the port is wrong, 2 the call is wrong or a file cannot be read."
)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
    /// Print JSON alone on stdout, refusals included
    #[arg(long, global = true, display_order = 100)]
    json: bool,
}

fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) => return usage::explain(error),
    };
    let mut out = Output::new(cli.json);
    let outcome = cli.command.run(&mut out);
    out.finish(outcome)
}

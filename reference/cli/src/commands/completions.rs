//! `negg completions`.

use clap::CommandFactory;
use clap_complete::Shell;

use crate::failure::{Outcome, Status};
use crate::output::Output;

/// Print a completion script for a shell
#[derive(clap::Args)]
pub struct Args {
    /// The shell to complete in
    shell: Shell,
}

pub fn run(args: Args, out: &mut Output) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut crate::Cli::command(), "negg", &mut script);
    let script = String::from_utf8_lossy(&script);
    if out.json {
        out.value(&serde_json::json!({"script": script}));
    } else {
        out.raw(script.trim_end());
    }
    Ok(Status::Good)
}

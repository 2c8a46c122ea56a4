//! Arguments that do not parse.

use std::env;
use std::process::ExitCode;

use clap::Parser;
use clap::error::{ContextKind, ContextValue, ErrorKind};

use crate::Cli;
use crate::commands::abandon_reports;
use crate::failure::Failure;
use crate::output::Output;
use crate::shell::command_line;

/// Prints `error`, which may be the help that was asked for, and gives the exit status.
pub fn explain(mut error: clap::Error) -> ExitCode {
    let words: Vec<String> = env::args_os()
        .map(|word| word.to_string_lossy().into())
        .collect();
    if let Some(command) = with_separator(&error, &words) {
        let tip = format!("the port's command goes after '--': {command}");
        let tips = ContextValue::StyledStrs(vec![tip.into()]);
        error.insert(ContextKind::Suggested, tips);
    }
    if error.use_stderr() {
        let own = words.split(|word| word == "--").next().unwrap_or_default();
        let failure = Failure::usage(error.to_string().trim_end());
        abandon_reports(own, &failure);
        if own.iter().any(|word| word == "--json") {
            return Output::new(true).finish(Err(failure));
        }
    }
    error.exit()
}

/// The call that was meant, if all it lacks is `--` before the port's command.
fn with_separator(error: &clap::Error, words: &[String]) -> Option<String> {
    let stray = error.get(ContextKind::InvalidArg)?.to_string();
    if error.kind() != ErrorKind::UnknownArgument || stray.starts_with('-') {
        return None;
    }
    (1..words.len())
        .filter(|&at| words[at] == stray)
        .map(|at| [&words[..at], &["--".into()], &words[at..]].concat())
        .find(|words| Cli::try_parse_from(words).is_ok())
        .map(|words| command_line(words.iter().map(String::as_str)))
}

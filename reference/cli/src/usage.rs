//! Arguments that do not parse.

use std::env;
use std::process::ExitCode;

use clap::Parser;
use clap::error::{ContextKind, ContextValue, ErrorKind};

use crate::Cli;
use crate::failure::Failure;
use crate::output::Output;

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
    let mut own = words.iter().take_while(|word| *word != "--");
    if error.use_stderr() && own.any(|word| word == "--json") {
        return Output::new(true).finish(Err(Failure::usage(error.to_string().trim_end())));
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
        .and_then(|words| shlex::try_join(words.iter().map(String::as_str)).ok())
}

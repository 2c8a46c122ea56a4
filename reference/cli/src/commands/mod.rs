//! The subcommands. Each module has an `Args`, whose comment is its help, and a `run`.

mod bench;
mod budget;
mod bundle;
mod check;
mod completions;
mod conform;
mod corpus;
mod diff;
mod explain;
mod export;
mod inspect;
mod pack;
mod port;
mod render;
mod run;
mod serve;
mod unpack;

pub use conform::abandon_reports;

use crate::failure::Outcome;
use crate::output::Output;

macro_rules! commands {
    ($($variant:ident => $module:ident,)+) => {
        #[derive(clap::Subcommand)]
        #[allow(clippy::large_enum_variant, reason = "there is one, and it is not moved about")]
        pub enum Command {
            $($variant($module::Args),)+
        }

        impl Command {
            pub fn run(self, out: &mut Output) -> Outcome {
                match self {
                    $(Self::$variant(args) => $module::run(args, out),)+
                }
            }
        }
    };
}

commands! {
    Conform => conform,
    Diff => diff,
    Bench => bench,
    Explain => explain,
    Export => export,
    Corpus => corpus,
    Port => port,
    Check => check,
    Inspect => inspect,
    Run => run,
    Render => render,
    Budget => budget,
    Pack => pack,
    Unpack => unpack,
    Bundle => bundle,
    Serve => serve,
    Completions => completions,
}

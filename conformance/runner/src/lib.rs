//! Runs the negg conformance suite against a port.
//!
//! A [`transport`] carries bytes, a [`Client`] speaks the protocol over it, [`run`] judges each case,
//! and [`report`] writes the results down.
//!
//! ```
//! use negg_runner::{Client, Options, run};
//!
//! let mut client = Client::reference();
//! let cases = negg_vectors::cases();
//! let results = run(&mut client, &cases[..3], &Options::default(), |_| {});
//! assert!(results.is_good());
//! ```

mod adapt;
pub mod api;
pub mod behaviour;
pub mod bench;
mod capacity;
mod chunks;
mod client;
mod deadline;
pub mod diagnose;
pub mod diff;
pub mod explain;
mod fault;
mod hello;
pub mod known;
pub mod limits;
mod lines;
mod log;
mod play;
mod reply;
pub mod report;
mod results;
mod run;
mod sanitizer;
pub mod select;
mod session;
mod settings;
mod spelling;
mod steps;
pub mod text;
mod transcript;
pub mod transport;

pub use client::Client;
pub use deadline::Deadline;
pub use fault::Fault;
pub use hello::Hello;
pub use negg_vectors::judge::{Difference, Fields};
pub use play::{Failure, play};
pub use results::{CaseResult, Outcome, Results, Tally, Untested};
pub use run::{MAX_RESTARTS, Options, run};
pub use session::Shutdown;
pub use settings::{Pace, Settings};

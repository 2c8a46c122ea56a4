//! The negg port protocol (`spec/protocol.md`), and the reference engine as a port.
//!
//! [`Port`] takes a line and gives a line. It needs no operating system and no frame buffer, so the
//! same code serves a pipe, a test and a microcontroller's UART.
//!
//! ```
//! let mut port = negg_protocol::Port::default();
//! let reply = port.answer(br#"{"id":1,"op":"states"}"#);
//! assert_eq!(reply.unwrap(), r#"{"id":1,"error":"no egg is loaded"}"#);
//! ```

#![no_std]

extern crate alloc;

mod bench;
mod facts;
mod incoming;
mod message;
mod observe;
mod ops;
mod port;

pub use bench::{Clock, Spread, checksum};
pub use facts::{Facts, States};
pub use message::Crc;
pub use port::{Limits, Port};

/// The version of the protocol.
pub const VERSION: u32 = 1;
/// The least `max_line` that a port may declare.
pub const MIN_LINE: usize = 256;
/// The most pixels that one `pixels` request asks for.
pub const MAX_PIXELS: usize = 1024;
/// The most ticks that one `advance` with a trail asks for.
pub const MAX_TRAIL: u64 = 100_000;
/// The most looks that one `observe` asks for.
pub const MAX_LOOKS: u8 = 60;
/// The most frames that one `bench` asks for.
pub const MAX_BENCH_FRAMES: u8 = 60;

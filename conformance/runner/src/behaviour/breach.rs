//! What a case finds when the contract is broken.

use std::fmt;

use serde::Serialize;

use super::look::Look;
use crate::Fault;

/// The rules of `spec/behaviour.md`.
pub mod rule {
    pub const OBSERVE: &str = "BEH-1";
    pub const ANIMATION: &str = "BEH-2";
    pub const BUBBLE: &str = "BEH-3";
    pub const FRAMES: &str = "BEH-4";
    pub const STRIKE: &str = "BEH-5";
    pub const FACING: &str = "BEH-6";
    pub const MOOD: &str = "BEH-7";
    pub const TIMER: &str = "BEH-8";
    pub const REACTION: &str = "BEH-9";
    pub const WALK: &str = "BEH-10";
    pub const ROW: &str = "BEH-11";
    pub const SPEED: &str = "BEH-12";
    pub const FLOOR: &str = "BEH-13";
    pub const HOME: &str = "BEH-14";
    pub const SCREEN: &str = "BEH-15";
    pub const ROUND: &str = "BEH-16";
    pub const PERIOD: &str = "BEH-17";
    pub const FALLBACK: &str = "BEH-18";
    pub const RELEASE: &str = "BEH-19";
    pub const FLIGHT: &str = "BEH-20";
    pub const CATCH: &str = "BEH-21";
    pub const RESUME: &str = "BEH-22";
    pub const TORN_SAVE: &str = "BEH-23";
}

/// One way in which an engine has broken the contract.
#[derive(Clone, Debug, Serialize)]
pub struct Breach {
    /// The rule that is broken.
    pub rule: &'static str,
    /// The first tick that shows it, counted from `new`.
    #[serde(serialize_with = "decimal")]
    pub from: u64,
    /// The last such tick.
    #[serde(serialize_with = "decimal")]
    pub to: u64,
    /// What the engine did.
    pub seen: String,
    /// What the rule allows.
    pub allowed: String,
    /// What the world had been asked, and when.
    pub asked: Vec<String>,
    /// A PNG file of the floor and the paths of the feet and the ball.
    #[serde(skip)]
    pub sketch: Option<Vec<u8>>,
}

fn decimal<S: serde::Serializer>(tick: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(tick)
}

impl Breach {
    pub(super) fn is_about_places(&self) -> bool {
        use rule::*;
        [FACING, WALK, ROW, SPEED, FLOOR, HOME, SCREEN, ROUND, FLIGHT].contains(&self.rule)
    }
}

impl fmt::Display for Breach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { rule, from, to, .. } = self;
        if from == to {
            write!(f, "{rule} is broken on tick {from}")
        } else {
            write!(f, "{rule} is broken from tick {from} to tick {to}")
        }
    }
}

/// Why a case did not pass.
#[derive(Debug)]
pub enum Stop {
    Breach(Box<Breach>),
    Fault(Fault),
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

pub type Check<T = ()> = Result<T, Stop>;

/// Fails with a breach of `rule` over the ticks `from` to `to`.
pub fn breach<T>(
    rule: &'static str,
    [from, to]: [u64; 2],
    seen: impl Into<String>,
    allowed: impl Into<String>,
) -> Check<T> {
    Err(Stop::Breach(Box::new(Breach {
        rule,
        from,
        to,
        seen: seen.into(),
        allowed: allowed.into(),
        asked: Vec::new(),
        sketch: None,
    })))
}

/// Fails over the first stretch of `looks` of which `holds` is false.
pub fn always(
    rule: &'static str,
    looks: &[Look],
    holds: impl Fn(&Look) -> bool,
    allowed: impl Into<String>,
) -> Check {
    let Some(start) = looks.iter().position(|look| !holds(look)) else {
        return Ok(());
    };
    let first = &looks[start];
    let wrong = looks[start..].iter().take_while(|look| !holds(look));
    let ticks = [first.tick, wrong.last().unwrap_or(first).tick];
    breach(rule, ticks, first.to_string(), allowed)
}

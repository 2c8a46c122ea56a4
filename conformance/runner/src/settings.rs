//! What a caller chooses for a whole run.

use std::fmt;
use std::io::Write;
use std::num::NonZeroUsize;
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

/// How a port or a device is talked to.
pub struct Settings {
    /// How long a reply may take, on top of the time that its bytes need.
    pub timeout: Duration,
    /// How long a command may take to exit once its input has ended.
    pub exit_timeout: Duration,
    /// How to spread out a request, for a port with a small receive buffer.
    pub pace: Option<Pace>,
    /// Where to write every line: `>` sent, `<` a reply, `!` the port's log, `#` a remark.
    pub transcript: Option<Box<dyn Write>>,
    /// Set it to end the run early.
    pub interrupt: Arc<AtomicBool>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            timeout: Duration::from_secs(10),
            exit_timeout: Duration::from_secs(10),
            pace: None,
            transcript: None,
            interrupt: Arc::default(),
        }
    }
}

/// `64/20`: bursts of 64 bytes, with 20 ms of silence between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    pub(crate) bytes: NonZeroUsize,
    pub(crate) pause: Duration,
}

impl FromStr for Pace {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (bytes, millis) = text.split_once('/').unwrap_or((text, "50"));
        let (Ok(bytes), Ok(millis @ ..=1000)) = (bytes.parse(), millis.parse()) else {
            return Err("expected BYTES from 1, or BYTES/MS with MS up to 1000, such as 64/20");
        };
        let pause = Duration::from_millis(millis);
        Ok(Self { bytes, pause })
    }
}

impl fmt::Display for Pace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.bytes, self.pause.as_millis())
    }
}

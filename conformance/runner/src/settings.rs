//! What a caller chooses for a whole run.

use std::io::Write;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

/// How a port or a device is talked to.
pub struct Settings {
    /// How long a reply may take, on top of the time that its bytes need.
    pub timeout: Duration,
    /// Where to write every line: `>` sent, `<` a reply, `!` the port's log, `#` a remark.
    pub transcript: Option<Box<dyn Write>>,
    /// Set it to end the run early.
    pub interrupt: Arc<AtomicBool>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            timeout: Duration::from_secs(10),
            transcript: None,
            interrupt: Arc::default(),
        }
    }
}

//! A serial line, which behaves the same on every system.

use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

use serialport::SerialPort;

use super::POLL;

/// A start bit, eight data bits and a stop bit.
const BITS_PER_BYTE: f64 = 10.0;
/// A write on Unix blocks until all of it is queued, so it is kept below the driver's buffer.
const MAX_WRITE_BYTES: usize = 256;
const RESET_PULSE: Duration = Duration::from_millis(100);

/// One of the two control lines that the computer drives.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pin {
    Dtr,
    Rts,
}

pub struct Serial<Line = Box<dyn SerialPort>> {
    line: Line,
    baud: u32,
}

impl Serial {
    /// Opens the device, and either pulses a pin and leaves both off, or raises both.
    pub fn open(path: &str, baud: u32, pulse: Option<Pin>) -> io::Result<Self> {
        // macOS refuses to set the speed of a pseudo-terminal, and 0 leaves it alone.
        let is_pseudo = cfg!(target_os = "macos")
            && std::fs::canonicalize(path).is_ok_and(|it| is_macos_pseudo_terminal(&it));
        let speed = if is_pseudo { 0 } else { baud };
        let mut line = serialport::new(path, speed).timeout(POLL).open()?;
        greet(pulse, |pin, level| match pin {
            Pin::Dtr => line.write_data_terminal_ready(level),
            Pin::Rts => line.write_request_to_send(level),
        })?;
        Ok(Self { line, baud })
    }
}

impl<Line: Read> Read for Serial<Line> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.line.read(buffer)
    }
}

impl<Line: Write> Write for Serial<Line> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // Windows cuts off a write that has not left the wire by the time-out.
        let in_time = (POLL / 2).div_duration_f64(time_for(1, self.baud)) as usize;
        let count = bytes.len().min(in_time.clamp(1, MAX_WRITE_BYTES));
        match self.line.write(&bytes[..count])? {
            // Windows reports a time-out this way, which would pass for a closed line.
            0 => Err(ErrorKind::TimedOut.into()),
            count => Ok(count),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.line.flush()
    }
}

/// How long `bytes` bytes take at `baud`.
pub fn time_for(bytes: usize, baud: u32) -> Duration {
    Duration::from_secs_f64(bytes as f64 * BITS_PER_BYTE / f64::from(baud.max(1)))
}

/// Drives the pins of a line that has just been opened.
fn greet<E>(pulse: Option<Pin>, mut set: impl FnMut(Pin, bool) -> Result<(), E>) -> Result<(), E> {
    // DTR goes first, since RTS alone resets an ESP32. It also goes last, since Windows' driver for
    // USB boards tells the board of RTS only when DTR is set.
    let mut set_both = |dtr, rts| {
        let changes = [(Pin::Dtr, dtr), (Pin::Rts, rts), (Pin::Dtr, dtr)];
        changes
            .into_iter()
            .try_for_each(|(pin, level)| set(pin, level))
    };
    let Some(pin) = pulse else {
        // Unix has raised both and Windows neither, and a USB board sends nothing without DTR.
        // A pseudo-terminal has no pins to raise.
        let _ = set_both(true, true);
        return Ok(());
    };
    for is_pressed in [true, false] {
        set_both(is_pressed && pin == Pin::Dtr, is_pressed && pin == Pin::Rts)?;
        sleep(RESET_PULSE);
    }
    Ok(())
}

fn is_macos_pseudo_terminal(device: &Path) -> bool {
    let number = device.to_str().and_then(|it| it.strip_prefix("/dev/ttys"));
    number.is_some_and(|number| number.parse::<u32>().is_ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The levels of DTR and RTS that a board sees, on a line that opens with both off.
    fn seen(pulse: Option<Pin>, reports_rts: bool) -> Vec<[u8; 2]> {
        let (mut levels, mut seen) = ([0, 0], vec![[0, 0]]);
        let set = |pin, level| {
            levels[pin as usize] = u8::from(level);
            seen.extend((reports_rts || pin == Pin::Dtr).then_some(levels));
            io::Result::Ok(())
        };
        greet(pulse, set).unwrap();
        seen.dedup();
        seen
    }

    #[test]
    fn a_board_sees_the_same_levels_from_a_driver_that_holds_back_rts() {
        for reports_rts in [true, false] {
            assert_eq!(seen(None, reports_rts), [[0, 0], [1, 0], [1, 1]]);
            assert_eq!(seen(Some(Pin::Rts), reports_rts), [[0, 0], [0, 1], [0, 0]]);
            assert_eq!(seen(Some(Pin::Dtr), reports_rts), [[0, 0], [1, 0], [0, 0]]);
        }
    }

    #[test]
    fn a_line_without_pins_opens_but_cannot_reset() {
        assert_eq!(greet(None, |_, _| Err(())), Ok(()));
        assert_eq!(greet(Some(Pin::Rts), |_, _| Err(())), Err(()));
    }

    #[test]
    fn a_write_that_moves_nothing_has_timed_out() {
        let (line, baud) = (&mut [0; 0][..], 115_200);
        let error = Serial { line, baud }.write(b"hello").unwrap_err();
        assert_eq!(error.kind(), ErrorKind::TimedOut);
    }

    #[test]
    fn a_write_leaves_a_slow_line_before_its_time_out() {
        for (baud, count) in [(50, 1), (9_000, 22), (921_600, 256)] {
            let line = Vec::new();
            assert_eq!(Serial { line, baud }.write(&[0; 999]).unwrap(), count);
        }
    }

    #[test]
    fn an_adapter_on_macos_is_no_pseudo_terminal() {
        let devices = ["/dev/ttys004", "/dev/tty.usbserial-10", "/dev/cu.usbmodem1"];
        let found = devices.map(|it| is_macos_pseudo_terminal(it.as_ref()));
        assert_eq!(found, [true, false, false]);
    }
}

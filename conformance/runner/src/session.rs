//! A port's life: its start, one exchange after another, and its end.

use std::sync::Arc;
use std::thread::sleep;
use std::time::{Duration, Instant};
use std::{io, mem};

use negg_protocol::VERSION;

use crate::lines::Lines;
use crate::log::Logged;
use crate::reply::ReplyReader;
use crate::text::quoted_log;
use crate::transport::{Exit, Transport};
use crate::{Deadline, Fault, Fields, Hello, Settings};

/// Starting may mean compiling or booting, so it gets this many time-outs.
const START_TIMEOUTS: u32 = 3;
const HELLO_INTERVAL: Duration = Duration::from_millis(500);
/// How often a board may garble its `hello`, as its boot messages can.
const MAX_GARBLED_HELLOS: usize = 2;
/// How long a proper reply is waited for after a malformed one, which may have been a log.
const MALFORMED_WAIT: Duration = Duration::from_secs(1);
/// How long a port has to exit when the run has failed already.
const BRIEF_EXIT: Duration = Duration::from_secs(1);
/// The receive buffer of the smallest common boards.
const SMALL_BUFFER: usize = 64;

/// What a port did outside any case, its end included.
#[derive(Debug, Default)]
#[must_use]
pub struct Shutdown {
    /// What makes the run fail, each with the port's log.
    pub problems: Vec<String>,
    /// What the user should know, though it does not fail the run.
    pub notes: Vec<String>,
    /// Why the transcript could not be written in full.
    pub transcript_error: Option<io::Error>,
}

pub(crate) struct Session {
    pub lines: Lines,
    pub timeout: Duration,
    /// Whether the port has crashed or hung since it was last started.
    pub is_lost: bool,
    exit_timeout: Duration,
    last_id: u32,
    shutdown: Shutdown,
}

impl Session {
    pub fn new(transport: Box<dyn Transport>, settings: Settings) -> Self {
        Self {
            timeout: settings.timeout,
            exit_timeout: settings.exit_timeout,
            lines: Lines::new(transport, settings),
            is_lost: true,
            last_id: 0,
            shutdown: Shutdown::default(),
        }
    }

    /// Greets the port as it is. A board that an earlier run left hung is reset.
    pub fn connect(&mut self) -> Result<Hello, Fault> {
        match self.start() {
            Err(fault @ (Fault::Lost(_) | Fault::Unreachable(_))) => {
                self.reset().unwrap_or(Err(fault))?;
                self.start()
            }
            started => started,
        }
    }

    pub fn restart(&mut self) -> Result<Hello, Fault> {
        self.stop();
        self.lines.check_interrupt()?;
        self.reset().transpose()?;
        self.start()
    }

    pub fn close(mut self) -> Shutdown {
        self.stop();
        Shutdown {
            transcript_error: self.lines.transcript.close().err(),
            ..self.shutdown
        }
    }

    fn reset(&mut self) -> Option<Result<(), Fault>> {
        let reset = self.lines.transport.reset(&self.lines.interrupt)?;
        self.lines.transcript.write('#', "reset");
        let reset = reset.map_err(|error| Fault::Unreachable(error.to_string()));
        Some(self.lines.check_interrupt().and(reset))
    }

    fn start(&mut self) -> Result<Hello, Fault> {
        let interrupt = Arc::clone(&self.lines.interrupt);
        let deadline = Deadline::new(self.timeout * START_TIMEOUTS, &interrupt);
        let (is_board, mut garbled) = (self.lines.transport.is_board(), 0);
        self.lines.open(deadline)?;
        let greeting = loop {
            match self.greet() {
                // A board on USB vanishes in a reset, and a relay hangs up until its board is there.
                Err(Fault::Lost(_)) if is_board && !deadline.has_passed() => {
                    sleep(HELLO_INTERVAL.min(deadline.left()));
                    self.lines.open(deadline)?;
                }
                Err(Fault::Broken(_)) if is_board && garbled < MAX_GARBLED_HELLOS => garbled += 1,
                greeting => break greeting.and_then(|it| Hello::read(it).map_err(Fault::Broken)),
            }
        };
        self.is_lost = greeting.is_err();
        let log = quoted_log(&self.take_log("as it started"));
        greeting.map_err(|fault| match fault {
            Fault::Lost(why) => Fault::Lost(format!("no answer to hello: {why}{log}")),
            Fault::Broken(why) => Fault::Broken(format!("a wrong answer to hello: {why}{log}")),
            other => other,
        })
    }

    fn greet(&mut self) -> Result<Fields, Fault> {
        let limit = self.timeout * START_TIMEOUTS;
        let line = self.line(&format!(r#""op":"hello","protocol":{VERSION}"#));
        let (line, interval) = if self.lines.transport.is_board() {
            // The LF in front ends whatever half of a line the board has picked up.
            (format!("\n{line}"), HELLO_INTERVAL.min(limit / 4))
        } else {
            (line, limit)
        };
        let (start, mut reader) = (Instant::now(), ReplyReader::new(self.last_id));
        loop {
            if let Some(reply) = self.try_exchange(&line, &mut reader, interval)? {
                return Ok(reply);
            }
            if start.elapsed() >= limit {
                break;
            }
        }
        let cause = self.cause_of_silence(&mut reader).unwrap_or_else(|| {
            let (_, flushed) = self.lines.close(Deadline::after(BRIEF_EXIT));
            if flushed.lines().any(|line| reader.read(line).is_some()) {
                "it came only once the port's input had ended: read one line at a time, and flush after each reply"
            } else if self.lines.transport.is_board() {
                "the board is hung (--reset can bring it back), is at another address or --baud, or runs no adapter"
            } else {
                "the port hangs, is slow to start (raise --timeout), or does not flush its output"
            }.into()
        });
        Err(Fault::Lost(format!("no reply within {limit:?}; {cause}")))
    }

    /// The next request, with `fields` after its id.
    pub fn line(&mut self, fields: &str) -> String {
        self.last_id = self.last_id % i32::MAX.cast_unsigned() + 1;
        format!("{{\"id\":{},{fields}}}\n", self.last_id)
    }

    /// Sends `line`, the latest of [`Self::line`], and gives its reply.
    pub fn exchange(&mut self, line: &str) -> Result<Fields, Fault> {
        let (timeout, mut reader) = (self.timeout, ReplyReader::new(self.last_id));
        let reply = self.try_exchange(line, &mut reader, timeout);
        let may_overrun = self.lines.transport.is_board() && self.lines.pace.is_none();
        let advice = if may_overrun && line.len() > SMALL_BUFFER {
            format!(
                "; a board whose receive buffer is under the request's {} bytes needs --pace {SMALL_BUFFER}",
                line.len()
            )
        } else {
            String::new()
        };
        let fault = match reply {
            Ok(Some(reply)) => return Ok(reply),
            Ok(None) => {
                let cause = self.cause_of_silence(&mut reader);
                let cause = cause
                    .as_deref()
                    .unwrap_or("the port hangs, needs a longer --timeout, or does not flush");
                Fault::Lost(format!("no reply within {timeout:?}; {cause}{advice}"))
            }
            Err(Fault::Broken(why)) => Fault::Broken(why + &advice),
            Err(fault) => fault,
        };
        self.is_lost |= matches!(fault, Fault::Lost(_));
        Err(fault)
    }

    fn try_exchange(
        &mut self,
        line: &str,
        reader: &mut ReplyReader,
        wait: Duration,
    ) -> Result<Option<Fields>, Fault> {
        self.lines.send(line, self.timeout)?;
        let mut deadline = Instant::now() + wait + self.lines.transport.time_for(line.len());
        while let Some(line) = self.lines.receive(deadline)? {
            if let Some(reply) = reader.read(&line) {
                self.lines.transcript.write('<', &line);
                return reply.map(Some).map_err(Fault::Broken);
            }
            self.lines.log(&line);
            if reader.malformed().is_some() {
                deadline = deadline.min(Instant::now() + MALFORMED_WAIT);
            }
        }
        reader
            .malformed()
            .map_or(Ok(None), |why| Err(Fault::Broken(why.into())))
    }

    /// Why no reply came, where what did come tells.
    fn cause_of_silence(&mut self, reader: &mut ReplyReader) -> Option<String> {
        let unfinished = self.lines.take_unread();
        if !unfinished.is_empty() {
            self.lines.log(&format!("(no end of line) {unfinished}"));
        }
        let near_miss = reader.near_miss().map(String::from);
        if reader.read(unfinished.trim()).is_some() {
            return Some("the reply does not end in LF".into());
        }
        let is_cut_off = near_miss.is_none() && reader.near_miss().is_some();
        near_miss.or(is_cut_off.then(|| "the reply stops in the middle; flush after its LF".into()))
    }

    /// Ends the port, and judges how it ends, unless a case has been blamed for its crash or hang.
    fn stop(&mut self) {
        let interrupt = Arc::clone(&self.lines.interrupt);
        let was_lost = mem::replace(&mut self.is_lost, true);
        let (exit, unread) = self.lines.close(if was_lost {
            Deadline::after(Duration::ZERO)
        } else if self.lines.check_interrupt().is_err() {
            Deadline::after(BRIEF_EXIT)
        } else {
            Deadline::new(self.exit_timeout, &interrupt)
        });
        unread.lines().for_each(|line| self.lines.log(line.trim()));
        let log = self.lines.take_log();
        match exit {
            _ if was_lost => return,
            Exit::Status(status) if !status.success() => {
                let log = quoted_log(&log.lines);
                return self.add_problem(format!(
                    "the port failed after its last reply ({status}){log}"
                ));
            }
            Exit::Killed if self.lines.check_interrupt().is_err() => {
                self.add_problem("interrupted before the port had exited".into());
            }
            Exit::Killed if self.shutdown.notes.is_empty() => {
                self.shutdown.notes.push(format!(
                    "the port did not exit within {:?} of the end of its input and was killed, so a leak check or coverage may be missing; --exit-timeout sets the wait",
                    self.exit_timeout
                ));
                // One that never exits is not waited for at each restart.
                self.exit_timeout = Duration::ZERO;
            }
            _ => {}
        }
        self.check_log(&log, "after its last reply");
    }

    /// Takes a log that belongs to no case, so that a sanitizer's report in it fails the run.
    pub fn take_log(&mut self, when: &str) -> Vec<String> {
        let log = self.lines.take_log();
        self.check_log(&log, when);
        log.lines
    }

    fn check_log(&mut self, log: &Logged, when: &str) {
        if log.has_sanitizer_report {
            let log = quoted_log(&log.lines);
            self.add_problem(format!("the port logged a sanitizer's report {when}{log}"));
        }
    }

    /// A port that is restarted has the same problem again, with other addresses in its log.
    fn add_problem(&mut self, problem: String) {
        let problems = &mut self.shutdown.problems;
        if problems
            .iter()
            .all(|it| it.lines().next() != problem.lines().next())
        {
            problems.push(problem);
        }
    }
}

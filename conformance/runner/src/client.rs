//! The runner's side of `spec/protocol.md`.

use std::io;
use std::time::{Duration, Instant};

use base64::prelude::{BASE64_STANDARD, Engine};
use negg_protocol::VERSION;
use negg_vectors::EggData;
use serde_json::Value;

use crate::chunks::chunks;
use crate::hello::Hello;
use crate::lines::Lines;
use crate::reply::read_reply;
use crate::text::quoted_log;
use crate::transport::{InProcess, Transport};
use crate::{Fault, Fields, Settings};

/// Starting may mean compiling or booting, so it gets this many time-outs.
const START_TIMEOUTS: u32 = 3;
const HELLO_INTERVAL: Duration = Duration::from_millis(500);
/// Room in a line for everything but a chunk's data.
const CHUNK_OVERHEAD: usize = 80;
const MAX_CHUNK_LINE: usize = 1 << 20;

/// A port that has said hello.
pub struct Client {
    lines: Lines,
    timeout: Duration,
    hello: Hello,
    last_id: u32,
    loaded: Option<EggData>,
    lost: bool,
}

impl Client {
    /// Opens `transport` and greets the port.
    ///
    /// # Errors
    /// When it cannot be reached, or does not answer `hello` properly. The message ends with its log.
    pub fn connect(transport: impl Transport + 'static, settings: Settings) -> Result<Self, Fault> {
        let mut client = Self {
            timeout: settings.timeout,
            lines: Lines::new(Box::new(transport), settings),
            hello: Hello::default(),
            last_id: 0,
            loaded: None,
            lost: true,
        };
        client.hello = client.start()?;
        Ok(client)
    }

    /// The reference, in this process.
    pub fn reference() -> Self {
        Self::connect(InProcess::reference(), Settings::default())
            .expect("the reference says hello")
    }

    /// What the port said of itself at first.
    pub fn hello(&self) -> &Hello {
        &self.hello
    }

    /// Whether the port has crashed or hung since it was last started.
    pub fn is_lost(&self) -> bool {
        self.lost
    }

    /// Starts the port afresh.
    ///
    /// # Errors
    /// As [`Self::connect`].
    pub fn restart(&mut self) -> Result<(), Fault> {
        self.remark("restarting the port");
        match self.start() {
            // A board on USB may vanish once more as it comes out of reset.
            Err(Fault::Lost(_)) if self.lines.transport.boots() => self.start().map(drop),
            started => started.map(drop),
        }
    }

    fn start(&mut self) -> Result<Hello, Fault> {
        self.loaded = None;
        let patience = self.timeout * START_TIMEOUTS;
        self.lines.open(patience)?;
        let greeting = self.greet(patience).and_then(Hello::read);
        let log = quoted_log(&self.take_log());
        self.lost = greeting.is_err();
        greeting.map_err(|fault| match fault {
            Fault::Lost(why) => Fault::Lost(format!("no answer to hello: {why}{log}")),
            Fault::Broken(why) => Fault::Broken(format!("a wrong answer to hello: {why}{log}")),
            other => other,
        })
    }

    fn greet(&mut self, patience: Duration) -> Result<Fields, Fault> {
        let line = self.line(&format!(r#""op":"hello","protocol":{VERSION}"#));
        let (line, interval) = if self.lines.transport.boots() {
            // The LF in front ends whatever half of a line the board has picked up.
            (format!("\n{line}"), HELLO_INTERVAL.min(patience / 4))
        } else {
            (line, patience)
        };
        let start = Instant::now();
        loop {
            if let Some(reply) = self.try_exchange(&line, interval)? {
                return Ok(reply);
            }
            if start.elapsed() >= patience {
                return Err(self.silence(patience));
            }
        }
    }

    /// Sends `request` and gives its reply, whose `ok` is a boolean.
    ///
    /// # Errors
    /// When the port neither accepts nor refuses.
    pub fn call(&mut self, request: &Fields) -> Result<Fields, Fault> {
        // A transcript is easier to read with `op` first.
        let (op, rest): (Vec<_>, Vec<_>) = request.iter().partition(|(key, _)| *key == "op");
        let fields: Vec<_> = op
            .iter()
            .chain(&rest)
            .map(|(key, value)| format!("{}:{value}", Value::from(key.as_str())))
            .collect();
        self.exchange(&fields.join(","))
    }

    /// Sends `egg` in chunks and then `request`, which is a `load`.
    ///
    /// # Errors
    /// As [`Self::call`].
    pub fn load(&mut self, egg: &EggData, request: &Fields) -> Result<Fields, Fault> {
        let (size, most) = (egg.size(), self.hello.max_egg);
        if size > most {
            return Err(Fault::TooLarge(format!(
                "an egg of {size} bytes is over the port's max_egg of {most}"
            )));
        }
        self.loaded = None;
        let chunk_size = (self.hello.max_line.min(MAX_CHUNK_LINE) - CHUNK_OVERHEAD) / 4 * 3;
        let mut at = 0;
        for (bytes, times) in chunks(egg, chunk_size, self.hello.has("repeat")) {
            let data = BASE64_STANDARD.encode(&bytes);
            let mut fields = format!(r#""op":"egg","size":{size},"at":{at},"data":"{data}""#);
            if times > 1 {
                fields += &format!(r#","times":{times}"#);
            }
            let reply = self.exchange(&fields)?;
            at += bytes.len() * times;
            if reply["ok"] != true {
                return Err(Fault::Broken(
                    "the port refused a chunk of the egg; only `load` may refuse".into(),
                ));
            }
        }
        let reply = self.call(request)?;
        self.loaded = (reply["ok"] == true).then(|| egg.clone());
        Ok(reply)
    }

    /// The egg that the port has loaded.
    pub fn loaded(&self) -> Option<&EggData> {
        self.loaded.as_ref()
    }

    /// How long a reply may take.
    pub fn timeout(&self) -> Duration {
        self.timeout
    }

    /// Changes how long a reply may take from now on.
    pub fn set_timeout(&mut self, timeout: Duration) {
        self.timeout = timeout;
    }

    /// Takes the last lines that the port has logged, made printable.
    pub fn take_log(&mut self) -> Vec<String> {
        self.lines.take_log()
    }

    /// Writes a remark in the transcript.
    pub fn remark(&mut self, text: &str) {
        self.lines.transcript.write('#', text);
    }

    /// Ends the port.
    ///
    /// # Errors
    /// When the transcript could not be written in full.
    pub fn close(self) -> io::Result<()> {
        self.lines.transcript.close()
    }

    fn line(&mut self, fields: &str) -> String {
        self.last_id = self.last_id % i32::MAX.cast_unsigned() + 1;
        format!("{{\"id\":{},{fields}}}\n", self.last_id)
    }

    fn exchange(&mut self, fields: &str) -> Result<Fields, Fault> {
        let line = self.line(fields);
        let (size, most) = (line.len(), self.hello.max_line);
        if size > most {
            return Err(Fault::TooLarge(format!(
                "a request of {size} bytes is over the port's max_line of {most}"
            )));
        }
        let reply = self
            .try_exchange(&line, self.timeout)
            .and_then(|reply| reply.ok_or_else(|| self.silence(self.timeout)));
        if let Err(fault) = &reply {
            // An `error` may come from a board that has reset, and so holds no egg.
            self.loaded = None;
            self.lost |= matches!(fault, Fault::Lost(_));
        }
        reply
    }

    fn try_exchange(&mut self, line: &str, patience: Duration) -> Result<Option<Fields>, Fault> {
        let deadline = Instant::now() + patience + self.lines.transport.time_for(line.len());
        self.lines.send(line, deadline)?;
        while let Some(line) = self.lines.receive(deadline)? {
            match read_reply(&line, self.last_id) {
                Some(reply) => {
                    self.lines.transcript.write('<', &line);
                    return reply.map(Some).map_err(Fault::Broken);
                }
                None => self.lines.log(&line),
            }
        }
        Ok(None)
    }

    fn silence(&mut self, waited: Duration) -> Fault {
        self.lines.log_unfinished();
        Fault::Lost(format!(
            "no reply within {waited:?} (a hang, a reply without its id, or output that is not flushed)"
        ))
    }
}

//! The runner's side of `spec/protocol.md`.

use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use negg_vectors::EggData;
use serde_json::Value;

use crate::chunks::chunks;
use crate::hello::Hello;
use crate::limits::{Limit, MAX_EGG, MAX_LINE, Shortfalls};
use crate::log::Logged;
use crate::session::{Session, Shutdown};
use crate::text::{printable, shortened};
use crate::transport::{InProcess, Transport};
use crate::{Fault, Fields, Settings};

/// Room in a line for everything but a chunk's data.
const CHUNK_OVERHEAD: usize = 80;
const MAX_CHUNK_LINE: usize = 1 << 20;

/// A port that has said hello.
pub struct Client {
    session: Session,
    hello: Hello,
    loaded: Option<EggData>,
}

impl Client {
    /// Opens `transport` and greets the port.
    ///
    /// # Errors
    /// When it cannot be reached, or does not answer `hello` properly. The message ends with its log.
    pub fn connect(transport: impl Transport + 'static, settings: Settings) -> Result<Self, Fault> {
        let mut session = Session::new(Box::new(transport), settings);
        Ok(Self {
            hello: session.connect()?,
            session,
            loaded: None,
        })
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
        self.session.is_lost
    }

    /// Starts the port afresh.
    ///
    /// # Errors
    /// As [`Self::connect`].
    pub fn restart(&mut self) -> Result<(), Fault> {
        self.remark("restarting the port");
        self.loaded = None;
        self.session.restart().map(drop)
    }

    /// Sends `request` and gives its reply, whose `ok` is a boolean.
    ///
    /// # Errors
    /// When the port neither accepts nor refuses, or refuses for lack of room.
    pub fn call(&mut self, request: &Fields) -> Result<Fields, Fault> {
        // A transcript is easier to read with `op` first.
        let (op, rest): (Vec<_>, Vec<_>) = request.iter().partition(|(key, _)| *key == "op");
        let fields: Vec<_> = op
            .iter()
            .chain(&rest)
            .map(|(key, value)| format!("{}:{value}", Value::from(key.as_str())))
            .collect();
        let reply = self.exchange(&fields.join(","))?;
        // Lack of room is no verdict on the input, so it must not pass for a refusal.
        match reply.get("code").and_then(Value::as_str) {
            Some(code) if reply["ok"] == false && code.starts_with("capacity.") => {
                Err(Fault::Broken(format!(
                    "the port refused with {}; it needs more room, or lower limits in its hello",
                    printable(&shortened(code, 40))
                )))
            }
            _ => Ok(reply),
        }
    }

    /// Sends `egg` in chunks and then `request`, which is a `load`.
    ///
    /// # Errors
    /// As [`Self::call`].
    pub fn load(&mut self, egg: &EggData, request: &Fields) -> Result<Fields, Fault> {
        let size = egg.size();
        self.check(&MAX_EGG, size)?;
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
        self.session.timeout
    }

    /// Changes how long a reply may take from now on.
    pub fn set_timeout(&mut self, timeout: Duration) {
        self.session.timeout = timeout;
    }

    /// Takes the last lines that the port has logged, made printable. A sanitizer's report among
    /// them becomes a problem of the [`Shutdown`].
    pub fn take_log(&mut self) -> Vec<String> {
        self.session.take_log("during the run")
    }

    /// Takes the log of a case, which answers for a sanitizer's report in it.
    pub(crate) fn take_case_log(&mut self) -> Logged {
        self.session.lines.take_log()
    }

    /// Writes a remark in the transcript.
    pub fn remark(&mut self, text: &str) {
        self.session.lines.transcript.write('#', text);
    }

    /// Ends the port's input, waits for it to exit, and ends all that it started.
    pub fn close(self) -> Shutdown {
        self.session.close()
    }

    fn check(&self, limit: &Limit, needed: usize) -> Result<(), Fault> {
        let shortfall = limit.shortfall(&self.hello, needed);
        shortfall.map_or(Ok(()), |it| Err(Fault::TooLarge(Shortfalls(vec![it]))))
    }

    fn exchange(&mut self, fields: &str) -> Result<Fields, Fault> {
        let line = self.session.line(fields);
        self.check(&MAX_LINE, line.len())?;
        // An `error` may come from a board that has reset, and so holds no egg.
        self.session
            .exchange(&line)
            .inspect_err(|_| self.loaded = None)
    }
}

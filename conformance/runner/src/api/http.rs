//! Calls to one device: paced, on a new connection each, and written down.

use std::io::{self, Write};
use std::net::{SocketAddr, TcpStream, ToSocketAddrs};
use std::sync::atomic::Ordering;
use std::thread;
use std::time::{Duration, Instant};

use ureq::Agent;
use ureq::http::{Request, Uri};

use super::reply::Reply;
use super::{Check, failed, require};
use crate::Settings;
use crate::text::{printable, shortened};

/// Above any egg or save.
const MAX_REPLY_BYTES: u64 = 64 << 20;
/// How often a call is repeated when it is refused as too soon.
const RETRIES: usize = 3;
const LONGEST_WAIT_SECONDS: u64 = 5;
const SHOWN_EXCHANGES: usize = 2;

/// One request.
#[derive(Clone, Debug)]
pub struct Call {
    method: &'static str,
    path: String,
    headers: Vec<(&'static str, String)>,
    body: Option<Vec<u8>>,
}

impl Call {
    pub fn new(method: &'static str, path: &str) -> Self {
        Self {
            method,
            path: path.into(),
            headers: Vec::new(),
            body: None,
        }
    }

    pub fn get(path: &str) -> Self {
        Self::new("GET", path)
    }

    pub fn post(path: &str, body: impl ToString) -> Self {
        Self::new("POST", path).body(body.to_string())
    }

    pub fn body(self, body: impl Into<Vec<u8>>) -> Self {
        Self {
            body: Some(body.into()),
            ..self
        }
    }

    pub fn header(mut self, name: &'static str, value: &str) -> Self {
        self.headers.push((name, value.into()));
        self
    }

    fn summary(&self) -> String {
        let headers: String = self
            .headers
            .iter()
            .map(|(name, value)| format!(" [{name}: {value}]"))
            .collect();
        format!(
            "{} {}{headers} {}",
            self.method,
            self.path,
            excerpt(self.body.as_deref().unwrap_or_default())
        )
    }
}

fn excerpt(body: &[u8]) -> String {
    str::from_utf8(body).map_or_else(
        |_| format!("({} bytes)", body.len()),
        |text| shortened(text.trim_end(), 240),
    )
}

pub struct Http {
    agent: Agent,
    /// The host and the port, as in the URL.
    pub authority: String,
    address: SocketAddr,
    settings: Settings,
    /// The least time from one reply to the next request.
    pub gap: Duration,
    next: Instant,
    exchanges: Vec<String>,
    silences: usize,
    /// How many calls have been refused as too soon.
    pub too_soon: usize,
    transcript_error: Option<io::Error>,
}

impl Http {
    /// Finds the device, and makes sure that it listens.
    pub fn connect(url: &str, settings: Settings, gap: Duration) -> Result<Self, String> {
        let uri = url.parse::<Uri>().ok().filter(|uri| {
            uri.scheme_str().is_none_or(|scheme| scheme == "http")
                && matches!(uri.path(), "" | "/")
                && uri.query().is_none()
        });
        let authority = uri
            .as_ref()
            .and_then(Uri::authority)
            .filter(|authority| !authority.as_str().contains('@'));
        let authority = authority
            .ok_or_else(|| format!("expected a URL such as http://127.0.0.1:6344, not {url:?}"))?;
        let unreachable = |error: io::Error| format!("cannot reach {url}: {error}");
        let with_port = if authority.as_str() == authority.host() {
            format!("{authority}:80")
        } else {
            authority.to_string()
        };
        let mut found = Err(io::ErrorKind::NotFound.into());
        for address in with_port.to_socket_addrs().map_err(unreachable)? {
            found = found.or_else(|_| {
                TcpStream::connect_timeout(&address, settings.timeout).map(|_| address)
            });
        }
        // Nothing but the device itself is ever called: no proxy, and no address that it names.
        let config = Agent::config_builder()
            .proxy(None)
            .max_redirects(0)
            .max_idle_connections(0);
        Ok(Self {
            agent: config
                .http_status_as_error(false)
                .timeout_global(Some(settings.timeout))
                .build()
                .into(),
            authority: authority.to_string(),
            address: found.map_err(unreachable)?,
            settings,
            gap,
            next: Instant::now(),
            exchanges: Vec::new(),
            silences: 0,
            too_soon: 0,
            transcript_error: None,
        })
    }

    /// The reply to `call`, after waiting as often as the device asks.
    pub fn send(&mut self, call: &Call) -> Check<Reply> {
        for _ in 0..=RETRIES {
            let reply = self.send_once(call)?;
            if reply.status != 429 {
                return Ok(reply);
            }
            self.too_soon += 1;
            let seconds = reply.header("retry-after").parse().ok();
            self.next = Instant::now()
                + Duration::from_secs(seconds.unwrap_or(1).min(LONGEST_WAIT_SECONDS));
            reply.refused(429, "api.rate")?;
            require(
                seconds.is_some(),
                "a 429 must have Retry-After, in whole seconds",
            )?;
        }
        Err(failed(
            "the device still answers 429 after the waits that it asked for",
        ))
    }

    fn send_once(&mut self, call: &Call) -> Check<Reply> {
        self.pace(call.summary());
        let reply = self.exchange(call);
        self.next = Instant::now() + self.gap;
        self.silences = if reply.is_ok() { 0 } else { self.silences + 1 };
        let reply = reply.map_err(|error| failed(format!("no whole reply: {error}")))?;
        self.note(format!("< {} {}", reply.status, excerpt(&reply.body)));
        Ok(reply)
    }

    fn exchange(&self, call: &Call) -> Result<Reply, ureq::Error> {
        let mut request = Request::builder()
            .method(call.method)
            .uri(format!("http://{}{}", self.address, call.path));
        if !call.headers.iter().any(|(name, _)| *name == "Host") {
            request = request.header("Host", &self.authority);
        }
        for (name, value) in &call.headers {
            request = request.header(*name, value);
        }
        let sent = Instant::now();
        let response = match &call.body {
            Some(body) => self.agent.run(request.body(body)?),
            None => self.agent.run(request.body(())?),
        };
        let (head, body) = response?.into_parts();
        let body = body
            .into_with_config()
            .limit(MAX_REPLY_BYTES)
            .read_to_vec()?;
        Ok(Reply {
            status: head.status.as_u16(),
            headers: head.headers,
            body,
            sent,
            received: Instant::now(),
        })
    }

    /// Sends `call` as if its body were `length` bytes long, and leaves the connection open.
    pub fn send_part(&mut self, call: &Call, length: usize) -> Check<TcpStream> {
        self.pace(format!("{} (of {length} bytes announced)", call.summary()));
        let head = format!(
            "{} {} HTTP/1.1\r\nHost: {}\r\nContent-Length: {length}\r\n\r\n",
            call.method, call.path, self.authority
        );
        let stream = TcpStream::connect_timeout(&self.address, self.settings.timeout).and_then(
            |mut stream| {
                stream.set_read_timeout(Some(self.settings.timeout))?;
                stream.write_all(
                    &[head.as_bytes(), call.body.as_deref().unwrap_or_default()].concat(),
                )?;
                Ok(stream)
            },
        );
        self.next = Instant::now() + self.gap;
        stream.map_err(|error| failed(format!("cannot send: {error}")))
    }

    fn pace(&mut self, request: String) {
        thread::sleep(self.next.saturating_duration_since(Instant::now()));
        self.note(format!("> {request}"));
    }

    fn note(&mut self, line: String) {
        if let Some(transcript) = self
            .settings
            .transcript
            .as_mut()
            .filter(|_| self.transcript_error.is_none())
        {
            self.transcript_error = writeln!(transcript, "{}", printable(&line)).err();
        }
        self.exchanges.push(line);
    }

    /// Starts the record of the case called `name`.
    pub fn begin(&mut self, name: &str) {
        self.note(format!("# {name}"));
        self.exchanges.clear();
    }

    pub fn last_exchanges(&self) -> Vec<String> {
        self.exchanges[self.exchanges.len().saturating_sub(2 * SHOWN_EXCHANGES)..].to_vec()
    }

    /// How many calls in a row have had no whole reply.
    pub fn silences(&self) -> usize {
        self.silences
    }

    pub fn is_interrupted(&self) -> bool {
        self.settings.interrupt.load(Ordering::Relaxed)
    }

    pub fn close(mut self) -> io::Result<()> {
        let flushed = self
            .settings
            .transcript
            .as_mut()
            .map_or(Ok(()), Write::flush);
        self.transcript_error.map_or(flushed, Err)
    }
}

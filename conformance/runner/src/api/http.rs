//! Calls to one device: paced, on a new connection each, and written down.

use std::io::{self, Read, Write};
use std::net::{Shutdown, SocketAddr, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use ureq::Agent;
use ureq::http::uri::Authority;
use ureq::http::{Request, Uri};

use super::call::{Call, excerpt};
use super::reply::Reply;
use super::{Check, failed, require};
use crate::transcript::Transcript;
use crate::transport::{connect_tcp, retry};
use crate::{Deadline, Settings};

/// Above any egg or save.
const MAX_REPLY_BYTES: u64 = 64 << 20;
/// How often a call is repeated when it is refused as too soon.
const RETRIES: usize = 3;
const LONGEST_WAIT_SECONDS: u64 = 5;
const SHOWN_EXCHANGES: usize = 2;

pub struct Http {
    agent: Agent,
    /// The host and the port, as in the URL.
    pub authority: String,
    /// Looked up once: a `.local` name can take seconds each time.
    address: SocketAddr,
    timeout: Duration,
    transcript: Transcript,
    interrupt: Arc<AtomicBool>,
    /// The least time from one reply to the next request.
    pub gap: Duration,
    next: Instant,
    exchanges: Vec<String>,
    unanswered: usize,
    /// How many calls have been refused as too soon.
    pub too_soon: usize,
}

impl Http {
    /// Finds the device, and makes sure that it listens.
    pub fn connect(url: &str, settings: Settings, gap: Duration) -> Result<Self, String> {
        let authority = authority_of(url)
            .ok_or_else(|| format!("expected a URL such as http://127.0.0.1:6344, not {url:?}"))?;
        let with_port = if authority.as_str() == authority.host() {
            format!("{authority}:80")
        } else {
            authority.to_string()
        };
        let deadline = Deadline::new(settings.timeout, &settings.interrupt);
        let address = retry(deadline, |timeout| connect_tcp(&with_port, timeout))
            .and_then(|stream| stream.peer_addr())
            .map_err(|error| format!("cannot reach {url}: {error}"))?;
        // Nothing but the device itself is ever called: no proxy, and no address that it names.
        let config = Agent::config_builder()
            .proxy(None)
            .max_redirects(0)
            .max_idle_connections(0)
            .http_status_as_error(false)
            .timeout_global(Some(settings.timeout));
        Ok(Self {
            agent: config.build().into(),
            authority: authority.to_string(),
            address,
            timeout: settings.timeout,
            transcript: Transcript::new(settings.transcript),
            interrupt: settings.interrupt,
            gap,
            next: Instant::now(),
            exchanges: Vec::new(),
            unanswered: 0,
            too_soon: 0,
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
        self.pace(&call.summary());
        let reply = self.exchange(call);
        self.next = Instant::now() + self.gap;
        self.unanswered = if reply.is_ok() {
            0
        } else {
            self.unanswered + 1
        };
        let reply = reply.map_err(|error| failed(format!("no whole reply: {error}")))?;
        self.note('<', &format!("{} {}", reply.status, excerpt(&reply.body)));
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

    /// Sends `call` as if its body were `length` bytes long, which no HTTP library will do, and
    /// leaves the connection open.
    pub fn send_part(&mut self, call: &Call, length: usize) -> Check<TcpStream> {
        self.pace(&format!("{} (of {length} bytes announced)", call.summary()));
        let head = format!(
            "{} {} HTTP/1.1\r\nHost: {}\r\nContent-Length: {length}\r\n\r\n",
            call.method, call.path, self.authority
        );
        let bytes = [head.as_bytes(), call.body.as_deref().unwrap_or_default()].concat();
        let stream =
            TcpStream::connect_timeout(&self.address, self.timeout).and_then(|mut stream| {
                stream.set_read_timeout(Some(self.timeout))?;
                stream.write_all(&bytes).map(|()| stream)
            });
        self.next = Instant::now() + self.gap;
        stream.map_err(|error| failed(format!("cannot send: {error}")))
    }

    fn pace(&mut self, request: &str) {
        thread::sleep(self.next.saturating_duration_since(Instant::now()));
        self.note('>', request);
    }

    fn note(&mut self, mark: char, line: &str) {
        self.transcript.write(mark, line);
        self.exchanges.push(format!("{mark} {line}"));
    }

    /// Starts the record of the case called `name`.
    pub fn begin(&mut self, name: &str) {
        self.transcript.write('#', name);
        self.exchanges.clear();
    }

    pub fn last_exchanges(&self) -> Vec<String> {
        self.exchanges[self.exchanges.len().saturating_sub(2 * SHOWN_EXCHANGES)..].to_vec()
    }

    /// How many calls in a row have had no whole reply.
    pub fn unanswered(&self) -> usize {
        self.unanswered
    }

    pub fn is_interrupted(&self) -> bool {
        self.interrupt.load(Ordering::Relaxed)
    }

    pub fn close(self) -> io::Result<()> {
        self.transcript.close()
    }
}

/// Breaks off a request of [`Http::send_part`], and waits until the device has dealt with that.
pub fn break_off(stream: TcpStream) {
    // A device may answer, hang up or keep silent; all that matters is what it has changed.
    let _ = stream
        .shutdown(Shutdown::Write)
        .and_then(|()| (&stream).read(&mut [0]));
}

/// The host and the port of a URL that has nothing else, but for `http://` and a last slash.
fn authority_of(url: &str) -> Option<Authority> {
    let uri: Uri = url.parse().ok()?;
    let is_bare = uri.scheme_str().is_none_or(|scheme| scheme == "http")
        && matches!(uri.path(), "" | "/")
        && uri.query().is_none()
        && !url.contains('@');
    uri.authority().filter(|_| is_bare).cloned()
}

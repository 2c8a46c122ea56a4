//! A store on a simulator, or on any device with the feature `saves`.

use std::thread;
use std::time::Duration;

use negg::save::{self, SaveStore, Slot, StoreError};
use serde::Deserialize;
use ureq::Agent;
use ureq::http::{Method, Request, Response, StatusCode, header};

const TIMEOUT: Duration = Duration::from_secs(30);
/// How often a request is repeated when the device asks for less haste.
const RETRIES: usize = 5;
const LONGEST_WAIT_SECONDS: u64 = 5;

/// Keeps saves behind `/v1/saves`.
#[derive(Clone, Debug)]
pub struct HttpStore {
    agent: Agent,
    url: String,
}

/// The fields of a refusal that matter here.
#[derive(Deserialize)]
struct Refused {
    code: String,
    message: String,
}

#[derive(Deserialize)]
struct Listing {
    slots: Vec<String>,
}

impl HttpStore {
    /// The store of the device at `url`, such as `http://127.0.0.1:6344`. Nothing is sent yet.
    pub fn new(url: &str) -> Self {
        // The device closes idle connections, and a pet is on the local network.
        let config = Agent::config_builder()
            .max_idle_connections(0)
            .proxy(None)
            .max_redirects(0);
        let agent = config
            .http_status_as_error(false)
            .timeout_global(Some(TIMEOUT))
            .build()
            .into();
        Self {
            agent,
            url: format!("{}/v1/saves", url.trim_end_matches('/')),
        }
    }

    /// The body of a good reply, or the device's refusal.
    fn call(
        &self,
        method: Method,
        slot: Option<&Slot>,
        body: &[u8],
    ) -> Result<Result<Vec<u8>, Refused>, StoreError> {
        let url = slot.map_or(self.url.clone(), |slot| format!("{}/{slot}", self.url));
        let send = || {
            let request = Request::builder().method(&method).uri(&url);
            match body {
                [] if method != Method::PUT => self.agent.run(request.body(())?),
                // So that a refusal arrives, rather than a connection closed under the body.
                _ => self
                    .agent
                    .run(request.header(header::EXPECT, "100-continue").body(body)?),
            }
        };
        let mut reply = send().map_err(|error| self.failed(error))?;
        for _ in 0..RETRIES {
            let Some(wait) = retry_after(&reply) else {
                break;
            };
            thread::sleep(wait);
            reply = send().map_err(|error| self.failed(error))?;
        }
        let status = reply.status();
        let body = reply
            .into_body()
            .into_with_config()
            .limit(save::MAX_BYTES as u64 + 1)
            .read_to_vec();
        let body = body.map_err(|error| self.failed(error))?;
        if status == StatusCode::OK {
            return Ok(Ok(body));
        }
        serde_json::from_slice(&body)
            .map(Err)
            .map_err(|_| self.failed(status))
    }

    fn failed(&self, cause: impl ToString) -> StoreError {
        StoreError::Failed(format!(
            "{}: {}",
            self.url,
            cause.to_string().replace(char::is_control, " ")
        ))
    }
}

fn retry_after<B>(reply: &Response<B>) -> Option<Duration> {
    let seconds = reply
        .headers()
        .get(header::RETRY_AFTER)?
        .to_str()
        .ok()?
        .parse()
        .ok()?;
    let wait = Duration::from_secs(LONGEST_WAIT_SECONDS.min(seconds));
    (reply.status() == StatusCode::TOO_MANY_REQUESTS).then_some(wait)
}

impl SaveStore for HttpStore {
    fn read(&self, slot: &Slot) -> Result<Option<Vec<u8>>, StoreError> {
        match self.call(Method::GET, Some(slot), &[])? {
            Ok(save) => Ok(Some(save)),
            Err(refused) if refused.code == "api.empty" => Ok(None),
            Err(refused) => Err(self.failed(refused.message)),
        }
    }

    fn write(&mut self, slot: &Slot, save: &[u8]) -> Result<(), StoreError> {
        let Err(refused) = self.call(Method::PUT, Some(slot), save)? else {
            return Ok(());
        };
        // The same check here gives the refusal in full, unless the device is of another version.
        let old = if refused.code == "api.occupied" {
            self.read(slot)?
        } else {
            None
        };
        save::admit(&old.unwrap_or_default(), save)?;
        Err(self.failed(refused.message))
    }

    fn list(&self) -> Result<Vec<Slot>, StoreError> {
        let body = self
            .call(Method::GET, None, &[])?
            .map_err(|refused| self.failed(refused.message))?;
        let listing: Listing = serde_json::from_slice(&body).map_err(|error| self.failed(error))?;
        listing
            .slots
            .iter()
            .map(|name| name.parse().map_err(|error| self.failed(error)))
            .collect()
    }

    fn remove(&mut self, slot: &Slot) -> Result<(), StoreError> {
        let reply = self.call(Method::DELETE, Some(slot), &[])?;
        reply
            .map(drop)
            .map_err(|refused| self.failed(refused.message))
    }
}

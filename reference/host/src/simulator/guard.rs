//! What every request passes before its route: `Host`, `Origin`, the rate and the body's limits.

use std::net::{Ipv4Addr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::{Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use tokio::sync::Semaphore;

use super::config::{MAX_REQUEST_BYTES, MAX_SAVE_BYTES};
use super::refusal::Refusal;

const BODY_TIME: Duration = Duration::from_secs(10);
/// Bounds the memory that saves on their way in can take.
const UPLOADS_AT_ONCE: usize = 4;

const HEADERS: [(&str, &str); 4] = [
    ("cache-control", "no-store"),
    (
        "content-security-policy",
        "default-src 'self'; img-src 'self' blob: data:; frame-ancestors 'none'",
    ),
    ("cross-origin-resource-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
];

pub struct Guard {
    rate: u32,
    names: Vec<String>,
    limiter: DefaultDirectRateLimiter,
    uploads: Semaphore,
}

impl Guard {
    pub fn new(names: Vec<String>, rate: u32) -> Self {
        let quota = Quota::per_second(NonZeroU32::new(rate).unwrap_or(NonZeroU32::MIN));
        Self {
            rate,
            names,
            limiter: RateLimiter::direct(quota),
            uploads: Semaphore::new(UPLOADS_AT_ONCE),
        }
    }

    /// The rate comes last, so that a foreign page's requests do not use it up.
    fn admit(&self, head: &Parts) -> Result<(), Refusal> {
        let texts = |name| {
            head.headers
                .get_all(name)
                .iter()
                .map(|value| value.to_str().unwrap_or_default())
        };
        if !texts(header::HOST).all(|host| self.is_own(host)) {
            let message = "Host is not this device; use localhost or an IP address, or start it with --allow-host NAME";
            return Err(Refusal::new(StatusCode::FORBIDDEN, "api.host", message));
        }
        let own = texts(header::HOST)
            .next()
            .map(|host| format!("http://{host}"));
        if !texts(header::ORIGIN).all(|origin| {
            own.as_ref()
                .is_some_and(|own| own.eq_ignore_ascii_case(origin))
        }) {
            return Err(Refusal::new(
                StatusCode::FORBIDDEN,
                "api.origin",
                "only this device's own page may use it from a browser",
            ));
        }
        if !is_part_of_page(head) && self.limiter.check().is_err() {
            let message = format!("more than {} requests in a second", self.rate);
            return Err(Refusal::new(
                StatusCode::TOO_MANY_REQUESTS,
                "api.rate",
                message,
            ));
        }
        Ok(())
    }

    fn is_own(&self, host: &str) -> bool {
        let name = match host.rsplit_once(':') {
            Some((name, port)) if port.parse::<u16>().is_ok() => name,
            _ => host,
        };
        let in_brackets = name
            .strip_prefix('[')
            .and_then(|rest| rest.strip_suffix(']'));
        let mut names = self.names.iter().map(String::as_str).chain(["localhost"]);
        name.parse::<Ipv4Addr>().is_ok()
            || in_brackets.is_some_and(|address| address.parse::<Ipv6Addr>().is_ok())
            || names.any(|own| own.eq_ignore_ascii_case(name))
    }
}

/// Whether the client is a browser that wants a page.
pub fn accepts_html(headers: &HeaderMap) -> bool {
    let accept = headers.get(header::ACCEPT);
    accept.is_some_and(|accept| accept.to_str().is_ok_and(|text| text.contains("text/html")))
}

/// The page's own files are outside the rate limit, since a browser does not ask for them again.
fn is_part_of_page(head: &Parts) -> bool {
    match head.uri.path() {
        "/" => accepts_html(&head.headers),
        path => matches!(path, "/page.css" | "/page.js"),
    }
}

/// Hands `request` to its route with the whole body in memory, or refuses it.
pub async fn check(State(guard): State<Arc<Guard>>, request: Request, next: Next) -> Response {
    let (head, body) = request.into_parts();
    let admitted = guard.admit(&head);
    let is_save =
        admitted.is_ok() && head.method == Method::PUT && head.uri.path().starts_with("/v1/saves/");
    let _turn = if is_save {
        guard.uploads.acquire().await.ok()
    } else {
        None
    };
    let limit = if is_save {
        MAX_SAVE_BYTES
    } else {
        MAX_REQUEST_BYTES
    };
    // A refused request's body is read too, since the connection is of no more use without that.
    let body = read(body, limit).await;
    let must_close = body.is_err();

    let mut response = match admitted.and(body) {
        Ok(body) => next.run(Request::from_parts(head, body.into())).await,
        Err(refusal) => refusal.into_response(),
    };
    for (name, value) in HEADERS
        .into_iter()
        .chain(must_close.then_some(("connection", "close")))
    {
        response
            .headers_mut()
            .insert(name, HeaderValue::from_static(value));
    }
    response
}

async fn read(body: Body, limit: usize) -> Result<Bytes, Refusal> {
    let too_large = || {
        Refusal::new(
            StatusCode::PAYLOAD_TOO_LARGE,
            "api.size",
            format!("the body is over {limit} bytes"),
        )
    };
    let unfinished = |message| Refusal::new(StatusCode::REQUEST_TIMEOUT, "api.body", message);
    if body.size_hint().lower() > limit as u64 {
        return Err(too_large());
    }
    match tokio::time::timeout(BODY_TIME, Limited::new(body, limit).collect()).await {
        Ok(Ok(body)) => Ok(body.to_bytes()),
        Ok(Err(error)) if error.is::<LengthLimitError>() => Err(too_large()),
        Ok(Err(error)) => Err(unfinished(format!("the body broke off: {error}"))),
        Err(_) => Err(unfinished(format!(
            "the body took more than {} seconds",
            BODY_TIME.as_secs()
        ))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn knows_its_own_names() {
        let guard = Guard::new(vec!["desk.local".into()], 10);
        for own in [
            "localhost",
            "LocalHost:1",
            "127.0.0.1:80",
            "[::1]",
            "[::1]:6344",
            "Desk.Local:6344",
        ] {
            assert!(guard.is_own(own), "{own}");
        }
        for foreign in [
            "",
            "desk",
            "localhost.test",
            "127.0.0.1.test",
            "a@localhost",
            "localhost:x",
            "::1",
            "[localhost]",
        ] {
            assert!(!guard.is_own(foreign), "{foreign}");
        }
    }
}

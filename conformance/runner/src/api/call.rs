//! A request to a device, before it is sent.

use crate::text::shortened;

/// One request.
#[derive(Clone, Debug)]
pub struct Call {
    pub method: &'static str,
    pub path: String,
    pub headers: Vec<(&'static str, String)>,
    pub body: Option<Vec<u8>>,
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

    /// One line, for the transcript and for reports.
    pub fn summary(&self) -> String {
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

/// The start of a text, or the size of anything else.
pub fn excerpt(body: &[u8]) -> String {
    str::from_utf8(body).map_or_else(
        |_| format!("({} bytes)", body.len()),
        |text| shortened(text.trim_end(), 240),
    )
}

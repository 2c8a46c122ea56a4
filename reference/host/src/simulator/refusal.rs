//! The refusals of API-2.

use std::fmt::Display;

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use negg::states::{Event, State};
use serde::Serialize;
use serde_json::Value;

use super::pet::Pet;

/// What a route answers.
pub type Reply<T = Json<Value>> = Result<T, Refusal>;

#[derive(Debug, Serialize)]
pub struct Refusal {
    #[serde(skip)]
    status: StatusCode,
    ok: bool,
    code: &'static str,
    message: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    path: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    valid: Vec<String>,
}

impl Refusal {
    pub fn new(status: StatusCode, code: &'static str, message: impl Display) -> Self {
        Self {
            status,
            ok: false,
            code,
            message: message.to_string(),
            path: String::new(),
            valid: Vec::new(),
        }
    }

    pub fn bad(code: &'static str, message: impl Display) -> Self {
        Self::new(StatusCode::BAD_REQUEST, code, message)
    }

    pub fn not_stored(cause: impl Display) -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "api.store", cause)
    }

    pub fn unknown_pet(pets: &[Pet]) -> Self {
        let valid: Vec<_> = pets.iter().map(|pet| pet.id().to_owned()).collect();
        let message = format!("pet: expected one of {}", valid.join(", "));
        Self {
            valid,
            ..Self::new(StatusCode::NOT_FOUND, "api.pet", message)
        }
    }

    pub fn at(self, path: Option<&str>) -> Self {
        Self {
            path: path.unwrap_or_default().into(),
            ..self
        }
    }
}

impl From<negg::Error> for Refusal {
    fn from(error: negg::Error) -> Self {
        let names = match error.code() {
            negg::Code::RequestState => State::NAMES,
            negg::Code::RequestEvent => Event::NAMES,
            _ => &[],
        };
        let valid = names.iter().map(|&name| name.into()).collect();
        Self {
            valid,
            ..Self::bad(error.code().as_str(), &error).at(error.path())
        }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let mut response = (self.status, Json(&self)).into_response();
        if self.status == StatusCode::TOO_MANY_REQUESTS {
            response
                .headers_mut()
                .insert(header::RETRY_AFTER, HeaderValue::from_static("1"));
        }
        response
    }
}

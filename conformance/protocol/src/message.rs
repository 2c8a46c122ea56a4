//! Requests as they are read, and replies as they are written.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::{String, ToString};
use core::fmt::Display;

use negg::Screen;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::value::RawValue;

/// The fields of every op. One flat struct takes much less flash than a tagged enum.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Message<'a> {
    pub id: u32,
    #[serde(borrow)]
    pub op: Cow<'a, str>,
    pub size: Option<usize>,
    pub at: Option<usize>,
    #[serde(borrow)]
    pub data: Cow<'a, str>,
    pub brief: bool,
    pub screen: Option<Screen>,
    pub from: Option<[i16; 2]>,
    pub place: Option<String>,
    pub seed: Option<String>,
    /// Missing and `null` are the same wrong request.
    #[serde(borrow)]
    pub request: Option<&'a RawValue>,
    pub text: Option<String>,
    pub times: Option<u32>,
    pub frames: Option<u8>,
    pub count: Option<u8>,
    pub ticks: Option<String>,
    pub trail: bool,
    pub canonical: bool,
    pub rect: Option<[u16; 4]>,
}

/// The `id` of a line that is not a whole request.
#[derive(Deserialize)]
pub struct Id {
    pub id: u32,
}

/// Why a request was not accepted.
pub enum Unmet {
    /// A verdict on the egg, request or save.
    Refused { code: &'static str, message: String },
    /// The request could not be carried out.
    Error(String),
}

impl Unmet {
    pub fn error(why: impl Display) -> Self {
        Self::Error(why.to_string())
    }
}

impl From<negg::Error> for Unmet {
    fn from(error: negg::Error) -> Self {
        Self::Refused {
            code: error.code().as_str(),
            message: error.to_string(),
        }
    }
}

/// An accepted request's own fields, as a JSON object.
pub type Answer = Result<String, Unmet>;

/// Accepts a request, with `fields` in the reply.
pub fn accept(fields: &impl Serialize) -> Answer {
    serde_json::to_string(fields).map_err(Unmet::error)
}

/// Accepts a request, with nothing to say.
pub fn acknowledge() -> Answer {
    Ok("{}".into())
}

/// The line that answers request `id`.
pub fn reply(id: u32, answer: Answer) -> String {
    let quoted = |text: &str| serde_json::to_string(text).unwrap_or_default();
    match answer {
        // In place, since the facts of an egg can be long.
        Ok(mut object) => {
            let comma = if object == "{}" { "" } else { "," };
            object.insert_str(1, &format!(r#""id":{id},"ok":true{comma}"#));
            object
        }
        Err(Unmet::Refused { code, message }) => {
            format!(
                r#"{{"id":{id},"ok":false,"code":"{code}","message":{}}}"#,
                quoted(&message)
            )
        }
        Err(Unmet::Error(why)) => format!(r#"{{"id":{id},"error":{}}}"#, quoted(&why)),
    }
}

/// The field called `name`, which the op needs.
pub fn required<T>(field: Option<T>, name: &str) -> Result<T, Unmet> {
    field.ok_or_else(|| Unmet::Error(format!("\"{name}\" is missing or malformed")))
}

/// The 64-bit number in the field called `name`.
pub fn decimal(field: Option<&str>, name: &str) -> Result<u64, Unmet> {
    required(field.and_then(|text| text.parse().ok()), name)
}

/// A hash, which is written as 8 lower-case hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crc(pub u32);

impl Display for Crc {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(f, "{:08x}", self.0)
    }
}

impl Serialize for Crc {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

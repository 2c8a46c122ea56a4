//! The description's text, behind the header (`spec/egg.md`).

pub(super) use super::grammar::HEADER_BYTES;
use super::{Code, Error, grammar, input::Input};
use crate::json::Node;

/// The description's text.
pub(super) fn description(file: &[u8]) -> Result<&str, Error> {
    let text = grammar::checked(grammar::description(Input::new(file, 0)))?;
    str::from_utf8(text).map_err(|error| {
        let place = error.valid_up_to();
        let found = format_args!("the byte {:#04x}", text[place]);
        Error::new(
            Code::Json,
            HEADER_BYTES + place,
            format_args!("UTF-8"),
            found,
        )
    })
}

/// The description's outermost object.
pub(super) fn root(description: &str) -> Result<Node<'_>, Error> {
    Node::root(description)
}

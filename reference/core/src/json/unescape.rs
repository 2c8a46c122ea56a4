//! The text of a JSON string whose syntax has been checked.
//!
//! serde_json could give it, but would bring 12 KB of floating point into firmware with it.

use alloc::string::String;

/// What `escaped`, the part between the quotes, stands for; or where half a surrogate pair is in it.
pub(super) fn unescape(escaped: &str) -> Result<String, usize> {
    let (mut text, mut rest) = (String::with_capacity(escaped.len()), escaped);
    while let Some(start) = rest.bytes().position(|byte| byte == b'\\') {
        let (plain, escape) = rest.split_at(start);
        let (character, length) = character(escape).ok_or(escaped.len() - escape.len())?;
        text.push_str(plain);
        text.push(character);
        rest = &escape[length..];
    }
    text.push_str(rest);
    Ok(text)
}

/// The character of the escape at the start of `text`, and the escape's length.
fn character(text: &str) -> Option<(char, usize)> {
    let short = match *text.as_bytes().get(1)? {
        b'b' => '\x08',
        b'f' => '\x0C',
        b'n' => '\n',
        b'r' => '\r',
        b't' => '\t',
        b'u' => {
            let unit =
                |at| u16::from_str_radix(text.get(at..at + 6)?.strip_prefix("\\u")?, 16).ok();
            let character = char::decode_utf16([0, 6].into_iter().map_while(unit)).next()?;
            return character.ok().map(|it| (it, 6 * it.len_utf16()));
        }
        itself => itself.into(),
    };
    Some((short, 2))
}

#[cfg(test)]
mod tests {
    use alloc::format;

    use super::*;

    #[test]
    fn any_three_pieces_read_as_serde_json_reads_them() {
        let pieces = r#"u é \" \\ \/ \b \f \n \r \t \u0000 \u00E9 \uffff \ud83e \uDD5A"#.split(' ');
        for first in pieces.clone() {
            for second in pieces.clone() {
                for third in pieces.clone() {
                    let escaped = [first, second, third].concat();
                    let expected = serde_json::from_str(&format!("\"{escaped}\""));
                    assert_eq!(unescape(&escaped).ok(), expected.ok(), "{escaped}");
                }
            }
        }
    }
}

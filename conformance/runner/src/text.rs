//! Other people's text, made fit to print.

/// `text` on one line, with everything escaped that could steer a terminal or reorder the line.
pub fn printable(text: &str) -> String {
    escaped(text, |c| c.escape_default().collect())
}

/// One line of `json` that means the same, with all escaped that [`printable`] escapes.
pub fn printable_json(json: &str) -> String {
    escaped(json, |c| format!("\\u{:04x}", u32::from(c)))
}

fn escaped(text: &str, escape: fn(char) -> String) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control()
            || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
        {
            safe += &escape(c);
        } else {
            safe.push(c);
        }
    }
    safe
}

/// `text`, cut to `most` characters and an ellipsis.
pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// A port's `log`, to follow a message: each line indented on one of its own.
pub fn quoted_log(log: &[String]) -> String {
    log.iter().map(|line| format!("\n  | {line}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_and_line_breaks_become_text() {
        assert_eq!(
            printable("é\"\x1b[2J\n\u{202e}"),
            r#"é"\u{1b}[2J\n\u{202e}"#
        );
    }

    #[test]
    fn text_is_cut_between_characters() {
        assert_eq!(shortened("ééé", 2), "éé…");
        assert_eq!(shortened("ééé", 3), "ééé");
    }
}

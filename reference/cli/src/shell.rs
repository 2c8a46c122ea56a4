//! Commands that are printed to be pasted.

use negg_runner::text::printable;

/// `words` as one printable line, from which the system's shell gets the same words back.
pub fn command_line<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    match cfg!(windows) {
        true => for_powershell(words),
        false => for_posix(words),
    }
}

/// cmd reads the line too, unless it needs one of PowerShell's escapes or its `&`.
fn for_powershell<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    let escaped = |c: char| match (c, c.to_string()) {
        ('"' | '$' | '`' | '“' | '”' | '„', _) => format!("`{c}"),
        (_, text) if printable(&text) == text => text,
        _ => format!("$([char]{})", u32::from(c)),
    };
    let quoted = |word: &str| {
        // PowerShell splits a bare option at a dot or a colon.
        let plain = if word.starts_with('-') {
            "-_"
        } else {
            r"-_./\:"
        };
        let is_plain = |c: char| c.is_ascii_alphanumeric() || plain.contains(c);
        match !word.is_empty() && word.chars().all(is_plain) {
            true => word.to_owned(),
            false => format!("\"{}\"", word.chars().map(escaped).collect::<String>()),
        }
    };
    let line = Vec::from_iter(words.into_iter().map(quoted)).join(" ");
    match line.starts_with('"') {
        true => format!("& {line}"),
        false => line,
    }
}

fn for_posix<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    let line = shlex::try_join(words).expect("an argument holds no NUL");
    if printable(&line) == line {
        return line;
    }
    // A line break cannot stand in a report, and `$'\n'` is not in every shell.
    let escaped = |c: char| match (c, c.to_string()) {
        ('\n', _) => r"\n".into(),
        ('\\' | '%', text) => text.repeat(2),
        (_, text) if !"'!".contains(c) && printable(&text) == text => text,
        (_, text) => text.bytes().map(|byte| format!(r"\{byte:03o}")).collect(),
    };
    format!(
        "eval \"$(printf '{}')\"",
        line.chars().map(escaped).collect::<String>()
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn powershell_gets_quotes_only_where_it_needs_them() {
        let usual = [r"C:\bin\negg.exe", "--", "py", r"my port\a.py", "-Da.b", ""];
        let line = r#"C:\bin\negg.exe -- py "my port\a.py" "-Da.b" """#;
        assert_eq!(for_powershell(usual), line);
        let hard = [r"C:\My Tools\negg.exe", "$a `b` \"c”", "1\n2"];
        let line = r#"& "C:\My Tools\negg.exe" "`$a ``b`` `"c`”" "1$([char]10)2""#;
        assert_eq!(for_powershell(hard), line);
    }

    #[cfg(unix)]
    #[test]
    fn a_posix_shell_gets_every_word_back() {
        use std::process::Command;
        let plain = ["it's", "\"$HOME\" `id` !!", "a\\nb 100%s", "", "é*"];
        let unprintable = ["\none\n\ttwo\n", "\x1b[2J1\r", "\u{202e}\u{85}"];
        for words in [&plain[..], &[&plain[..], &unprintable].concat()] {
            let line = command_line(["printf", "%s|"].iter().chain(words).copied());
            assert_eq!(printable(&line), line);
            let output = Command::new("sh").args(["-c", &line]).output().unwrap();
            assert_eq!(
                String::from_utf8(output.stdout).unwrap(),
                words.join("|") + "|"
            );
        }
    }
}

//! Commands that are printed to be pasted.

use negg_runner::text::printable;

/// `words` as one printable line, from which a POSIX shell gets the same words back.
pub fn command_line<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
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

#[cfg(all(test, unix))]
mod tests {
    use std::process::Command;

    use super::*;

    #[test]
    fn a_shell_gets_every_word_back() {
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

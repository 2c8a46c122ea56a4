//! Recognising a sanitizer's report in a port's log.

/// Whether `line` belongs to a report of a sanitizer, of Go's race detector or of Valgrind.
pub(crate) fn is_report(line: &str) -> bool {
    let line = &without_colours(line);
    let is_heading = |(before, _): (&str, &str)| {
        let label = before.rsplit(' ').nth(1).unwrap_or_default();
        ["ERROR:", "WARNING:", "SUMMARY:", "FATAL:"]
            .iter()
            .any(|it| label.ends_with(it))
    };
    let counts_errors = |(_, count): (&str, &str)| !count.starts_with('0');
    line.split_once("Sanitizer:").is_some_and(is_heading)
        || line
            .split_once(": runtime error: ")
            .is_some_and(|(place, _)| is_source_place(place))
        || line
            .split_once("== ERROR SUMMARY: ")
            .is_some_and(counts_errors)
        || line.starts_with("WARNING: DATA RACE")
}

/// `egg.c:41:9`, or what stands for it without debug information. A time of day is none.
fn is_source_place(place: &str) -> bool {
    let file = place.trim_end_matches(|c: char| c.is_ascii_digit() || c == ':');
    let has_line = place[file.len()..].starts_with(':') && file.contains('.');
    has_line || file.ends_with("<unknown>") || file.ends_with(')') && file.contains("+0x")
}

fn without_colours(line: &str) -> String {
    let mut parts = line.split("\x1b[");
    let plain = parts.next();
    let coloured = parts.map(|part| part.split_once('m').map_or(part, |(_, text)| text));
    plain.into_iter().chain(coloured).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reports_are_told_from_talk_about_errors() {
        for line in [
            "egg.c:41:9: runtime error: signed integer overflow",
            "\x1b[1megg.c:41:\x1b[1m\x1b[31m runtime error: \x1b[1m\x1b[0mshift exponent 32",
            "<unknown>: runtime error: division by zero",
            "(/bin/port+0x4a21): runtime error: load of null pointer",
            "==7==ERROR: LeakSanitizer: detected memory leaks",
            "WARNING: ThreadSanitizer: data race (pid=7)",
            "SUMMARY: UndefinedBehaviorSanitizer: undefined-behavior egg.c:41:9",
            "==7== ERROR SUMMARY: 10 errors from 1 contexts",
            "WARNING: DATA RACE",
        ] {
            assert!(is_report(line), "{line}");
        }
        for line in [
            "built with AddressSanitizer: yes",
            "==7==WARNING: AddressSanitizer failed to allocate 0xffffffff bytes",
            "==7== ERROR SUMMARY: 0 errors from 0 contexts",
            "12:00:01: runtime error: the egg is refused",
            "main.log 12:00:01: runtime error: the egg is refused",
            "refused: runtime error: no Idle",
        ] {
            assert!(!is_report(line), "{line}");
        }
    }
}

//! The egg specification as data: its chapters, schemas and numbered rules.
//!
//! ```
//! for rule in negg_spec::rules() {
//!     assert!(negg_spec::file(rule.chapter).unwrap().contains(rule.text));
//! }
//! ```

/// The path within `spec/` and the text of each chapter, schema and data file.
pub static FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// The text of the file at `path`, such as `egg.md`.
pub fn file(path: &str) -> Option<&'static str> {
    FILES
        .iter()
        .find(|(name, _)| *name == path)
        .map(|(_, text)| *text)
}

/// A paragraph that starts `**EGG-12.** `, and what follows it up to the next rule or heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    /// Its stable id, such as `EGG-12`.
    pub id: &'static str,
    /// The file that holds it.
    pub chapter: &'static str,
    /// The line on which it starts, counted from 1.
    pub line: usize,
    /// Its Markdown, without the id.
    pub text: &'static str,
}

impl Rule {
    /// Its first paragraph, on one line.
    pub fn summary(&self) -> String {
        let lines: Vec<_> = self
            .text
            .lines()
            .take_while(|line| !line.is_empty())
            .collect();
        lines.join(" ")
    }
}

/// Every rule, chapter by chapter.
pub fn rules() -> impl Iterator<Item = Rule> {
    let chapters = FILES.iter().filter(|(name, _)| name.ends_with(".md"));
    chapters.flat_map(|(name, text)| rules_in(name, text))
}

/// The rule called `id`, in any letter case.
pub fn rule(id: &str) -> Option<Rule> {
    rules().find(|rule| rule.id.eq_ignore_ascii_case(id))
}

fn rules_in(chapter: &'static str, text: &'static str) -> Vec<Rule> {
    let mut rules = Vec::new();
    let mut open: Option<Rule> = None;
    let mut rest = text;
    let mut in_code = false;
    for (index, line) in text.split_inclusive('\n').enumerate() {
        in_code ^= line.starts_with("```");
        let start = rule_start(rest).filter(|_| !in_code);
        if start.is_some() || !in_code && line.starts_with('#') {
            let close = |rule: Rule| Rule {
                text: rule.text[..rule.text.len() - rest.len()].trim_end(),
                ..rule
            };
            rules.extend(open.map(close));
            open = start.map(|(id, text)| Rule {
                id,
                chapter,
                line: index + 1,
                text,
            });
        }
        rest = &rest[line.len()..];
    }
    rules.extend(open.map(|rule| Rule {
        text: rule.text.trim_end(),
        ..rule
    }));
    rules
}

/// The id that `text` starts with, and everything after it.
fn rule_start(text: &str) -> Option<(&str, &str)> {
    let (id, rest) = text.strip_prefix("**")?.split_once('.')?;
    let (prefix, number) = id.split_once('-')?;
    let is_id =
        prefix.bytes().all(|byte| byte.is_ascii_uppercase()) && number.parse::<u32>().is_ok();
    Some((id, rest.strip_prefix("** ")?)).filter(|_| is_id)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rule_runs_to_the_next_rule_or_heading() {
        let text = "# T\n**Note.** No.\n**A-1.** One\nmore.\n\n```\n#if\n```\n## H\nProse.\n**B-22.** Two.\n**B-23.** End.\n";
        let found: Vec<_> = rules_in("t.md", text)
            .iter()
            .map(|rule| (rule.id, rule.line, rule.text))
            .collect();
        assert_eq!(
            found,
            [
                ("A-1", 3, "One\nmore.\n\n```\n#if\n```"),
                ("B-22", 11, "Two."),
                ("B-23", 12, "End.")
            ]
        );
        assert_eq!(rules_in("t.md", text)[0].summary(), "One more.");
    }
}

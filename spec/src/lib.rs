//! The egg specification as data: its chapters, schemas and numbered rules.
//!
//! ```
//! for rule in negg_spec::rules() {
//!     assert!(negg_spec::file(rule.chapter).unwrap().contains(rule.text));
//! }
//! ```

use std::collections::BTreeSet;
use std::sync::LazyLock;

/// The path within `spec/` and the text of each chapter, figure, schema and data file.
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

/// Who decided what a rule says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The egg format promises it, so every engine keeps it.
    Contract,
    /// negg chose it, so that ports can agree to the bit.
    Exact,
}

impl Mark {
    /// Its name in reports.
    pub fn name(self) -> &'static str {
        match self {
            Self::Contract => "contract",
            Self::Exact => "exact",
        }
    }
}

/// The ids that `contract.md` cites. Citing a rule there is what marks it.
static CONTRACT: LazyLock<BTreeSet<&str>> = LazyLock::new(|| {
    let page = file("contract.md").expect("the page is one of the files");
    let words = page.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
    words.filter(|word| is_id(word)).collect()
});

impl Rule {
    /// Whether it is part of the contract.
    pub fn mark(&self) -> Mark {
        if CONTRACT.contains(self.id) {
            Mark::Contract
        } else {
            Mark::Exact
        }
    }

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
    Some((id, rest.strip_prefix("** ")?)).filter(|_| is_id(id))
}

fn is_id(word: &str) -> bool {
    word.split_once('-').is_some_and(|(prefix, number)| {
        prefix.bytes().all(|byte| byte.is_ascii_uppercase()) && number.parse::<u32>().is_ok()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_contract_cites_only_rules_that_exist() {
        let strays: Vec<_> = CONTRACT.iter().filter(|id| rule(id).is_none()).collect();
        assert!(strays.is_empty(), "{strays:?}");
    }

    #[test]
    fn a_rule_is_contract_only_when_its_whole_id_is_cited() {
        let mark = |id| rule(id).unwrap().mark();
        assert_eq!(["WORLD-33", "EGG-2"].map(mark), [Mark::Contract; 2]);
        assert_eq!(["WORLD-3", "WORLD-4"].map(mark), [Mark::Exact; 2]);
    }

    #[test]
    fn what_only_negg_defines_is_exact() {
        let own = ["limits.md", "paths.md", "mutations.md", "protocol.md"];
        for rule in rules().filter(|rule| own.contains(&rule.chapter)) {
            assert_eq!(rule.mark(), Mark::Exact, "{}", rule.id);
        }
    }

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

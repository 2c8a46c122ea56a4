//! Looking up a rule, a refusal's code, a case or a word.

use negg::places::{PLACES, Place};
use negg_spec::Rule;
use negg_vectors::Case;
use serde_json::{Value, json};

/// What a name stands for.
#[derive(Debug)]
pub struct Explanation<'a> {
    /// The rule itself; or those that name the code or lead its cases; or those that the case cites.
    pub rules: Vec<Rule>,
    /// The cases that cite the rule; or that expect the code, or else cite its rules; or the case itself.
    pub cases: Vec<&'a Case>,
}

/// Explains the rule, code or case called `name`, in any letter case.
pub fn explain<'a>(name: &str, all: &'a [Case]) -> Option<Explanation<'a>> {
    if let Some(rule) = negg_spec::rule(name) {
        let cases = all
            .iter()
            .filter(|case| case.rules.iter().any(|id| id == rule.id));
        return Some(Explanation {
            rules: vec![rule],
            cases: cases.collect(),
        });
    }
    let name = name.to_ascii_lowercase();
    if let Some(case) = all
        .iter()
        .find(|case| case.name.eq_ignore_ascii_case(&name))
    {
        return Some(Explanation {
            rules: rules_of(case),
            cases: vec![case],
        });
    }
    let expects = |case: &&Case| {
        case.steps
            .iter()
            .any(|step| step.code.as_ref() == Some(&name))
    };
    let mut cases: Vec<_> = all.iter().filter(expects).collect();
    let quoted = format!("`{name}`");
    let leads = |rule: &Rule| {
        cases
            .iter()
            .any(|case| case.rules.first().is_some_and(|id| id == rule.id))
    };
    let names_it = |rule: &Rule| name.contains('.') && rule.text.contains(&quoted);
    let rules: Vec<_> = negg_spec::rules()
        .filter(|rule| names_it(rule) || leads(rule))
        .collect();
    if cases.is_empty() {
        // The cases of the level api have no steps that could name the code.
        let cites = |case: &&Case| {
            rules
                .iter()
                .any(|rule| case.rules.iter().any(|id| id == rule.id))
        };
        cases.extend(all.iter().filter(cites));
    }
    (!rules.is_empty()).then_some(Explanation { rules, cases })
}

/// Where the reference carries out the rule `id`. Those of the protocol, the API and the level
/// `behaviour` have no such place.
pub fn places(id: &str) -> impl Iterator<Item = &'static Place> {
    PLACES.iter().filter(move |place| place.rule == id)
}

/// What `spec/errors.md` says of `code`: that is all there is on a code that no rule gives.
pub fn meaning(code: &str) -> Option<&'static str> {
    let start = format!("| `{}` | ", code.to_ascii_lowercase());
    let mut lines = negg_spec::file("errors.md")?.lines();
    let cells = lines.find_map(|line| line.strip_prefix(&start))?;
    cells.split(" |").next()
}

/// The rules whose text has every one of `words`, in any letter case.
pub fn search(words: &str) -> Vec<Rule> {
    let words = words.to_lowercase();
    let has_all = |rule: &Rule| {
        let text = rule.text.to_lowercase();
        words.split_whitespace().all(|word| text.contains(word))
    };
    let found = negg_spec::rules().filter(has_all);
    found.filter(|_| !words.trim().is_empty()).collect()
}

/// What a list in JSON says of `case`: all but its egg and its steps.
pub fn heading(case: &Case) -> Value {
    json!({"name": case.name, "level": case.level, "rules": case.rules, "purpose": case.purpose})
}

/// The rules that `case` cites, in its order.
pub fn rules_of(case: &Case) -> Vec<Rule> {
    case.rules
        .iter()
        .filter_map(|id| negg_spec::rule(id))
        .collect()
}

/// The bytes that the header of `egg` calls its description, which need not be JSON.
pub fn description(egg: &[u8]) -> Option<String> {
    let (length, rest) = egg.get(4..)?.split_first_chunk()?;
    let bytes = rest.get(..usize::try_from(u32::from_le_bytes(*length)).ok()?)?;
    Some(String::from_utf8_lossy(bytes).into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rule_has_a_place_in_the_core() {
        let elsewhere = ["protocol.md", "api.md", "behaviour.md"];
        let rules = negg_spec::rules().filter(|rule| !elsewhere.contains(&rule.chapter));
        let ids = rules.map(|rule| rule.id);
        let lost: Vec<_> = ids.filter(|id| places(id).next().is_none()).collect();
        assert!(
            lost.is_empty(),
            "cite {lost:?} in the /// comment of the item in reference/core/src that carries each out"
        );
    }

    #[test]
    fn every_place_has_a_rule_and_a_name() {
        let ids: Vec<_> = negg_spec::rules().map(|rule| rule.id).collect();
        for place in PLACES {
            assert!(ids.contains(&place.rule), "no such rule: {place:?}");
            let is_named = place.item.split("::").all(|name| !name.is_empty());
            assert!(is_named, "the comment is on no named item: {place:?}");
        }
    }

    #[test]
    fn a_method_is_named_after_its_type() {
        assert!(places("WORLD-37").any(|place| place.item == "World::hash"));
        assert!(places("WORLD-4").any(|place| place.item == "random"));
    }
}

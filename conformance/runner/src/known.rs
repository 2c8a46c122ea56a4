//! Lists of known failures: one case's name on each line, with `#` starting a comment.

use std::collections::BTreeSet;

use negg_vectors::Case;

use crate::Results;
use crate::text::printable;

/// The names in `list`.
pub fn names(list: &str) -> BTreeSet<String> {
    let names = list.split(['\n', '\r']).map(name);
    names
        .filter(|name| !name.is_empty())
        .map(String::from)
        .collect()
}

fn name(line: &str) -> &str {
    line.split('#').next().unwrap_or_default().trim()
}

/// `list` without the cases that passed, and with those that failed or are `known` to.
///
/// All else stays as it is: comments, and each case that got no verdict or was not `judged_whole`.
pub fn updated(
    list: &str,
    known: &BTreeSet<String>,
    results: &Results<'_>,
    judged_whole: impl Fn(&Case) -> bool,
) -> String {
    let cases = || results.cases.iter();
    let passed = cases().filter(|result| result.outcome.has_passed() && judged_whole(result.case));
    let passed: BTreeSet<_> = passed.map(|result| result.case.name.as_str()).collect();
    let end = if list.contains("\r\n") { "\r\n" } else { "\n" };
    let lines = list.lines().flat_map(|line| line.split('\r'));
    let kept = lines.filter(|line| !passed.contains(name(line)));

    let failed = cases().filter(|result| result.outcome.failure().is_some());
    let mut listed = names(list);
    let added = failed
        .map(|result| &result.case.name)
        .chain(known)
        .map(|name| printable(name));
    let added = added.filter(|name| !passed.contains(&**name) && listed.insert(name.clone()));
    kept.map(String::from)
        .chain(added)
        .map(|line| line + end)
        .collect()
}

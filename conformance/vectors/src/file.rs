//! Case files: the published vectors, and any that a user replays.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Case, EggData};

const FORMAT: u32 = 1;

/// The version of each algorithm whose results the expected values depend on.
pub const ALGORITHMS: [(&str, u32); 3] = [("render", 1), ("stage", 1), ("world", 1)];

/// Why a case file cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum FileError {
    /// It is not a case file.
    #[error("not a case file: {0}")]
    Json(#[from] serde_json::Error),
    /// It is of another format.
    #[error("the file is of format {0}; this version of negg reads format {FORMAT}")]
    Format(u32),
    /// Its expected values come from other algorithms.
    #[error("the file was made for the algorithms {0}; this version of negg has {ours}", ours = json(&algorithms()))]
    Algorithms(String),
    /// A case names an egg that the file lacks.
    #[error("case {case:?} uses the egg {egg:?}, which is not under \"eggs\"")]
    UnknownEgg {
        /// The case's name.
        case: String,
        /// The egg's name.
        egg: String,
    },
    /// A case would pass whatever the port does.
    #[error("case {0:?} has no steps")]
    NoSteps(String),
}

#[derive(Deserialize)]
struct File<C> {
    format: u32,
    algorithms: BTreeMap<String, u32>,
    #[serde(default)]
    eggs: BTreeMap<String, EggData>,
    cases: C,
}

fn algorithms() -> BTreeMap<String, u32> {
    ALGORITHMS
        .map(|(name, version)| (name.into(), version))
        .into()
}

impl<C> File<C> {
    fn check_versions(&self) -> Result<(), FileError> {
        if self.format != FORMAT {
            return Err(FileError::Format(self.format));
        }
        if self.algorithms != algorithms() {
            return Err(FileError::Algorithms(json(&self.algorithms)));
        }
        Ok(())
    }
}

/// Reads the cases of a file.
///
/// # Errors
/// When it is malformed, or was made for another format or other algorithm versions.
pub fn read(json: &[u8]) -> Result<Vec<Case>, FileError> {
    let mut file: File<Vec<Case>> = match serde_json::from_slice(json) {
        Ok(file) => file,
        Err(error) => {
            // Another version is the likelier cause of cases that do not parse.
            serde_json::from_slice::<File<serde::de::IgnoredAny>>(json)?.check_versions()?;
            return Err(error.into());
        }
    };
    file.check_versions()?;
    for case in &mut file.cases {
        let case_name = case.name.clone();
        if case.steps.is_empty() {
            return Err(FileError::NoSteps(case_name));
        }
        for egg in case.eggs_mut() {
            let Some(name) = &egg.name else { continue };
            let unknown = || FileError::UnknownEgg {
                case: case_name.clone(),
                egg: name.to_string(),
            };
            egg.parts = file.eggs.get(&**name).ok_or_else(unknown)?.parts.clone();
        }
    }
    Ok(file.cases)
}

/// Writes `cases` as a file that needs no other, with a line for each egg and each step.
///
/// # Panics
/// When two different eggs have one name.
pub fn write(cases: &[Case]) -> String {
    let mut eggs = BTreeMap::new();
    for egg in cases.iter().flat_map(Case::eggs) {
        if let Some(name) = &egg.name {
            let parts = eggs.entry(&**name).or_insert(&*egg.parts);
            assert!(**parts == *egg.parts, "two eggs are named {name}");
        }
    }
    let eggs = eggs
        .iter()
        .map(|(name, parts)| format!("{}:{}", json(name), json(parts)));
    format!(
        "{{\"format\":{FORMAT},\"algorithms\":{},\n\"eggs\":{{{}}},\n\"cases\":[{}]}}\n",
        json(&algorithms()),
        lines(eggs, ""),
        lines(cases.iter().map(case_text), ""),
    )
}

fn case_text(case: &Case) -> String {
    format!(
        "{{\"name\":{},\"level\":{},\"rules\":{},\n \"purpose\":{},\n \"egg\":{},\n \"steps\":[{}]}}",
        json(&case.name),
        json(&case.level),
        json(&case.rules),
        json(&case.purpose),
        json(&case.egg),
        lines(case.steps.iter().map(json), "  "),
    )
}

fn lines(items: impl Iterator<Item = String>, indent: &str) -> String {
    let lines: Vec<_> = items.map(|item| format!("\n{indent}{item}")).collect();
    lines.join(",")
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string")
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::{Level, Step};

    fn sample() -> Vec<Case> {
        let shared = EggData::from(vec![7; 1000]).named("sevens");
        let case = |egg| Case {
            name: "egg/sample/one".into(),
            level: Level::EggRuns,
            rules: vec!["EGG-1".into()],
            purpose: "A \"sample\".".into(),
            egg,
            steps: vec![Step::send(json!({"op": "load"})).refused("egg.magic")],
        };
        vec![case(shared.clone()), case(shared), case(vec![1, 2].into())]
    }

    #[test]
    fn a_written_file_reads_back() {
        assert_eq!(read(write(&sample()).as_bytes()).unwrap(), sample());
    }

    #[test]
    fn other_versions_and_missing_eggs_are_refused() {
        let spoiled = |from, to| read(write(&sample()).replacen(from, to, 1).as_bytes());
        assert!(matches!(
            spoiled("\"world\":", "\"world\":9"),
            Err(FileError::Algorithms(_))
        ));
        assert!(matches!(
            spoiled("\"format\":1", "\"format\":2"),
            Err(FileError::Format(2))
        ));
        assert!(matches!(
            spoiled("sevens", "eights"),
            Err(FileError::UnknownEgg { .. })
        ));
    }
}

//! The cases of one vector file.

use negg_vectors::{Case, EggData, Level, Step};

/// Cases of one level on one subject.
#[derive(Debug)]
pub struct Topic {
    level: Level,
    name: String,
    cases: Vec<Case>,
}

impl Topic {
    /// An empty topic, whose cases will be named `LEVEL/NAME/…`.
    pub fn new(level: Level, name: &str) -> Self {
        Self {
            level,
            name: name.into(),
            cases: Vec::new(),
        }
    }

    /// Adds a case. `rules` are separated by spaces, the most telling first.
    ///
    /// `egg` is bytes, whose long repeats are folded, or an [`EggData::named`] that many cases share.
    pub fn case(
        &mut self,
        name: &str,
        rules: &str,
        purpose: &str,
        egg: impl Into<EggData>,
        steps: impl IntoIterator<Item = Step>,
    ) {
        self.cases.push(Case {
            name: format!("{}/{}/{name}", self.level, self.name),
            level: self.level,
            rules: rules.split_whitespace().map(String::from).collect(),
            purpose: purpose.into(),
            egg: egg.into(),
            steps: steps.into_iter().collect(),
        });
    }

    /// The cases so far.
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    /// The name of its vector file.
    pub fn file_name(&self) -> String {
        format!("{}.{}.json", self.level, self.name)
    }
}

//! The cases of one vector file.

use negg_vectors::{Case, EggData, Level, Step};

/// Cases of one level on one subject.
#[derive(Debug)]
pub struct Topic {
    level: Level,
    name: String,
    /// Goes before `name` in the file's name, which decides when the topic runs.
    prefix: String,
    cases: Vec<Case>,
}

impl Topic {
    /// An empty topic, whose cases will be named `LEVEL/NAME/…`.
    pub fn new(level: Level, name: &str) -> Self {
        Self {
            level,
            name: name.into(),
            prefix: String::new(),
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
        format!("{}.{}{}.json", self.level, self.prefix, self.name)
    }

    /// Numbers the files of `topics`, so that they run in this order and not by the alphabet.
    pub fn in_order(topics: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let numbered = |(topic, number)| Self {
            prefix: format!("{number:02}-"),
            ..topic
        };
        topics.into_iter().zip(1..).map(numbered).collect()
    }
}

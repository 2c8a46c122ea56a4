//! Cases that load one egg each.

use negg::egg::Layout;
use negg_vectors::{EggData, Level};
use serde_json::json;

use super::{facts, pet::Pet};
use crate::{Topic, step};

impl Topic {
    pub(super) fn of_layout(layout: Layout, name: &str) -> Self {
        let level = if layout == Layout::Runs {
            Level::EggRuns
        } else {
            Level::Egg
        };
        Self::new(level, name)
    }

    /// Expects the facts at the JSON Pointer `focus`; `""` is all of them.
    pub(super) fn accept(
        &mut self,
        name: &str,
        rules: &str,
        purpose: &str,
        pet: &Pet,
        focus: &str,
    ) {
        let expected = facts::only(&facts::of(pet), focus);
        self.case(
            name,
            rules,
            purpose,
            pet.data(),
            [step::load().expect(expected)],
        );
    }

    /// `pet` may be refused. A port that takes it has the facts of `meant` at `focus`.
    pub(super) fn either(
        &mut self,
        name: &str,
        rules: &str,
        purpose: &str,
        pet: &Pet,
        meant: &Pet,
        focus: &str,
    ) {
        let load = step::load().either();
        let load = load.expect(facts::only(&facts::of(meant), focus));
        self.case(name, rules, purpose, pet.data(), [load]);
    }

    /// For an egg whose facts would be long, or slow to work out.
    pub(super) fn accept_briefly(&mut self, name: &str, rules: &str, purpose: &str, pet: &Pet) {
        let mut load = step::load();
        load.send.insert("brief".into(), json!(true));
        self.case(name, rules, purpose, pet.data(), [load]);
    }

    pub(super) fn refuse(&mut self, name: &str, rules: &str, purpose: &str, pet: &Pet, code: &str) {
        self.refuse_bytes(name, rules, purpose, pet.data(), code);
    }

    /// One case, in which each of `pets` is refused in turn.
    pub(super) fn refuse_each(
        &mut self,
        name: &str,
        rules: &str,
        purpose: &str,
        pets: impl IntoIterator<Item = Pet>,
        code: &str,
    ) {
        let mut eggs = pets.into_iter().map(|pet| pet.data());
        let first = eggs.next().expect("a pet");
        let loads = [step::load()].into_iter().chain(eggs.map(step::load_other));
        let code = format!("egg.{code}");
        self.case(
            name,
            rules,
            purpose,
            first,
            loads.map(|load| load.refused(&code)),
        );
    }

    pub(super) fn refuse_bytes(
        &mut self,
        name: &str,
        rules: &str,
        purpose: &str,
        bytes: impl Into<EggData>,
        code: &str,
    ) {
        self.case(
            name,
            rules,
            purpose,
            bytes,
            [step::load().refused(&format!("egg.{code}"))],
        );
    }
}

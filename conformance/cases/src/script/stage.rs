//! The `stage` level's steps.

use serde_json::{Value, json};

use super::{Script, agree};
use crate::model::Point;
use crate::step::{self, Screen};

impl Script {
    #[track_caller]
    pub fn stage(self, screen: Screen, stated: Value) -> Self {
        self.stated(step::stage(screen), stated)
    }

    pub fn whole_stage(self, screen: Screen) -> Self {
        self.golden(step::stage(screen))
    }

    #[track_caller]
    pub fn route(self, screen: Screen, from: Point, place: &str, legs: &[Point]) -> Self {
        self.stated(step::route(screen, from, place), json!({"legs": legs}))
    }

    #[track_caller]
    pub fn any_route(self, screen: Screen, from: Point, place: &str) -> Self {
        self.golden(step::route(screen, from, place))
    }

    /// A route of more than one leg.
    #[track_caller]
    pub fn detour(mut self, screen: Screen, from: Point, place: &str) -> Self {
        let reply = self.accepted(&step::route(screen, from, place));
        agree("a second leg", true, reply["legs"][1].is_array());
        self.any_route(screen, from, place)
    }
}

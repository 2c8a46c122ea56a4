//! The cases of the level, by topic.

mod floors;
mod hoop;
mod light;
mod moods;
mod playing;
mod saves;
mod script;
mod states;

use std::sync::LazyLock;

pub use script::Script;

pub static ALL: LazyLock<Vec<Script>> = LazyLock::new(|| {
    let topics = [
        states::cases,
        moods::cases,
        floors::cases,
        light::cases,
        hoop::cases,
        saves::cases,
    ];
    topics.into_iter().flat_map(|cases| cases()).collect()
});

//! What the engine needs of an egg, and the table of states.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::{Breach, Switches};

#[derive(Deserialize)]
pub struct Pet {
    #[serde(default)]
    pub tall: f64,
    #[serde(default)]
    scale: f64,
    pub scene: Option<Scene>,
    pub anims: Vec<Anim>,
}

#[derive(Deserialize)]
pub struct Scene {
    pub w: f64,
    pub h: f64,
    pub scale: Option<f64>,
    pub pictures: BTreeMap<String, u64>,
    pub floor: Vec<(f64, f64)>,
    pub home: (f64, f64),
    pub keep: Option<[f64; 4]>,
    pub target: Option<(f64, f64)>,
    pub workspot: Option<Workspot>,
}

#[derive(Deserialize)]
pub struct Workspot {
    pub x: f64,
    pub y: f64,
    pub w: f64,
    pub h: f64,
}

#[derive(Deserialize)]
pub struct Anim {
    pub name: String,
    pub w: f64,
    pub rows: Option<u8>,
    pub durations: Vec<f64>,
    pub rush: Option<usize>,
    pub hit: Option<usize>,
    #[serde(rename = "return")]
    pub back: Option<usize>,
}

#[derive(Deserialize)]
pub struct State {
    pub name: String,
    pub kind: String,
    pub place: String,
    pub bubble: Option<String>,
    entries: Vec<Entry>,
}

#[derive(Deserialize)]
struct Entry {
    anim: String,
    facing: String,
    speed: f64,
    strike: bool,
}

/// What a state plays.
#[derive(Clone, Copy)]
pub struct Choice {
    pub anim: usize,
    pub facing: &'static str,
    pub speed: f64,
    /// The first and the last frame of its loop.
    pub frames: [usize; 2],
}

pub static STATES: LazyLock<Vec<State>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct Table {
        states: Vec<State>,
    }
    let text = negg_spec::file("data/states.json").expect("the specification has the table");
    let table: Table = serde_json::from_str(text).expect("the table is valid");
    table.states
});

pub fn state_named(name: &str) -> Option<usize> {
    STATES.iter().position(|state| state.name == name)
}

impl Pet {
    pub fn read(egg: &[u8], switches: &Switches) -> Option<Self> {
        let (length, rest) = egg.get(4..)?.split_first_chunk()?;
        let description = rest.get(..u32::from_le_bytes(*length) as usize)?;
        let mut pet: Self = serde_json::from_slice(description).ok()?;
        for anim in &mut pet.anims {
            let mean = anim.durations.iter().sum::<f64>() / anim.durations.len() as f64;
            match switches.breach {
                Some(Breach::EvenDurations) => anim.durations.fill(mean),
                Some(Breach::DurationsShifted) => anim.durations.rotate_left(1),
                Some(Breach::StrikeFromHit) => anim.rush = anim.hit,
                Some(Breach::RushZeroIsNone) => anim.rush = anim.rush.filter(|&it| it > 0),
                Some(Breach::HitZeroIsNone) => anim.hit = anim.hit.filter(|&it| it > 0),
                Some(Breach::StrikeNeedsTwoFrames) if anim.rush == anim.back => anim.rush = None,
                Some(Breach::StrikeLoopsAll) => anim.rush = None,
                Some(Breach::StrikeWithoutReturn) => anim.back = anim.back.map(|it| it - 1),
                _ => {}
            }
        }
        Some(pet)
    }

    /// Screen pixels per frame pixel.
    pub fn unit(&self) -> f64 {
        if self.scale == 0.0 { 2.0 } else { self.scale }
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.anims.iter().position(|anim| anim.name == name)
    }

    /// All of `name` at `speed`, facing front.
    pub fn whole(&self, name: &str, speed: f64) -> Option<Choice> {
        let anim = self.find(name)?;
        Some(Choice {
            anim,
            facing: "front",
            speed,
            frames: [0, self.anims[anim].durations.len() - 1],
        })
    }

    pub fn choose(&self, state: &'static State, switches: &Switches) -> Choice {
        let mut entries: Vec<_> = state.entries.iter().collect();
        let before_idle = entries.len() - 1;
        match switches.breach {
            Some(Breach::OwnNameLast) if before_idle > 0 => entries[..before_idle].rotate_left(1),
            Some(Breach::NeedsYouSkipsAlert) => entries.retain(|it| it.anim != "Alert"),
            Some(Breach::ListBackward) if before_idle > 0 => entries[1..before_idle].reverse(),
            Some(Breach::FirstInFile) => {
                entries[..before_idle].sort_by_key(|it| self.find(&it.anim))
            }
            _ => {}
        }
        let found = entries.into_iter().find_map(|entry| {
            let speed = match switches.breach {
                Some(Breach::FiftyTicksASecond) => entry.speed / 120.0,
                Some(Breach::CelebrateSpeedTypo)
                    if state.name == "celebrate" && entry.anim == "Dance" =>
                {
                    0.65
                }
                Some(Breach::SpeedIgnored) => 1.0,
                Some(Breach::SpeedInverted) => 100.0 / entry.speed,
                Some(Breach::TenPercentFast) => entry.speed * 0.011,
                _ => entry.speed / 100.0,
            };
            let mut choice = self.whole(&entry.anim, speed)?;
            choice.facing = &entry.facing;
            let anim = &self.anims[choice.anim];
            let strikes = entry.strike || switches.breaks(Breach::EveryAnimationStrikes);
            if let (true, Some(rush), Some(back)) = (strikes, anim.rush, anim.back) {
                choice.frames = [rush, back];
            }
            choice.frames[1] -= usize::from(switches.breaks(Breach::SkipsLastFrame));
            Some(choice)
        });
        found.expect("every list has Idle")
    }
}

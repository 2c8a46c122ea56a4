//! What shows: one entry of a reply to `observe`.

use kurbo::{Point, Vec2};
use serde_json::{Value, json};

use crate::pet::Anim;
use crate::world::{Doing, Engine};
use crate::{Breach, Freedom, hoop};

/// The frame of `anim` after `ticks`, looping.
pub fn frame_at(anim: &Anim, ticks: f64) -> usize {
    let mut left = ticks % anim.durations.iter().sum::<f64>();
    let is_over = |duration: &&f64| {
        left -= **duration;
        left >= 0.0
    };
    (anim.durations.iter().take_while(is_over).count()).min(anim.durations.len() - 1)
}

pub struct Pose<'a> {
    pub anim: &'a Anim,
    pub frame: usize,
    pub row: usize,
    pub ball: Option<Point>,
}

impl Engine {
    pub fn look(&self) -> Value {
        let Pose {
            anim,
            frame,
            row,
            ball,
        } = self.pose();
        let frame = match self.switches.breach {
            Some(Breach::FramesFromOne) => frame + 1,
            Some(Breach::FramesBackward) if anim.name != "Walk" => anim.durations.len() - 1 - frame,
            Some(Breach::WalkBackward) if anim.name == "Walk" => anim.durations.len() - 1 - frame,
            Some(Breach::WalkFrozen) if anim.name == "Walk" => 0,
            Some(Breach::FrozenInPauses)
                if self.state().name == "wander" && anim.name == "Idle" =>
            {
                0
            }
            Some(Breach::FrozenAfterReaction) if self.has_reacted() => 0,
            _ => frame,
        };
        let row = match self.switches.breach {
            Some(Breach::FacingForRow) => row,
            Some(Breach::RowsMirrored) if anim.name == "Walk" => (8 - row) % 8,
            Some(Breach::DiagonalsSwapped) if anim.name == "Walk" && row % 4 == 3 => 10 - row,
            Some(Breach::FourRowsOnly) if anim.name == "Walk" => row / 2 * 2,
            _ if anim.rows == Some(8) => row,
            _ => 0,
        };
        json!({
            "state": self.state().name, "anim": anim.name, "row": row, "frame": frame,
            "feet": self.reported(self.world.feet), "ball": ball.map(|ball| self.reported(ball)),
            "bubble": self.bubble(), "picture": self.picture(),
        })
    }

    /// Whether a mood has returned after a reaction with a bubble.
    fn has_reacted(&self) -> bool {
        self.world.last_bubble.is_some() && self.state().kind == "mood"
    }

    fn pose(&self) -> Pose<'_> {
        let (world, choice) = (&self.world, self.choice());
        let ms = self.now() - world.since;
        let looped = |name: &str, ticks: f64, row: usize| {
            let anim = &self.pet.anims[self.pet.find(name)?];
            let (frame, ball) = (frame_at(anim, ticks), None);
            Some(Pose {
                anim,
                frame,
                row,
                ball,
            })
        };
        let playing = Pose {
            anim: &self.pet.anims[choice.anim],
            frame: world.frame,
            row: world.row,
            ball: None,
        };
        let glides = self.switches.breaks(Breach::GlidesInIdle);
        let walking = || {
            let name = match self.state().name.as_str() {
                _ if glides => "Idle",
                "wander" if !self.switches.breaks(Breach::WanderIgnoresOwnName) => {
                    &self.pet.anims[choice.anim].name
                }
                _ => "Walk",
            };
            looped(name, world.stride, world.row)
        };
        let in_character = self.switches.uses(Freedom::TurningInCharacter);
        let pose = match world.doing {
            Doing::Walk(_) => walking(),
            Doing::Play if self.is_turning() && in_character => return playing,
            _ if self.is_turning() => walking(),
            Doing::Play if choice.facing == "target" => {
                return hoop::pose(self, playing, ms * 0.06);
            }
            Doing::Play if self.switches.breaks(Breach::MoodTiresToIdle) && ms > 90_000.0 => {
                looped("Idle", ms * 0.06, 0)
            }
            Doing::Play => return playing,
            Doing::Pause(_) if self.state().name == "idle" && ms >= 2500.0 => {
                let glance = [1, 0, 7, 0].get(((ms - 2500.0) / 900.0) as usize);
                let nod = looped("Nod", (ms - 6100.0) * 0.03, 0).filter(|_| glance.is_none());
                nod.or(looped("Idle", ms * 0.06, *glance.unwrap_or(&0)))
            }
            Doing::Pause(_) => looped("Idle", ms * 0.06, world.row),
        };
        pose.expect("every egg has Idle and Walk")
    }

    fn reported(&self, mut point: Point) -> [f64; 2] {
        let phase = self.world.ticks as f64;
        if self.switches.uses(Freedom::Jitter) {
            point += Vec2::new((phase * 12.9).sin(), (phase * 78.2).sin()) * 4.0;
        } else if self.switches.uses(Freedom::Offset) {
            point += (4.0, -4.0);
        }
        let is_whole = self.switches.uses(Freedom::WholePixels);
        let grain = if is_whole { 1.0 } else { 1000.0 };
        [point.x, point.y].map(|part| (part * grain).round() / grain)
    }

    fn bubble(&self) -> Option<&str> {
        if self.switches.breaks(Breach::BubbleOutlivesReaction)
            && self.world.last_bubble.is_some()
            && self.state().bubble.is_none()
        {
            return self.world.last_bubble.as_deref();
        }
        let (name, ms) = (
            self.state().bubble.as_deref()?,
            self.now() - self.world.asked,
        );
        match (self.switches.breach, name) {
            (Some(Breach::NoBubbles), _) => None,
            (Some(Breach::BusyWithoutDots), _) if self.state().name == "busy" => None,
            (Some(Breach::BubbleLostAfterReaction), _) if self.has_reacted() => None,
            (Some(Breach::HeartForAll), _) => Some("heart"),
            (Some(Breach::BubbleOnlyAtFirst), _) if ms > 2000.0 => None,
            _ if !self.switches.uses(Freedom::BlinkingBubbles) => Some(name),
            _ if ms % 1000.0 > 500.0 => None,
            (_, "alert") => Some("!"),
            (_, "cross") => Some("x"),
            (_, "dots") => Some("..."),
            (_, "question") => Some("?"),
            _ => Some(name),
        }
    }

    fn picture(&self) -> &'static str {
        let breaks = |breach| self.switches.breaks(breach);
        let own_or = |name: &'static str, other| {
            let scene = self.pet.scene.as_ref();
            let has_it = scene.map_or(name == "night", |it| it.pictures.contains_key(name));
            if has_it { name } else { other }
        };
        let night = own_or(
            "night",
            if breaks(Breach::NeverDims) {
                "day"
            } else {
                "day-dimmed"
            },
        );
        match self.hour() {
            6.0..12.0 => own_or("morning", "day"),
            12.0..18.0 => own_or("afternoon", "day"),
            20.0.. if breaks(Breach::NightAtEight) => night,
            18.0..20.5 if breaks(Breach::EveningFallsToDay) => own_or("evening", "day"),
            18.0..20.5 => own_or("evening", night),
            _ if breaks(Breach::NightFallsToEvening) => own_or("night", own_or("evening", night)),
            _ => night,
        }
    }
}

//! Playing each state and fade, and the time that each frame takes to paint and to send.

use negg::screen::{FADE_TICKS, Period, view};
use negg::states::{Kind, Place};
use negg::world::TICKS_PER_SECOND;
use negg::{Egg, Request, Stage, State, World};
use serde::Serialize;

use super::chips::Speed;
use super::count::Counter;
use crate::device::Device;

const SECOND: u64 = TICKS_PER_SECOND as u64;
/// Long enough to have strolled away from home, so that a state's walk back is counted.
const WARM_UP: u64 = 10 * SECOND;
const WALK_HOME: u64 = 20 * SECOND;
const ROAMING: u64 = 120 * SECOND;
/// A longer animation is cut short.
const LONGEST_LOOP: u64 = 600 * SECOND;

/// A figure for each frame, summed up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct MeanAndWorst<T> {
    /// The mean.
    pub mean: T,
    /// The largest.
    pub worst: T,
}

/// One frame of the display.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FrameCost {
    /// The ticks since the request.
    pub tick: u64,
    /// The pixels that changed rectangles hold.
    pub pixels: u64,
    /// The time to paint them, with the frame's ticks; 0 for a device without a processor.
    pub cpu_ms: f64,
    /// The time to send them.
    pub bus_ms: f64,
    /// Both, as the device's strips combine them.
    pub total_ms: f64,
}

/// The frame that takes longest, and what the pet shows in it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct WorstFrame {
    /// The ticks since the request.
    pub tick: u64,
    /// The animation's name.
    pub anim: String,
    /// Its row.
    pub row: usize,
    /// Its frame.
    pub frame: u8,
    /// What it takes.
    #[serde(skip)]
    pub cost: FrameCost,
}

/// The frames of one state or fade.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Traffic {
    /// The state, or the period that is faded into.
    pub name: &'static str,
    /// What it is called among both states and fades.
    #[serde(skip)]
    pub label: String,
    /// How many frames were played.
    pub frames: u64,
    /// The pixels that changed rectangles hold.
    pub pixels: MeanAndWorst<u64>,
    /// An estimate of the time to paint them: see [`cpu_basis`](super::cpu_basis).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cpu_ms: Option<MeanAndWorst<f64>>,
    /// An estimate of the time to send them: see [`bus_basis`](super::bus_basis).
    pub bus_ms: MeanAndWorst<f64>,
    /// Both, combined frame by frame.
    pub total_ms: MeanAndWorst<f64>,
    /// The frame with the worst `total_ms`.
    pub worst_frame: WorstFrame,
    /// Every frame.
    #[serde(skip)]
    pub costs: Vec<FrameCost>,
}

impl Traffic {
    /// What orders it among others: its longest frame, then that of its processor, then its mean.
    pub(super) fn rank(&self) -> [f64; 3] {
        let cpu = self.cpu_ms.map_or(0.0, |cpu| cpu.worst);
        [self.total_ms.worst, cpu, self.total_ms.mean]
    }
}

/// A pet that has been strolling on a device, from which each play starts.
pub(super) struct Player<'a> {
    world: World<'a>,
    device: &'a Device,
    speed: Option<Speed>,
    counter: Counter<'a>,
    /// The frames a second.
    pub fps: u8,
}

impl<'a> Player<'a> {
    pub fn new(egg: &'a Egg<'a>, device: &'a Device) -> Self {
        let mut world = World::new(Stage::new(egg, device.screen), 0);
        world.advance(WARM_UP);
        Self {
            world,
            device,
            speed: Speed::of(device),
            counter: Counter::new(egg, device),
            fps: device.fps,
        }
    }

    pub fn stage(&self) -> &Stage<'a> {
        self.world.stage()
    }

    pub fn state(&mut self, state: State) -> Traffic {
        let choice = self.stage().choose(state);
        let durations = &self.stage().egg().anims()[choice.anim].durations;
        let one_loop = durations.iter().copied().map(u64::from).sum::<u64>() * 100
            / u64::from(choice.entry.speed);
        let ticks = match state.place() {
            Place::Roam => ROAMING,
            _ => WALK_HOME,
        } + one_loop.min(LONGEST_LOOP);
        let is_over = |world: &World<'_>| state.kind() == Kind::Reaction && world.state() != state;
        self.play(
            state.name(),
            self.world.clone(),
            Some(state.into()),
            ticks,
            is_over,
        )
    }

    pub fn fade(&mut self, period: Period) -> Traffic {
        self.fade_from(self.world.clone(), period)
    }

    /// The fade to `period`, timed so that its middle is `tick` ticks into `state`.
    pub fn state_in_fade(&mut self, state: State, tick: u64, period: Period) -> Traffic {
        let mut world = self.world.clone();
        world.apply(&state.into()).expect("any state is accepted");
        world.advance(tick.saturating_sub(u64::from(FADE_TICKS / 2)));
        Traffic {
            name: state.name(),
            label: format!("{state} in a fade"),
            ..self.fade_from(world, period)
        }
    }

    fn fade_from(&mut self, mut world: World<'_>, period: Period) -> Traffic {
        // Before the first frame is compared with it, or the jump would count as part of the fade.
        let start = Request::Clock(period.start());
        world.apply(&start).expect("any time is accepted");
        Traffic {
            label: format!("fade to {period}"),
            ..self.play(period.name(), world, None, FADE_TICKS.into(), |_| false)
        }
    }

    /// Applies any `request` and plays `ticks` ticks. The first frame that `is_over` is the last.
    fn play(
        &mut self,
        name: &'static str,
        mut world: World<'_>,
        mut request: Option<Request>,
        ticks: u64,
        is_over: impl Fn(&World<'_>) -> bool,
    ) -> Traffic {
        let (mut shown, mut costs, mut worst) = (view(&world), Vec::new(), None);
        let rank = |cost: &FrameCost| [cost.total_ms, cost.cpu_ms];
        let mut played = 0;
        while played < ticks && (costs.is_empty() || !is_over(&world)) {
            let tick = ticks.min((costs.len() as u64 + 1) * SECOND / u64::from(self.fps));
            let (damage, work) = (self.counter).frame(
                &mut world,
                &mut shown,
                request.take().as_ref(),
                tick - played,
            );
            let pixels = damage.area() as u64;
            let cpu_ms = self.speed.as_ref().map_or(0.0, |speed| speed.ms(&work));
            let bus_ms = self.device.bus_ms(pixels, damage.len() as u64);
            let total_ms = self.device.painted_and_sent_ms(cpu_ms, bus_ms);
            let cost = FrameCost {
                tick,
                pixels,
                cpu_ms,
                bus_ms,
                total_ms,
            };
            if worst.is_none_or(|(worst, _)| rank(&cost) > rank(&worst)) {
                worst = Some((cost, world.pose()));
            }
            costs.push(cost);
            played = tick;
        }

        let (cost, pose) = worst.expect("every play has a frame");
        let anim = &world.stage().egg().anims()[pose.anim];
        let summed = |figure: fn(&FrameCost) -> f64| MeanAndWorst {
            mean: costs.iter().map(figure).sum::<f64>() / costs.len() as f64,
            worst: costs.iter().map(figure).fold(0.0, f64::max),
        };
        let pixels = summed(|cost| cost.pixels as f64);
        Traffic {
            name,
            label: name.into(),
            frames: costs.len() as u64,
            pixels: MeanAndWorst {
                mean: pixels.mean.round() as u64,
                worst: pixels.worst as u64,
            },
            cpu_ms: self.speed.as_ref().map(|_| summed(|cost| cost.cpu_ms)),
            bus_ms: summed(|cost| cost.bus_ms),
            total_ms: summed(|cost| cost.total_ms),
            worst_frame: WorstFrame {
                tick: cost.tick,
                anim: anim.name().into(),
                row: pose.facing as usize % usize::from(anim.rows),
                frame: pose.frame,
                cost,
            },
            costs,
        }
    }

    /// Every state and fade; and each state's busiest moment again, in the busiest fade.
    pub fn all(&mut self) -> Plays {
        let states: Vec<_> = State::ALL.iter().map(|&state| self.state(state)).collect();
        let fades: Vec<_> = Period::ALL
            .iter()
            .map(|&period| self.fade(period))
            .collect();
        let period = Period::ALL[busiest(&fades).0];
        let in_fade = |(&state, by_day): (&State, &Traffic)| {
            self.state_in_fade(state, busiest(std::slice::from_ref(by_day)).1, period)
        };
        let in_fades: Vec<_> = State::ALL.iter().zip(&states).map(in_fade).collect();
        Plays {
            state_in_fade: worst(&in_fades).clone(),
            states,
            fades,
        }
    }
}

/// The index in `list` and the tick of the frame that takes longest to paint, or else to send.
fn busiest(list: &[Traffic]) -> (usize, u64) {
    let frames = (list.iter().enumerate())
        .flat_map(|(index, traffic)| traffic.costs.iter().map(move |cost| (index, cost)));
    let busiest = frames
        .min_by(|(_, a), (_, b)| (b.cpu_ms.total_cmp(&a.cpu_ms)).then(b.pixels.cmp(&a.pixels)));
    let (index, cost) = busiest.expect("there are frames");
    (index, cost.tick)
}

/// All that is played.
#[derive(Clone, Debug, Serialize)]
pub struct Plays {
    /// Each state, by day.
    pub states: Vec<Traffic>,
    /// The fade into each period, with the pet wandering.
    pub fades: Vec<Traffic>,
    /// The state that costs most during a fade.
    pub state_in_fade: Traffic,
}

impl Plays {
    /// The states, the fades, and the state in a fade.
    pub fn iter(&self) -> impl Iterator<Item = &Traffic> {
        (self.states.iter().chain(&self.fades)).chain([&self.state_in_fade])
    }

    /// The state with the longest frame.
    pub fn worst_state(&self) -> &Traffic {
        worst(&self.states)
    }

    /// The fade with the longest frame.
    pub fn worst_fade(&self) -> &Traffic {
        worst(&self.fades)
    }

    /// The one with the longest frame of all.
    pub fn worst(&self) -> &Traffic {
        worst(self.iter())
    }
}

fn worst<'t>(list: impl IntoIterator<Item = &'t Traffic>) -> &'t Traffic {
    let longer = |worst: &'t Traffic, next: &'t Traffic| match next.rank() > worst.rank() {
        true => next,
        false => worst,
    };
    list.into_iter().reduce(longer).expect("there are plays")
}

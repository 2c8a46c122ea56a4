//! Why a budget is over, and what would help. Each change that is named has been played.

use negg::Egg;
use negg::egg::{Draft, Layout, draft};
use serde::Serialize;

use super::Budget;
use super::traffic::{FrameCost, Player, Traffic};
use crate::device::{Device, Limit};

/// The art of an egg with more pixels in its frames is not redrawn, which would take seconds.
const MOST_REDRAWN_PIXELS: usize = 32 << 20;

/// What to do about a budget. It is empty when nothing is over.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Advice {
    /// The frames that cost most.
    pub causes: Vec<String>,
    /// The largest frame rate at which every frame is in time, when the device's is not.
    pub max_fps: Option<u8>,
    /// Changes, each of which mends one limit on its own.
    pub remedies: Vec<String>,
}

impl Advice {
    /// For `budget`, which is that of `egg`.
    pub fn on(budget: &Budget<'_>, egg: &Egg<'_>) -> Self {
        let (over, mut advice) = (budget.over(), Self::default());
        if over.contains(&Limit::Flash) {
            advice.remedies.push(less_flash(budget, egg));
        }
        if over.contains(&Limit::Ram) {
            advice.remedies.push(less_ram(budget));
        }
        if !budget.keeps_up(budget.plays.worst()) {
            advice.on_time(budget, egg);
        }
        advice
    }

    fn on_time(&mut self, budget: &Budget<'_>, egg: &Egg<'_>) {
        let Budget { device, plays, .. } = budget;
        let mut late = vec![plays.worst_state(), plays.worst()];
        late.retain(|traffic| !budget.keeps_up(traffic));
        late.dedup();
        self.causes = late.into_iter().map(cause).collect();

        self.max_fps = max_fps(budget, egg);
        self.remedies.push(match self.max_fps {
            Some(fps) => format!("every frame is in time at {fps} fps"),
            None => "no frame rate is low enough".into(),
        });
        if budget.over().contains(&Limit::Bus) {
            // Every egg has a fade, and no art makes that send less than the whole screen.
            self.remedies.push(faster_bus(budget));
        } else {
            self.remedies.extend(changes_to_the_art(egg, device));
        }
    }
}

fn cause(traffic: &Traffic) -> String {
    let worst = &traffic.worst_frame;
    let (anim, row, frame, cost) = (&worst.anim, worst.row, worst.frame, worst.cost);
    let painting = traffic
        .cpu_ms
        .map(|_| format!("{:.2} to paint and ", cost.cpu_ms));
    format!(
        "{} takes {:.2} ms on frame {frame} of {anim}, row {row}: {}{:.2} to send {} pixels",
        traffic.label,
        cost.total_ms,
        painting.unwrap_or_default(),
        cost.bus_ms,
        cost.pixels
    )
}

/// A lower rate has more change in each frame, so each is played.
fn max_fps(budget: &Budget<'_>, egg: &Egg<'_>) -> Option<u8> {
    let mut player = Player::new(egg, budget.device);
    let likely = (1000.0 / budget.plays.worst().total_ms.worst) as u8;
    (1..budget.device.fps.min(likely + 2)).rev().find(|&fps| {
        player.fps = fps;
        player.all().worst().total_ms.worst <= 1000.0 / f64::from(fps)
    })
}

fn faster_bus(budget: &Budget<'_>) -> String {
    let device = budget.device;
    // With one strip the bus gets what painting leaves, unless the processor is over on its own.
    let shares = device.strips == 1 && budget.frames().all(|it| it.cpu_ms < device.frame_ms());
    let speedup =
        |it: &FrameCost| it.bus_ms / (device.frame_ms() - if shares { it.cpu_ms } else { 0.0 });
    let hz = device.bus_hz as f64 * budget.frames().map(speedup).fold(0.0, f64::max);
    format!(
        "a fade sends the whole screen, which at {} fps takes a bus of {} MHz",
        device.fps,
        (hz / 1e4).ceil() / 100.0
    )
}

fn less_flash(budget: &Budget<'_>, egg: &Egg<'_>) -> String {
    let room = budget.device.egg_flash;
    let runs = draft_of(egg).and_then(|pet| pet.encode(Layout::Runs).ok());
    match runs.map_or(budget.flash, |runs| runs.len() as u64) {
        size if size <= room => format!("packed with --layout runs, the egg has {size} bytes"),
        size if size < budget.flash && egg.layout() == Layout::Plain => format!(
            "pack with --layout runs, and leave out {} bytes of animations or of the scene's pictures",
            size - room
        ),
        _ => format!(
            "leave out {} bytes of animations or of the scene's pictures",
            budget.flash - room
        ),
    }
}

fn less_ram(Budget { device, ram, .. }: &Budget<'_>) -> String {
    let (core, row) = (
        ram.total - ram.strips,
        ram.strips / u64::from(device.strip_rows),
    );
    match device.ram.saturating_sub(core) / row {
        0 => format!(
            "with strips of one row it still takes {} bytes of RAM; a floor with fewer rows and notches takes less",
            core + row
        ),
        rows => format!("the RAM is enough with strip_rows at {rows}"),
    }
}

fn draft_of(egg: &Egg<'_>) -> Option<Draft> {
    let pixels = |anim: &negg::egg::Anim<'_>| {
        usize::from(anim.w) * usize::from(anim.h) * usize::from(anim.rows) * anim.frames()
    };
    let is_small = egg.anims().iter().map(pixels).sum::<usize>() <= MOST_REDRAWN_PIXELS;
    is_small.then(|| Draft::from_egg(egg).ok())?
}

fn changes_to_the_art(egg: &Egg<'_>, device: &Device) -> Vec<String> {
    let Some(pet) = draft_of(egg) else {
        return Vec::new();
    };
    // The size of the changed egg, if all its frames are in time.
    let tried = |pet: &Draft, layout| {
        let bytes = pet.encode(layout).ok()?;
        let longest = Player::new(&Egg::parse(&bytes).ok()?, device)
            .all()
            .worst()
            .total_ms
            .worst;
        (longest <= device.frame_ms()).then_some(bytes.len() as u64)
    };
    let fits = |pet: &Draft| tried(pet, egg.layout()).is_some();
    let mut changes = Vec::new();

    let plain = (egg.layout() == Layout::Runs).then(|| tried(&pet, Layout::Plain));
    if let Some(size) = plain.flatten().filter(|&size| size <= device.egg_flash) {
        changes.push(format!("packed with --layout plain, in {size} bytes"));
    }
    let scale = if pet.scale == 0 { 2 } else { pet.scale };
    let mut scales = (1..scale).rev();
    if let Some(scale) = scales.find(|&scale| {
        fits(&Draft {
            scale,
            ..pet.clone()
        })
    }) {
        changes.push(format!("with the pet's scale at {scale}"));
    }
    if let Some(percent) = [75, 50, 25].into_iter().find(|&it| fits(&shrunk(&pet, it))) {
        changes.push(format!(
            "with the frames drawn at {percent}% of their width and height"
        ));
    }
    if pet.scene.is_some() && fits(&Draft { scene: None, ..pet }) {
        changes.push(
            "without the scene; one at scale 2, or with more flat colour, costs less to fade"
                .into(),
        );
    }
    let in_time = |change| format!("every frame is in time {change}");
    changes.into_iter().map(in_time).collect()
}

/// `pet` with its frames at `percent` of their size, by the nearest pixel.
fn shrunk(pet: &Draft, percent: usize) -> Draft {
    let smaller = |side: u16| (usize::from(side) * percent).div_ceil(100);
    let mut pet = pet.clone();
    (pet.feet, pet.tall) = (smaller(pet.feet) as u16, smaller(pet.tall) as u16);
    for anim in &mut pet.anims {
        let (w, h) = (smaller(anim.w), smaller(anim.h));
        let columns: Vec<_> = (0..w).map(|x| x * 100 / percent).collect();
        for frame in &mut anim.frames {
            let whole = frame.uncrop(anim.w, anim.h);
            let lines = (0..h).map(|y| &whole[y * 100 / percent * usize::from(anim.w)..]);
            let pixels: Vec<_> = lines
                .flat_map(|line| columns.iter().map(|&x| line[x]))
                .collect();
            *frame = draft::Frame::crop(w as u16, &pixels);
        }
        (anim.w, anim.h) = (w as u16, h as u16);
    }
    pet
}

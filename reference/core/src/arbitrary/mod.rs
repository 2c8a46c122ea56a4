//! Small valid values from any bytes, for property tests and fuzzers.
//!
//! [`Draft`], [`Request`], [`Save`] and their parts implement [`Arbitrary`]. A draft always encodes, and
//! has only the fields that the specification defines. A [`Playthrough`] puts them together,
//! and can [add the newer fields](Playthrough::add_newer_fields).

mod extended;

use alloc::{string::String, vec::Vec};
use core::ops::RangeInclusive;

use arbitrary::{Arbitrary, Result, Unstructured};

use crate::egg::draft::{Anim, Frame, Picture, Scene, Swish, Workspot};
use crate::egg::{Draft, Layout};
use crate::save::{self, Save};
use crate::stage::Address;
use crate::states::Event;
use crate::world::{Change, TimeOfDay, random};
use crate::{Egg, Request, Screen, Stage, State, World};

const COLORS: u32 = 9;
/// The last needs escapes in JSON, and has more bytes than characters.
#[rustfmt::skip]
const OPTIONAL_ANIMS: [&str; 11] = [
    "Wander", "Work", "Hop", "Hurt", "Nod", "Attack", "Sleep", "Pose", "Sit", "Catch", "\"\\n:\n🥚",
];

/// An egg, a screen, a seed, and what is then asked of the pet.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Playthrough {
    /// The egg.
    pub draft: Draft,
    /// How it is encoded.
    pub layout: Layout,
    /// The screen.
    pub screen: Screen,
    /// The seed.
    pub seed: u64,
    /// Each request, which may name what the egg lacks, and the ticks that follow it.
    pub script: Vec<(Request, u64)>,
}

impl Playthrough {
    /// Hands the world before the script to `play`.
    pub fn with_world<R>(&self, play: impl FnOnce(World<'_>) -> R) -> R {
        let bytes = self.draft.encode(self.layout).expect("the draft is valid");
        let egg = Egg::parse(&bytes).expect("what was written can be read");
        play(World::new(Stage::new(&egg, self.screen), self.seed))
    }

    /// Plays the script, showing `visit` the world after each request and every `stride` ticks.
    pub fn play<'a>(&self, world: &mut World<'a>, stride: u64, mut visit: impl FnMut(&World<'a>)) {
        for (request, ticks) in &self.script {
            if let Err(refusal) = world.apply(request) {
                assert_eq!(refusal.code(), "request.address");
            }
            visit(world);
            for _ in 0..ticks / stride {
                world.advance(stride);
                visit(world);
            }
        }
    }

    /// The save of the world after the script.
    pub fn save(&self) -> String {
        self.with_world(|mut world| {
            self.play(&mut world, 1, |_| {});
            save::capture(&world)
        })
    }
}

/// Implements [`Arbitrary`] for each type, by an expression over the source `$u`.
macro_rules! implement {
    ($u:ident; $($name:ty => $value:expr;)+) => {$(
        impl<'a> Arbitrary<'a> for $name {
            fn arbitrary($u: &mut Unstructured<'a>) -> Result<Self> {
                Ok($value)
            }
        }
    )+};
}

implement! { u;
    State => *u.choose(State::ALL)?;
    Event => *u.choose(Event::ALL)?;
    Layout => *u.choose(Layout::ALL)?;
    Screen => screen(u)?;
    TimeOfDay => time(u)?;
    Change => change(u)?;
    Request => request(u)?;
    Draft => draft(u)?;
    Save<'static> => save::read(Playthrough::arbitrary(u)?.save().as_bytes()).expect("it was captured");
    Playthrough => Playthrough {
        layout: u.arbitrary()?,
        screen: u.arbitrary()?,
        seed: u.arbitrary()?,
        script: script(u)?,
        draft: u.arbitrary()?,
    };
}

fn list<T>(
    u: &mut Unstructured<'_>,
    length: RangeInclusive<u16>,
    mut item: impl FnMut(&mut Unstructured<'_>) -> Result<T>,
) -> Result<Vec<T>> {
    (0..u.int_in_range(length)?).map(|_| item(u)).collect()
}

/// Something, three times in four.
fn usually<T>(
    u: &mut Unstructured<'_>,
    make: impl FnOnce(&mut Unstructured<'_>) -> Result<T>,
) -> Result<Option<T>> {
    (u.int_in_range(0..=3)? > 0).then(|| make(u)).transpose()
}

fn screen(u: &mut Unstructured<'_>) -> Result<Screen> {
    let (w, h) = (u.int_in_range(16..=89)?, u.int_in_range(16..=89)?);
    Ok(Screen::new(w, h, u.arbitrary()?).expect("the sides are in range"))
}

/// Mostly the last second before the light changes.
fn time(u: &mut Unstructured<'_>) -> Result<TimeOfDay> {
    let any = (u.int_in_range(0..=23)?, u.int_in_range(0..=59)?);
    let (hours, minutes) = *u.choose(&[(5, 59), (11, 59), (17, 59), (20, 29), any])?;
    Ok(TimeOfDay::new(hours, minutes, 59))
}

fn position(u: &mut Unstructured<'_>) -> Result<[i16; 2]> {
    let position = [u.int_in_range(-8..=59)?, u.int_in_range(-8..=59)?];
    // As a home, that one would mean none.
    Ok(if position == [-1; 2] {
        [0; 2]
    } else {
        position
    })
}

fn change(u: &mut Unstructured<'_>) -> Result<Change> {
    let spots = [Address::Workspot, Address::Target, Address::Home];
    let change = match u.int_in_range(0..=5)? {
        0 => Change::placed(u.choose(&spots)?.clone(), position(u)?),
        1 => Change::destroyed(u.choose(&spots[..2])?.clone()),
        2 | 3 => Change::terrain(list(u, 3..=8, position)?),
        4 => Change::discovered(Address::Anim((*u.choose(&OPTIONAL_ANIMS[9..])?).into())),
        _ => Change::discovered(
            u.choose(&[Address::Home, Address::State(State::Party)])?
                .clone(),
        ),
    };
    Ok(change.expect("each is well formed"))
}

fn request(u: &mut Unstructured<'_>) -> Result<Request> {
    use State::{Idle, TypingFast, Wander};
    Ok(match u.int_in_range(0..=15)? {
        0..=4 => Request::State {
            state: u.arbitrary()?,
            seconds: Some(u.int_in_range(0..=8)?).filter(|seconds| (1..=4).contains(seconds)),
        },
        5..=7 => (*u.choose(&[Wander, Idle, TypingFast, TypingFast])?).into(),
        8 => Request::Event(u.arbitrary()?),
        9..=11 => Request::Clock(u.arbitrary()?),
        _ => Request::Mutate(u.arbitrary()?),
    })
}

/// One script in four is mostly mutations, so that they pile up and replace each other.
fn script(u: &mut Unstructured<'_>) -> Result<Vec<(Request, u64)>> {
    let mutates = u.int_in_range(0..=3)? == 3;
    list(u, 1..=if mutates { 16 } else { 8 }, |u| {
        let change = if mutates { usually(u, change)? } else { None };
        let request = change.map_or_else(|| request(u), |change| Ok(change.into()))?;
        Ok((request, u.int_in_range(0..=199)?))
    })
}

fn draft(u: &mut Unstructured<'_>) -> Result<Draft> {
    let mut names = list(u, 0..=5, |u| u.choose(&OPTIONAL_ANIMS).copied())?;
    names.extend(["Idle", "Walk"]);
    if u.arbitrary()? {
        names.extend(["Shoot", "Ball"]);
    }
    Ok(Draft {
        feet: u.int_in_range(0..=5)?,
        tall: u.int_in_range(0..=11)?,
        scale: u.int_in_range(0..=4)?,
        palette: u.arbitrary::<[u16; COLORS as usize]>()?.into(),
        scene: usually(u, scene)?,
        anims: (names.iter().map(|name| anim(u, name))).collect::<Result<_>>()?,
        ..Draft::default()
    })
}

/// Runs of equal indexes, many of them transparent. They grow from one seed, to spare the source.
fn pixels(seed: u16, count: u16) -> Vec<u8> {
    let index = |at: u64| {
        let run = random(seed.into(), 0, at / 5) % 3 + 1;
        (random(seed.into(), 1, at / u64::from(run * run)) % (COLORS + 4)).saturating_sub(4) as u8
    };
    (0..count.into()).map(index).collect()
}

fn anim(u: &mut Unstructured<'_>, name: &str) -> Result<Anim> {
    let (w, h) = (u.int_in_range(1..=8)?, u.int_in_range(1..=8)?);
    let (turns, seed, markers): (bool, u16, [u8; 3]) = u.arbitrary()?;
    let durations = list(u, 1..=4, |u| u.int_in_range(1..=13))?;
    let count = durations.len() as u8;
    let rows = match name {
        "Idle" | "Walk" | "Shoot" => 8,
        _ if turns && name != "Ball" => 8,
        _ => 1,
    };
    let frames = (0..rows * count).map(|number| {
        // Half of each frame is that of its neighbours, so that the encoder writes copies.
        let mut own = pixels(seed ^ u16::from(number), w * h);
        let shared = pixels(seed, w * h / 2);
        own[..shared.len()].copy_from_slice(&shared);
        Frame::crop(w, &own)
    });
    let [rush, hit, back] = markers.map(|marker| marker % count);
    Ok(Anim {
        rush: Some(rush.min(back)),
        hit: Some(hit),
        back: Some(rush.max(back)),
        dash: turns,
        ..Anim::new(name, w, h, rows, durations, frames.collect())
    })
}

/// A picture, and perhaps others of its size.
fn pictures<const N: usize>(
    u: &mut Unstructured<'_>,
    longest: u16,
) -> Result<(Picture, [Option<Picture>; N])> {
    let (w, h) = (u.int_in_range(1..=longest)?, u.int_in_range(1..=longest)?);
    let picture = |seed| {
        let pixels = pixels(seed, w * h);
        Picture { w, h, pixels }
    };
    let (first, others): (u16, [Option<u16>; N]) = u.arbitrary()?;
    Ok((picture(first), others.map(|seed| seed.map(picture))))
}

fn scene(u: &mut Unstructured<'_>) -> Result<Scene> {
    let (day, others) = pictures(u, 59)?;
    let mut scene = Scene::new(day);
    [scene.morning, scene.afternoon, scene.evening, scene.night] = others;
    scene.scale = u.int_in_range(1..=4)?;
    scene.floor = list(u, 0..=11, position)?;
    (scene.home, scene.target) = (usually(u, position)?, usually(u, position)?);
    let (has_keep, [x0, y0], [x1, y1]) = (u.arbitrary()?, position(u)?, position(u)?);
    scene.keep = bool::then_some(has_keep, [x0, y0, x1, y1]);
    scene.workspot = usually(u, |u| {
        let mut desk = Workspot::default();
        ([desk.x, desk.y], (desk.on, [desk.off, desk.night])) = (position(u)?, pictures(u, 11)?);
        Ok(desk)
    })?;
    scene.swish = usually(u, |u| {
        let mut swish = Swish::default();
        ([swish.x, swish.y], (swish.day, [swish.night])) = (position(u)?, pictures(u, 8)?);
        Ok(swish)
    })?;
    Ok(scene)
}

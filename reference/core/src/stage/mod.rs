//! An egg fitted to a screen: what lies where, and where the pet may walk (`spec/stage.md`).

mod address;
mod area;
pub mod art;
mod body;
mod crop;
mod desk;
mod display;
mod edits;
mod floor;
mod geometry;
pub mod room;

use alloc::vec::Vec;

pub use address::Address;
pub use area::Area;
pub(crate) use body::centred_box;
pub use desk::Desk;
pub use display::{BadSide, Screen};
pub(crate) use edits::{Edit, Edits};
pub use geometry::{Point, Rect};

use crate::egg::Egg;
use crate::states::{Choice, Place, State};

/// Everything that follows from an egg, a screen and the mutations, worked out once.
#[derive(Clone, Debug)]
pub struct Stage<'a> {
    egg: &'a Egg<'a>,
    screen: Screen,
    edits: Edits,
    colors: art::Colors,
    origin: Point,
    desk: Option<Desk<'a>>,
    target: Option<Point>,
    area: Area,
    watch: Point,
    choices: [Choice; State::ALL.len()],
    /// The indexes of `Walk` and `Nod`, which the pet plays between states.
    pub(crate) walk: usize,
    pub(crate) nod: Option<usize>,
}

impl<'a> Stage<'a> {
    /// Fits `egg` to `screen`.
    pub fn new(egg: &'a Egg<'a>, screen: Screen) -> Self {
        Self::edited(egg, screen, Edits::default())
    }

    pub(crate) fn edited(egg: &'a Egg<'a>, screen: Screen, edits: Edits) -> Self {
        let scene = egg.scene();
        let zero = scene_zero(egg, screen);
        let origin = if scene.is_some() {
            zero
        } else {
            room::origin(screen)
        };
        let (pet_scale, scene_scale) = (pet_scale(egg), scene_scale(egg));
        let place =
            |[x, y]: [i16; 2]| zero.offset(i32::from(x) * scene_scale, i32::from(y) * scene_scale);

        let own_home = scene
            .and_then(|scene| scene.home)
            .map_or(room::home(screen), place);
        let desk = match scene.and_then(|scene| scene.workspot.as_ref()) {
            Some(spot) => edits
                .workspot
                .over(Some(place([spot.x, spot.y])), place)
                .map(|at| Desk::of_egg(spot, at, scene_scale)),
            None => edits
                .workspot
                .over(Some(room::desk_corner(own_home, pet_scale)), place)
                .map(|at| Desk::plain(at, pet_scale)),
        };
        let target = edits
            .target
            .over(scene.and_then(|scene| scene.target).map(place), place);

        let corners = edits
            .floor
            .as_deref()
            .or(scene.map(|scene| &scene.floor[..]));
        let polygon: Vec<Point> = match corners {
            Some(corners) if corners.len() >= 3 => corners.iter().copied().map(place).collect(),
            _ => room::floor(screen, pet_scale).into(),
        };
        let body = body::body(egg, pet_scale);
        let desk_foot = desk.map(|desk| desk.foot(body)).unwrap_or_default();
        let limits = floor::Limits {
            screen,
            polygon: &polygon,
            body,
            desk_foot,
        };
        let area = limits.area(edits.home.map_or(own_home, place));
        let watch = watch_spot(&area, desk.as_ref());

        let mut colors = art::Colors::BLACK;
        colors.load(egg.palette().iter());
        let choices = core::array::from_fn(|index| {
            State::ALL[index].choose_with_target(egg, target.is_some())
        });
        let walk = egg.anim_index("Walk").expect("every egg has Walk");
        let nod = egg.anim_index("Nod");
        Self {
            egg,
            screen,
            edits,
            colors,
            origin,
            desk,
            target,
            area,
            watch,
            choices,
            walk,
            nod,
        }
    }

    /// The egg.
    pub fn egg(&self) -> &'a Egg<'a> {
        self.egg
    }

    /// The screen.
    pub fn screen(&self) -> Screen {
        self.screen
    }

    /// Screen pixels per pixel of the pet's frames.
    pub fn pet_scale(&self) -> i32 {
        pet_scale(self.egg)
    }

    /// Screen pixels per pixel of the scene's pictures; 1 in the plain room.
    pub fn scene_scale(&self) -> i32 {
        scene_scale(self.egg)
    }

    /// Where the top left corner of the scene's pictures, or of the plain room's, lies.
    pub fn origin(&self) -> Point {
        self.origin
    }

    /// The pixels that the pet may cover while it stands or walks with its feet at (0, 0).
    pub fn body(&self) -> Rect {
        body::body(self.egg, self.pet_scale())
    }

    /// The workspot, unless a mutation has removed it.
    pub fn desk(&self) -> Option<&Desk<'a>> {
        self.desk.as_ref()
    }

    /// What the hoop shot aims at.
    pub fn target(&self) -> Option<Point> {
        self.target
    }

    /// Where the swish is drawn. It goes where the target goes.
    pub fn swish(&self) -> Option<Rect> {
        let scene = self.egg.scene()?;
        let (swish, [x, y]) = (scene.swish.as_ref()?, scene.target?);
        let (dx, dy) = (swish.x - x, swish.y - y);
        let around_target = Rect::new(dx.into(), dy.into(), swish.day.w.into(), swish.day.h.into());
        Some(around_target.placed(self.target?, self.scene_scale()))
    }

    /// Where the pet's feet may be.
    pub fn area(&self) -> &Area {
        &self.area
    }

    /// Where the pet works and sleeps.
    pub fn home(&self) -> Point {
        self.area.home()
    }

    /// Where the pet watches from.
    pub fn watch(&self) -> Point {
        self.watch
    }

    /// The spot that the pet must walk to for a state played in `place`.
    pub fn spot(&self, place: Place) -> Option<Point> {
        match place {
            Place::Here | Place::Roam => None,
            Place::Home => Some(self.home()),
            Place::Watch => Some(self.watch),
        }
    }

    /// The end of each straight leg from `from` to the spot of `place`.
    ///
    /// There are none when `place` has no spot or `from` is not walkable.
    pub fn route(&self, from: Point, place: Place) -> impl Iterator<Item = Point> {
        let start = Some(from).filter(|&from| self.area.contains(from));
        core::iter::successors(start, move |&at| {
            let spot = self.spot(place).filter(|&spot| spot != at)?;
            Some(self.area.next_leg(at, spot))
        })
        .skip(1)
    }

    /// What the pet plays for `state` on this stage.
    pub fn choose(&self, state: State) -> Choice {
        self.choices[state as usize]
    }

    /// The addresses that have been discovered, each once.
    pub fn found(&self) -> &[Address] {
        &self.edits.found
    }

    /// The top of the pet's head, when its feet are on `feet`.
    pub(crate) fn head(&self, feet: Point) -> Point {
        feet.offset(0, -i32::from(self.egg.tall()) * self.pet_scale())
    }

    pub(crate) fn edits_mut(&mut self) -> &mut Edits {
        &mut self.edits
    }

    /// Brings the stage up to date with its edits.
    pub(crate) fn refit(&mut self) {
        *self = Self::edited(self.egg, self.screen, core::mem::take(&mut self.edits));
    }

    pub(crate) fn colors(&self) -> &art::Colors {
        &self.colors
    }
}

/// Where position `[0, 0]` lies. The plain room has no pictures to count from: it uses the screen's.
pub(crate) fn scene_zero(egg: &Egg<'_>, screen: Screen) -> Point {
    egg.scene()
        .map(|scene| crop::origin(scene, screen))
        .unwrap_or_default()
}

fn pet_scale(egg: &Egg<'_>) -> i32 {
    match egg.scale() {
        0 => Screen::SCALE,
        scale => scale.into(),
    }
}

fn scene_scale(egg: &Egg<'_>) -> i32 {
    egg.scene().map_or(1, |scene| scene.scale.into())
}

/// A step back from home, away from the desk, if that is in plain sight.
fn watch_spot(area: &Area, desk: Option<&Desk<'_>>) -> Point {
    let home = area.home();
    let desk_is_left = desk.is_some_and(|desk| desk.monitor().x < home.x);
    let spot = home.offset(if desk_is_left { 14 } else { -14 }, 6);
    if area.is_clear(home, spot) {
        spot
    } else {
        home
    }
}

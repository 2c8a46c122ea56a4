//! Where everything stands, given the mutations (`spec/stage.md`).

use super::area::Area;
use super::edits::Edits;
use super::floor::{Blocked, Floor};
use super::{Desk, Point, Rect, Screen, crop, room};
use crate::egg::Egg;
use crate::error::Result;

/// The egg on the screen, as far as no mutation changes it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Setting<'a> {
    pub egg: &'a Egg<'a>,
    pub screen: Screen,
    /// Where position `[0, 0]` lies.
    pub zero: Point,
    pub body: Rect,
}

/// What a mutation can move.
#[derive(Debug)]
pub(super) struct Fit<'a> {
    pub desk: Option<Desk<'a>>,
    pub target: Option<Point>,
    pub area: Area<'a>,
    pub watch: Point,
}

impl Setting<'_> {
    /// STAGE-7: the screen pixel of a position of the scene.
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn place(&self, [x, y]: [i16; 2]) -> Point {
        let scale = scene_scale(self.egg);
        self.zero.offset(i32::from(x) * scale, i32::from(y) * scale)
    }

    /// STAGE-9: the scene's home, or else the plain room's.
    fn own_home(&self) -> Point {
        let home = self.egg.scene().and_then(|scene| scene.home);
        home.map_or(room::home(self.screen), |home| self.place(home))
    }

    /// The top left corner of the scene's workspot, or else of the plain desk.
    fn own_desk_corner(&self) -> Point {
        match self.egg.scene().and_then(|scene| scene.workspot.as_ref()) {
            Some(workspot) => self.place([workspot.x, workspot.y]),
            None => room::desk_corner(self.own_home(), pet_scale(self.egg)),
        }
    }

    /// STAGE-22: the scene's target, if it has one.
    fn own_target(&self) -> Option<Point> {
        Some(self.place(self.egg.scene()?.target?))
    }

    /// The egg's `scene.watch`, placed.
    #[inline(always)]
    pub fn own_watch(&self) -> Option<Point> {
        self.egg.extended().watch.map(|watch| self.place(watch))
    }

    /// STAGE-10: the floor's corners, placed; with fewer than 3, those of the plain room.
    fn corners<'c>(&self, edits: &Edits<'_>, buffer: &'c mut [[i16; 2]]) -> &'c [[i16; 2]] {
        let own = self.egg.scene().map(|scene| &scene.corners);
        let mut len = 0;
        let mut add = |corner: Point| {
            buffer[len] = [corner.x as i16, corner.y as i16];
            len += 1;
        };
        match edits.floor.as_ref().or(own).filter(|it| it.len() >= 3) {
            Some(corners) => corners.iter().for_each(|corner| add(self.place(corner))),
            None => room::floor(self.screen, pet_scale(self.egg))
                .into_iter()
                .for_each(add),
        }
        &buffer[..len]
    }
}

impl<'a> Fit<'a> {
    /// Works everything out anew. After a refusal it must be updated again before it is used.
    ///
    /// `corners` is scratch space for the most corners that a floor has.
    ///
    /// MUT-3: a home that was placed stands for the own home here, but does not move the plain desk.
    ///
    /// EXT-5: the egg's own watch spot holds while it is in the area.
    #[inline(never)]
    pub fn update(
        &mut self,
        setting: &Setting<'a>,
        edits: &Edits<'_>,
        corners: &mut [[i16; 2]],
    ) -> Result<()> {
        let place = |position| setting.place(position);
        let desk_corner = edits.workspot.over(Some(setting.own_desk_corner()), place);
        self.desk = desk_corner.map(|corner| Desk::new(setting.egg, corner));
        self.target = edits.target.over(setting.own_target(), place);

        let desk_foot = self.desk.as_ref().map(|desk| desk.foot(setting.body));
        let floor = Floor {
            screen: setting.screen,
            corners: setting.corners(edits, corners),
            body: setting.body,
            desk_foot: desk_foot.unwrap_or_default(),
            blocked: (setting.egg.extended().has_blocked()).then_some(Blocked(setting)),
        };
        let home = edits.home.over(None, place).unwrap_or(setting.own_home());
        self.area.find(&floor, home)?;
        let own_watch = setting.own_watch().filter(|&own| self.area.contains(own));
        self.watch = own_watch.unwrap_or_else(|| self.watch_spot());
        Ok(())
    }

    /// STAGE-21: a step back from home, away from the desk, if that is in sight.
    fn watch_spot(&self) -> Point {
        let home = self.area.home();
        let desk_is_left = (self.desk.as_ref()).is_some_and(|desk| desk.monitor().x < home.x);
        let spot = home.offset(if desk_is_left { 14 } else { -14 }, 6);
        if self.area.is_clear(home, spot) {
            spot
        } else {
            home
        }
    }
}

/// Where position `[0, 0]` lies. The plain room has no pictures to count from: it uses the screen's.
pub(crate) fn scene_zero(egg: &Egg<'_>, screen: Screen) -> Point {
    let origin = egg.scene().map(|scene| crop::origin(scene, screen));
    origin.unwrap_or_default()
}

/// STAGE-2: `u`.
pub(super) fn pet_scale(egg: &Egg<'_>) -> i32 {
    match egg.scale() {
        0 => Screen::SCALE,
        scale => scale.into(),
    }
}

/// STAGE-2: `s`.
pub(super) fn scene_scale(egg: &Egg<'_>) -> i32 {
    egg.scene().map_or(1, |scene| scene.scale.into())
}

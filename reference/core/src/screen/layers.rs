//! What the layers are, where each lies, and what each draws (`spec/render.md`, "The layers").
//!
//! Nothing else knows one layer from another. A new one is a variant of [`Content`], an entry in
//! [`of`], and an arm of [`Layer::draw`].

use super::cel::{self, Cel};
use super::color::FULL;
use super::drawing::{Drawing, Ink, Surface};
use super::glyph;
use super::light::{Light, Look};
use super::ripples::Ripples;
use crate::EXTENDED;
use crate::egg::Picture;
use crate::stage::{Point, Rect, Screen, Stage};
use crate::states::{Bubble, Role};
use crate::world::{Ball, Direction, Pose, World};

/// How long a bubble stays down, and then up.
const BOB_TICKS: u32 = 20;

/// From the back to the front. Each layer keeps its place in the list, whether or not it shows.
pub(super) type Layers = [Option<Layer>; 8];

/// Something that shows, and the screen pixels that it may cover. Equal layers draw equal pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(4))] // so that a microcontroller copies a view by the word
pub(super) struct Layer {
    content: Content,
    /// Left, top, right and bottom. The limits of an egg and a screen keep them within 16 bits.
    edges: [i16; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Content {
    Scene(Light),
    Desk(Desk),
    Cel(Cel),
    Swish(Swish),
    Ripples(Ripples),
    Bubble(Bubble),
    Corners,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Desk {
    is_lit: bool,
    darkness: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Swish {
    is_night: bool,
}

/// The layers in their order, in which the pet goes behind a desk that hides its feet (RENDER-6).
pub(super) fn of(world: &World<'_>) -> Layers {
    let (stage, pose) = (world.stage(), world.pose());
    let (screen, light) = (stage.screen(), Light::at(world.time(), stage));
    let (is_lit, darkness) = (pose.lit, light.darkness());
    let desk = stage.desk();
    let centre = standing_centre(stage, pose.feet);
    let (pet_behind, pet_in_front) = match pet(stage, &pose, centre) {
        pet if desk.is_some_and(|desk| desk.hides(pose.feet.y)) => (pet, None),
        pet => (None, pet),
    };
    [
        Some(Content::Scene(light).over(screen.rect())),
        pet_behind,
        desk.map(|desk| Content::Desk(Desk { is_lit, darkness }).over(desk.rect)),
        pet_in_front,
        pose.ball.as_ref().and_then(|flying| ball(stage, flying)),
        pose.swish.then(|| swish(world, darkness)).flatten(),
        pose.bubble.map(|shown| bubble(world, shown, centre)),
        (screen.is_round()).then(|| Content::Corners.over(screen.rect())),
    ]
}

/// Where a frame's centre goes when the pet's feet are on `feet`, before any shift.
fn standing_centre(stage: &Stage<'_>, feet: Point) -> Point {
    let u = stage.pet_scale();
    (feet.snapped(u)).offset(0, -i32::from(stage.egg().feet()) * u)
}

/// The pet is the pose's frame, in the row of its facing, around its shifted centre (RENDER-10).
fn pet(stage: &Stage<'_>, pose: &Pose, centre: Point) -> Option<Layer> {
    let (cel, bounds) = Cel::boxed(stage, pose.role, pose.facing, pose.frame)?;
    let u = stage.pet_scale();
    let centre = centre.offset(pose.shift.x * u, pose.shift.y * u);
    Some(Content::Cel(cel).over(bounds.placed(centre, u)))
}

/// The ball is its frame at the pet's scale, around its snapped centre (RENDER-11).
#[inline(never)]
fn ball(stage: &Stage<'_>, ball: &Ball) -> Option<Layer> {
    let (cel, bounds) = Cel::boxed(stage, Role::BALL, Direction::Down, ball.frame)?;
    let u = stage.pet_scale();
    Some(Content::Cel(cel).over(bounds.placed(ball.centre.snapped(u), u)))
}

/// The swish goes where the target goes, and looks like night only in full darkness (RENDER-13).
#[inline(never)]
fn swish(world: &World<'_>, darkness: u8) -> Option<Layer> {
    let (stage, is_night) = (world.stage(), darkness == FULL);
    let Some(rect) = stage.swish() else {
        let age = world.splash_age()?;
        let (ripples, rect) = Ripples::new(stage.target()?, age, darkness);
        return Some(Content::Ripples(ripples).over(rect));
    };
    Some(Content::Swish(Swish { is_night }).over(rect))
}

/// A bubble floats above every frame of the state's animation, and bobs (RENDER-15).
#[inline(never)]
fn bubble(world: &World<'_>, bubble: Bubble, centre: Point) -> Layer {
    const D: i32 = Screen::SCALE;
    let (stage, epoch) = (world.stage(), world.epoch());
    let rise = cel::rise(stage, stage.role(world.state()), epoch.facing);
    let bob =
        (crate::arith::remainder(world.tick() - epoch.start, 2 * BOB_TICKS) / BOB_TICKS) as i32;
    let Picture { w, h, .. } = glyph(bubble);
    let (w, h) = (i32::from(w) * D, i32::from(h) * D);
    let right = stage.screen().rect().right;
    let left = (centre.x + 2 * D).min(right - w).max(0);
    let top = (centre.y - rise * stage.pet_scale() - D - h).max(D) - bob * D;
    Content::Bubble(bubble).over(Rect::new(left, top, w, h))
}

impl Content {
    #[inline(always)]
    fn over(self, rect: Rect) -> Layer {
        let edge = |edge: i32| edge as i16;
        Layer {
            content: self,
            edges: [
                edge(rect.left),
                edge(rect.top),
                edge(rect.right),
                edge(rect.bottom),
            ],
        }
    }
}

impl Layer {
    #[inline(always)]
    pub fn rect(&self) -> Rect {
        let [left, top, right, bottom] = self.edges;
        Rect {
            left: left.into(),
            top: top.into(),
            right: right.into(),
            bottom: bottom.into(),
        }
    }

    #[cfg(feature = "alloc")]
    pub fn cel(&self) -> Option<Cel> {
        match self.content {
            Content::Cel(cel) => Some(cel),
            _ => None,
        }
    }

    #[cfg(feature = "alloc")]
    pub fn ripples(&self) -> Option<Ripples> {
        match self.content {
            Content::Ripples(ripples) => Some(ripples),
            _ => None,
        }
    }

    /// The light, if this is the scene.
    pub fn light(&self) -> Option<Light> {
        match self.content {
            Content::Scene(light) => Some(light),
            _ => None,
        }
    }

    /// Whether it may draw a colour that is neither a palette's nor matched to the screen's.
    pub fn mixes(&self) -> bool {
        match self.content {
            Content::Scene(light) => light.weight != FULL || light.to == Look::DimmedDay,
            Content::Desk(desk) => desk.darkness != 0,
            Content::Swish(swish) => swish.is_night,
            _ => false,
        }
    }

    /// Draws what the layer has in `part`, which is some of its rectangle.
    ///
    /// Sizes come from the stage, so a view of another stage draws wrong pixels but cannot panic.
    #[inline(always)]
    pub fn draw(&self, stage: &Stage<'_>, part: Rect, surface: &mut dyn Surface) {
        // The arms stay apart, so that none has another's locals on a microcontroller's stack.
        let corner = self.rect().corner();
        match self.content {
            Content::Scene(light) => draw_scene(stage, light, surface),
            Content::Desk(desk) => draw_desk(stage, desk, corner, surface),
            Content::Cel(cel) => draw_cel(stage, cel, corner, part, surface),
            Content::Swish(swish) => draw_swish(stage, swish, corner, surface),
            Content::Ripples(ripples) if EXTENDED => ripples.draw(stage, corner, surface),
            Content::Ripples(_) => {}
            Content::Bubble(bubble) => draw_bubble(stage, bubble, corner, surface),
            Content::Corners => {
                draw_corners(stage.screen(), stage.listed().shown(0), part, surface)
            }
        }
    }
}

/// The plain room is a scene like any other, in the built-in palette (RENDER-9).
#[inline(never)]
fn draw_scene(stage: &Stage<'_>, light: Light, surface: &mut dyn Surface) {
    let colors = match stage.egg().scene() {
        Some(_) => stage.colors().of_egg(),
        None => stage.colors().built_in(),
    };
    let (own, scale) = (light.to.picture(stage), stage.scene_scale());
    let from = if light.from == light.to {
        own
    } else {
        light.from.picture(stage)
    };
    let (from, fade) = (from.pixels, light.fade());
    let ink = Ink::Scene { from, fade };
    surface.draw(&Drawing::new(own, stage.origin(), scale, colors, ink));
}

/// The desk shows `on` when the pose is lit, and otherwise `off` (RENDER-12).
#[inline(never)]
fn draw_desk(stage: &Stage<'_>, shown: Desk, corner: Point, surface: &mut dyn Surface) {
    let Some(desk) = stage.desk() else { return };
    let own = if shown.is_lit { desk.on } else { desk.off };
    let colors = if desk.built_in {
        stage.colors().built_in()
    } else {
        stage.colors().of_egg()
    };
    let ink = Ink::darkened(shown.darkness, desk.off, desk.night);
    surface.draw(&Drawing::new(own, corner, desk.scale, colors, ink));
}

/// Only the lines that reach `part` are decoded.
#[inline(never)]
fn draw_cel(stage: &Stage<'_>, cel: Cel, corner: Point, part: Rect, surface: &mut dyn Surface) {
    let (Some(frame), u) = (cel.frame(stage), stage.pet_scale()) else {
        return;
    };
    let line = |y: i32| ((y - corner.y) as u32 / u as u32) as u16;
    let lines = line(part.top)..line(part.bottom - 1) + 1;
    frame.for_each_band(lines, &mut |first, pixels| {
        draw_band(
            stage,
            frame.w,
            pixels,
            corner.offset(0, i32::from(first) * u),
            surface,
        );
    });
}

#[inline(never)]
fn draw_band(stage: &Stage<'_>, w: u16, pixels: &[u8], corner: Point, surface: &mut dyn Surface) {
    let h = (pixels.len() / usize::from(w)) as u16;
    let (band, u) = (Picture { w, h, pixels }, stage.pet_scale());
    surface.draw(&Drawing::new(
        band,
        corner,
        u,
        stage.colors().of_egg(),
        Ink::Plain,
    ));
}

/// At night the swish is its `night` picture, or without one `day` dimmed (RENDER-13).
#[inline(never)]
fn draw_swish(stage: &Stage<'_>, shown: Swish, corner: Point, surface: &mut dyn Surface) {
    let Some(swish) = stage.egg().scene().and_then(|scene| scene.swish.as_ref()) else {
        return;
    };
    let (own, ink) = match (shown.is_night, swish.night) {
        (false, _) => (swish.day, Ink::Plain),
        (true, Some(night)) => (night, Ink::Plain),
        (true, None) => (swish.day, Ink::darkened(FULL, swish.day, None)),
    };
    surface.draw(&Drawing::new(
        own,
        corner,
        stage.scene_scale(),
        stage.colors().of_egg(),
        ink,
    ));
}

/// A bubble is its built-in glyph at scale 2, never dimmed (RENDER-14).
#[inline(never)]
fn draw_bubble(stage: &Stage<'_>, bubble: Bubble, corner: Point, surface: &mut dyn Surface) {
    let (glyph, colors) = (glyph(bubble), stage.colors().built_in());
    surface.draw(&Drawing::new(
        glyph,
        corner,
        Screen::SCALE,
        colors,
        Ink::Plain,
    ));
}

/// On a round screen, every pixel that is not visible is 0, over all layers (RENDER-16).
#[inline(never)]
fn draw_corners(screen: Screen, black: u16, part: Rect, surface: &mut dyn Surface) {
    for y in part.top..part.bottom {
        let visible = screen.visible(y);
        surface.fill(y, part.left..visible.start, black);
        surface.fill(y, visible.end..part.right, black);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_layer_is_small_enough_for_firmware_to_copy_each_frame() {
        assert_eq!(size_of::<Option<super::Layer>>(), 12);
    }
}

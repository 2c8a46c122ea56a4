//! `spec/render.md`, one pixel at a time, from the uncoded draft. It shares no code with the painter.

use negg::World;
use negg::egg::{Draft, Picture, draft};
use negg::screen::glyph;
use negg::stage::{art::INKS, room};

fn channels(a: u16, b: u16, each: impl Fn(u16, u16) -> u16) -> u16 {
    [(11, 31), (5, 63), (0, 31)]
        .into_iter()
        .map(|(shift, mask)| each(a >> shift & mask, b >> shift & mask) << shift)
        .sum()
}

pub fn mix(a: u16, b: u16, k: u16) -> u16 {
    channels(a, b, |a, b| (a * (32 - k) + b * k) / 32)
}

pub fn dim(color: u16) -> u16 {
    channels(color, 0, |channel, _| channel / 2)
}

fn borrowed(picture: &draft::Picture) -> Picture<'_> {
    Picture {
        w: picture.w,
        h: picture.h,
        pixels: &picture.pixels,
    }
}

/// The index that a picture at `corner` puts on `pixel`; 0 where it has none.
fn index(picture: Picture<'_>, corner: (i32, i32), scale: i32, pixel: (i32, i32)) -> u8 {
    let (x, y) = (
        (pixel.0 - corner.0).div_euclid(scale),
        (pixel.1 - corner.1).div_euclid(scale),
    );
    let (w, h) = (i32::from(picture.w), i32::from(picture.h));
    if (0..w).contains(&x) && (0..h).contains(&y) {
        picture.pixels[(y * w + x) as usize]
    } else {
        0
    }
}

/// The picture of period 0 to 3, whether it is dimmed, and its darkness.
fn look(egg: &Draft, period: usize) -> (Picture<'_>, bool, u16) {
    let Some(scene) = &egg.scene else {
        return if period < 2 {
            (room::DAY, false, 0)
        } else {
            (room::NIGHT, false, 32)
        };
    };
    match (
        [
            &scene.morning,
            &scene.afternoon,
            &scene.evening,
            &scene.night,
        ][period],
        period,
    ) {
        (Some(own), _) => (borrowed(own), false, [0, 0, 13, 32][period]),
        (None, 0 | 1) => (borrowed(&scene.day), false, 0),
        (None, 2) => look(egg, 3),
        (None, _) => (borrowed(&scene.day), true, 32),
    }
}

pub fn screen(egg: &Draft, world: &World<'_>) -> Vec<u16> {
    let (stage, pose) = (world.stage(), world.pose());
    let (w, h, u, s) = (
        stage.screen().rect().right,
        stage.screen().rect().bottom,
        stage.pet_scale(),
        stage.scene_scale(),
    );
    let color = |own: bool, index: u8| {
        if own {
            egg.palette[usize::from(index)]
        } else {
            INKS[usize::from(index)].1
        }
    };
    let snap = |value: i32| value - value.rem_euclid(u);

    let (time, starts) = (
        world.time().ticks(),
        [360, 720, 1080, 1230].map(|minutes| minutes * 3600),
    );
    let period = starts.iter().rposition(|&start| start <= time).unwrap_or(3);
    let k = time
        .checked_sub(starts[period])
        .map_or(32, |since| ((32 * since + 45) / 90).min(32) as u16);
    let (from, to) = (look(egg, (period + 3) % 4), look(egg, period));
    let darkness = (from.2 * (32 - k) + to.2 * k) / 32;

    let row = |anim: &draft::Anim, facing: usize| {
        if anim.rows == 1 {
            0
        } else {
            facing * anim.durations.len()
        }
    };
    let whole = |anim: &draft::Anim, cell: usize| draft::Picture {
        w: anim.w,
        h: anim.h,
        pixels: anim.frames[cell].uncrop(anim.w, anim.h),
    };
    let corner = |frame: &draft::Picture, x: i32, y: i32| {
        (
            x - i32::from(frame.w / 2) * u,
            y - i32::from(frame.h / 2) * u,
        )
    };
    let centre = (
        snap(pose.feet.x),
        snap(pose.feet.y) - i32::from(egg.feet) * u,
    );
    let anim = &egg.anims[pose.anim];
    let pet = whole(
        anim,
        row(anim, pose.facing as usize) + usize::from(pose.frame),
    );
    let pet_corner = corner(
        &pet,
        centre.0 + pose.shift.x * u,
        centre.1 + pose.shift.y * u,
    );
    let ball = pose
        .ball
        .map(|ball| (whole(&egg.anims[ball.anim], ball.frame.into()), ball.centre));

    let bubble = pose.bubble.map(|bubble| {
        let (picture, anim) = (glyph(bubble), &egg.anims[stage.choose(world.state()).anim]);
        let tops = (0..anim.durations.len()).filter_map(|frame| {
            let pixels = whole(anim, row(anim, world.epoch().facing as usize) + frame).pixels;
            Some(pixels.iter().position(|&index| index != 0)? as i32 / i32::from(anim.w))
        });
        let rise = tops
            .map(|top| i32::from(anim.h / 2) - top)
            .fold(0, i32::max);
        let bob = 2 * ((world.tick() - world.epoch().start) / 20 % 2) as i32;
        let left = (centre.0 + 4).min(w - 2 * i32::from(picture.w)).max(0);
        (
            picture,
            (
                left,
                (centre.1 - rise * u - 2 - 2 * i32::from(picture.h)).max(2) - bob,
            ),
        )
    });

    let scene = |(x, y): (i32, i32)| {
        let [a, b] = [from, to].map(|(picture, dimmed, _)| {
            let inside =
                |offset: i32, side: u16| offset.div_euclid(s).clamp(0, i32::from(side) - 1);
            let pixel = (
                inside(x - stage.origin().x, picture.w),
                inside(y - stage.origin().y, picture.h),
            );
            let color = color(egg.scene.is_some(), index(picture, (0, 0), 1, pixel));
            if dimmed { dim(color) } else { color }
        });
        mix(a, b, k)
    };
    let desk = |pixel| {
        let (rect, own) = (
            stage.desk()?.rect,
            egg.scene.as_ref().and_then(|scene| scene.workspot.as_ref()),
        );
        let at = |picture| {
            index(
                picture,
                (rect.left, rect.top),
                if own.is_some() { s } else { u },
                pixel,
            )
        };
        let (on, off, night) = match own {
            Some(own) => (
                at(borrowed(&own.on)),
                at(borrowed(own.off.as_ref().unwrap_or(&own.on))),
                own.night.as_ref().map_or(0, |night| at(borrowed(night))),
            ),
            None => (at(room::DESK_ON), at(room::DESK_OFF), 0),
        };
        let c = color(
            own.is_some(),
            Some(if pose.lit { on } else { off }).filter(|&index| index != 0)?,
        );
        Some(match night {
            _ if pose.lit && on != off => mix(c, dim(c), darkness * 6 / 32),
            0 => mix(c, dim(c), darkness),
            night => mix(c, color(true, night), darkness),
        })
    };
    let layer = |own, picture, corner, scale, pixel| {
        Some(index(picture, corner, scale, pixel))
            .filter(|&index| index != 0)
            .map(|index| color(own, index))
    };
    let swish = |pixel| {
        let scene = egg.scene.as_ref().filter(|_| pose.swish)?;
        let (swish, own, target) = (scene.swish.as_ref()?, scene.target?, stage.target()?);
        let corner = (
            target.x + i32::from(swish.x - own[0]) * s,
            target.y + i32::from(swish.y - own[1]) * s,
        );
        match &swish.night {
            Some(night) if darkness == 32 => layer(true, borrowed(night), corner, s, pixel),
            _ => layer(true, borrowed(&swish.day), corner, s, pixel)
                .map(|color| if darkness == 32 { dim(color) } else { color }),
        }
    };
    let behind = stage
        .desk()
        .is_some_and(|desk| !desk.solid.is_empty() && pose.feet.y < desk.solid.bottom);

    let pixels = (0..h)
        .flat_map(|y| (0..w).map(move |x| (x, y)))
        .map(|pixel| {
            if !is_visible(world, pixel) {
                return 0;
            }
            let pet = layer(true, borrowed(&pet), pet_corner, u, pixel);
            let ball = ball.as_ref().and_then(|(frame, at)| {
                layer(
                    true,
                    borrowed(frame),
                    corner(frame, snap(at.x), snap(at.y)),
                    u,
                    pixel,
                )
            });
            let bubble =
                bubble.and_then(|(picture, corner)| layer(false, picture, corner, 2, pixel));
            let pet_and_desk = if behind {
                desk(pixel).or(pet)
            } else {
                pet.or(desk(pixel))
            };
            bubble
                .or(swish(pixel))
                .or(ball)
                .or(pet_and_desk)
                .unwrap_or_else(|| scene(pixel))
        });
    pixels.collect()
}

pub fn is_visible(world: &World<'_>, (x, y): (i32, i32)) -> bool {
    let screen = world.stage().screen();
    let (w, h) = (screen.rect().right, screen.rect().bottom);
    let in_circle = (2 * x + 1 - w).pow(2) + (2 * y + 1 - h).pow(2) <= w.min(h).pow(2);
    (0..w).contains(&x) && (0..h).contains(&y) && (in_circle || !screen.is_round())
}

//! An egg and a world, in the words of `spec/protocol.md`.

use core::fmt::{Display, from_fn};

use negg::egg::{Picture, Scene, StoredAnim};
use negg::screen::picture_name;
use negg::states::Choice;
use negg::{Egg, Stage, State, World};

use super::json::{edges, hash, joined, list, name, numbers, object, or_null, point};

pub(super) fn egg(egg: &Egg<'_>) -> impl Display {
    object!(
        "name": egg.name_text().quoted(),
        "layout": name(egg.layout().name()),
        "private": egg.is_private(),
        "feet": egg.feet(),
        "tall": egg.tall(),
        "scale": egg.scale(),
        "palette": list(|| egg.palette().iter()),
        "anims": list(|| egg.stored_anims().map(anim)),
        "scene": or_null(egg.scene().map(scene)),
        "extended": list(|| egg.extended_fields().map(name)),
        "states": format_args!("{{{}}}", joined(|| State::ALL.iter().map(|&it| state(egg, it)))),
        "description": egg.description(),
    )
}

fn anim(anim: StoredAnim<'_, '_>) -> impl Display {
    let ([w, h], [rush, hit, back]) = (anim.size(), anim.markers());
    object!(
        "name": anim.name().quoted(),
        "w": w,
        "h": h,
        "rows": anim.rows(),
        "frames": anim.durations().count(),
        "durations": list(|| anim.durations()),
        "rush": or_null(rush),
        "hit": or_null(hit),
        "return": or_null(back),
        "dash": anim.dashes(),
        "crc32": hash(anim.crc32()),
    )
}

fn picture<'a>(picture: impl Into<Option<Picture<'a>>>) -> impl Display {
    or_null(picture.into().map(|picture| hash(picture.crc32())))
}

fn scene(scene: &Scene<'_>) -> impl Display {
    object!(
        "w": scene.w,
        "h": scene.h,
        "scale": scene.scale,
        "pictures": object!(
            "day": picture(scene.day),
            "morning": picture(scene.morning),
            "afternoon": picture(scene.afternoon),
            "evening": picture(scene.evening),
            "night": picture(scene.night),
        ),
        "floor": list(|| scene.corners.iter().map(numbers)),
        "home": or_null(scene.home.map(numbers)),
        "keep": or_null(scene.keep.map(numbers)),
        "target": or_null(scene.target.map(numbers)),
        "workspot": or_null(scene.workspot.as_ref().map(|it| object!(
            "x": it.x, "y": it.y, "w": it.on.w, "h": it.on.h,
            "pictures": object!("on": picture(it.on), "off": picture(it.off), "night": picture(it.night)),
        ))),
        "swish": or_null(scene.swish.as_ref().map(|it| object!(
            "x": it.x, "y": it.y, "w": it.day.w, "h": it.day.h,
            "pictures": object!("day": picture(it.day), "night": picture(it.night)),
        ))),
    )
}

fn state(egg: &Egg<'_>, state: State) -> impl Display {
    let Choice { anim, entry, .. } = state.choose(egg);
    let anim = egg.stored_anims().nth(anim).map(|anim| anim.name());
    let facts = object!(
        "anim": or_null(anim.as_ref().map(|name| name.quoted())),
        "kind": name(state.kind()),
        "place": name(state.place()),
        "bubble": or_null(state.bubble().map(name)),
        "facing": name(entry.facing),
        "speed": entry.speed,
        "desk": entry.desk,
        "strike": entry.strike,
        "shake": entry.shake,
    );
    from_fn(move |f| write!(f, "{}:{facts}", name(state)))
}

pub(super) fn world(world: &World<'_>) -> impl Display {
    object!("stage": stage(world.stage()), "look": or_null(look(world)))
}

fn stage(stage: &Stage<'_>) -> impl Display {
    object!(
        "pet_scale": stage.pet_scale(),
        "scene_scale": stage.scene_scale(),
        "origin": point(stage.origin()),
        "home": point(stage.home()),
        "watch": point(stage.watch()),
        "target": or_null(stage.target().map(point)),
        "body": edges(stage.body()),
        "desk": or_null(stage.desk().map(|desk| edges(desk.rect))),
        "spans": stage.area().spans().len(),
        "area_crc32": hash(stage.area().crc32()),
    )
}

fn look(world: &World<'_>) -> Option<impl Display> {
    let pose = world.pose();
    let anim = world.stage().egg().stored_anims().nth(pose.anim)?;
    Some(object!(
        "state": name(world.state()),
        "anim": anim.name().quoted(),
        "row": pose.facing as u8 % anim.rows(),
        "frame": pose.frame,
        "feet": point(pose.feet),
        "bubble": or_null(pose.bubble.map(name)),
        "ball": or_null(pose.ball.map(|ball| point(ball.centre))),
        "picture": name(picture_name(world.time(), world.stage())),
    ))
}

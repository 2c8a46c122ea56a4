//! Made-up pets of every kind that costs a device differently, for fitting the estimate of `negg budget`.

use fastrand::Rng;
use negg::Screen;
use negg::egg::draft::{Ambient, Anim, Draft, Frame, Picture, Scene, Swish, Workspot};
use serde_json::json;

/// About the most pixels in one animation, which keeps an egg quick to load on an emulator.
const ANIM_PIXELS: usize = 120_000;

/// A pet for `screen`: of any size, scale and texture, in the plain room or a scene.
pub fn pet(rng: &mut Rng, screen: Screen) -> Draft {
    let colors = pick(rng, &[4, 16, 30, 60, 128, 200, 256]);
    let scale = pick(rng, &[1, 1, 2, 2, 2, 3, 4]);
    let on_screen = 14.0 * (f64::from(screen.height()) / 14.0).powf(rng.f64());
    let h = (on_screen as u16 / u16::from(scale)).max(5);
    let (w, texture) = (rng.u16(h * 2 / 3..=h * 4 / 3), Texture::any(rng, colors));
    let mut anims = Vec::new();
    let percent = pick(rng, &[0, 40, 80]);
    for name in [
        "Idle", "Walk", "Work", "Attack", "Hop", "Sleep", "Party", "Nod", "Pose", "Eat", "Faint",
        "Spare",
    ] {
        if anims.len() < 2 || rng.u8(..100) < percent {
            let rows = if anims.len() < 2 || h < 40 && rng.bool() {
                8
            } else {
                1
            };
            anims.push(anim(rng, name, [w, h], rows, texture));
        }
    }
    let scene = (rng.u8(..4) > 0).then(|| scene(rng, screen, colors));
    if scene.as_ref().is_some_and(|scene| scene.target.is_some()) {
        anims.push(anim(rng, "Shoot", [w, h], 8, texture));
        anims.push(anim(rng, "Ball", [h / 4 + 2; 2], 1, texture));
    }
    let mut pet = Draft {
        feet: h * 2 / 5,
        tall: h * 4 / 5,
        scale,
        palette: (0..colors).map(|_| rng.u16(..)).collect(),
        scene,
        anims,
        ..Draft::default()
    };
    pet.words.name = "word ".repeat(rng.u32(1..300) as usize);
    pet
}

/// Gives `pet` a scene if it has none, and some of the fields that the level `extended` plays.
pub fn add_newer_fields(rng: &mut Rng, pet: &mut Draft, screen: Screen) {
    let colors = pet.palette.len() as u32;
    let scene = (pet.scene).get_or_insert_with(|| scene(rng, screen, colors));
    let (w, h) = (scene.day.w, scene.day.h);
    scene.ambient = (0..pick(rng, &[0, 1, 2, 3, 6, 12]))
        .map(|_| part(rng, [w, h], colors))
        .collect();
    let spot =
        |rng: &mut Rng| [rng.u16(w / 6..w * 5 / 6), rng.u16(h / 2..h * 9 / 10)].map(f64::from);
    let polygon = |rng: &mut Rng| {
        let ([x, y], corners, reach) = (
            spot(rng),
            pick(rng, &[3, 4, 6, 20]),
            f64::from(h) * (0.03 + 0.08 * rng.f64()),
        );
        let angles =
            (0..corners).map(|it| std::f64::consts::TAU * f64::from(it) / f64::from(corners));
        Vec::from_iter(
            angles.map(|it| [x + reach * it.cos(), y + reach * it.sin()].map(|it| it as i16)),
        )
    };
    let blocked = Vec::from_iter((0..pick(rng, &[0, 1, 2, 6])).map(|_| polygon(rng)));
    let mut fields =
        json!({"pace": rng.u8(20..=120), "scene": {"blocked": blocked, "watch": spot(rng)}});
    if rng.bool() {
        let listed =
            (0..pick(rng, &[2, 4, 8, 16, 32])).map(|_| format!("#{:06x}", rng.u32(..1 << 24)));
        fields["screen_palette"] = listed.collect();
    }
    if pet.anims.iter().any(|anim| anim.name == "Shoot") {
        let flight = pick(rng, &["hoop", "splash", "splash", "toss"]);
        fields["throw"] = json!({"anim": "Shoot", "item": "Ball", "flight": flight});
        scene.swish.take_if(|_| flight == "splash");
    }
    pet.extra = serde_json::from_value(fields).expect("it is an object");
}

/// Moving scenery, from a speck to half the width of a scene of this size.
fn part(rng: &mut Rng, scene: [u16; 2], colors: u32) -> Ambient {
    let (share, texture) = (pick(rng, &[2, 4, 8, 8, 16]), Texture::any(rng, colors));
    let [w, h] = scene.map(|side| side / share + 2);
    let strip = anim(rng, "", [w, h], 1, texture);
    let mut fields = json!({
        "x": rng.u16(..scene[0] - w / 2),
        "y": rng.u16(..scene[1] - h / 2),
        "durations": strip.durations,
        "fill": pick(rng, &[0, 0, 0, 1]),
        "name": "part",
    });
    if rng.u8(..4) == 0 {
        (fields["cue"], fields["during"]) = (
            "loop".into(),
            pick(rng, &["type", "type_fast", "watch"]).into(),
        );
    }
    let own = |is_drawn: bool| {
        if is_drawn {
            strip.frames.clone()
        } else {
            Vec::new()
        }
    };
    Ambient {
        w,
        h,
        strips: [true, false, false, rng.bool(), rng.bool()].map(own),
        fields: serde_json::from_value(fields).expect("it is an object"),
    }
}

/// One of `choices`.
pub fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.u32(..choices.len() as u32) as usize]
}

/// Blocks of one colour, of which a share are dithered.
#[derive(Clone, Copy)]
struct Texture {
    colors: u32,
    block: u32,
    dithered_percent: u32,
    /// Whether dithering lets what is behind show through.
    has_holes: bool,
}

impl Texture {
    fn any(rng: &mut Rng, colors: u32) -> Self {
        Self {
            colors,
            block: pick(rng, &[1, 2, 3, 5, 8, 13, 30, 70]),
            dithered_percent: pick(rng, &[0, 0, 0, 10, 40, 100]),
            has_holes: rng.u8(..6) == 0,
        }
    }

    fn index(self, seed: u64, x: u16, y: u16) -> u8 {
        let block = (u32::from(x + y / 2) / self.block) << 16 | (u32::from(y) / self.block);
        let dice = negg::world::random(seed, block, 0);
        let is_other = dice % 100 < self.dithered_percent && (x + y) % 2 == 1;
        match is_other && self.has_holes {
            true => 0,
            false => (1 + (dice / 100 + u32::from(is_other)) % (self.colors - 1)) as u8,
        }
    }

    fn picture(self, seed: u64, [w, h]: [u16; 2], shows: impl Fn(u16, u16) -> bool) -> Picture {
        let index = |x, y| {
            if shows(x, y) {
                self.index(seed, x, y)
            } else {
                0
            }
        };
        let pixels = (0..h).flat_map(|y| (0..w).map(move |x| index(x, y)));
        Picture {
            w,
            h,
            pixels: pixels.collect(),
        }
    }
}

/// An oval that sways, and whose lower part changes from frame to frame.
fn anim(rng: &mut Rng, name: &str, [w, h]: [u16; 2], rows: u8, texture: Texture) -> Anim {
    let most = ANIM_PIXELS / (usize::from(w) * usize::from(h) * usize::from(rows));
    let count = rng.u32(2..=most.clamp(2, 14) as u32) as usize;
    let (seed, still) = (rng.u64(..), usize::from(rng.u16(..=h)) * usize::from(w));
    let roundness = pick(rng, &[0.7, 1.0, 1.0, 2.0]);
    let mut frame = |index: usize| {
        let sway = f64::from(rng.u8(..3)) * 0.04;
        let shows = |x, y| {
            let off_centre = |at, side| 2.0 * f64::from(at) / f64::from(side) - 1.0;
            (off_centre(x, w) + sway).powi(2) + (off_centre(y, h) - sway).powi(2) < roundness
        };
        let mut pixels = texture.picture(seed + index as u64, [w, h], shows).pixels;
        pixels[..still].copy_from_slice(&texture.picture(seed, [w, h], shows).pixels[..still]);
        Frame::crop(w, &pixels)
    };
    let row: Vec<_> = (0..count).map(&mut frame).collect();
    let frames = vec![row; rows.into()].concat();
    let durations = (0..count)
        .map(|_| pick(rng, &[2, 4, 6, 8, 12, 30]))
        .collect();
    let marker = |frame: usize| ["Attack", "Shoot"].contains(&name).then_some(frame as u8);
    Anim {
        rush: marker(count / 4),
        hit: marker(count / 2),
        back: marker(count - 1),
        dash: name == "Attack",
        ..Anim::new(name, w, h, rows, durations, frames)
    }
}

fn scene(rng: &mut Rng, screen: Screen, colors: u32) -> Scene {
    let scale = pick(rng, &[1, 1, 1, 2, 2, 2, 3, 4]);
    let cover = pick(rng, &[70, 100, 100, 100, 115]);
    let side = |pixels: u16| (u32::from(pixels) * cover / 100).div_ceil(scale.into()) as u16;
    let size @ [w, h] = [screen.width(), screen.height()].map(side);
    let (texture, seed) = (Texture::any(rng, colors), rng.u64(..));
    let background = |rng: &mut Rng| texture.picture(seed + rng.u64(..2), size, |_, _| true);
    let place = |x: f64, y: f64| [(x * f64::from(w)) as i16, (y * f64::from(h)) as i16];
    let (corners, notch) = (
        pick(rng, &[0, 4, 4, 6, 9, 16, 40]),
        pick(rng, &[0.0, 0.2, 0.6]),
    );
    let mut corner = |index: u32| {
        let angle = std::f64::consts::TAU * (f64::from(index) + 0.5) / f64::from(corners);
        let reach = 1.0 - notch * rng.f64();
        place(
            0.5 + 0.55 * reach * angle.cos(),
            0.68 + 0.33 * reach * angle.sin(),
        )
    };
    let floor = (0..corners).map(&mut corner).collect();
    let part =
        |seed, size: [u16; 2]| texture.picture(seed, size, |x, y| y < size[1] / 2 || x % 9 < 3);
    let (desk, [x, y]) = ([w / rng.u16(3..8), h / rng.u16(3..8)], place(0.3, 0.5));
    let target = rng.bool().then(|| place(0.8, 0.3));
    Scene {
        scale,
        evening: rng.bool().then(|| background(rng)),
        night: rng.bool().then(|| background(rng)),
        floor,
        home: Some(place(0.55, 0.75)),
        target,
        workspot: rng.bool().then(|| Workspot {
            x,
            y,
            on: part(1, desk),
            off: Some(part(2, desk)),
            night: rng.bool().then(|| part(3, desk)),
        }),
        swish: target.map(|[x, y]| Swish {
            x,
            y,
            day: part(4, [w / 12 + 1, h / 12 + 1]),
            night: None,
        }),
        ..Scene::new(background(rng))
    }
}

//! The egg and the screen of a case, and where the contract puts things on that screen.

use kurbo::{Point, Rect, Vec2};
use negg::State;
use negg::egg::draft::{Anim, Frame, Picture, Scene, Workspot};
use negg::egg::{Draft, Layout};
use negg::states::Entry;
use negg_vectors::EggData;
use serde_json::{Value, json};

/// Uneven, so that a wrong order shows; long, so that a tick lost in each frame does not count;
/// and under 2 seconds in all, which an engine that gives reactions a set time still plays through.
const DURATIONS: [u16; 4] = [24, 36, 22, 30];
const DESK_SIDE: i16 = 8;

/// An animation, without its pixels.
#[derive(Clone, Debug)]
pub struct Clip {
    pub name: &'static str,
    pub rows: usize,
    pub durations: Vec<u16>,
    /// `rush`, `hit` and `return`.
    pub markers: [Option<u8>; 3],
}

impl Clip {
    /// It has markers, so that an engine that loops the strike of every animation shows it.
    pub fn new(name: &'static str) -> Self {
        Self {
            name,
            rows: 8,
            durations: DURATIONS.into(),
            markers: [1, 2, 2].map(Some),
        }
    }

    /// One whose loop lasts as long as any other's when it is played as `entry` says.
    pub fn for_entry(entry: Entry) -> Self {
        let scaled = DURATIONS.map(|ticks| (ticks * u16::from(entry.speed) + 50) / 100);
        let clip = Self::new(entry.anim).lasting(&scaled);
        if entry.strike {
            clip.lasting(&[&[20], &scaled[..], &[26]].concat())
                .marked([1, 2, 4].map(Some))
        } else {
            clip
        }
    }

    pub fn lasting(self, durations: &[u16]) -> Self {
        let durations = durations.into();
        Self { durations, ..self }
    }

    pub fn marked(self, markers: [Option<u8>; 3]) -> Self {
        Self { markers, ..self }
    }

    pub fn in_one_row(self) -> Self {
        Self { rows: 1, ..self }
    }
}

/// A scene, in the pixels of its pictures.
#[derive(Clone, Debug)]
pub struct Room {
    pub size: [u16; 2],
    pub scale: u8,
    /// The pictures that it has beside `day`.
    pub pictures: Vec<&'static str>,
    pub floor: Vec<[i16; 2]>,
    pub home: [i16; 2],
    /// The desk's top left corner.
    pub desk: [i16; 2],
    pub keep: Option<[i16; 4]>,
    pub target: Option<[i16; 2]>,
}

impl Room {
    /// At scale 4, which keeps the egg small, with a floor of these edges.
    pub fn new(size: [u16; 2], floor: [i16; 4], home: [i16; 2], desk: [i16; 2]) -> Self {
        let [left, top, right, bottom] = floor;
        Self {
            size,
            scale: 4,
            pictures: Vec::new(),
            floor: vec![[left, top], [right, top], [right, bottom], [left, bottom]],
            home,
            desk,
            keep: None,
            target: None,
        }
    }

    fn scene(&self) -> Scene {
        let filled = |[w, h]: [u16; 2], index| Picture {
            w,
            h,
            pixels: vec![index; usize::from(w) * usize::from(h)],
        };
        let own = |name, index| {
            let has_it = self.pictures.contains(&name);
            has_it.then(|| filled(self.size, index))
        };
        Scene {
            scale: self.scale,
            morning: own("morning", 2),
            afternoon: own("afternoon", 3),
            evening: own("evening", 4),
            night: own("night", 5),
            floor: self.floor.clone(),
            home: Some(self.home),
            keep: self.keep,
            target: self.target,
            workspot: Some(Workspot {
                x: self.desk[0],
                y: self.desk[1],
                on: filled([DESK_SIDE.cast_unsigned(); 2], 6),
                ..Workspot::default()
            }),
            ..Scene::new(filled(self.size, 1))
        }
    }
}

/// A pet in a room on a screen.
#[derive(Clone, Debug)]
pub struct Setting {
    pub clips: Vec<Clip>,
    /// The size of every frame. The pet fills it, so its top and its height have one reading.
    pub body: [u16; 2],
    /// The egg's `scale`.
    pub scale: u8,
    /// None for the plain room.
    pub room: Option<Room>,
    pub screen: [u16; 2],
    pub round: bool,
    /// Where the corner of the pictures lies on the screen. Each case works it out by hand.
    pub origin: Vec2,
}

impl Setting {
    /// A pet with only `Idle` and `Walk`, in the plain room.
    pub fn plain() -> Self {
        let unmarked = |name| Clip::new(name).marked([None; 3]);
        Self {
            clips: vec![unmarked("Idle"), unmarked("Walk").lasting(&[8; 8])],
            body: [2, 10],
            scale: 0,
            room: None,
            screen: [280, 240],
            round: false,
            origin: Vec2::ZERO,
        }
    }

    /// In `room`, on a screen of its size.
    pub fn in_room(self, room: Room) -> Self {
        Self {
            screen: room.size.map(|side| side * u16::from(room.scale)),
            room: Some(room),
            ..self
        }
    }

    pub fn on_screen(self, screen: [u16; 2], origin: (f64, f64)) -> Self {
        Self {
            screen,
            origin: origin.into(),
            ..self
        }
    }

    /// Each of `clips` goes first in the file, in place of any of its name.
    pub fn with(mut self, clips: impl IntoIterator<Item = Clip>) -> Self {
        for clip in clips {
            self.clips.retain(|old| old.name != clip.name);
            self.clips.insert(0, clip);
        }
        self
    }

    pub fn clip(&self, name: &str) -> Option<&Clip> {
        self.clips.iter().find(|clip| clip.name == name)
    }

    /// The first entry of the state's list that the pet has.
    pub fn choice(&self, state: State) -> (Entry, &Clip) {
        let found = state
            .entries()
            .find_map(|entry| Some((entry, self.clip(entry.anim)?)));
        found.expect("every list holds Idle")
    }

    /// The pet's width and height on the screen.
    pub fn size(&self) -> Vec2 {
        let scale = if self.scale == 0 { 2 } else { self.scale };
        Vec2::new(self.body[0].into(), self.body[1].into()) * f64::from(scale)
    }

    /// The top of a pet whose feet are on `feet`.
    pub fn head(&self, feet: Point) -> Point {
        feet - Vec2::new(0.0, self.size().y)
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0.0, 0.0, self.screen[0].into(), self.screen[1].into())
    }

    /// The corners of the floor. The contract does not say where that of the plain room lies, so
    /// there it is the whole screen.
    pub fn floor(&self) -> Vec<Point> {
        let Rect { x1, y1, .. } = self.bounds();
        let whole = [(0.0, 0.0), (x1, 0.0), (x1, y1), (0.0, y1)].map(Point::from);
        self.room.as_ref().map_or(whole.into(), |room| {
            room.floor.iter().map(|&at| self.placed(room, at)).collect()
        })
    }

    pub fn home(&self) -> Option<Point> {
        let room = self.room.as_ref()?;
        Some(self.placed(room, room.home))
    }

    pub fn target(&self) -> Option<Point> {
        let room = self.room.as_ref()?;
        Some(self.placed(room, room.target?))
    }

    pub fn desk(&self) -> Option<Rect> {
        let room = self.room.as_ref()?;
        let corners = [room.desk, room.desk.map(|edge| edge + DESK_SIDE)];
        let [near, far] = corners.map(|at| self.placed(room, at));
        Some(Rect::from_points(near, far))
    }

    fn placed(&self, room: &Room, [x, y]: [i16; 2]) -> Point {
        (Vec2::new(x.into(), y.into()) * f64::from(room.scale) + self.origin).to_point()
    }

    /// The screen, as the protocol has it.
    pub fn screen_json(&self) -> Value {
        json!({"w": self.screen[0], "h": self.screen[1], "round": self.round})
    }

    pub fn egg(&self) -> EggData {
        let [w, h] = self.body;
        let frame = Frame::crop(w, &vec![7; usize::from(w * h)]);
        let anim = |clip: &Clip| {
            let frames = vec![frame.clone(); clip.rows * clip.durations.len()];
            let [rush, hit, back] = clip.markers;
            let (rows, durations) = (clip.rows as u8, clip.durations.clone());
            Anim {
                rush,
                hit,
                back,
                ..Anim::new(clip.name, w, h, rows, durations, frames)
            }
        };
        let mut draft = Draft {
            feet: h / 2,
            tall: h,
            scale: self.scale,
            palette: vec![0, 0xDF18, 0xFEB3, 0xBF3F, 0xFC0A, 0x3A4C, 0x7A65, 0xE9C9],
            scene: self.room.as_ref().map(Room::scene),
            anims: self.clips.iter().map(anim).collect(),
            ..Draft::default()
        };
        draft.words.name = "Block".into();
        EggData::unfolded(draft.encode(Layout::Plain).expect("the egg is valid"))
    }
}

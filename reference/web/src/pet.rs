//! An egg that JavaScript can hold on to, and the worlds that start from it.

use std::rc::Rc;

use negg::Egg;
use negg::save::{self, Drift};
use negg::screen::{paint, view};
use negg::stage::{self, Rect, Stage};
use negg::states::State;
use negg::world::{Activity, Request, World};
use self_cell::self_cell;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::player::{Player, rgba};
use crate::refused::Refused;

self_cell! {
    pub(crate) struct OwnedEgg {
        owner: Vec<u8>,
        #[covariant]
        dependent: Egg,
    }
}

/// The size and shape of a display.
#[wasm_bindgen]
pub struct Screen(stage::Screen);

#[wasm_bindgen]
impl Screen {
    /// Throws when a side is out of range.
    #[wasm_bindgen(constructor)]
    pub fn new(w: u16, h: u16, round: bool) -> Result<Screen, Refused> {
        stage::Screen::new(w, h, round)
            .map(Self)
            .map_err(Refused::plain)
    }
}

/// A valid egg.
#[wasm_bindgen]
pub struct Pet {
    egg: Rc<OwnedEgg>,
    crc32: u32,
}

#[wasm_bindgen]
impl Pet {
    /// Throws the egg's defect, if it has one.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: Vec<u8>) -> Result<Pet, Refused> {
        let crc32 = crc32fast::hash(&bytes);
        Ok(Self {
            egg: Rc::new(OwnedEgg::try_new(bytes, |bytes| Egg::parse(bytes))?),
            crc32,
        })
    }

    /// The names of the base pets.
    #[wasm_bindgen(js_name = baseNames)]
    pub fn base_names() -> Vec<String> {
        negg_pets::ALL.iter().map(|pet| pet.name.into()).collect()
    }

    /// The base pet of this name.
    pub fn base(name: &str) -> Result<Pet, Refused> {
        Self::new(
            negg_pets::by_name(name)
                .ok_or_else(|| Refused::plain("no base pet has that name"))?
                .into(),
        )
    }

    /// What it is called.
    #[wasm_bindgen(getter)]
    pub fn name(&self) -> String {
        self.egg().name().into()
    }

    /// Its theme, if it has one.
    #[wasm_bindgen(getter)]
    pub fn caption(&self) -> String {
        self.egg().words().theme.unwrap_or_default()
    }

    /// Tells its bytes from another egg's.
    #[wasm_bindgen(getter)]
    pub fn fingerprint(&self) -> String {
        format!("{:08x}-{}", self.crc32, self.egg().bytes().len())
    }

    /// A new world, with `clock` as the time on tick 0.
    pub fn start(&self, screen: Screen, seed: u64, clock: &str) -> Result<Player, Refused> {
        let clock = Request::Clock(clock.parse().map_err(Refused::plain)?);
        Player::new(Rc::clone(&self.egg), |egg| {
            let mut world = World::new(Stage::new(egg, screen.0), seed);
            world.apply(&clock)?;
            Ok(save::Restored {
                world,
                drift: Vec::new(),
            })
        })
    }

    /// The world of a save.
    pub fn resume(&self, screen: Screen, save: &[u8]) -> Result<Player, Refused> {
        Player::new(Rc::clone(&self.egg), |egg| {
            save::restore(egg, screen.0, save)
        })
    }

    /// Whether `save` loads, and was made with this very egg.
    pub fn made(&self, save: &[u8]) -> bool {
        let restored =
            save::read(save).and_then(|save| save::rebuild(self.egg(), save.screen(), save));
        restored.is_ok_and(|restored| {
            !restored
                .drift
                .iter()
                .any(|drift| matches!(drift, Drift::Egg { .. }))
        })
    }

    /// A square of RGBA around the pet, half a second into `state`.
    pub fn preview(&self, state: &str) -> Result<Vec<u8>, Refused> {
        let state =
            State::from_name(state).ok_or_else(|| Refused::plain("no state has that name"))?;
        let mut world = World::new(Stage::new(self.egg(), stage::Screen::default()), 0);
        world.apply(&state.into())?;
        // To the end of the walk to its spot, if it has one.
        while let (Activity::Walk, Some(arrival)) = (world.epoch().activity, world.next_decision())
        {
            world.advance(arrival - world.tick());
        }
        world.advance(30);
        let rect = portrait(&world);
        let mut pixels = vec![0; rect.area()];
        paint(world.stage(), &view(&world), rect, &mut pixels).map_err(Refused::plain)?;
        Ok(rgba(&pixels).collect())
    }

    fn egg(&self) -> &Egg<'_> {
        self.egg.borrow_dependent()
    }
}

/// A square on the screen with the pet in it, and room above for a bubble.
fn portrait(world: &World<'_>) -> Rect {
    let (body, screen, feet) = (
        world.stage().body(),
        world.stage().screen().rect(),
        world.pose().feet,
    );
    let side = ((body.right - body.left).max(body.bottom - body.top) + 36).clamp(48, 160);
    let left = (feet.x - side / 2).clamp(0, screen.right - side);
    let top = (feet.y + 6 - side).clamp(0, screen.bottom - side);
    Rect::new(left, top, side, side)
}

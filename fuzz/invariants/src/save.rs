//! Any bytes as a save.

use std::sync::LazyLock;

use negg::save::{self, MemoryStore, SaveStore, Slot};
use negg::{Egg, Error, Screen};
use negg_scenario::corpus::base_pet;

use crate::world::Watcher;

/// Fitting a floor to a larger screen takes long, and tells no more.
const MAX_SCREEN_PIXELS: usize = 400 * 400;

static PET: LazyLock<Egg<'static>> = LazyLock::new(base_pet);

/// `bytes` are refused by the right stage, or give a sound world; and a store agrees.
pub fn save(bytes: &[u8]) {
    let read = save::read(bytes);
    check_store(bytes, read.is_ok());
    let saved = match read {
        Ok(saved) => saved,
        Err(refusal) => return check_refusal(&refusal, bytes, false),
    };
    let mut watcher = Watcher::default();
    let other = Screen::new(97, 70, true).expect("the sides are in range");
    for screen in [saved.screen(), other] {
        if screen.rect().area() > MAX_SCREEN_PIXELS {
            continue;
        }
        match save::restore(&PET, screen, bytes) {
            Ok(restored) => {
                let world = &restored.world;
                assert_eq!((world.seed(), world.tick()), (saved.seed(), saved.tick()));
                assert!(screen == saved.screen() || !restored.drift.is_empty());
                watcher.check(world);
            }
            Err(refusal) => check_refusal(&refusal, bytes, true),
        }
    }
}

fn check_refusal(refusal: &Error, bytes: &[u8], was_read: bool) {
    let code = refusal.code().as_str();
    assert!(code.starts_with("save."), "{code}");
    assert_eq!(code.starts_with("save.rebuild."), was_read, "{code}");
    let is_inside = refusal.offset().is_none_or(|offset| offset <= bytes.len());
    assert!(is_inside, "a refusal points outside the save: {refusal}");
}

fn check_store(bytes: &[u8], is_readable: bool) {
    let (mut store, slot) = (MemoryStore::default(), "fuzz".parse::<Slot>());
    let slot = slot.expect("the name is plain");
    assert_eq!(store.write(&slot, bytes).is_ok(), is_readable);
    assert_eq!(
        store.read(&slot).expect("memory can be read").as_deref(),
        is_readable.then_some(bytes)
    );
}

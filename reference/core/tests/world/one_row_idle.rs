//! An Idle of one row plays as one whose eight rows are all that row (DESC-33).

use negg::egg::{Draft, Layout};
use negg::screen::FrameBuffer;
use negg::{Egg, Screen, Stage, State, World, save};

#[test]
fn every_state_plays_paints_and_saves() {
    let goose = Egg::parse(negg_pets::by_name("goose").unwrap()).unwrap();
    let mut pet = Draft::from_egg(&goose).unwrap();
    // Every state then falls back to Idle.
    pet.anims = vec![goose.idle().into(), goose.walk().into()];
    let row = pet.anims[0].frames[..goose.idle().frames()].to_vec();
    let [one, eight] = [1, 8].map(|rows| {
        pet.anims[0].rows = rows;
        pet.anims[0].frames = vec![row.clone(); rows.into()].concat();
        pet.encode(Layout::Runs).unwrap()
    });
    let eggs = [&one, &eight].map(|bytes| Egg::parse(bytes).unwrap());
    let screen = Screen::new(120, 120, false).unwrap();
    for state in State::ALL {
        let request = format!(r#"{{"state": "{state}"}}"#).parse().unwrap();
        let mut worlds = eggs
            .each_ref()
            .map(|egg| World::new(Stage::new(egg, screen), 7));
        worlds.iter_mut().for_each(|it| it.apply(&request).unwrap());
        for _ in 0..12 {
            worlds.iter_mut().for_each(|it| it.advance(53));
            let [one, eight] = worlds.each_ref().map(|it| FrameBuffer::new(it).crc32());
            // With eight rows, some states turn to the desk or to the side, which takes other ticks.
            let turns = state.choose(&eggs[1]).entry.facing != negg::states::Facing::Front;
            assert!(turns || one == eight, "{state}");
            let saved = save::capture(&worlds[0]);
            let restored = save::restore(&eggs[0], screen, saved.as_bytes()).unwrap();
            assert_eq!(restored.world.hash(), worlds[0].hash(), "{state}");
        }
    }
}

//! The built-in eggs are what their folders pack to, and between them use the whole format.

use negg::egg::{Egg, Layout};
use negg::states::State;
use negg_host::folder;

use crate::fixture::base_pet_folder;

fn egg(name: &str) -> Egg<'static> {
    Egg::parse(negg_pets::by_name(name).unwrap()).unwrap()
}

#[test]
fn each_egg_is_in_step_with_its_folder() {
    for name in negg_pets::ALL.iter().map(|pet| pet.name) {
        let packed = folder::pack(&base_pet_folder(name), Layout::Plain).unwrap();
        assert!(packed.warnings.is_empty(), "{:?}", packed.warnings);
        assert!(
            packed.egg == egg(name).bytes(),
            "stale; run: cargo run -- pack pets/{name} -o pets/{name}.egg"
        );
    }
}

#[test]
fn the_goose_has_every_time_of_day_and_no_hoop_shot() {
    let goose = egg("goose");
    let scene = goose.scene().unwrap();
    assert!(
        [scene.morning, scene.afternoon, scene.evening, scene.night]
            .iter()
            .all(Option::is_some)
    );
    assert!(scene.workspot.is_some());
    assert_eq!(State::TypingFast.choose(&goose).hoop, None);
}

#[test]
fn the_otter_has_the_whole_hoop_shot() {
    let otter = egg("otter");
    assert!(
        State::TypingFast
            .choose(&otter)
            .hoop
            .unwrap()
            .catch
            .is_some()
    );
    assert!(otter.scene().unwrap().swish.is_some());
}

#[test]
fn the_frog_has_only_what_a_pet_must() {
    let frog = egg("frog");
    assert_eq!((frog.anims().len(), frog.scene()), (2, None));
}

#[test]
fn the_panda_alone_plays_the_newer_fields_and_plays_all_six() {
    for name in negg_pets::ALL.iter().map(|pet| pet.name) {
        let expected = if name == "panda" { 6 } else { 0 };
        assert_eq!(egg(name).extended_fields().count(), expected, "{name}");
    }
    assert!(State::TypingFast.choose(&egg("panda")).hoop.is_some());
}

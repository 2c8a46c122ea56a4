//! What a device must have room for.

use std::hint::black_box;

use allocation_counter::measure;
use negg::save::{capture_into, restore_into};
use negg::screen::{damage, paint, view};
use negg::{Request, Stage, Storage, World};

use crate::scenario::for_all_levels;

#[test]
fn a_world_in_fixed_storage_allocates_nothing() {
    assert_eq!(measure(|| drop(black_box(vec![1]))).count_total, 1);
    for_all_levels(60, |playthrough, mut heap| {
        // With `alloc`, a refusal's words are on the heap.
        let script = playthrough
            .script
            .iter()
            .filter(|it| heap.apply(&it.0).is_ok());
        let script: Vec<_> = script
            .map(|(request, ticks)| (request.to_string(), ticks))
            .collect();
        let (mut storage, mut strip, mut page) = (Storage::<600, 1000>::new(), [0; 360], [0; 4096]);
        let playing = measure(|| {
            let stage = Stage::new_in(heap.stage().egg(), playthrough.screen, &mut storage);
            let mut world = World::new(stage.unwrap(), playthrough.seed);
            let mut before = view(&world);
            for (request, ticks) in &script {
                world.apply(&Request::parse(request).unwrap()).unwrap();
                for _ in 0..**ticks {
                    world.advance(2);
                    let now = view(&world);
                    for part in damage(&before, &now).iter().flat_map(|rect| rect.strips(4)) {
                        paint(world.stage(), &now, part, &mut strip).unwrap();
                    }
                    before = now;
                    black_box(world.hash());
                }
                let save = capture_into(&world, &mut page).unwrap();
                world.drop_superseded_mutations();
                restore_into(&mut world, save).unwrap();
            }
        });
        assert_eq!(playing.count_total, 0);
    });
}

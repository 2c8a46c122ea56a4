//! What a device must have room for.

use allocation_counter::measure;
use negg::Request;
use negg::screen::{damage, paint, view};

use crate::scenario::{for_all, send};

#[test]
fn requests_ticks_and_painting_allocate_nothing() {
    assert_eq!(
        measure(|| drop(std::hint::black_box(vec![1]))).count_total,
        1
    );
    for_all(60, |scenario, mut world| {
        let (mut strip, mut before) = ([0; 90 * 4], view(&world));
        for (request, ticks) in &scenario.script {
            let applying = measure(|| send(&mut world, request));
            assert!(applying.count_total == 0 || matches!(request, Request::Mutate(_)));
            let playing = measure(|| {
                for _ in 0..*ticks {
                    world.advance(2);
                    let now = view(&world);
                    for part in damage(&before, &now).iter().flat_map(|rect| rect.strips(4)) {
                        paint(world.stage(), &now, part, &mut strip).unwrap();
                    }
                    before = now;
                    std::hint::black_box(world.hash());
                }
            });
            assert_eq!(playing.count_total, 0);
        }
    });
}

//! From a wrong hash to the tick, the field or the pixel.

use std::io::Cursor;

use negg_broken_port::{SMUDGE, STUMBLE};
use negg_runner::diagnose::Stop;
use negg_vectors::Step;
use serde_json::json;

use super::*;

/// A case that starts a world and then takes `steps`.
fn in_a_world(steps: impl IntoIterator<Item = Step>) -> Case {
    let mut case = case("world/adapter/replies").clone();
    case.steps.splice(1.., steps);
    case
}

fn advance(ticks: u64) -> Step {
    Step::send(json!({"op": "advance", "ticks": ticks.to_string()}))
}

#[test]
fn the_first_differing_tick_and_its_field_are_found() {
    // The second has healed before any checkpoint but the last, which is simply wrong.
    let late = in_a_world([
        advance(20),
        advance(500),
        advance(1).expect(json!({"hash": "0"})),
    ]);
    for (case, step) in [(case("world/adapter/trail"), 1), (&late, 2)] {
        let results = run(&mut broken(Flaw::Stumble), [case]);
        let divergence = first_failure(&results)
            .diagnosis
            .divergence
            .as_ref()
            .unwrap();
        assert_eq!(
            (&divergence.tick, divergence.step),
            (&STUMBLE.start.to_string(), step)
        );
        let fields: Vec<_> = divergence.fields.iter().map(|field| &field.path).collect();
        assert_eq!(fields, ["pose.feet.x"]);
        assert_eq!(divergence.cause.as_ref().unwrap().rules[0], "WORLD-29");
        assert_eq!(divergence.expected.epoch, divergence.got.epoch);
        assert_ne!(divergence.expected.pose, divergence.got.pose);

        let passes = |stop: Stop| {
            let (cut, note) = stop.cut(case).unwrap();
            (run(&mut broken(Flaw::Stumble), [&cut]).is_good(), note)
        };
        let (is_good, note) = passes(divergence.stop.unwrap());
        assert!(is_good && note.contains(&format!("on tick {},", STUMBLE.start - 1)));
        let later = format!("{}:{}", step + 1, STUMBLE.start + 1);
        assert!(!passes(later.parse().unwrap()).0);
    }
}

#[test]
fn wrong_pixels_are_fetched_and_marked() {
    let results = run(
        &mut broken(Flaw::Smudge),
        [case("render/adapter/frame-of-many-rows")],
    );
    let diagnosis = &first_failure(&results).diagnosis;
    assert!(diagnosis.divergence.is_none());
    let pictures = diagnosis.pictures.as_ref().unwrap();
    assert!(
        pictures
            .summary()
            .starts_with("400 of 18291 pixels differ; the first is (30, 30)")
    );

    let [expected, got, difference] = pictures.images().map(|(_, png)| {
        let mut rgb = vec![0; 18291 * 3];
        png::Decoder::new(Cursor::new(png))
            .read_info()
            .unwrap()
            .next_frame(&mut rgb)
            .unwrap();
        rgb.as_chunks::<3>().0.to_vec()
    });
    for (index, (x, y)) in (3..70)
        .flat_map(|y| (5..278).map(move |x| (x, y)))
        .enumerate()
    {
        let is_smudged = SMUDGE.contains(&x) && SMUDGE.contains(&y);
        assert_eq!(expected[index] != got[index], is_smudged);
        assert_eq!(difference[index] == [255, 0, 255], is_smudged);
    }
}

#[test]
fn a_save_must_restore_to_the_ports_own_world() {
    let case = in_a_world([advance(10), Step::send(json!({"op": "capture"}))]);
    assert!(run(&mut Client::reference(), [&case]).is_good());
    let results = run(&mut broken(Flaw::Forgetful), [&case]);
    assert!(first_failure(&results).problem.contains("the port's save"));
}

#[test]
fn a_failure_past_the_tenth_says_how_to_get_its_tick() {
    let results = run(
        &mut broken(Flaw::Stumble),
        [case("world/adapter/trail"); 11],
    );
    let diagnoses: Vec<_> = results.failures().map(|(_, it)| &it.diagnosis).collect();
    assert!(diagnoses[9].divergence.is_some() && diagnoses[10].divergence.is_none());
    assert!(
        diagnoses[10]
            .undiagnosed
            .as_ref()
            .unwrap()
            .contains("the repeat command")
    );
}

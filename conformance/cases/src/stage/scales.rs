//! The pet's scale and the scene's.

use negg_vectors::Level;
use serde_json::json;

use super::body::SCREEN;
use super::fits;
use crate::Topic;
use crate::pet::{Art, Pet};

pub fn topic() -> Topic {
    let mut cases = Topic::new(Level::Stage, "scales");
    let mut case = |name: &str, purpose: &str, pet: Pet, [u, s]: [i32; 2]| {
        cases.add(
            name,
            "STAGE-2 PROTO-5",
            purpose,
            fits(pet, SCREEN, json!({"pet_scale": u, "scene_scale": s})),
        );
    };
    let scene = |scale| Pet::dot().scene(Art::filled(8, 8, 'k'), scale);
    table! { case =>
        /// The pet's scale is the egg's, and the plain room's is 1.
        "pet-1": Pet::dot(), [1, 1];
        /// The plain room's scale stays 1 under the largest pet.
        "pet-4": Pet::dot().set("scale", 4), [4, 1];
        /// A pet of scale 0 is drawn at 2.
        "pet-0": Pet::dot().set("scale", 0), [2, 1];
        /// A pet without a scale is drawn at 2.
        "pet-missing": Pet::dot().without("scale"), [2, 1];
        /// A scene without a scale is drawn at 1, not at the pet's.
        "scene-missing": scene(1).without("scene.scale").set("scale", 3), [3, 1];
        /// The scene's scale is its own.
        "scene-4": scene(4), [1, 4];
        /// A pet without a scale does not take the scene's.
        "pet-missing-scene-3": scene(3).without("scale"), [2, 3];
    }
    cases
}

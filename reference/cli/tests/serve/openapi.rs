//! The OpenAPI file against the core, the chapter and the simulator.

use negg::State;
use negg::states::Event;
use serde_json::{Value, json};

use crate::{save, serve_goose, unthrottled};

fn document() -> Value {
    serde_json::from_str(negg_spec::file("openapi.json").unwrap()).unwrap()
}

#[test]
fn lists_the_cores_states_and_events() {
    let schemas = &document()["components"]["schemas"];
    assert_eq!(schemas["State"]["enum"], json!(State::NAMES));
    assert_eq!(schemas["Event"]["enum"], json!(Event::NAMES));
}

#[test]
fn every_operation_works_as_in_its_example_and_is_in_the_chapter() {
    let (served, document) = (serve_goose(unthrottled()), document());
    for (path, operations) in document["paths"].as_object().unwrap() {
        let in_chapter = format!("`{}`", path.replace("{id}", "ID").replace("{slot}", "SLOT"));
        assert!(
            negg_spec::file("api.md").unwrap().contains(&in_chapter),
            "{path}"
        );
        let path = path.replace("{id}", "goose").replace("{slot}", "a");
        for method in ["put", "get", "post", "delete"] {
            let example =
                &operations[method]["requestBody"]["content"]["application/json"]["example"];
            let body = match method {
                "put" => save(1),
                "post" => example.to_string().into(),
                _ => Vec::new(),
            };
            let expected = if operations[method].is_object() {
                200
            } else {
                405
            };
            assert_eq!(
                served.client.call(&method.to_uppercase(), &path, &body).0,
                expected,
                "{method} {path}"
            );
        }
    }
}

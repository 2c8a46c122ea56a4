//! What the `api` level cannot ask of every device.

use std::io::{Read, Write};

use negg::screen::FrameBuffer;
use negg::{Egg, Screen};
use negg_host::simulator::{Config, Pet};
use serde_json::json;

use crate::{base_pet, egg, serve, serve_goose, sly_pet, unthrottled};

#[test]
fn a_pets_words_stay_text_and_a_private_file_stays_in() {
    let served = serve(vec![sly_pet()], unthrottled());
    let guide = String::from_utf8(served.client.call("GET", "/agents", b"").1).unwrap();
    assert!(guide.starts_with("# \\<b\\>Sly\\</b\\>\n"), "{guide}");
    assert!(
        guide.contains("- about: one # two \\[2J \\[link\\](x)\n"),
        "{guide}"
    );
    assert!(guide.contains("| a \\| b; "), "{guide}");
    assert_eq!(
        served.client.get("/v1/pets")["pets"][0]["name"],
        "<b>Sly</b>"
    );
    for (path, status) in [
        ("/v1/eggs/sly", 403),
        ("/v1/eggs/%73ly", 403),
        ("/v1/eggs/sly.egg", 404),
        ("/v1/eggs/%ff", 404),
    ] {
        let (got, refusal) = served.client.json("GET", path, b"");
        assert_eq!((got, &refusal["ok"]), (status, &json!(false)), "{path}");
    }
}

#[test]
fn pets_of_one_name_get_ids_of_their_own() {
    let pets = ["Goose", "goose-2", "goose"].map(|name| Pet::new(name, egg(|_| ())));
    let pets = serve(pets.into(), unthrottled()).client.get("/v1/pets");
    assert_eq!(
        [0, 1, 2].map(|index| &pets["pets"][index]["id"]),
        ["goose", "goose-2", "goose-3"]
    );
}

/// The picture is of some tick between the save before it and the status after it.
#[test]
fn the_hash_and_the_picture_are_the_cores_for_the_served_world() {
    let served = serve(vec![base_pet("frog"), base_pet("goose")], unthrottled());
    let (client, goose) = (
        &served.client,
        Egg::parse(negg_pets::by_name("goose").unwrap()).unwrap(),
    );
    client.call("GET", "/v1/screen.png", b"");
    client.post("/v1/pet", r#"{"pet":"goose"}"#);
    client.call("GET", "/v1/screen.png", b"");
    client.post(
        "/v1/mutate",
        r#"{"mutate":{"kind":"destroyed","address":"scene:workspot"}}"#,
    );

    let mut world = negg::save::restore(
        &goose,
        Screen::default(),
        &client.call("GET", "/v1/world", b"").1,
    )
    .unwrap()
    .world;
    let (png, status) = (
        client.call("GET", "/v1/screen.png", b"").1,
        client.get("/v1/state"),
    );
    let picture = negg_host::image::Image::from_png(std::io::Cursor::new(png)).unwrap();
    let matches = |world: &negg::World<'_>| {
        negg_host::film::picture(&FrameBuffer::new(world), Screen::default()) == picture
    };
    let mut seen = matches(&world);
    while world.tick() < crate::client::tick(&status) {
        world.advance(1);
        seen = seen || matches(&world);
    }
    assert!(seen);
    assert_eq!(world.mutations().len(), 1);
    assert_eq!(status["hash"], format!("{:08x}", world.hash()));
}

#[test]
fn the_longest_floor_fits_in_a_request() {
    let floor = vec!["[-1024,-1024]"; 256].join(",");
    let body =
        format!(r#"{{"mutate":{{"kind":"terrain","address":"scene:floor","data":[{floor}]}}}}"#);
    assert_eq!(
        serve_goose(unthrottled()).client.post("/v1/mutate", &body)["ok"],
        true
    );
}

#[test]
fn a_body_saved_by_windows_is_read() {
    let served = serve_goose(unthrottled());
    let text = "\u{feff}{\"state\":\"party\"}\r\n";
    for body in [
        text.into(),
        text.encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>(),
    ] {
        assert_eq!(
            served.client.json("POST", "/v1/state", &body).1["state"],
            "party"
        );
    }
}

#[test]
fn a_chunked_body_has_the_same_limit() {
    let served = serve_goose(unthrottled());
    for (length, status) in [(4096, "200"), (4097, "413")] {
        let head = "POST /v1/state HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nTransfer-Encoding: chunked";
        let request = format!(
            "{head}\r\n\r\n{length:x}\r\n{:length$}\r\n0\r\n\r\n",
            r#"{"state":"party"}"#
        );
        assert_eq!(
            &served.client.raw(request.as_bytes())[9..12],
            status.as_bytes()
        );
    }
}

#[test]
fn a_burst_is_refused_and_says_when_to_return() {
    let served = serve_goose(Config {
        rate: 10,
        ..unthrottled()
    });
    let request = "GET /v1/state HTTP/1.1\r\nHost: localhost\r\n";
    let burst = format!("{request}\r\n").repeat(99) + request + "Connection: close\r\n\r\n";
    let replies = String::from_utf8(served.client.raw(burst.as_bytes())).unwrap();
    let [good, refused, hints] = ["HTTP/1.1 200", "HTTP/1.1 429", "retry-after: 1\r\n"]
        .map(|text| replies.matches(text).count());
    assert!(good >= 10 && refused > 0, "{good} good, {refused} refused");
    assert_eq!((good + refused, hints), (100, refused));
}

#[test]
fn stalled_clients_hold_up_nobody_and_are_dropped() {
    let served = serve_goose(unthrottled());
    let stall = |start: &str| {
        let mut stream = served.client.connect();
        stream.write_all(start.as_bytes()).unwrap();
        stream
    };
    let head =
        |line: &str| format!("{line} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{{");
    let stalled = [
        (String::new(), ""),
        ("GET /v1/st".into(), ""),
        (head("POST /v1/state"), "408"),
        (head("PUT /v1/saves/a"), "408"),
    ];
    let stalled = stalled.map(|(start, status)| (stall(&start), status));

    assert_eq!(
        served.client.post("/v1/state", r#"{"state":"party"}"#)["state"],
        "party"
    );
    assert_eq!(
        served.client.call("PUT", "/v1/saves/b", &crate::save(1)).0,
        200
    );
    for (mut stream, status) in stalled {
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        assert_eq!(reply.get(9..12).unwrap_or_default(), status);
    }
}

//! `negg budget` and `negg bench`, as a script sees them.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{PATIENT, command, negg, status_and_json, text};

/// A folder that holds `profile` as `board.json`.
fn folder_with(profile: impl AsRef<[u8]>) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("board.json"), profile).unwrap();
    folder
}

fn report(args: &str, profile: impl AsRef<[u8]>) -> (i32, Value) {
    negg(folder_with(profile).path(), args)
}

/// A roomy board, but for `changes`.
fn board(changes: Value) -> String {
    let mut board = json!({
        "name": "board", "screen": {"w": 125, "h": 100}, "fps": 30, "bus_hz": 8_000_000,
        "egg_flash": 1_000_000, "ram": 100_000, "strip_rows": 4, "strips": 2,
    });
    for (field, value) in changes.as_object().unwrap() {
        board[field] = value.clone();
    }
    serde_json::to_string_pretty(&board).unwrap()
}

#[test]
fn the_base_pets_fit_the_built_in_devices() {
    for device in negg_host::device::Device::built_in().filter(|it| it.name != "nestbox") {
        for pet in negg_pets::ALL {
            let (status, report) =
                report(&format!("budget {} --device {}", pet.name, device.name), "");
            if (pet.name, &*device.name) == ("panda", "rp2040") {
                // A fade matches every pixel to its screen palette.
                assert_eq!((status, &report["over"]), (1, &json!(["cpu"])), "{report}");
                assert!(report["advice"]["max_fps"].as_u64().unwrap() >= 25);
            } else {
                assert_eq!((status, &report["over"]), (0, &json!([])), "{report}");
            }
            assert_eq!(report["states"].as_array().unwrap().len(), 26);
        }
    }
}

#[test]
fn nestbox_gets_an_egg_that_it_takes_or_the_reason() {
    let folder = tempfile::tempdir().unwrap();
    let run = |args| negg(folder.path(), args);
    assert_eq!(run("unpack frog -o frog").0, 0);
    assert_eq!(run("pack frog -o plain.egg").1["layout"], "plain");
    let (status, report) = run("budget plain.egg --device nestbox");
    assert_eq!((status, &report["over"]), (1, &json!(["layout"])));

    let (_, packed) = run("pack frog -o runs.egg --device nestbox");
    assert_eq!(packed["layout"], "runs");
    let (status, report) = run("budget runs.egg --device nestbox");
    assert_eq!((status, &report["flash"]), (0, &packed["bytes"]));
    assert_eq!((report.get("states"), report.get("ram")), (None, None));

    let mut bytes = fs::read(folder.path().join("runs.egg")).unwrap();
    for (size, over) in [(2 << 20, json!([])), ((2 << 20) + 1, json!(["flash"]))] {
        bytes.resize(size, 0);
        fs::write(folder.path().join("large.egg"), &bytes).unwrap();
        assert_eq!(run("budget large.egg --device nestbox").1["over"], over);
    }

    let deep = r#"{"extra": {"a": [[[[[[[[1]]]]]]]]}}"#;
    fs::write(folder.path().join("frog/pet.json"), deep).unwrap();
    let (status, refusal) = run("pack frog -o deep.egg --device nestbox");
    assert_eq!((status, &refusal["code"]), (1, &json!("device.refuses")));
    assert!(!folder.path().join("deep.egg").exists());
}

#[test]
fn a_fade_costs_a_whole_screen() {
    let (status, report) = report("budget frog --device board.json", board(json!({})));
    assert_eq!(status, 0);
    // The frog has only the plain room's day and night, and dusk is the change between them.
    let evening = &report["fades"][2];
    assert_eq!(evening["name"], "evening");
    assert_eq!(evening["frames"], 45);
    assert_eq!(evening["pixels"]["worst"], 12_500);
    // 25,000 bytes of pixels and 11 of commands, at a byte a microsecond.
    assert_eq!(evening["bus_ms"]["worst"], 25.011);
    assert_eq!(report["ram"]["strips"], 2000);
}

#[test]
fn the_worst_state_has_the_longest_frame() {
    let (_, report) = report("budget goose", "");
    let states = report["states"].as_array().unwrap();
    let time = |state: &Value| state["total_ms"]["worst"].as_f64().unwrap();
    let named = states.iter().find(|it| it["name"] == report["worst_state"]);
    let longest = states.iter().map(time).fold(0.0, f64::max);
    assert_eq!(time(named.unwrap()), longest);
    assert!(states.iter().any(|state| time(state) < longest));
}

#[test]
fn each_limit_is_met_exactly_and_then_missed() {
    let budget = |changes| report("budget frog --device board.json", board(changes));
    let (_, roomy) = budget(json!({}));
    let [flash, ram] = [&roomy["flash"], &roomy["ram"]["total"]].map(|it| it.as_u64().unwrap());
    for (field, least, name) in [
        ("egg_flash", flash, "flash"),
        ("ram", ram, "ram"),
        ("bus_hz", 25_011 * 8 * 30, "bus"),
    ] {
        assert_eq!(budget(json!({field: least})).0, 0, "{field}");
        let (status, report) = budget(json!({field: least - 1}));
        assert_eq!((status, &report["over"]), (1, &json!([name])));
    }
}

#[test]
fn the_text_marks_what_is_over_and_what_is_estimated() {
    let folder = folder_with(board(json!({"ram": 1})));
    let text = text(folder.path(), "budget frog --device board.json");
    let over: Vec<_> = text.lines().filter(|it| it.ends_with("OVER")).collect();
    assert!(
        matches!(over[..], [line] if line.starts_with("RAM")),
        "{text}"
    );
    assert!(text.contains("\nRAM is estimated from"), "{text}");
    assert!(text.ends_with("over budget: ram\n"), "{text}");
}

#[test]
fn an_unknown_device_gets_the_list() {
    let (status, report) = report("budget frog --device esp32", "");
    assert_eq!((status, &report["code"]), (2, &json!("device.unknown")));
    assert!(
        report["message"]
            .as_str()
            .unwrap()
            .contains("round-240, rp2040")
    );
}

#[test]
fn a_wrong_profile_names_its_field() {
    for changes in [
        json!({"fps": 0}),
        json!({"fps": 61}),
        json!({"bus_hz": "40 MHz"}),
        json!({"strips": 3}),
        json!({"bytes_per_pixel": 4}),
        json!({"engine": "other"}),
        json!({"strip_rows": 101}),
        json!({"screen": {"w": 4, "h": 100}}),
        json!({"colour": 16}),
    ] {
        let field = changes.as_object().unwrap().keys().next().unwrap().clone();
        let (status, report) = report("budget frog --device board.json", board(changes));
        assert_eq!((status, &report["path"]), (1, &json!(field)), "{report}");
    }
}

#[test]
fn a_number_of_any_size_gets_its_range_and_a_clock_may_have_an_exponent() {
    let args = "budget frog --device board.json";
    let (_, refusal) = report(args, board(json!({"fps": 300})));
    assert!(refusal["message"].as_str().unwrap().contains("1 to 60"));
    let (_, report) = report(args, board(json!({})).replace("8000000", "62.5e6"));
    assert_eq!(report["device"]["bus_hz"], 62_500_000);
}

#[test]
fn the_bus_that_is_advised_is_just_enough_with_either_number_of_strips() {
    for strips in [1, 2] {
        let budget = |bus_hz: f64| {
            let changes = json!({"strips": strips, "bus_hz": bus_hz.round()});
            report(
                "budget frog --device board.json",
                board_at(50_000_000, changes),
            )
        };
        let remedies = budget(1e6).1["advice"]["remedies"].to_string();
        let (_, end) = remedies.split_once("a bus of ").unwrap();
        let mhz: f64 = end.split(' ').next().unwrap().parse().unwrap();
        assert_eq!((budget(mhz * 1e6).0, budget(mhz * 0.99e6).0), (0, 1));
    }
}

#[test]
fn a_profile_may_come_from_notepad() {
    let (args, clean) = ("budget frog --device board.json", board(json!({})));
    let saved = format!("\u{FEFF}{}", clean.replace('\n', "\r\n"));
    assert_eq!(report(args, saved), report(args, clean));
}

/// A board whose processor is a Cortex-M0+ at `hz`, but for `changes`.
fn board_at(hz: u64, mut changes: Value) -> String {
    changes["cpu"] = json!({"core": "cortex-m0+", "hz": hz});
    board(changes)
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn a_wrong_processor_names_its_field_and_the_choices() {
    for (cpu, path, says) in [
        (
            json!({"core": "z80", "hz": 1_000_000}),
            "cpu.core",
            "cortex-m0+, cortex-m4, rv32imc",
        ),
        (json!({"core": "rv32imc", "hz": 133}), "cpu.hz", "1000 to"),
        (
            json!({"core": "rv32imc", "hz": 1000, "factor": 0}),
            "cpu.factor",
            "0.1 to 100",
        ),
        (json!({"core": "rv32imc"}), "cpu", "hz"),
    ] {
        let (status, report) = report(
            "budget frog --device board.json",
            board(json!({"cpu": cpu})),
        );
        assert_eq!((status, &report["path"]), (1, &json!(path)));
        assert!(
            report["message"].as_str().unwrap().contains(says),
            "{report}"
        );
    }
}

#[test]
fn a_profile_without_a_processor_says_what_it_leaves_out() {
    let (folder, args) = (
        folder_with(board(json!({}))),
        "budget frog --device board.json",
    );
    let (_, report) = negg(folder.path(), args);
    assert_eq!(report["left_out"], json!(["cpu"]));
    assert_eq!(
        (report["states"][0].get("cpu_ms"), report.get("load")),
        (None, None)
    );
    let text = text(folder.path(), args);
    assert!(
        text.lines()
            .last()
            .unwrap()
            .contains("the processor is left out")
    );
}

#[test]
fn the_report_names_the_core_that_stands_in() {
    let text = text(tempfile::tempdir().unwrap().path(), "budget frog");
    assert!(
        text.contains("rv32imc, which stands in for the ESP32-S3"),
        "{text}"
    );
    assert!(text.contains("times an assumed factor of 1.5"), "{text}");
}

#[test]
fn three_bytes_a_pixel_take_more_bus_and_ram() {
    let (_, report) = report(
        "budget frog --device board.json",
        board(json!({"bytes_per_pixel": 3})),
    );
    assert_eq!(report["fades"][2]["bus_ms"]["worst"], 37.511);
    assert_eq!(
        (&report["ram"]["strips"], &report["over"]),
        (&json!(3000), &json!(["bus"]))
    );
    // 26 frames a second have 38.5 ms each, and 27 have 37.0.
    assert_eq!(report["advice"]["max_fps"], 26);
}

#[test]
fn the_storage_is_the_least_that_opens_the_egg() {
    let (_, report) = report("budget goose", "");
    let spans = report["capacity"]["spans"].as_u64().unwrap() as usize;
    assert_eq!(report["storage"], format!("Storage<{spans}, 0>"));
    let egg = negg::Egg::parse(negg_pets::by_name("goose").unwrap()).unwrap();
    let opens = |spans: usize| {
        let mut storage = Box::new(negg::Storage::<1000, 0>::new());
        let mut buffers = negg::storage::Buffers::from(&mut *storage);
        buffers.spans = &mut buffers.spans[..spans];
        negg::Stage::new_in(&egg, negg::Screen::default(), buffers).is_ok()
    };
    assert!(opens(spans) && !opens(spans - 1));
}

#[test]
fn one_strip_adds_the_processor_to_the_bus_and_two_overlap_them() {
    let budget = |hz, strips| {
        report(
            "budget frog --device board.json",
            board_at(hz, json!({"strips": strips})),
        )
        .1
    };
    let busiest = |report: &Value| number(&report["state_in_fade"]["cpu_ms"]["worst"]);
    // A clock at which the busiest frame, a whole screen that is sent in 25 ms, is painted in 20.
    let hz = (busiest(&budget(1_000_000, 2)) / 20.0 * 1e6) as u64;
    let (two, one) = (budget(hz, 2), budget(hz, 1));
    assert_eq!((&two["over"], &one["over"]), (&json!([]), &json!(["cpu"])));
    assert_eq!(two["state_in_fade"]["total_ms"]["worst"], 25.011);
    assert!((number(&one["state_in_fade"]["total_ms"]["worst"]) - 45.011).abs() < 0.01);
    for chore in ["load", "save"] {
        let ms = &two[chore]["cpu_ms"];
        assert!(0.0 < number(&ms["mean"]) && number(&ms["mean"]) < number(&ms["worst"]));
    }
}

#[test]
fn the_advice_names_the_frame_and_changes_that_do_fit() {
    use negg::egg::{Draft, Layout, draft};
    let pet = |scale| {
        let dither = |shift: usize| {
            Vec::from_iter((0..3600).map(|at| 1 + ((at + at / 60 + shift) % 2) as u8))
        };
        let frames = |side: u16, rows: usize| {
            [0, 1]
                .map(|it| draft::Frame::crop(side, &dither(it)[..usize::from(side * side)]))
                .into_iter()
                .cycle()
                .take(2 * rows)
                .collect()
        };
        let anim = |name, side, rows| {
            draft::Anim::new(
                name,
                side,
                side,
                rows,
                vec![4, 4],
                frames(side, rows.into()),
            )
        };
        let anims = vec![anim("Idle", 8, 8), anim("Walk", 8, 8), anim("Party", 60, 1)];
        let pet = Draft {
            scale,
            palette: vec![0, 1, 2],
            anims,
            ..Draft::default()
        };
        pet.encode(Layout::Runs).unwrap()
    };
    let budget = |scale, hz, fps| {
        let fast_bus = json!({"bus_hz": 1_000_000_000, "fps": fps, "screen": {"w": 240, "h": 240}});
        let folder = folder_with(board_at(hz, fast_bus));
        fs::write(folder.path().join("pet.egg"), pet(scale)).unwrap();
        negg(folder.path(), "budget pet.egg --device board.json")
    };
    // A clock at which the party alone takes 35 ms.
    let states = budget(4, 1_000_000, 1).1["states"].take();
    let party = states
        .as_array()
        .unwrap()
        .iter()
        .find(|it| it["name"] == "party");
    let hz = (number(&party.unwrap()["cpu_ms"]["worst"]) / 35.0 * 1e6) as u64;

    let (status, report) = budget(4, hz, 30);
    assert_eq!((status, &report["over"]), (1, &json!(["cpu"])));
    let advice = &report["advice"];
    let cause = advice["causes"][0].as_str().unwrap();
    assert!(
        cause.starts_with("party takes") && cause.contains(" of Party, row 0"),
        "{cause}"
    );
    let fps = advice["max_fps"].as_u64().unwrap();
    assert_eq!((budget(4, hz, fps).0, budget(4, hz, fps + 1).0), (0, 1));
    let remedies = advice["remedies"].to_string();
    let scale = (1..4).find(|scale| remedies.contains(&format!("scale at {scale}")));
    assert_eq!(budget(scale.expect(&remedies), hz, 30).0, 0);
}

#[test]
fn a_figure_that_rises_past_the_tolerance_fails_and_is_named() {
    let folder = folder_with(board_at(100_000_000, json!({})));
    let budget = |more| {
        negg(
            folder.path(),
            &format!("budget frog --device board.json{more}"),
        )
    };
    let (_, now) = budget("");
    let against = |share: f64, more| {
        let mut earlier = now.clone();
        let worst = &mut earlier["states"][1]["cpu_ms"]["worst"];
        *worst = json!(number(worst) / share);
        fs::write(
            folder.path().join("old.json"),
            format!("\u{FEFF}{earlier}\r\n"),
        )
        .unwrap();
        budget(more)
    };
    assert_eq!(against(1.0, " --baseline old.json --tolerance 0").0, 0);
    assert_eq!(against(1.04, " --baseline old.json").0, 0);
    assert_eq!(against(1.06, " --baseline old.json --tolerance 7%").0, 0);
    let (status, report) = against(1.06, " --baseline old.json");
    assert_eq!(
        (status, &report["ok"], &report["over"]),
        (1, &json!(false), &json!([]))
    );
    let risen = report["baseline"]["risen"].as_array().unwrap();
    assert!(matches!(&risen[..], [rise] if rise["figure"] == "states.idle.cpu_ms.worst"));

    let notes = |args| negg(folder.path(), args).1["baseline"]["notes"].take();
    assert_eq!(report["baseline"]["notes"], json!([]));
    assert_eq!(
        notes("budget otter --device rp2040 --baseline old.json"),
        json!([
            "the baseline is of another device profile",
            r#"the baseline's "pet" is "Frog", not "Otter""#
        ])
    );

    for foreign in ["", "{}", r#"{"ok": false, "code": "egg.magic"}"#] {
        fs::write(folder.path().join("old.json"), foreign).unwrap();
        let (status, refusal) = budget(" --baseline old.json");
        assert_eq!((status, &refusal["code"]), (1, &json!("baseline.report")));
    }
}

#[test]
fn the_page_keeps_names_as_text_and_never_outlives_its_run() {
    let folder = folder_with(board(json!({"name": "<script>"})));
    let page = |egg| {
        negg(
            folder.path(),
            &format!("budget {egg} --device board.json --html page.html"),
        );
        fs::read_to_string(folder.path().join("page.html")).unwrap()
    };
    let good = page("frog");
    assert!(
        good.contains("<title>Passed")
            && good.contains("&lt;script&gt;")
            && !good.contains("<script")
    );
    // A bar and a timeline for 26 states, 4 fades and a state in a fade.
    assert_eq!(good.matches("<svg").count(), 2 * 31);
    assert!(page("missing.egg").contains("<title>Failed"));
    assert_eq!(
        negg(
            folder.path(),
            "budget frog --device board.json --html board.json --force"
        )
        .0,
        2
    );
}

#[test]
fn bench_judges_a_device_only_by_its_own_clock() {
    // A frame a second leaves any machine time, but this bus takes two for a whole screen.
    let folder = folder_with(board(json!({"fps": 1, "bus_hz": 100_000})));
    let bench = |options: &str, port: &[&str]| {
        let args = format!("--json bench {PATIENT} --egg frog --device board.json{options}");
        status_and_json(command(folder.path(), &args).args(port))
    };
    let (status, mut report) = bench("", &[]);
    assert_eq!((status, &report["judged"]), (0, &json!(false)));
    assert_eq!(report["workloads"].as_array().unwrap().len(), 26 + 4 + 1);
    let redraw = &mut report["workloads"][30];
    assert_eq!(
        (&redraw["name"], &redraw["fits"]),
        (&json!("redraw"), &Value::Null)
    );
    assert_eq!(redraw["pixels"], json!({"mean": 12_500, "worst": 12_500}));
    assert!(redraw["frame_ns"]["mean"].as_u64().unwrap() > 0);
    assert_eq!(bench(" --device-clock", &[]).0, 2);

    let earlier = json!({"workloads": [{"name": "redraw", "pixels": {"worst": 10_000}}]});
    fs::write(folder.path().join("old.json"), earlier.to_string()).unwrap();
    let port = ["--", env!("CARGO_BIN_EXE_negg"), "port"];
    let (status, report) = bench(" --device-clock --baseline old.json", &port);
    assert_eq!(
        (status, &report["workloads"][30]["fits"]),
        (1, &json!(false))
    );
    assert_eq!(
        report["baseline"]["risen"][0]["figure"],
        "workloads.redraw.pixels.worst"
    );
}

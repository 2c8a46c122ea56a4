//! What goes into a bundle. CI compiles the C header too.

use std::fs;
use std::process::Command;

use negg::egg::Egg;
use negg_host::bundle::Bundle;

use crate::fixture::Pet;

#[test]
fn a_private_egg_is_left_out_unless_asked_for() {
    let files = [
        r#"{"name": "Open"}"#,
        r#"{"name": "Secret", "private": true}"#,
    ]
    .map(|json| Pet::new().json(json).pack().egg);
    for include_private in [false, true] {
        let bundle = Bundle::new(
            files.iter().map(|file| Egg::parse(file).unwrap()),
            include_private,
        );
        assert_eq!(bundle.left_out.is_empty(), include_private);
        for source in [bundle.c_header(), bundle.rust_module()] {
            assert!(source.contains("\"Open\""));
            assert_eq!(source.contains("Secret"), include_private);
        }
    }
}

#[test]
fn the_rust_module_compiles_and_holds_each_name_and_egg() {
    const MAIN: &str = "fn main() { for (name, egg) in EGGS { println!(\"{name:?} {egg:?}\") } }";
    let file = Pet::new().json(r#"{"name": "\"*/ \\ é\n1"}"#).pack().egg;
    let eggs = [&file, negg_pets::by_name("frog").unwrap()].map(|it| Egg::parse(it).unwrap());
    let expected = eggs
        .iter()
        .map(|egg| format!("{:?} {:?}\n", egg.name(), egg.bytes()));
    let expected: String = expected.collect();

    let folder = tempfile::tempdir().unwrap();
    let source = Bundle::new(eggs, false).rust_module() + MAIN;
    fs::write(folder.path().join("main.rs"), source).unwrap();
    let mut rustc = Command::new("rustc");
    rustc
        .args(["--edition=2024", "-Dwarnings", "--out-dir"])
        .arg(folder.path());
    assert!(
        rustc
            .arg(folder.path().join("main.rs"))
            .status()
            .unwrap()
            .success()
    );
    let printed = Command::new(folder.path().join("main")).output().unwrap();
    assert!(printed.stdout == expected.as_bytes());
}

#[test]
fn a_name_stays_inside_its_string() {
    let file = Pet::new().json(r#"{"name": "a\"\n??/é"}"#).pack().egg;
    let bundle = Bundle::new([Egg::parse(&file).unwrap()], false);
    assert!(
        bundle
            .c_header()
            .contains(r#"{"a\042\012\077\077\057\303\251", "#)
    );
    assert!(bundle.rust_module().contains(r#"("a\"\n??/\u{e9}", "#));
}

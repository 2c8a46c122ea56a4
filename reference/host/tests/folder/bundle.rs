//! What goes into a bundle. CI also compiles both sources and compares their bytes with the eggs.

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

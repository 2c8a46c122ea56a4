//! The committed header is the one that the source gives. `UPDATE_HEADER=1` writes it.

use std::{env, fs};

#[test]
fn the_header_is_not_stale() {
    let mut header = Vec::new();
    cbindgen::Builder::new()
        .with_config(cbindgen::Config::from_file("cbindgen.toml").unwrap())
        .with_src("src/lib.rs")
        .generate()
        .unwrap()
        .write(&mut header);
    if env::var_os("UPDATE_HEADER").is_some() {
        fs::write("include/negg.h", &header).unwrap();
    }
    let committed = fs::read_to_string("include/negg.h").unwrap();
    assert!(
        committed.replace("\r\n", "\n").as_bytes() == header,
        "run: UPDATE_HEADER=1 cargo test -p negg-ffi --test header"
    );
}

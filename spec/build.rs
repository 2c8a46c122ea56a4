//! Lists the specification's files, so that a new chapter needs no line of code.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=.");
    let mut names = Vec::new();
    for folder in ["", "data/", "figures/", "schemas/"] {
        let Ok(entries) = fs::read_dir(format!("./{folder}")) else {
            continue;
        };
        for entry in entries {
            names.push(format!("{folder}{}", entry?.file_name().display()));
        }
    }
    names.retain(|name| {
        [".md", ".json", ".svg"]
            .iter()
            .any(|end| name.ends_with(end))
            && !name.starts_with('.')
    });
    names.sort();
    let entry = |name| {
        format!("({name:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {name:?}))),")
    };
    let entries: String = names.iter().map(entry).collect();
    let out = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&out).join("files.rs"), format!("&[{entries}]"))
}

//! Rewrites the published vectors from the case builders, and the specification's tables.

use std::path::Path;
use std::{fs, io};

use negg_cases::{SPEC, Topic, VECTORS, published, topics};

fn main() -> io::Result<()> {
    for (name, text) in published::spec_files() {
        let path = Path::new(SPEC).join(name);
        if fs::read_to_string(&path).ok().as_ref() != Some(&text) {
            fs::write(&path, text)?;
            println!("wrote spec/{name}");
        }
    }
    let folder = Path::new(VECTORS);
    let topics = topics();
    let names: Vec<_> = topics.iter().map(Topic::file_name).collect();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.ends_with(".json") && !names.contains(&name) {
            fs::remove_file(folder.join(&name))?;
            println!("removed {name}");
        }
    }
    for (topic, name) in topics.iter().zip(&names) {
        let (path, text) = (folder.join(name), negg_vectors::write(topic.cases()));
        // An unchanged file keeps its date, so that nothing is compiled again.
        if fs::read_to_string(&path).ok().as_ref() != Some(&text) {
            fs::write(&path, &text)?;
            println!(
                "wrote {name}: {} cases, {} bytes",
                topic.cases().len(),
                text.len()
            );
        }
    }
    Ok(())
}

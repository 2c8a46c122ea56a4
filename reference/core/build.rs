//! Lists the items whose doc comments cite a rule of the specification, for `places::PLACES`.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src");
    let mut entries = String::new();
    for path in files_under(Path::new("src"))? {
        let file = path.to_string_lossy().replace('\\', "/");
        if file.ends_with(".rs") {
            for (rule, item) in citations(&fs::read_to_string(&path)?) {
                entries += &format!("Place {{ rule: {rule:?}, file: {file:?}, item: {item:?} }},");
            }
        }
    }
    let out = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&out).join("places.rs"), format!("&[{entries}]"))
}

fn files_under(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        match entry?.path() {
            path if path.is_dir() => files.extend(files_under(&path)?),
            path => files.push(path),
        }
    }
    files.sort();
    Ok(files)
}

/// Each id in a `///` comment of `source`, which rustfmt has laid out, and the item under it.
fn citations(source: &str) -> Vec<(&str, String)> {
    let (mut found, mut rules, mut owner) = (Vec::new(), Vec::new(), None);
    for line in source.lines() {
        let code = line.trim_start();
        if let Some(comment) = code.strip_prefix("///") {
            let words = comment.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
            rules.extend(words.filter(|word| is_id(word)));
        } else if !code.starts_with(['#', '/']) && !code.is_empty() {
            let is_outermost = code == line;
            let item = match owner.as_ref().filter(|_| !is_outermost) {
                Some(owner) => format!("{owner}::{}", name(code)),
                None => name(code),
            };
            found.extend(rules.drain(..).map(|rule| (rule, item.clone())));
            if is_outermost && !code.starts_with(['{', 'w', '>']) {
                owner = Some(item).filter(|name| name.starts_with(char::is_uppercase));
            }
        }
    }
    found.dedup();
    found
}

fn is_id(word: &str) -> bool {
    word.split_once('-').is_some_and(|(prefix, number)| {
        !["", "CRC", "UTF"].contains(&prefix)
            && prefix.bytes().all(|byte| byte.is_ascii_uppercase())
            && number.parse::<u32>().is_ok()
    })
}

/// The name that `line` declares; for an `impl`, that of its type.
fn name(line: &str) -> String {
    const KEYWORDS: &str = "pub crate super const static fn struct enum trait type mod impl";
    let mut depth = 0;
    let without_generics = line.replace(
        |c| {
            depth += i32::from(c == '<') - i32::from(c == '>');
            depth > 0
        },
        "",
    );
    let declared = without_generics.rsplit(" for ").next().unwrap_or_default();
    let mut words = declared.split(|c: char| !c.is_alphanumeric() && c != '_');
    let is_name = |word: &&str| !word.is_empty() && !KEYWORDS.split(' ').any(|it| it == *word);
    words.find(is_name).unwrap_or_default().into()
}

//! Eggs as source code for a firmware build: a C header and a Rust module.

use negg::egg::Egg;

const NOTICE: &str = "Written by `negg bundle`; do not edit.";

/// The eggs that go into a build, and the private ones that do not.
#[derive(Debug)]
pub struct Bundle<'a> {
    /// What the sources hold, in the order given.
    pub included: Vec<Egg<'a>>,
    /// The eggs that are marked `private` and were not asked for.
    pub left_out: Vec<Egg<'a>>,
}

impl<'a> Bundle<'a> {
    /// Gathers `eggs`; a private one only if `include_private`.
    pub fn new(eggs: impl IntoIterator<Item = Egg<'a>>, include_private: bool) -> Self {
        let (included, left_out) = eggs
            .into_iter()
            .partition(|egg| include_private || !egg.is_private());
        Self { included, left_out }
    }

    /// A C99 header that defines `NEGG_EGG_COUNT` and the table `negg_eggs`.
    pub fn c_header(&self) -> String {
        let (mut arrays, mut table) = (String::new(), String::new());
        for (index, egg) in self.included.iter().enumerate() {
            let bytes = lines(egg.bytes(), |byte| format!("{byte},"), "\n");
            arrays +=
                &format!("static const unsigned char negg_egg_{index}[] = {{\n{bytes}}};\n\n");
            let name = c_string(egg.name());
            table += &format!("    {{\"{name}\", negg_egg_{index}, sizeof negg_egg_{index}}},\n");
        }
        let count = self.included.len();
        format!(
            "/* {NOTICE} Include it in one source file. */
#ifndef NEGG_EGGS_H
#define NEGG_EGGS_H

#include <stddef.h>

#define NEGG_EGG_COUNT {count}

struct negg_bundled_egg {{
    const char *name; /* UTF-8 */
    const unsigned char *bytes;
    size_t size;
}};

{arrays}/* An entry without a name ends the table. */
static const struct negg_bundled_egg negg_eggs[NEGG_EGG_COUNT + 1] = {{
{table}    {{NULL, NULL, 0}},
}};

#endif
"
        )
    }

    /// A Rust module, fit for `no_std`, that defines the table `EGGS`.
    pub fn rust_module(&self) -> String {
        let mut table = String::new();
        for egg in &self.included {
            let bytes = lines(egg.bytes(), |byte| format!("\\x{byte:02x}"), "\\\n");
            table += &format!(
                "    (\"{}\", b\"\\\n{bytes}\"),\n",
                egg.name().escape_default()
            );
        }
        format!(
            "// {NOTICE}

/// Each pet's name, and its egg.
pub static EGGS: &[(&str, &[u8])] = &[
{table}];
"
        )
    }
}

/// Whether `text` starts as the sources of a [`Bundle`] do.
pub fn is_own_source(text: &str) -> bool {
    let comment = text.strip_prefix("/* ").or(text.strip_prefix("// "));
    comment.is_some_and(|comment| comment.starts_with(NOTICE))
}

fn lines(bytes: &[u8], spell: impl Fn(&u8) -> String, end: &str) -> String {
    let line = |line: &[u8]| line.iter().map(&spell).collect::<String>() + end;
    bytes.chunks(24).map(line).collect()
}

/// The inside of a C string literal. Octal escapes end by themselves, and rule out trigraphs.
fn c_string(text: &str) -> String {
    let spell = |byte: u8| match byte {
        b' ' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    };
    text.bytes().map(spell).collect()
}

//! File names that every system takes for files.

/// Follows the name of a device. No slot, pet or case has it in its name.
const MARK: char = '~';

/// `name`, unless Windows takes it for a device, as it does `nul` and `con.json`: those give `nul~`
/// and `con~.json`. So a folder that negg has written can move between systems.
pub fn file_name(name: &str) -> String {
    let (stem, extensions) = name.split_at(name.find('.').unwrap_or(name.len()));
    match stem.to_ascii_lowercase().as_bytes() {
        b"aux" | b"con" | b"nul" | b"prn" => {}
        [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9'] => {}
        _ => return name.into(),
    }
    format!("{stem}{MARK}{extensions}")
}

/// The name without extensions that [`file_name`] made into `stem`, or else `stem`.
pub(crate) fn original(stem: &str) -> &str {
    let unmarked = stem.strip_suffix(MARK);
    unmarked.filter(|it| file_name(it) == stem).unwrap_or(stem)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_names_of_devices_change() {
        let devices = ["nul", "Con.2.save.json", "com1", "LPT9.png"].map(file_name);
        assert_eq!(devices, ["nul~", "Con~.2.save.json", "com1~", "LPT9~.png"]);
        for name in ["null", "com", "com10", "a.nul", "aux-2", ""] {
            assert_eq!(file_name(name), name);
        }
        assert_eq!(
            ["nul~", "pet~", "nul"].map(original),
            ["nul", "pet~", "nul"]
        );
    }
}

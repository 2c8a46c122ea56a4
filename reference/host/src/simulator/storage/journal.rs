//! What has happened to a world since its save was written, in a file that only grows.
//!
//! The first line names the save by its CRC-32. Each later line is a tick, and then a space and a
//! request if one was applied on it. A last line without its line feed was never acknowledged.

use std::fs::{File, OpenOptions};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;

use negg::world::{Request, TICKS_PER_SECOND, World};

use crate::durable;

/// Far more than passes between two lines, and little enough that a damaged tick is no hang.
const MAX_TICKS_PER_LINE: u64 = 366 * 24 * 3600 * TICKS_PER_SECOND as u64;

pub fn header(save_crc32: u32) -> String {
    format!("negg journal 1 after {save_crc32:08x}\n")
}

pub fn line(tick: u64, request: Option<&Request>) -> String {
    match request {
        Some(request) => format!("{tick} {}\n", serde_json::json!(request)),
        None => format!("{tick}\n"),
    }
}

/// Writes `text` after the first `len` bytes of the journal, durably or not at all.
pub fn append(path: &Path, len: u64, text: &str) -> io::Result<()> {
    let mut options = OpenOptions::new();
    let mut file = options.write(true).truncate(false).open(path)?;
    let mut write = || {
        file.set_len(len)?;
        file.seek(SeekFrom::Start(len))?;
        file.write_all(text.as_bytes())?;
        durable::flush(&file, File::sync_data)
    };
    write().inspect_err(|_| drop(file.set_len(len)))
}

/// Plays `journal` on `world`, and gives the length of its whole lines.
///
/// On an error, `world` has what came before the line at fault.
pub fn replay(journal: &[u8], save_crc32: u32, world: &mut World<'_>) -> Result<u64, String> {
    let header = header(save_crc32);
    let body = journal.strip_prefix(header.as_bytes());
    let lines = body.ok_or("it follows another save")?;
    let lines = lines.split_inclusive(|&byte| byte == b'\n');
    let mut len = header.len();
    for (line, number) in lines.filter(|line| line.ends_with(b"\n")).zip(2..) {
        replay_line(String::from_utf8_lossy(line).trim_end(), world)
            .map_err(|cause| format!("line {number}: {cause}"))?;
        len += line.len();
    }
    Ok(len as u64)
}

fn replay_line(line: &str, world: &mut World<'_>) -> Result<(), String> {
    let (tick, request) = line.split_once(' ').unwrap_or((line, ""));
    let tick = tick.parse::<u64>().ok();
    let ticks = tick.and_then(|tick| tick.checked_sub(world.tick()));
    let ticks = ticks.filter(|&ticks| ticks <= MAX_TICKS_PER_LINE);
    world.advance(ticks.ok_or("expected a tick soon after the one before")?);
    if request.is_empty() {
        return Ok(());
    }
    let applied = request.parse().and_then(|request| world.apply(&request));
    applied.map_err(|refusal| format!("{}: {refusal}", refusal.code()))
}

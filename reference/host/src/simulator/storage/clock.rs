//! The time of day that a client has set, kept as how far it is ahead of local time.

use std::io;
use std::path::Path;

use negg::world::{TICKS_PER_SECOND, TimeOfDay};

use super::{backup, write_if_changed};
use crate::simulator::notices::Notices;
use crate::text;

const FILE: &str = "clock.txt";

/// A clock that was set this near to local time is not remarked on.
const UNREMARKED_TICKS: u32 = 60 * TICKS_PER_SECOND;

/// The ticks by which the clock was last set ahead, if it ever was.
pub fn read(folder: &Path, notices: &Notices) -> Option<u32> {
    let path = Some(folder.join(FILE)).filter(|path| backup::exists(path))?;
    let text = text::read(&path).unwrap_or_default();
    let Some(lead) = text.trim().parse().ok().filter(|&it| it < TimeOfDay::DAY) else {
        notices.add(format!("{} does not load.", path.display()));
        // If this fails, so does every save, which says why.
        let _ = backup::set_aside(&[&path], notices);
        return None;
    };
    if (UNREMARKED_TICKS..TimeOfDay::DAY - UNREMARKED_TICKS).contains(&lead) {
        notices.add(format!(
            "The clock was set {} ahead of local time. To undo that, set it to the present time.",
            TimeOfDay::MIDNIGHT.after(lead.into())
        ));
    }
    Some(lead)
}

pub fn write(folder: &Path, lead: Option<u32>) -> io::Result<()> {
    lead.map_or(Ok(()), |it| {
        write_if_changed(&folder.join(FILE), &it.to_string())
    })
}

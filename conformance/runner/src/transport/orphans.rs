//! Ending what a port started outside its process group, as a daemon does. Only Linux can.

/// Makes this process the parent of each of its descendants that loses its own.
pub struct Orphans {
    /// Children that are not the port's, such as those that a shell made for `>(…)`.
    spared: Vec<i32>,
}

#[cfg(target_os = "linux")]
mod linux {
    use std::{fs, process};

    use rustix::process::{
        Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, waitpid,
    };

    use super::Orphans;

    impl Orphans {
        pub fn adopt() -> Option<Self> {
            set_child_subreaper(Some(getpid())).ok()?;
            Some(Self { spared: children() })
        }

        /// Kills every child. Each leaves its own children to this process, which go next.
        pub fn kill(&mut self) {
            loop {
                let mut orphans = children();
                orphans.retain(|id| !self.spared.contains(id));
                if orphans.is_empty() {
                    return;
                }
                for id in orphans.into_iter().filter_map(Pid::from_raw) {
                    let killed = kill_process(id, Signal::KILL);
                    if killed
                        .and_then(|()| waitpid(Some(id), WaitOptions::empty()))
                        .is_err()
                    {
                        // It is another user's.
                        self.spared.push(id.as_raw_pid());
                    }
                }
            }
        }
    }

    fn children() -> Vec<i32> {
        let child = |entry: fs::DirEntry| {
            let id = entry.file_name().to_str()?.parse().ok()?;
            // `ID (NAME) STATE PARENT …`, where the name may hold any bytes.
            let stat = fs::read(entry.path().join("stat")).ok()?;
            let fields = str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?;
            (fields.split_whitespace().nth(1)?.parse() == Ok(process::id())).then_some(id)
        };
        let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
        entries.filter_map(child).collect()
    }
}

#[cfg(not(target_os = "linux"))]
impl Orphans {
    pub fn adopt() -> Option<Self> {
        None
    }

    pub fn kill(&mut self) {
        self.spared.clear();
    }
}

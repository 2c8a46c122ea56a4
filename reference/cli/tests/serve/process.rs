//! `negg serve` as a process.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use crate::client::Client;

const NEGG: &str = env!("CARGO_BIN_EXE_negg");

pub fn negg() -> Command {
    Command::new(NEGG)
}

/// Serves the base pets. It is killed when dropped, with no chance to save.
pub struct Process {
    pub client: Client,
    pub child: Child,
}

impl Process {
    pub fn start(data: &Path) -> Self {
        Self::spawn(negg(), data, 100_000)
    }

    /// As on a full disk, no file can grow past `blocks` of 512 bytes.
    #[cfg(unix)]
    pub fn with_file_limit(data: &Path, blocks: u32) -> Self {
        let mut shell = Command::new("sh");
        let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" \"$@\"");
        shell.args(["-c", &script, NEGG]).stderr(Stdio::null());
        Self::spawn(shell, data, 100_000)
    }

    pub fn spawn(mut negg: Command, data: &Path, rate: u32) -> Self {
        negg.args([
            "serve",
            "--port",
            "0",
            "--json",
            "--rate",
            &rate.to_string(),
        ]);
        negg.arg("--data").arg(data).stdout(Stdio::piped());
        let mut child = negg.spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let hello: Value = serde_json::from_str(&lines.next().unwrap().unwrap()).unwrap();
        let client = Client::new(&format!("http://127.0.0.1:{}", hello["port"]));
        let process = Self { client, child };
        let pets: Vec<_> = negg_pets::ALL.iter().map(|pet| pet.name).collect();
        assert_eq!(hello["url"], process.client.url);
        assert_eq!(hello["pets"], json!(pets));
        process
    }

    /// Sends SIGTERM, and gives the exit status.
    #[cfg(unix)]
    pub fn terminate(mut self) -> Option<i32> {
        let kill = format!("kill {}", self.child.id());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
        self.child.wait().unwrap().code()
    }

    /// The number after `key` in one of the process's files in `/proc`.
    #[cfg(target_os = "linux")]
    pub fn statistic(&self, file: &str, key: &str) -> u64 {
        let text = std::fs::read_to_string(format!("/proc/{}/{file}", self.child.id())).unwrap();
        let mut words = text.split_whitespace().skip_while(|word| *word != key);
        words.nth(1).unwrap().parse().unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

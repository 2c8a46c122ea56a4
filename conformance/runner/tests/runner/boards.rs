//! A pretend board on loopback and on a pseudo-terminal.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::mem::take;
use std::net::TcpListener;
use std::sync::atomic::AtomicBool;
use std::thread;

use negg_protocol::{Limits, MIN_LINE, Port};
use negg_runner::transport::{Address, Remote, Reset, Transport};
use negg_runner::{Deadline, Fault};

use super::*;

/// Boots noisily, misses its first request, and dribbles out its replies. It returns when the line
/// closes, or, if it is `flaky`, at the request after [`STATES`].
fn board(line: &mut (impl Read + Write), flaky: bool) {
    let mut port = Port::new(Limits {
        max_line: MIN_LINE,
        ..Limits::default()
    });
    let mut line = BufReader::new(line);
    let (mut booted, mut is_doomed) = (false, false);
    let mut request = Vec::new();
    while let (Ok(1..), false) = (line.read_until(b'\n', &mut request), is_doomed) {
        assert!(request.len() <= MIN_LINE);
        let Some(reply) = port.answer(&take(&mut request)) else {
            continue;
        };
        is_doomed = flaky && reply.contains("\"states\":{");
        let text = if booted {
            (reply + "\r\n").into_bytes()
        } else {
            b"\xff\x00rst:0x1 (POWERON)\r\n\x1b[0;32mI (31) boot".to_vec()
        };
        booted = true;
        for piece in text.chunks(text.len() / 3) {
            if line.get_mut().write_all(piece).is_err() {
                return;
            }
            // Makes it likely that the pieces arrive apart; nothing depends on that.
            thread::sleep(Duration::from_millis(1));
        }
    }
}

/// `fail` must play a case that the board does not live through.
fn survives_one_failure(remote: Remote, fail: impl FnOnce(&mut Client)) {
    let mut client = connect(remote);
    assert!(run(&mut client, [case(STATES)]).is_good());
    fail(&mut client);
    let results = run(&mut client, [STATES, REFUSED].map(case));
    assert_eq!(
        (outcomes(&results), results.restarts),
        (vec!["passed"; 2], 1)
    );
}

fn lose(client: &mut Client, name: &str) {
    let results = run(client, [case(GOOD)]);
    let problem = &first_failure(&results).problem;
    assert!(problem.contains(name), "{problem}");
}

fn listen() -> (TcpListener, Address) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = Address::Tcp(listener.local_addr().unwrap().to_string());
    (listener, address)
}

#[test]
fn tcp_reconnects_after_a_reset() {
    let (listener, address) = listen();
    thread::spawn(move || {
        [true, false].map(|flaky| board(&mut listener.accept().unwrap().0, flaky))
    });
    survives_one_failure(Remote::new(address, None), |client| {
        lose(client, "127.0.0.1")
    });
}

#[test]
fn a_failing_reset_command_ends_the_run() {
    let (listener, address) = listen();
    thread::spawn(move || board(&mut listener.accept().unwrap().0, true));
    let remote = Remote::new(address, Some(Reset::Command("exit 3".into())));
    let results = run(&mut connect(remote), [STATES, GOOD, GOOD].map(case));
    assert_eq!(outcomes(&results), ["passed", "failed", "skipped"]);
    assert!(results.problems[0].contains("the reset command failed"));
}

#[test]
fn a_missing_device_is_unreachable() {
    let folder = tempfile::tempdir().unwrap();
    let remote = Remote::new(
        Address::Serial {
            path: folder.path().join("tty").display().to_string(),
            baud: 9600,
        },
        None,
    );
    assert_eq!(remote.time_for(960), Duration::from_secs(1));
    let settings = Settings {
        timeout: BRIEF,
        ..Settings::default()
    };
    assert!(matches!(
        Client::connect(remote, settings),
        Err(Fault::Unreachable(_))
    ));
}

#[test]
fn a_listener_that_is_late_and_then_hangs_up_is_waited_for() {
    let (listener, address) = listen();
    let place = listener.local_addr().unwrap();
    drop(listener);
    thread::spawn(move || {
        thread::sleep(BRIEF);
        let listener = TcpListener::bind(place).unwrap();
        listener.incoming().take(2).for_each(drop);
        board(&mut listener.accept().unwrap().0, false);
    });
    assert!(run(&mut connect(Remote::new(address, None)), [case(STATES)]).is_good());
}

/// A board in this process that loses what is past 64 bytes of a write, and is hung until a reset.
#[derive(Default)]
struct SmallBoard {
    is_up: bool,
    port: Port,
    request: Vec<u8>,
    replies: String,
}

impl Transport for SmallBoard {
    fn open(&mut self, _: Deadline<'_>) -> io::Result<()> {
        Ok(())
    }

    fn reset(&mut self, _: &AtomicBool) -> Option<io::Result<()>> {
        self.is_up = true;
        Some(Ok(()))
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.request.extend(bytes.iter().take(64));
        if let Some(request) = self
            .request
            .ends_with(b"\n")
            .then(|| take(&mut self.request))
        {
            let reply = self.port.answer(&request).filter(|_| self.is_up);
            self.replies.extend(reply.map(|reply| reply + "\n"));
        }
        Ok(bytes.len())
    }

    fn read(&mut self, received: &mut Vec<u8>) -> io::Result<()> {
        received.extend(take(&mut self.replies).bytes());
        Ok(())
    }

    fn is_board(&self) -> bool {
        true
    }
}

#[test]
fn a_board_that_is_hung_at_first_is_reset_and_one_that_loses_bytes_is_paced() {
    let play = |pace: Option<&str>| {
        let settings = Settings {
            timeout: Duration::from_millis(1),
            pace: pace.map(|pace| pace.parse().unwrap()),
            ..Settings::default()
        };
        run(
            &mut Client::connect(SmallBoard::default(), settings).unwrap(),
            [case(STATES)],
        )
    };
    assert!(
        first_failure(&play(None))
            .problem
            .ends_with("needs --pace 64")
    );
    // The pauses add up to many time-outs.
    assert!(play(Some("64/2")).is_good());
}

#[cfg(target_os = "linux")]
mod serial {
    use std::os::unix::fs::symlink;
    use std::path::Path;

    use serialport::{SerialPort, TTYPort};

    use super::*;

    /// The board's end of a new line whose other end is at `link`, and a handle that keeps that end open.
    fn plug_in(link: &Path) -> (TTYPort, TTYPort) {
        let (mut board, host) = TTYPort::pair().unwrap();
        board.set_timeout(PATIENT).unwrap();
        symlink(host.name().unwrap(), link).unwrap();
        (board, host)
    }

    fn address(link: &Path) -> Address {
        Address::Serial {
            path: link.display().to_string(),
            baud: 115_200,
        }
    }

    #[test]
    fn a_hung_board_is_reset_by_a_command() {
        let folder = tempfile::tempdir().unwrap();
        let [link, button] = ["tty", "button"].map(|name| folder.path().join(name));
        let (mut line, _host) = plug_in(&link);
        let reset = Reset::Command(format!("touch '{}'", button.display()));
        thread::spawn(move || {
            board(&mut line, true);
            while !button.exists() {
                thread::sleep(Duration::from_millis(10));
            }
            board(&mut line, false);
        });
        survives_one_failure(Remote::new(address(&link), Some(reset)), |client| {
            time_out(client, case(GOOD))
        });
    }

    #[test]
    fn a_board_that_comes_late_and_vanishes_at_the_first_hello_is_waited_for() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("tty");
        let remote = Remote::new(address(&link), None);
        thread::spawn(move || {
            thread::sleep(BRIEF);
            let mut first = plug_in(&link);
            first.0.read_exact(&mut [0]).unwrap();
            std::fs::remove_file(&link).unwrap();
            drop(first);
            let (mut line, _host) = plug_in(&link);
            board(&mut line, false);
        });
        assert!(run(&mut connect(remote), [case(STATES)]).is_good());
    }

    #[test]
    fn a_board_that_vanishes_is_waited_for() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("tty");
        let (address, mut first) = (address(&link), plug_in(&link));
        thread::spawn(move || {
            board(&mut first.0, true);
            std::fs::remove_file(&link).unwrap();
            drop(first);
            // Long enough that the runner mostly finds the device gone.
            thread::sleep(Duration::from_millis(300));
            let (mut line, _host) = plug_in(&link);
            board(&mut line, false);
        });
        survives_one_failure(Remote::new(address, None), |client| lose(client, "tty"));
    }
}

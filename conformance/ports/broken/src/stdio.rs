//! A [`BrokenPort`] on standard input and output.

use std::io::{self, BufRead};
use std::{process, thread};

use clap::Parser;

use crate::{BrokenPort, Flaw};

/// The reference port with one flaw
#[derive(Parser)]
struct Args {
    flaw: Flaw,
}

/// Serves the port that the command line `args` names, until standard input ends.
///
/// # Errors
/// When standard input cannot be read.
pub fn serve(args: impl IntoIterator<Item = String>) -> io::Result<()> {
    let Args { flaw } = Args::parse_from(args);
    let mut port = BrokenPort::new(flaw);
    for line in io::stdin().lock().split(b'\n') {
        let line = line?;
        let Some(reply) = port.answer(&line) else {
            if flaw == Flaw::Hangs {
                hang();
            }
            continue;
        };
        match flaw {
            Flaw::Crashes if reply["ok"] == false => {
                eprintln!("bad egg, giving up");
                process::exit(1);
            }
            Flaw::Deaf => {
                println!("{reply}");
                hang();
            }
            Flaw::Noisy => {
                eprint!("{}", format!("{:>1023}\n", "flood").repeat(1024));
                println!("{}", String::from_utf8_lossy(&line));
                println!(
                    "\r\nI (12) boot: {{ready}}\r\n{{\"id\":0,\"ok\":false}}\r\nprompt> {reply}\r"
                );
            }
            _ => println!("{reply}"),
        }
    }
    Ok(())
}

fn hang() -> ! {
    loop {
        thread::park();
    }
}

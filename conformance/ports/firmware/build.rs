//! Chooses the board for the target, and hands its memory map to the linker.

use std::{env, fs, path::Path};

fn main() {
    let board = match env::var("TARGET").unwrap().as_str() {
        "thumbv7em-none-eabi" => "mps2",
        // The suite's largest egg does not fit an RP2040.
        "thumbv6m-none-eabi" if cfg!(feature = "port") => "microbit",
        "thumbv6m-none-eabi" => "rp2040",
        "riscv32imc-unknown-none-elf" => "virt",
        target => panic!("src/board has no board for {target}"),
    };
    let out = env::var("OUT_DIR").unwrap();
    for (ours, theirs) in [(board, "memory.x"), ("device", "device.x")] {
        let script = format!("src/board/{ours}.x");
        fs::copy(&script, Path::new(&out).join(theirs)).unwrap();
        println!("cargo::rerun-if-changed={script}");
    }
    println!("cargo::rustc-link-search={out}");
    println!("cargo::rustc-link-arg=-Tlink.x");
    println!(r#"cargo::rustc-check-cfg=cfg(board, values("mps2", "microbit", "rp2040", "virt"))"#);
    println!(r#"cargo::rustc-cfg=board="{board}""#);
}

//! The `negg` command.

fn main() {}

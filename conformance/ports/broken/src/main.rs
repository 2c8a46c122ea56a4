//! A broken port as a command.

fn main() -> std::io::Result<()> {
    negg_broken_port::serve(std::env::args())
}

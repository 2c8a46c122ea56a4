//! The reference, mutated or not, against the published vectors.

fn main() {
    let scratch = std::env::args().nth(1);
    let scratch = scratch.as_deref().unwrap_or(env!("CARGO_TARGET_TMPDIR"));
    let mut port = negg_protocol::Port::default();
    negg_mutants::play_all(scratch, &mut |line| port.answer(line));
}

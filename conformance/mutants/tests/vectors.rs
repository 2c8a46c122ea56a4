//! The reference, mutated or not, against the published vectors.

fn main() {
    let mut port = negg_protocol::Port::default();
    negg_mutants::play_all(env!("CARGO_TARGET_TMPDIR"), &mut |line| port.answer(line));
}

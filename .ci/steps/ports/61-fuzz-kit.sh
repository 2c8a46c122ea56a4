# The fuzz kit on the C port: no finding as it is, and one for a planted fault of each kind.
apt_install clang libclang-rt-dev libcjson-dev
cargo build --release --package negg-ffi --features fuzz
cargo test --package negg-ffi --features fuzz --lib fuzz
conformance/ports/c/fuzz/find_faults.py "$NEGG" target/release/libnegg_ffi.a --kit-only --cap 10 \
    block-one-past copy-in-later-rows terrain-of-257 timer-ends-now

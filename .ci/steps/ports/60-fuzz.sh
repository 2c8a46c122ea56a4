# Each fuzz target, briefly.
apt_install g++
command -v cargo-fuzz >/dev/null || cargo install cargo-fuzz --version 0.13.2 --locked --debug --root "$TOOLS"
cargo fmt --check --manifest-path fuzz/Cargo.toml
fuzz/run 10

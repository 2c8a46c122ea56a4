# The firmware: its lints, the whole suite under QEMU, and its limits of flash, RAM and instructions.
port=$PWD/conformance/ports/cortex-m
apt_install qemu-system-arm binutils
cargo build --release

(
    cd "$port"
    cargo fmt --check
    ../../../.ci/with-target thumbv7em-none-eabi \
        sh -c 'cargo build --release && cargo clippy --release -- -D warnings'
)

"$NEGG" conform --timeout 60 --exit-timeout 0.1 -- "$port/qemu" "$port/target/thumbv7em-none-eabi/release/port"
"$port/measure.py" pets/*.egg "${OUTSIDE_EGGS[@]}" --bench pets/frog.egg

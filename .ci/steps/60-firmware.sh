# The firmware on three chips: its lints, the whole suite, and its limits of flash, RAM and time.
apt_install qemu-system-arm qemu-system-misc binutils
cargo build --release
with_target=$PWD/.ci/with-target
cd conformance/ports/firmware

cargo fmt --check
for target in thumbv7em-none-eabi thumbv6m-none-eabi riscv32imc-unknown-none-elf; do
    "$with_target" $target cargo build --locked --release --target $target --features port --bin port
    "$NEGG" conform --timeout 60 -- ./emulate target/$target/release/port
done
./measure.py

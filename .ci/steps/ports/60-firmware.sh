# The firmware on three chips: its lints, the whole suite, and its limits of flash, RAM and time.
targets=(thumbv7em-none-eabi thumbv6m-none-eabi riscv32imc-unknown-none-elf)
web=$PWD/reference/web
eggs=("$PWD"/pets/*.egg "${OUTSIDE_EGGS[@]}")
with_targets=("$PWD/.ci/with-target" "$(IFS=, && echo "${targets[*]}")")
apt_install qemu-system-arm qemu-system-misc binutils
npm_install "$web"
PATH=$web/node_modules/.bin:$PATH
cd conformance/ports/firmware
npm_install .

cargo fmt --check
tsc --noEmit --strict --allowJs --checkJs --skipLibCheck --target es2022 --module nodenext \
    --typeRoots "$web/node_modules/@types" --types node rp2040.js
eslint --max-warnings 0 --config "$web/eslint.config.js" rp2040.js
prettier --check rp2040.js

for target in "${targets[@]}"; do
    chip=(--locked --release --target "$target")
    "${with_targets[@]}" cargo clippy "${chip[@]}" --bins --examples -- -D warnings
    "${with_targets[@]}" cargo clippy "${chip[@]}" --features port --bin port -- -D warnings
    "${with_targets[@]}" cargo build "${chip[@]}" --features port --bin port
    "$NEGG" conform --timeout 60 -- ./emulate "target/$target/release/port"
done
"${with_targets[@]}" ./check.py "$NEGG"
"${with_targets[@]}" ./measure.py "${eggs[@]}"

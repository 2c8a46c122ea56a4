# The C library: the program and the CMake lines of its page on a computer and a Cortex-M4, then the suite.
apt_install cmake make g++ libcjson-dev gcc-arm-none-eabi libnewlib-arm-none-eabi qemu-system-arm
pip_install clang-format==18.1.8
adapter=conformance/ports/c-library
strict='-pedantic -Wall -Wextra -Wconversion -Werror'
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

block() { sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{/^\`\`\`/!p}" docs/c-library.md; }
build() { # SOURCE BUILD CMAKE_ARGUMENT...
    cmake -S "$1" -B "$work/$2" -DNEGG_CARGO_DIR="$PWD/target/c-library" "${@:3}" >/dev/null
    "${with_target[@]}" cmake --build "$work/$2" -j2 >/dev/null
}
with_target=()

block c >"$work/pet.c"
block cmake >"$work/CMakeLists.txt"
ln -s "$PWD" "$work/negg"
"$NEGG" bundle goose -o "$work" >/dev/null
expected=$(PATH=$(dirname "$NEGG"):$PATH bash -c "$(block sh)" |
    python3 -c 'import json, sys; print("{state} {hash}".format(**json.load(sys.stdin)))')
prints_expected() { diff <(echo "$expected") <("$@" || echo "status $?") && echo "right: ${*: -1}"; }

build "$work" host -DCMAKE_C_FLAGS="-std=c99 $strict"
prints_expected "$work/host/pet"
g++ -std=c++11 $strict -Ireference/ffi/include -x c++ "$work/pet.c" -x none \
    target/c-library/c-library/libnegg_ffi.a -pthread -ldl -o "$work/c++"
prints_expected "$work/c++"

for abi in soft hard; do
    target=thumbv7em-none-eabi flags="-mcpu=cortex-m4 -mthumb -Os -mfloat-abi=$abi" extended=OFF
    [ $abi = soft ] || target+=hf flags+=' -mfpu=fpv4-sp-d16' extended=ON
    with_target=(.ci/with-target "$target")
    arm-none-eabi-gcc $flags -c .ci/checks/cortex_m4_start.c -o "$work/start.o"
    # One of the two leaves the level `extended` out.
    build "$work" $abi -DNEGG_EXTENDED=$extended -DNEGG_TARGET="$target" -DCMAKE_SYSTEM_NAME=Generic \
        -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY -DCMAKE_C_COMPILER=arm-none-eabi-gcc \
        -DCMAKE_C_FLAGS="-std=c99 $strict $flags" \
        -DCMAKE_EXE_LINKER_FLAGS="--specs=rdimon.specs $work/start.o -Wl,-u,vectors,--section-start=.vectors=0"
    prints_expected timeout 60 qemu-system-arm -machine mps2-an386 -display none -monitor none -nic none \
        -serial none -semihosting -kernel "$work/$abi/pet"

    # Every function links with no C library at all, and so with no allocator.
    archive=target/c-library/$target/c-library/libnegg_ffi.a
    mapfile -t all < <(arm-none-eabi-nm "$archive" 2>/dev/null | sed -n 's/.* T \(negg_\)/-Wl,-u,\1/p')
    arm-none-eabi-gcc $flags -nostdlib -Wl,--gc-sections,-e,negg_open "${all[@]}" "$archive" -o "$work/all-$abi"
    arm-none-eabi-size "$work/all-$abi"
done
with_target=()

clang-format --dry-run -Werror $adapter/*.[ch]
build $adapter adapter -DCMAKE_C_FLAGS='-O2 -g -fsanitize=address,undefined -fno-sanitize-recover=all'
# Prints how many cases failed, and how many were skipped for lack of room.
conform() {
    "$NEGG" conform --json -- "$work/adapter/port" "$@" | python3 -c '
import json, sys
report = json.load(sys.stdin)
print(report["failed"], sum("too large" in case.get("reason", "") for case in report["cases"]))'
}
with_room=$(conform 300000 1048576)
with_defaults=$(conform) || true
echo "failed and too large: $with_room with room for all, $with_defaults with the default capacities"
[[ $with_room == '0 0' && $with_defaults == '0 '[1-9]* ]]
"$NEGG" diff --runs 200 -- "$work/adapter/port"

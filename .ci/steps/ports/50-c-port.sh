# The C port: its format, then the suite and the benchmark under the sanitizers and on 32 bits.
port=conformance/ports/c
alone dpkg --add-architecture i386
apt_install make patch g++ gcc-multilib libcjson-dev:amd64 libcjson-dev:i386
pip_install clang-format==18.1.8

check_port() {
    "$NEGG" conform -- "$1" && "$NEGG" bench --timeout 60 -- "$1"
}

clang-format --dry-run -Werror $port/engine/*.[ch] $port/adapter/*.[ch]

# C++ finds the engine's functions under their C names.
for header in $port/engine/*.h $port/adapter/*.h; do
    grep -q '^extern "C" {' "$header"
    g++ -fsyntax-only -Wall -Wextra -Werror -I$port/engine -I/usr/include/cjson -include "$header" -x c++ /dev/null
done

make -s -j2 -C $port BUILD=build/sanitized \
    CFLAGS='-O2 -g -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all'
check_port $port/build/sanitized/port

# Unsigned char as on ARM, RISC-V and Xtensa boards.
make -s -j2 -C $port BUILD=build/32-bit CFLAGS='-O2 -m32 -funsigned-char'
check_port $port/build/32-bit/port

# Without the level `extended` it links, and passes the others.
make -s -j2 -C $port BUILD=build/unextended CFLAGS='-O1 -DNEGG_NO_EXTENDED'
"$NEGG" conform --quick -- $port/build/unextended/port

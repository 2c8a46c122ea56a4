# Shared by the steps, which start in the repository's root.

# Eggs and sprite folders made by other tools; they are not ours to ship.
SHARED=$(realpath ../shared)
NEGG=$PWD/target/release/negg
TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/negg-tools
export PATH=$TOOLS/bin:$TOOLS/python/bin:$PATH

apt_install() {
    dpkg -s "$@" >/dev/null 2>&1 && return
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
}

pip_install() {
    [ -d "$TOOLS/python" ] || python3 -m venv "$TOOLS/python"
    "$TOOLS/python/bin/pip" install --quiet --disable-pip-version-check "$@"
}

# Shared by the steps, which start in the repository's root.

# Eggs and sprite folders made by other tools. They are not ours to ship, so a clone may lack them.
SHARED=$(realpath ../shared)
OUTSIDE_EGGS=()
OUTSIDE_FOLDERS=()
if [ -d "$SHARED" ]; then
    OUTSIDE_EGGS=("$SHARED"/eggs/*.egg)
    OUTSIDE_FOLDERS=("$SHARED"/sprites/*/)
fi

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
    hash -r
}

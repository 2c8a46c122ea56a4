# Shared by the steps, which start in the repository's root.

# Eggs and sprite folders made by other tools. They are not ours to ship, so a clone may lack them.
SHARED=$(realpath ../shared)
OUTSIDE_EGGS=()
OUTSIDE_FOLDERS=()
if [ -d "$SHARED" ]; then
    OUTSIDE_EGGS=("$SHARED"/eggs/*.egg)
    OUTSIDE_FOLDERS=("$SHARED"/sprites/*/)
fi

# A copy, which no step's build replaces under another.
NEGG=$PWD/target/ci/negg
TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/negg-tools
export PATH=$TOOLS/bin:$TOOLS/python/bin:$PATH
mkdir -p "$TOOLS"

# Runs a command while no other step runs one in this way.
alone() { (flock 9 && "$@" 9>&-) 9>"$TOOLS/lock"; }

apt_install() {
    dpkg -s "$@" >/dev/null 2>&1 && return
    alone apt-get update -qq
    alone env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
}

pip_install() {
    alone sh -c '[ -d "$0" ] || python3 -m venv "$0"' "$TOOLS/python"
    alone "$TOOLS/python/bin/pip" install --quiet --disable-pip-version-check "$@"
    hash -r
}

# Installs a folder's packages, unless that has been done since its lock file changed.
npm_install() {
    alone bash -c 'cd "$0" && { [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund; }' "$1"
}

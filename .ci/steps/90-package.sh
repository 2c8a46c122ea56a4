cargo package --workspace --locked --allow-dirty
test -z "$(find target/package -name '*.crate' -size +10000000c)"

# Verifying has built the command from the packages alone. It must need no other file.
negg=$PWD/target/debug/negg
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
"$negg" conform --level save
"$negg" explain WORLD-12 >/dev/null
"$negg" render goose

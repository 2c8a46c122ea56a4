# Reading, packing and unpacking what other tools made, and compiling the header of `negg bundle`.
apt_install gcc
pip_install pillow
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

check=.ci/checks/outside_pets.py
python3 "$check" "$NEGG" "$scratch" "${OUTSIDE_FOLDERS[@]}" "${OUTSIDE_EGGS[@]}" pets/{goose,otter,frog,panda}

newer=()
[ -d "$SHARED/newer" ] && newer=("$SHARED"/newer/*.egg)
python3 -B .ci/checks/newer_pets.py "$NEGG" "$scratch" "${newer[@]}"

# A private pet, whose name would break out of a carelessly written string.
cp -r pets/frog "$scratch/secret"
printf '%s' '{"name": "\"*/ ??/ \\ é\n1", "private": true}' >"$scratch/secret/pet.json"
"$NEGG" pack "$scratch/secret" -o "$scratch/secret.egg" >/dev/null
{ printf Goose && cat pets/goose.egg; } >"$scratch/goose.out"
{ printf '"*/ ??/ \\ é\n1' && cat "$scratch/secret.egg" "$scratch/goose.out"; } >"$scratch/both.out"

bundle_holds() {
    "$NEGG" bundle -o "$scratch" "${@:2}"
    gcc -std=c99 -pedantic -Wall -Wextra -Werror -I "$scratch" .ci/checks/bundle.c -o "$scratch/c"
    "$scratch/c" | cmp - "$1"
}
bundle_holds /dev/null "$scratch/secret.egg"
bundle_holds "$scratch/goose.out" "$scratch/secret.egg" goose
bundle_holds "$scratch/both.out" "$scratch/secret.egg" goose --include-private

# Cargo would reuse the packages that it unpacked last time, since their versions are the same.
rm -rf "${CARGO_HOME:-$HOME/.cargo}"/registry/{src,cache}/-*/negg-*
cargo package --workspace --locked --allow-dirty
test -z "$(find target/package -name '*.crate' -size +10000000c)"
for published in negg negg-{cli,host,pets,protocol,runner,scenario,spec,vectors}; do
    tar -tf target/package/"$published"-[0-9]*.crate --wildcards '*/LICENSE-*' >/dev/null
done

# Verifying has built the command from the packages alone. It must need no other file.
negg=$PWD/target/debug/negg
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
"$negg" conform --level save
"$negg" explain WORLD-12 | grep "In the reference"
"$negg" render goose
"$negg" serve --port 0 --data data >address &
for _ in {1..100}; do grep -q 127.0.0.1 address && break; sleep 0.1; done
kill $!
# It saves as it stops. A signal that beats its handler ends it too, with another status.
wait $! || true
grep Serving address

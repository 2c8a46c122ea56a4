# The command for Windows and macOS, as far as it can be checked without linking.
.ci/with-target x86_64-pc-windows-gnu,aarch64-apple-darwin \
    cargo clippy --locked --target x86_64-pc-windows-gnu --target aarch64-apple-darwin \
    --package negg-cli --package negg-host --package negg-runner -- -D warnings

# The wheel, and the suite from it.
.ci/release

# The release workflow, and the jobs that the docs show.
[ -x "$TOOLS/actionlint/bin/actionlint" ] ||
    micromamba create --quiet --yes --prefix "$TOOLS/actionlint" --channel conda-forge actionlint
PATH=$TOOLS/actionlint/bin:$PATH
actionlint .github/workflows/*.yml
for page in $(git grep -l 'runs-on:' -- '*.md'); do
    sed -n '/^```yaml$/,/^```$/{/^```/!p}' "$page" | actionlint -stdin-filename "$page" -
done

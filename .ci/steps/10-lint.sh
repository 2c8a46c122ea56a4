cargo fmt --all --check
# `cargo fmt` does not look inside `cfg_select!`.
rustfmt --edition 2024 --check reference/core/src/screen/lanes/*.rs
cargo clippy --locked --workspace --all-targets --all-features -- -D warnings
RUSTDOCFLAGS='-D warnings' cargo doc --locked --no-deps --package negg --all-features

# The oldest Rust that the crates say they need is the one that these steps run on.
oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
[[ $(rustc --version) == "rustc $oldest."* ]] || echo "note: not testing rust-version $oldest, but $(rustc --version)"

pip_install ruff mypy pillow playwright jsonschema types-jsonschema openapi-spec-validator
mapfile -t scripts < <(git ls-files '*.py')
ruff check --no-cache --config conformance/ports/python/pyproject.toml "${scripts[@]}"
ruff format --no-cache --check --config conformance/ports/python/pyproject.toml "${scripts[@]}"
mypy --strict --cache-dir /dev/null "${scripts[@]}"

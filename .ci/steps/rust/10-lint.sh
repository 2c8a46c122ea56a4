cargo fmt --all --check
cargo clippy --locked --workspace --all-targets --all-features -- -D warnings
cargo clippy --locked --package negg --no-default-features -- -D warnings
cargo clippy --locked --package negg --no-default-features --features extended -- -D warnings
RUSTDOCFLAGS='-D warnings' cargo doc --locked --no-deps --package negg --all-features

# The crates build on the oldest Rust that they say they need.
oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
if [[ $(rustc --version) != "rustc $oldest."* ]]; then
    rustup run --install "$oldest.0" cargo check --locked --workspace --all-features
fi

pip_install ruff mypy numpy scipy-stubs pillow playwright jsonschema types-jsonschema openapi-spec-validator
mapfile -t scripts < <(git ls-files '*.py')
ruff check --no-cache --config conformance/ports/python/pyproject.toml "${scripts[@]}"
ruff format --no-cache --check --config conformance/ports/python/pyproject.toml "${scripts[@]}"
mypy --strict --cache-dir /dev/null "${scripts[@]}"

command -v chromium >/dev/null || apt_install chromium
cargo build --release
cd reference/web
npm ci --no-audit --no-fund
../../.ci/with-target wasm32-unknown-unknown npm run build:wasm
npm run build:site
npm run lint
NEGG=$NEGG npm test
"$NEGG" conform --timeout 60 -- npm run --silent port

command -v chromium >/dev/null || apt_install chromium
cd reference/web
npm_install .
../../.ci/with-target wasm32-unknown-unknown npm run build:wasm
npm run build:site
npm run lint
NEGG=$NEGG npm test
"$NEGG" conform --timeout 60 -- npm run --silent port

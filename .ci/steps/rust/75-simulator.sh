# The simulator: its replies against the OpenAPI file, and its page in a browser.
checks=.ci/simulator
page=$PWD/reference/host/src/simulator/page
command -v chromium >/dev/null || apt_install chromium
pip_install playwright openapi-spec-validator jsonschema

(
    # The playground's tools serve this page too.
    cd reference/web
    npm_install .
    npx tsc --noEmit --strict --allowJs --checkJs --skipLibCheck --target es2022 \
        --module es2022 --moduleResolution bundler --moduleDetection force "$page/page.js"
    npx eslint --max-warnings 0 --rule 'no-undef: off' --stdin <"$page/page.js"
    npx prettier --print-width 110 --check "$page"
)

python $checks/openapi.py "$NEGG"
python $checks/page.py "$NEGG" target/screenshots

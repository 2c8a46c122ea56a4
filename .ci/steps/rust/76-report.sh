# The HTML report, in a browser.
command -v chromium >/dev/null || apt_install chromium
pip_install playwright pillow
cargo build --release -p negg-broken-port

python .ci/checks/report_page.py "$NEGG" target/release/negg-broken-port target/screenshots

# The JavaScript port: its linters, the suite, generated scenarios and its planted mistakes.
web=$PWD/reference/web
apt_install patch
npm_install "$web"
PATH=$web/node_modules/.bin:$PATH
cd conformance/ports/javascript

tsc --noEmit --strict --allowJs --checkJs --skipLibCheck --target es2022 --module nodenext \
    --typeRoots "$web/node_modules/@types" --types node port.js
# tsc knows Node's globals, and finds what is undefined.
eslint --max-warnings 0 --config "$web/eslint.config.js" --rule 'no-undef: off' .
prettier --check .

"$NEGG" conform --timeout 30 -- node port.js
"$NEGG" diff --runs 2000 --timeout 30 -- node port.js
python3 ../mistakes.py "$NEGG" javascript

# Generated scenarios through the C port and the reference.
port=conformance/ports/c
apt_install make libcjson-dev
make -s -j2 -C $port
"$NEGG" diff --runs 5000 -- $port/build/port

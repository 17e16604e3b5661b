#!/bin/bash
# Gradescope runs this once, as root, to build the autograder's image.
set -euo pipefail
root=${AUTOGRADER_ROOT:-/autograder}
bundle=$root/source

# The exercise's students, or its own files, use this language.
needs() {
    grep -qx "$1" "$bundle/languages.txt"
}

lacks() {
    ! command -v "$1" >/dev/null
}

lacks_module() {
    ! /usr/bin/python3 -c 'import importlib.util, sys; sys.exit(not importlib.util.find_spec(sys.argv[1]))' \
        "$1" 2>/dev/null
}

# Ubuntu 22.04 has Node 12, which would reject correct solutions written in today's JavaScript.
lacks_recent_node() {
    { needs javascript || needs typescript; } &&
        ! node -e 'process.exit(parseInt(process.versions.node) >= 18 ? 0 : 1)' 2>/dev/null
}

install_node() (
    version=v20.18.1
    name=node-$version-linux-$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/').tar.gz
    download=$(mktemp -d)
    trap 'rm -r "$download"' EXIT
    cd "$download"
    curl -fsS -O "https://nodejs.org/dist/$version/$name" \
        -O "https://nodejs.org/dist/$version/SHASUMS256.txt"
    sha256sum --check --ignore-missing SHASUMS256.txt
    mkdir -p "$root/node"
    tar -xzf "$name" -C "$root/node" --strip-components=1 --no-same-owner --wildcards '*/bin/node'
)

# Install here any Python package that the distribution does not have as python3-NAME.

packages=()
# What learners import unasked, and then what the exercise names.
mapfile -t modules <"$bundle/packages.txt"
for module in numpy scipy pandas matplotlib sklearn "${modules[@]}"; do
    if lacks_module "$module"; then packages+=("python3-$(tr A-Z_ a-z- <<<"$module")"); fi
done
# Rust links with the C compiler.
if { needs c || needs cpp || needs rust; } && lacks g++; then packages+=(g++); fi
if needs java && lacks javac; then packages+=(openjdk-17-jdk-headless); fi
if needs typescript && lacks esbuild; then packages+=(esbuild); fi
# One from rustup is in root's home folder, where submissions cannot reach it.
if needs rust && PATH=/usr/local/bin:/usr/bin lacks rustc; then packages+=(rustc); fi
if lacks_recent_node; then packages+=(curl ca-certificates); fi
if ((${#packages[@]} > 0)); then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y --no-remove --no-install-recommends "${packages[@]}"
fi
if lacks_recent_node; then install_node; fi

# Each language must work here, or the image is not built: a right solution passes, or where there
# is none, the starter code runs. This also leaves the tests and the precompiled headers in the
# image, so that no student waits for them.
if [[ -d $bundle/self-test/right ]]; then
    bash "$bundle/lookback" grade --strict --regrade "$bundle/self-test/right"
fi
if [[ -d $bundle/self-test/starter ]]; then
    bash "$bundle/lookback" grade --regrade "$bundle/self-test/starter"
fi

#!/bin/bash
# Gradescope runs this once, as root, to build the autograder's image.
set -euo pipefail
root=${AUTOGRADER_ROOT:-/autograder}

# Ubuntu 22.04 has Node 12, which would reject correct solutions written in today's JavaScript.
node_is_recent() {
    node -e 'process.exit(parseInt(process.versions.node) >= 18 ? 0 : 1)' 2>/dev/null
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

packages=()
/usr/bin/python3 -c 'import numpy' 2>/dev/null || packages+=(python3 python3-numpy)
command -v g++ >/dev/null || packages+=(g++)
command -v javac >/dev/null || packages+=(openjdk-17-jdk-headless)
node_is_recent || packages+=(curl ca-certificates)
if ((${#packages[@]} > 0)); then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${packages[@]}"
fi
node_is_recent || install_node

# A right solution in each language must pass here, or the image is not built. This also leaves
# the precompiled headers in the image, so that no student waits for them.
bash "$root/source/lookback" grade --strict --regrade "$root/source/self-test"

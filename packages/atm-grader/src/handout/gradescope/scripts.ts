/** Runs once, as root, when Gradescope builds the autograder's image. */
export const SETUP_SH = `#!/usr/bin/env bash
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive

apt-get update
apt-get install -y --no-install-recommends ca-certificates curl openjdk-17-jdk-headless junit4 junit5

# Ubuntu's own Node is too old, so take the current Node 24 from its makers.
releases=https://nodejs.org/dist/latest-v24.x
case $(uname -m) in
  aarch64 | arm64) platform=linux-arm64 ;;
  *) platform=linux-x64 ;;
esac
cd "$(mktemp -d)"
curl -fsSL --retry 3 "$releases/SHASUMS256.txt" | grep " node-v[0-9.]*-$platform.tar.gz$" > checksum
archive=$(awk '{ print $2 }' checksum)
curl -fsSL --retry 3 -o "$archive" "$releases/$archive"
sha256sum --check checksum

node_home=\${QUARTET_NODE_HOME:-/opt/node}
mkdir -p "$node_home"
tar -xzf "$archive" -C "$node_home" --strip-components=1
rm "$archive"
"$node_home/bin/node" --version
`;

/** Runs for each submission. Gradescope copies it from `source/` to the folder above. */
export const RUN_AUTOGRADER = `#!/usr/bin/env bash
set -euo pipefail
export PATH="\${QUARTET_NODE_HOME:-/opt/node}/bin:$PATH" LANG=C.UTF-8

cd "$(dirname "$0")"
[ -d source ] || cd ..
mkdir -p results
rm -f results/results.json
exec node source/grader/autograder.mjs "$PWD"
`;

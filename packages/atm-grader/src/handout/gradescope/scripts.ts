import { formatNoGrade } from '../../reports/gradescope.js';
import { JAVA_RELEASE, NODE_RELEASE } from '../releases.js';

const FAILED =
  'The autograder failed, through no fault of this submission. Please tell your teacher, who will find the cause in its log.';

/**
 * Runs once, as root, when Gradescope builds the autograder's image. Ubuntu's JUnit 4 will do if
 * the zip has none. Its JUnit 5 is too old.
 */
export const setupScript = (hasJUnit4: boolean): string => `#!/usr/bin/env bash
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive

apt-get update
apt-get install -y --no-install-recommends ca-certificates curl openjdk-${JAVA_RELEASE}-jdk-headless${hasJUnit4 ? '' : ' junit4'}

# Ubuntu's own Node is too old, so take the current Node ${NODE_RELEASE} from its makers.
releases=https://nodejs.org/dist/latest-v${NODE_RELEASE}.x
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
export const runScript = (): string => `#!/usr/bin/env bash
set -euo pipefail
export PATH="\${QUARTET_NODE_HOME:-/opt/node}/bin:$PATH" LANG=C.UTF-8

cd "$(dirname "$0")"
[ -d source ] || cd ..
mkdir -p results
# Submissions run as another user, who must neither read the tests nor write the results.
chmod 700 source results
# These results stand unless the grader gets to its end.
cat > results/results.json <<'END'
${formatNoGrade(FAILED)}END
exec node source/grader/autograder.mjs "$PWD"
`;

#!/usr/bin/env bash
# Proves that deploy/Dockerfile.dockerignore lets in all that the image's build needs. Build the binary first.
set -euo pipefail
cd "$(dirname "$0")/.."
context=$(mktemp -d)
trap 'rm -rf "$context"' EXIT

sed -n 's/^!//p' deploy/Dockerfile.dockerignore | tar -c --files-from - | tar -x -C "$context"
cargo metadata --manifest-path "$context/Cargo.toml" --locked --no-deps --format-version 1 >/dev/null

# Cargo lists every file that it has read to build the binary.
listed=$(cut -d" " -f2- "${CARGO_TARGET_DIR:-target}/debug/senet.d")
read -ra sources <<<"$listed"
for source in "${sources[@]#"$PWD/"}"; do
  if [[ $source != target/* && $source != /* && ! -e $context/$source ]]; then
    echo "The image's context lacks $source." >&2
    exit 1
  fi
done

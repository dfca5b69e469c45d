#!/usr/bin/env bash
# Proves that deploy/Dockerfile.dockerignore lets in all that the image's build needs. Build the tests first.
set -euo pipefail
cd "$(dirname "$0")/.."
context=$(mktemp -d)
trap 'rm -rf "$context"' EXIT

sed -n 's/^!//p' deploy/Dockerfile.dockerignore | tar -c --files-from - | tar -x -C "$context"
cargo metadata --manifest-path "$context/Cargo.toml" --locked --no-deps --format-version 1 >/dev/null

# The compiler lists every file that it has read to build the library.
listed=$(sed -n 's/^.*\.rlib: //p' "${CARGO_TARGET_DIR:-target}"/debug/deps/senet-*.d | tr "\n" " ")
read -ra sources <<<"build.rs ${listed:?the library has not been built}"
for source in "${sources[@]#"$PWD/"}"; do
  if [[ $source != target/* && $source != /* && -e $source && ! -e $context/$source ]]; then
    echo "The image's context lacks $source." >&2
    exit 1
  fi
done

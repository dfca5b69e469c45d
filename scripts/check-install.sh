#!/usr/bin/env bash
# Proves that `cargo install --locked`, from the packaged crate and from a git URL, each gives a
# binary that plays a game from an empty directory. It checks what is committed. Any arguments,
# such as --debug, go to `cargo install`.
set -euo pipefail
cd "$(dirname "$0")/.."
project=$PWD
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$project/target}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

git clone --quiet . "$scratch/clone"
(cd "$scratch/clone" && cargo package --locked --no-verify --target-dir "$scratch/packaged")
tar -C "$scratch" -xzf "$scratch"/packaged/package/senet-bot-*.crate

# The dependencies' builds are shared, but ours has to go, or cargo would install it without compiling.
install_afresh() {
  cargo clean --quiet --package senet-bot
  cargo clean --quiet --package senet-bot --release
  cargo install --locked "$@"
}
install_afresh --root "$scratch/from-crate" --path "$scratch"/senet-bot-* "$@"
install_afresh --root "$scratch/from-git" --git "file://$scratch/clone" senet-bot "$@"
for source in from-crate from-git; do
  echo "Playing with the binary $source"
  python3 "$project/scripts/play_a_game.py" "$scratch/$source/bin/senet"
done

#!/usr/bin/env bash
# Builds target/dist/senet-VERSION-TARGET.tar.gz, for hosts who would rather not compile. First it
# checks that the committed source installs, from the packaged crate and from a git URL.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/check-install.sh --debug --config 'profile.dev.package.senet-bot.opt-level=0'
cargo build --release --locked
built=${CARGO_TARGET_DIR:-target}
name="senet-$("$built/release/senet" --version | cut -d' ' -f2)-$(rustc -vV | sed -n 's/^host: //p')"
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

mkdir -p "$stage/$name/deploy" "$built/dist"
cp -r "$built/release/senet" README.md CHANGELOG.md LICENSE .env.example docs "$stage/$name"
cp deploy/senet.service "$stage/$name/deploy"
cp assets/fonts/OFL.txt "$stage/$name/LICENSE-FONTS"
tar -C "$stage" -czf "$built/dist/$name.tar.gz" "$name"
cd "$built/dist"
sha256sum "$name.tar.gz" | tee "$name.tar.gz.sha256"

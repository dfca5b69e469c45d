#!/usr/bin/env bash
# Proves that without the feature `bot` the library depends on these crates alone, and that none of
# them brings in the bot's heavy ones.
set -euo pipefail
cd "$(dirname "$0")/.."

allowed=(arrayvec hex hmac senet-bot serde serde_json sha2 strum thiserror)

crates() {
  cargo tree --locked --no-default-features --edges normal,build --prefix none "$@" | cut -d' ' -f1 | sort -u
}
# Assigned first, so that a failure of cargo stops the script.
direct=$(crates --depth 1)
all=$(crates)

if ! diff <(printf '%s\n' "${allowed[@]}" | sort) - <<<"$direct"; then
  echo "The library's dependencies have changed. One that only the bot needs belongs to its feature." >&2
  exit 1
fi
if grep -Ex 'axum|serenity|sqlx|tokio' <<<"$all"; then
  echo "The library must build without these." >&2
  exit 1
fi

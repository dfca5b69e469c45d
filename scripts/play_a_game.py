"""Plays a whole game with a senet binary, from an empty directory: play_a_game.py BINARY

It goes through `senet try`, and so through the embedded texts, art, nets and migrations.
"""

import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

MOST_PRESSES = 1000


def fetch(url: str, body: dict[str, Any] | None = None) -> bytes:
    data = json.dumps(body).encode() if body else None
    request = Request(url, data, {"Content-Type": "application/json"})
    with build_opener(ProxyHandler({})).open(request, timeout=30) as response:
        return bytes(response.read())


def play(address: str) -> bytes:
    """Plays the computer to the end, and returns the game's record."""

    def act(**deed: object) -> Any:
        view = json.loads(fetch(f"{address}/act", {"player": 0, "locale": "en", **deed}))
        return view["messages"][-1]

    message = act(line="/senet play pieces:2")
    for _ in range(MOST_PRESSES):
        buttons = [button for button in message["rows"][0] if button["style"] in ("blue", "green")]
        if not buttons:
            break
        message = act(press=[message["id"], random.choice(buttons)["id"]])
    if "took the last piece off" not in message["text"]:
        sys.exit(f"the game did not end: {message['text']}")
    if not fetch(address + message["file"]["url"]).startswith(b"\x89PNG"):
        sys.exit("the final board is not a picture")
    return fetch(address + act(line="/senet record")["file"]["url"])


def main() -> None:
    binary = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as empty:
        command = [str(binary), "try", "--port", "0"]
        with subprocess.Popen(command, cwd=empty, stdout=subprocess.PIPE, text=True) as server:
            try:
                greeting = server.stdout.readline() if server.stdout else ""
                record = play(next(word for word in greeting.split() if word.startswith("http")))
            finally:
                server.terminate()
        subprocess.run([binary, "verify", "-"], input=record, cwd=empty, check=True)


if __name__ == "__main__":
    main()

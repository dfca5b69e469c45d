"""Recomputes a record's throws with nothing but Python: python3 throws.py RECORD.json"""
import hashlib, hmac, json, pathlib, sys  # noqa: E401, I001

record = json.loads(pathlib.Path(sys.argv[1]).read_bytes())
seed = bytes.fromhex(record["seed"])
assert hashlib.sha256(seed).hexdigest() == record["commitment"], "the seed is not the sealed one"
throws = [entry["throw"] for entry in record["throws"] if not entry.get("opening")]
given = sum(not entry.get("opening") for entry in record["throws"][:record.get("given", 0)])
for n, recorded in list(enumerate(throws))[given:]:
    h = hmac.digest(seed, f"{record['salt']}:{n}".encode(), "sha256")
    sticks = (h[0] & 15).bit_count() or (6 if record["rules"] == "scarabs" else 5)
    due = int.from_bytes(h[:8], "big") % 6 + 1 if record["rules"] == "pharaohs" else sticks
    assert recorded == due, f"throw {n} is {recorded}, but the seed gives {due}"
which = f"All but the first {given} of" if given else "All"
print(f"{which} {len(throws)} throws follow from commitment {record['commitment']}, salt {record['salt']}")

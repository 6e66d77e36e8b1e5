"""Holds the query in docs/bigquery.md to the importer: check_totals.py CLI

It runs on DuckDB, as SQLGlot translates it, over made-up events in the schema of GA4's export.
"""
import json
import random
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import duckdb
import sqlglot

ROOT = Path(__file__).resolve().parents[2]
LEVELS = 12
PARAMETERS = "STRUCT(key VARCHAR, value STRUCT(string_value VARCHAR, int_value BIGINT, double_value DOUBLE))[]"


def events_of(seed, is_window, has_extras):
    """Also with what real games send: two endings, repeats, endings without a start, and events without a level."""
    chance, events = random.Random(seed), []

    def send(name, dollars=None, **parameters):
        nonlocal second
        second += chance.randint(1, 40)
        pairs = [{"key": key, "value": {"string_value" if isinstance(value, str) else "int_value": value}}
                 for key, value in parameters.items()]
        event = {"event_timestamp": second * 10**6, "event_name": name, "user_pseudo_id": f"u{player}",
                 "event_value_in_usd": dollars, "event_params": pairs}
        events.extend([event] * (2 if chance.random() < 0.02 else 1))

    for player in range(300):
        second = 1767225600 + chance.randrange(5 * 86400)
        level = chance.randint(1, LEVELS) if is_window else 1
        send("first_open")
        while level <= LEVELS and chance.random() > 0.04:
            where = {"level": level} if player % 2 else {"level_name": f"Level {level}"}
            if chance.random() > 0.02:
                send("level_start", **where)
            if has_extras and chance.random() < 0.2:
                send("booster_used")
            if has_extras and chance.random() < 0.1:
                send("level_fail", **where)
                send("continue_used")
            end = chance.choices(["win", "loss", "quit", "none"], [6, 3, 1, 1])[0]
            if end == "quit":
                send("level_quit", **where)
            elif end != "none":
                send("level_end", success=int(end == "win"), moves=chance.randint(9, 40), **where)
                if player % 3 == 0:
                    send("level_complete" if end == "win" else "level_fail", **where)
            for name, dollars in (("ad_impression", 0.01), ("ad_reward", None), ("in_app_purchase", 1.99)):
                if has_extras and chance.random() < 0.2:
                    send(name, dollars)
            level += end == "win"
    chance.shuffle(events)
    return events


def write_totals(events_file, totals_file):
    query = (ROOT / "docs/bigquery.md").read_text().split("```sql")[1].split("```")[0]
    query = query.replace("`your-project.analytics_123456789.events_*`", "events")
    database = duckdb.connect()
    database.execute("SET TimeZone = 'UTC'")
    database.execute(
        "CREATE TABLE events AS SELECT *, '20260105' AS _TABLE_SUFFIX FROM read_json(?, columns = {"
        "event_timestamp: 'BIGINT', event_name: 'VARCHAR', user_pseudo_id: 'VARCHAR', event_value_in_usd: 'DOUBLE', "
        f"event_params: '{PARAMETERS}'}})", [str(events_file)])
    database.sql(sqlglot.transpile(query, read="bigquery", write="duckdb")[0]).write_csv(str(totals_file))


def imported(cli, export, pack):
    """The set that the export makes in a fresh pack."""
    shutil.rmtree(pack, ignore_errors=True)
    pack.mkdir()
    for level in range(1, LEVELS + 1):
        tubes = [{"capacity": 2, "items": items} for items in (["red", "blue"], ["blue", "red"], [])]
        (pack / f"{level}.json").write_text(json.dumps({"format": 1, "kind": "sort", "containers": tubes}))
    done = subprocess.run([cli, "calibrate", pack, "--write", "--players", export], capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stdout + done.stderr)
    return json.loads(next(pack.glob("players/import-*.json")).read_text())


def main(cli):
    faults = 0
    for seed, case in enumerate([(False, True), (True, True), (False, False)]):
        with tempfile.TemporaryDirectory() as work:
            events, totals, pack = (Path(work, name) for name in ("events.json", "totals.csv", "pack"))
            events.write_text("".join(json.dumps(event) + "\n" for event in events_of(seed, *case)))
            write_totals(events, totals)
            ours, theirs = imported(cli, events, pack), imported(cli, totals, pack)
        compared = [(key, ours[key], theirs[key]) for key in ("firstDate", "date", "cohort")]
        for first, second in zip(ours["levels"], theirs["levels"], strict=True):
            compared += [(f"level {first['number']}, {key}", first["all"].get(key), second["all"].get(key))
                         for key in first["all"] | second["all"]]
        for what, first, second in compared:
            if first != second and not (isinstance(first, float) and second and abs(first - second) < 1e-3):
                faults += 1
                print(f"case {seed}, {what}: the importer has {first}, and the query {second}")
        print(f"case {seed}: {len(compared)} figures compared")
    sys.exit(faults > 0)


if __name__ == "__main__":
    main(sys.argv[1])

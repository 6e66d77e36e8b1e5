#!/usr/bin/env bash
# Has a packaged command line, given as its words, solve and draw the sample pack. With STUDIO set, that takes a screenshot.
set -euo pipefail
pack=$(dirname "$0")/../resources/sample-pack
out=$(mktemp -d)
levels=$(find "$pack/levels" -name '*.json' | wc -l)

# A dealt level may be won with no proof that the win is the shortest, which is exit code 3.
"$@" solve "$pack" --json --time-limit 5 >"$out/solved.jsonl" || (($? == 3))
won=$(grep -c '"solution"' "$out/solved.jsonl")
if ((won != levels)); then
    echo "Only $won of the sample pack's $levels levels were won." >&2
    exit 1
fi
"$@" share "$pack" --out "$out/page.html"
if [[ -n ${STUDIO:-} ]]; then
    "$STUDIO" --screenshot screenshot.png
    test -s screenshot.png
fi
rm -r "$out"
echo "The package won all $levels levels."

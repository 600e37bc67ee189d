#!/usr/bin/env bash
# Compares the CPU time of `conveyor perft` in the working tree with that of an earlier commit.
# Usage: internal/perf/perft.sh [COMMIT [QUEUE [ROUNDS]]]
set -euo pipefail
commit=${1:-ade4f3a}
queue=${2:-IOLJSZ}
rounds=${3:-5}

cd "$(git rev-parse --show-toplevel)"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/source"
git archive "$commit" | tar -x -C "$work/source"
go -C "$work/source" build -o "$work/then" ./cmd/conveyor
go build -o "$work/now" ./cmd/conveyor

# The two take turns, so that other work on the machine slows both alike.
TIMEFORMAT='%U %S'
for _ in $(seq "$rounds"); do
	for build in "then" "now"; do
		{ time "$work/$build" perft "$queue" >"$work/$build.count"; } 2>>"$work/$build.times"
	done
	diff "$work/then.count" "$work/now.count"
done

median() { awk '{ print $1 + $2 }' "$work/$1.times" | sort -n | sed -n "$(((rounds + 1) / 2))p"; }
cat "$work/now.count"
awk -v before="$(median "then")" -v after="$(median "now")" \
	'BEGIN { printf "%.2f s then, %.2f s now: %.1f times as fast\n", before, after, before / after }'

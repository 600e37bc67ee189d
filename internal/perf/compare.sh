#!/usr/bin/env bash
# Measures the game beside an empty Ebitengine window, in alternating runs, and prints the medians.
# Usage: compare.sh PROBE FLOOR GAME [ROUNDS]. docs/performance.md says what the three programs are.
set -euo pipefail
probe=$1
floor=$2
game=$3
rounds=${4:-5}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# A replay that clears four lines about once a second, for a minute.
{
  printf 'conveyor-replay 1\ngame: tetris\nmode: endless\ngravity: none\narr: 0\ndas: 1\nqueue: '
  printf 'IIIIIIIIII%.0s' {1..90}
  printf '\ninput:\n'
  for _ in {1..90}; do
    printf '2 left\n1 hard\n1 right\n1 hard\n%.0s' {1..4}
    printf '1 cw\n2 right\n1 left\n1 hard\n1 cw\n2 right\n1 hard\n13\n'
  done
} >"$work/clears.replay"

# measure NAME ARGUMENTS runs the probe, and prints each of its FIGURE=VALUE as a line "NAME FIGURE VALUE".
measure() {
  local name=$1
  shift
  rm -rf "$work/data"
  "$probe" "$@" 2>/dev/null | tr ' ' '\n' | sed -n "s/^\(.*\)=\([0-9.]*\)$/$name \1 \2/p"
}

# medians sorts the lines of each name and figure by value, and keeps the middle one.
medians() {
  sort -k1,2 -k3n | awk -v middle=$(((rounds + 1) / 2)) '{ seen[$1, $2]++ } seen[$1, $2] == middle'
}

play=("$game" --data-dir "$work/data")
for _ in $(seq "$rounds"); do
  measure floor -s 2 -t 20 -- "$floor"
  measure tetris -s 2 -t 20 -- "${play[@]}" tetris --gravity none
  measure menu -s 1 -- "${play[@]}"
  measure belt -k space,space,1000 -s 2 -- "${play[@]}" arcade
  measure clears -s 2 -- "${play[@]}" replay "$work/clears.replay"
  # Long enough to take in the repaints of a still window.
  measure paused -k p,300 -s 10 -- "${play[@]}" tetris
  measure editor -s 10 -- "${play[@]}" edit
done | medians

//go:build linux

package main

import (
	"fmt"
	"slices"
	"strings"
)

// A measure is something that the probe reads off a program.
type measure struct{ name, unit string }

var (
	startTime  = measure{"first picture", "ms"}
	keyToPixel = measure{"key to pixel", "ms"}
	frameRate  = measure{"frames", "a second"}
	memory     = measure{"resident memory", "MB"}
	cpu        = measure{"CPU", "% of a core"}
)

// figures is what one run of a scene gave.
type figures map[measure]float64

func (f figures) String() string {
	var parts []string
	for _, m := range []measure{startTime, keyToPixel, frameRate, memory, cpu} {
		if value, measured := f[m]; measured {
			parts = append(parts, fmt.Sprintf("%s %.1f", m.name, value))
		}
	}
	return strings.Join(parts, ", ")
}

// A target limits a measure of the game by the same measure of the floor.
type target struct {
	measure
	bound bound
	limit float64
}

type bound int

const (
	atMostTimes bound = iota
	atLeastTimes
	atMostMore
)

// judge puts into words how the game compares with the floor, and how it should.
func (t target) judge(floor, game float64) (result, wanted string, met bool) {
	if t.bound == atMostMore {
		more := game - floor
		return fmt.Sprintf("%.1f %s more", more, t.unit), fmt.Sprintf("at most %g more", t.limit), more <= t.limit
	}
	ratio := game / floor
	result = fmt.Sprintf("%.3f times", ratio)
	if t.bound == atLeastTimes {
		return result, fmt.Sprintf("at least %g", t.limit), ratio >= t.limit
	}
	return result, fmt.Sprintf("at most %g", t.limit), ratio <= t.limit
}

// results has every round's figures, by the name of the scene.
type results map[string][]figures

func (r results) median(sceneName string, m measure) float64 {
	var values []float64
	for _, round := range r[sceneName] {
		values = append(values, round[m])
	}
	return median(values)
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

// table is Markdown, with a row for each target of some scenes.
func (r results) table(scenes []scene) string {
	var table strings.Builder
	table.WriteString("| Scene | Measure | Floor | Game | Result | Target |\n|---|---|---|---|---|---|\n")
	for _, s := range scenes {
		for _, t := range s.targets {
			floor, game := r.median(floorScene.name, t.measure), r.median(s.name, t.measure)
			result, wanted, met := t.judge(floor, game)
			if !met {
				wanted += ": **missed**"
			}
			const row = "| `%s` | %s (%s) | %.1f | %.1f | %s | %s |\n"
			fmt.Fprintf(&table, row, s.name, t.name, t.unit, floor, game, result, wanted)
		}
	}
	return table.String()
}

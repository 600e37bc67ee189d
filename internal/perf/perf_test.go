//go:build linux

package main

import (
	"image"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/internal/replay"
)

func TestTheTableComparesMediansAndMarksMisses(t *testing.T) {
	all := results{
		"floor":  {{frameRate: 60, memory: 100, cpu: 100}, {frameRate: 60, memory: 102, cpu: 140}},
		"belt":   {{frameRate: 1, memory: 122}, {frameRate: 48, memory: 900}, {frameRate: 50, memory: 121}},
		"paused": {{cpu: 3}},
	}
	for name, row := range map[string]string{
		"belt": "| 60.0 | 48.0 | 0.800 times | at least 0.8 |\n" +
			"| `belt` | resident memory (MB) | 101.0 | 122.0 | 21.0 MB more | at most 20 more: **missed** |\n",
		"paused": "| 120.0 | 3.0 | 0.025 times | at most 0.05 |\n",
	} {
		chosen, err := chooseScenes(name)
		if got := all.table(chosen); err != nil || !strings.HasSuffix(got, row) {
			t.Errorf("%s: got %v and\n%s\nwant it to end in\n%s", name, err, got, row)
		}
	}
}

func TestAnUnknownSceneIsRefusedWithTheKnownOnes(t *testing.T) {
	_, err := chooseScenes("floor")
	if err == nil || !strings.Contains(err.Error(), "menu, tetris") {
		t.Errorf("got %v, want an error that lists the scenes", err)
	}
}

func TestTheReplayOfClearsCanBeRead(t *testing.T) {
	_, err := replay.Parse(clearsReplay())
	if err != nil {
		t.Error(err)
	}
}

func TestOnlyALargeAndClearChangeAnswersAKey(t *testing.T) {
	withRows := func(rows int, shade byte) picture {
		p := picture{image.Pt(100, 100), make([]byte, 100*100*bytesPerPixel)}
		for i := range rows * 100 * bytesPerPixel {
			p.pixels[i] = shade
		}
		return p
	}
	for _, c := range []struct {
		rows  int
		shade byte
		want  bool
	}{{10, 255, true}, {8, 255, false}, {100, 30, false}} {
		if got := withRows(c.rows, c.shade).hasChanged(withRows(0, 0)); got != c.want {
			t.Errorf("%d rows of shade %d: got %v, want %v", c.rows, c.shade, got, c.want)
		}
	}
	if withRows(100, 255).showsSomething() || !withRows(50, 255).showsSomething() {
		t.Error("a flat picture must show nothing, and a half-filled one something")
	}
}

package ui

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/task"
)

// longGame returns the save of a game that lays O pieces side by side for some minutes, with six keys a second.
func longGame(t testing.TB, minutes int) string {
	t.Helper()
	const piecesPerRound, spare = 5, 9
	var round string
	for _, moves := range []string{"20 left", "20 right", "11 left\n9", "11 right\n9", "20"} {
		round += moves + "\n1 hard\n7\n" + strings.Repeat("4 cw\n4\n", 4)
	}
	pieces := 60 * minutes
	header := "conveyor-replay 1\ngame: tetris\nid: long\nmode: endless\ngravity: none\nqueue: "
	input := strings.Repeat(round, pieces/piecesPerRound)
	written, err := replay.Parse(header + strings.Repeat("O", pieces+spare) + "\ninput:\n" + input)
	if err != nil {
		t.Fatal(err)
	}
	recorder, err := replay.Continue(written, time.Date(2026, 12, 1, 0, 0, 0, 0, time.UTC), task.Unwatched)
	if err != nil {
		t.Fatal(err)
	}
	return string(recorder.Snapshot().Format())
}

// bigPack returns the text of a pack in which each block has a name of some length.
func bigPack(blocks, nameLength int) string {
	var text strings.Builder
	for i := range blocks {
		fmt.Fprintf(&text, "name: %0*d\n#...\n##.#\n.###\n..##\n\n", nameLength, i)
	}
	return text.String()
}

func junk(size int) string {
	data := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data)
	return string(data)
}

// A tickTimer plays a rig with its background work on other goroutines, as in the real game.
type tickTimer struct {
	*rig
	longest time.Duration
}

// do times a step, and then each tick until some words are on the screen.
func (m *tickTimer) do(step func(), words string) {
	m.spawn = func(work func()) { go work() }
	runtime.GC()
	for began := time.Now(); time.Since(began) < time.Minute; time.Sleep(time.Millisecond) {
		start := time.Now()
		step()
		m.longest = max(m.longest, time.Since(start))
		if strings.Contains(m.text(), words) {
			return
		}
		step = func() { m.wait(1) }
	}
	m.sees(words)
}

func (m *tickTimer) choose(id, words string) { m.do(func() { m.press(id) }, words) }

func (m *tickTimer) take(name, text, words string) {
	files := fstest.MapFS{name: {Data: []byte(text)}}
	m.do(func() { m.reading.Dropped = files; m.wait(1) }, words)
}

func (r *rig) putReplays(count int) *rig {
	r.t.Helper()
	r.put("replays/first.replay", fmt.Sprintf(sprintReplay, ""))
	for i := range count - 1 {
		id := fmt.Sprintf("20261201-%06d-000-tetris-0000", i)
		header := fmt.Sprintf("id: %s\ndate: 2026-12-01T10:00:00Z\nresult: ticks=60 score=0 reason=quit\n", id)
		path := filepath.Join(r.folder, "replays", id+".replay")
		want(r.t, "writing a replay", os.WriteFile(path, fmt.Appendf(nil, sprintReplay, header), 0o600), nil)
	}
	return r
}

// BenchmarkLongestTick reports the longest tick of each piece of work that grows with the player's data.
// A click counts as one tick, though it takes two.
func BenchmarkLongestTick(b *testing.B) {
	game := longGame(b, 600)
	pack := bigPack(conveyor.MaxPackBlocks, conveyor.MaxNameLength)
	saved := func(m *tickTimer, name, text string) {
		m.put(name, text)
		m.rig = m.restart(Options{})
	}
	for _, c := range []struct {
		name string
		run  func(m *tickTimer)
	}{
		{"start", func(m *tickTimer) {
			m.put("unfinished.replay", game)
			m.do(func() { m.rig = m.restart(Options{}) }, "Continue")
		}},
		{"continue", func(m *tickTimer) {
			saved(m, "unfinished.replay", game)
			m.choose("continue", "Paused")
		}},
		{"replays", func(m *tickTimer) {
			m.putReplays(5000)
			m.choose("replays", "Tetris Sprint")
		}},
		{"drop-replay", func(m *tickTimer) { m.take("a.replay", game, "Take over") }},
		{"take-over", func(m *tickTimer) {
			m.dropOnly("a.replay", game).until("it shows", m.shows("Take over")).keys("End")
			m.choose("take-over", "It is yours")
		}},
		{"drop-pack", func(m *tickTimer) { m.take("a.blocks", pack, "Keep it") }},
		{"keep-pack", func(m *tickTimer) {
			m.dropOnly("a.blocks", pack).until("it shows", m.shows("Keep it"))
			m.choose("keep", "Imported")
		}},
		{"edit-pack", func(m *tickTimer) {
			m.dropOnly("a.blocks", pack).until("it shows", m.shows("Keep it")).press("keep").settle()
			m.choose("editor", "Packs")
		}},
		{"drop-junk", func(m *tickTimer) { m.take("a.bin", junk(60e6), "Could not open") }},
		{"back-up", func(m *tickTimer) {
			saved(m, "unfinished.replay", game)
			m.putReplays(5000).press("settings").reach("Back up")
			m.choose("back-up", "Saved as")
		}},
		{"restore", func(m *tickTimer) {
			from := newRig(b, Options{})
			from.put("unfinished.replay", game)
			for i := range 15 {
				from.put(fmt.Sprintf("replays/%d.replay", i), game)
			}
			from = from.restart(Options{})
			var backup []byte
			from.profile.BackUp(func(text []byte, _ error) { backup = text })
			from.settle()
			m.take("a.backup", string(backup), "Merge")
			m.choose("merge", "Restored")
		}},
	} {
		b.Run(c.name, func(b *testing.B) {
			var longest time.Duration
			for b.Loop() {
				m := &tickTimer{rig: newRig(b, Options{})}
				c.run(m)
				longest = max(longest, m.longest)
			}
			b.ReportMetric(float64(longest.Microseconds())/1000, "ms/longest-tick")
		})
	}
}

func (r *rig) shows(words string) func() bool {
	return func() bool { return strings.Contains(r.text(), words) }
}

package ui

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/lesson"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

var (
	monkeyTicks = flag.Int("monkey-ticks", 60_000, "how long the random player goes on")
	monkeySeed  = flag.String("monkey-seed", "monkey", "the random player's seed")
)

func pick[T any](chance *rng.Source, values ...T) T { return values[chance.Below(len(values))] }

var likelyKeys = strings.Fields("Up Down Left Right Enter Space Space Space Tab Digit1 Digit2 Digit4 R H U C P " +
	"PageDown End Delete ControlLeft+S ControlLeft+Z ControlLeft+C ControlLeft+V")

// fidget does one random thing. Unlike the monkey in package e2e it can read, so it gets everywhere quickly.
func (r *rig) fidget(chance *rng.Source) {
	anywhere := func() paint.Point {
		x := chance.Below(int(r.canvas.Area.W)+20) - 10
		y := chance.Below(int(r.canvas.Area.H)+20) - 10
		return paint.Point{X: float64(x), Y: float64(y)}
	}
	roll := chance.Below(100)
	switch {
	case roll < 22 && len(r.canvas.Labels) > 0:
		r.clickAt(pick(chance, r.canvas.Labels...).Area.Middle())
	case roll < 30 && len(r.canvas.Labels) > 0:
		r.doubleClickAt(pick(chance, r.canvas.Labels...).Area.Middle())
	case roll < 55:
		r.keys(pick(chance, likelyKeys...))
	case roll < 57:
		r.keys("Escape")
	case roll < 67:
		// Any key or button at all, and it may stay down.
		c := input.Control(chance.Below(len(r.reading.Held)))
		r.reading.Held = input.Controls{}
		r.hold(c)
	case roll < 80:
		r.pointAtOnce(anywhere(), chance.Below(2) == 0)
	case roll < 83:
		first := r.reading.Fingers[:min(len(r.reading.Fingers), 1)]
		r.reading.Fingers = append(slices.Clone(first), input.Finger{ID: 2, At: anywhere()})
	case roll < 86:
		r.letGo()
		r.byTouch = !r.byTouch
	case roll < 89:
		r.write(pick(chance, "t", "T", ",", "8D73 ", "é漢\x1b", strings.Repeat("W", 90)))
	case roll < 92:
		r.reading.Wheel = pick(chance, -3, -1, -0.04, 0, 0.04, 1)
		r.reading.RightTapped = chance.Below(2) == 0
	case roll < 94:
		width := pick[float64](chance, 200, 320, 499, 500, 568, 800, 801, 1280, 2600)
		height := pick[float64](chance, 150, 320, 390, 568, 720, 1500)
		r.resize(width, height, pick(chance, 1, 1.25))
	case roll < 95:
		r.reading.Focused = false
		r.wait(1)
		r.reading.Focused = true
	default:
		r.wait(chance.Below(90))
	}
	r.wait(1)
}

// beginLesson starts the lesson, fills some of its blocks, and lets some of those pass the gate.
// Chance alone would not get so far, and once the lesson has been skipped it is offered no more.
func (r *rig) beginLesson(blocks, passed int) {
	r.teach(lesson.For(conveyor.Arcade), nil)
	game := r.wait(1).conveyor()
	for number := 1; number <= blocks; number++ {
		arrived := func() bool {
			return slices.ContainsFunc(game.Belt(), func(job conveyor.Job) bool { return job.Number == number })
		}
		r.until("the next block is on the belt", arrived).place(number, lessonBlocks()[number-1].BestWay())
		r.wait(1)
	}
	r.until("the blocks have passed", func() bool { return game.Belt()[0].Number > min(passed, blocks) })
}

func lessonBlocks() []conveyor.Block {
	config, _, _ := match.ConveyorConfig(lesson.For(conveyor.Arcade).Setup())
	return config.First
}

// warnings returns the words of the warnings that are showing, and clears all notices.
func (r *rig) warnings() []string {
	// Good news replaces all other good news.
	const news = "Good news."
	r.stage.Tell(news)
	r.stage.Withdraw(news)
	with := slices.Clone(r.wait(1).canvas.Labels)
	r.clearNotices()
	r.draw()
	var words []string
	for _, label := range with[len(r.canvas.Labels):] {
		words = append(words, label.Text)
	}
	return words
}

// findWayHome fails at a dead end.
func (r *rig) findWayHome() {
	r.reading = input.Reading{Focused: true}
	r.resize(1280, 720, 1)
	for tries := 0; len(r.settle().stage.Screens()) > 1; tries++ {
		switch {
		case tries > 200:
			r.t.Fatalf("a dead end at tick %d: %s", r.ticks, r.text())
		case slices.Contains(r.ids(), "discard"):
			r.press("discard")
		case strings.Contains(r.text(), "Paused"):
			r.press("quit")
		default:
			r.keys("Escape")
		}
	}
}

// screenName tells the top screen from the others.
func (r *rig) screenName() string {
	s := r.stage.Top()
	if p, ok := s.(*screen.Page); ok {
		return p.Title
	}
	if _, canSkip := r.find("Skip"); canSkip {
		return "lesson"
	}
	return fmt.Sprintf("%T", s)
}

func TestMonkey(t *testing.T) {
	skipIfShort(t)
	r := newRig(t, Options{})
	chance := rng.New(*monkeySeed)
	visited := map[string]bool{}
	for round := 0; r.ticks < *monkeyTicks; round++ {
		// Every third round is in the lesson, at each of its stages in turn.
		if round%3 == 0 {
			filled := round / 3 % (len(lessonBlocks()) + 1)
			r.beginLesson(filled, chance.Below(len(lessonBlocks())))
			// Most fidgets soon leave it, so it first gets some keys that do not.
			for range 20 {
				r.keys(pick(&chance, strings.Fields("H U R Enter Tab Digit1 Digit3 Left Down")...))
			}
		}
		for range 20 + chance.Below(200) {
			r.fidget(&chance)
			visited[r.screenName()] = true
		}
		r.findWayHome()
	}
	names := slices.Sorted(maps.Keys(visited))
	if len(names) < 14 || !visited["lesson"] {
		t.Errorf("visited %q, want at least 14 screens with the lesson among them", names)
	}

	r.saveNow()
	r = r.restart(Options{}).click("Scores", "Lifetime statistics")
	r.home().click("Conveyor").home().click("Block editor").settle()
	warnings := r.warnings()
	if len(warnings) > 0 {
		t.Errorf("got the warnings %q on opening everything again, want none", warnings)
	}
	files, _ := filepath.Glob(filepath.Join(r.folder, "replays", "*"))
	for _, name := range files {
		text, _ := os.ReadFile(name)
		kept, err := replay.Parse(string(text))
		if err == nil {
			_, err = kept.Check()
		}
		want(t, name, err, nil)
	}
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / (1 << 20)
}

func TestMemoryStaysFlat(t *testing.T) {
	skipIfShort(t)
	r := newRig(t, Options{})
	chance := rng.New("changes")
	var heaps []float64
	for change := range 1000 {
		r.resize(float64(320+chance.Below(1600)), float64(390+chance.Below(800)), 1)
		id := pick(&chance, theme.BuiltIn()...)
		r.profile.Settings.Update(func(s *profile.Settings) { s.Look.Theme = id })
		r.home()
		switch change % 4 {
		case 0:
			r.workshop.Open()
		case 1:
			r.stage.Push(r.menus.Settings())
		case 2:
			r.workshop.Test(match.ConveyorSetup(conveyor.Config{}, ""), conveyor.Pack{})
		case 3:
			r.start(Options{Tetris: &tetris.Config{Rules: tetris.Classic}, Bot: true})
		}
		r.wait(20)
		if change%200 == 199 {
			r.resize(1280, 720, 1)
			r.profile.Settings.Update(func(s *profile.Settings) { s.Look.Theme = "factory" })
			r.home().settle()
			heaps = append(heaps, liveHeap())
		}
	}
	t.Logf("live heap in MB after each 200 changes: %.1f", heaps)
	if growth := slices.Max(heaps) - heaps[0]; growth > 2 {
		t.Errorf("the live heap grew by %.1f MB, want at most 2", growth)
	}
}

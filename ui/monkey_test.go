package ui

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/ui/internal/host"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/play"
)

// This file is the test of random input. The monkey's moves, the places where it is set down and the screens that
// it must see each have a file beside this one.

var (
	monkeyTicks = flag.Int("monkey-ticks", 40_000, "how long the random player goes on")
	monkeySeed  = flag.String("monkey-seed", "monkey", "the random player's seed")
)

const (
	// ticksPerSeed is how long a monkey keeps one seed and one data folder.
	ticksPerSeed = 50_000
	// A run of ticksToSeeAll must reach every kind of screen, and a shorter one only leastKinds of them.
	ticksToSeeAll = 1_000_000
	leastKinds    = 30
)

func pick[T any](chance *rng.Source, values ...T) T { return values[chance.Below(len(values))] }

// A monkey is a random player. Unlike the one in package e2e it can read, so it gets everywhere quickly.
type monkey struct {
	*rig
	chance *rng.Source
	// seen counts the moves that were made on each kind of screen.
	seen map[string]int
	// texts is what there is to paste or drop.
	texts []host.File
	// jobs is the background work that the monkey has kept waiting, as a slow machine would.
	jobs []func()
}

func TestMonkey(t *testing.T) {
	skipIfShort(t)
	seen := map[string]int{}
	texts := monkeyTexts(t)
	played := 0
	for number := range (*monkeyTicks + ticksPerSeed - 1) / ticksPerSeed {
		seed := fmt.Sprint(*monkeySeed, "-", number)
		t.Run(seed, func(t *testing.T) {
			chance := rng.New(seed)
			m := &monkey{rig: newRig(t, Options{}), chance: &chance, seen: seen, texts: texts}
			defer func() {
				played += m.ticks
				// The other seeds may have more to find.
				if fault := recover(); fault != nil {
					t.Errorf("a crash at tick %d: %v\n%s", m.ticks, fault, debug.Stack())
				}
			}()
			m.roam(min(ticksPerSeed, *monkeyTicks-number*ticksPerSeed))
			m.wantSavesWhole()
		})
	}
	t.Logf("%d ticks reached %d kinds of screen, with this many moves on each:", played, len(seen))
	for _, kind := range slices.Sorted(maps.Keys(seen)) {
		t.Logf("%7d %s", seen[kind], kind)
	}
	missed := slices.DeleteFunc(everyKindOfScreen(), func(kind string) bool { return seen[kind] > 0 })
	t.Logf("not reached: %q", missed)
	if played >= ticksToSeeAll && len(missed) > 0 {
		t.Errorf("never reached %q, want every kind of screen", missed)
	}
	if len(seen) < leastKinds {
		t.Errorf("reached %d kinds of screen, want at least %d", len(seen), leastKinds)
	}
}

// roam plays rounds, each of which begins at one of the entrances and must end at the main menu.
func (m *monkey) roam(ticks int) {
	entrances := monkeyEntrances()
	for turn := m.chance.Below(len(entrances)); m.ticks < ticks; turn++ {
		entrances[turn%len(entrances)](m)
		m.wait(1).note(m.seen)
		m.spawn = func(work func()) { m.jobs = append(m.jobs, work) }
		if m.oneIn(2) {
			m.resizeAnyhow()
		}
		// Most fidgets soon leave a game, so it first gets some moves that seldom do.
		for left := m.chance.Below(100); left > 0 && m.inGame(); left-- {
			m.make(pick(m.chance, m.playOn, m.mash))
		}
		for range 5 + m.chance.Below(80) {
			m.make(m.fidget)
		}
		m.findWayHome()
	}
}

func (m *monkey) oneIn(times int) bool { return m.chance.Below(times) == 0 }

func (m *monkey) inGame() bool {
	_, is := m.stage.Top().(*play.Game)
	return is
}

// make makes a move, draws what comes of it, and may let the background work catch up.
func (m *monkey) make(move func()) {
	move()
	m.wait(1).note(m.seen)
	if m.oneIn(3) {
		m.finishJobs()
	}
}

func (m *monkey) finishJobs() {
	for len(m.jobs) > 0 {
		job := m.jobs[0]
		m.jobs = m.jobs[1:]
		job()
		m.wait(1)
	}
}

// findWayHome fails at a dead end. It goes back as a player would with one kind of device, in the window as it is.
func (m *monkey) findWayHome() {
	const mostTries = 80
	m.finishJobs()
	m.spawn = func(work func()) { work() }
	m.releaseAll()
	device := pick(m.chance, "keyboard", "gamepad", "mouse", "finger")
	m.byTouch = device == "finger"
	var trail []string
	for len(m.settle().stage.Screens()) > 1 {
		trail = append(trail, m.kindOfScreen())
		if len(trail) > mostTries {
			m.t.Fatalf("a dead end for a %s at tick %d in %v, by way of %q, with the ids %q: %s",
				device, m.ticks, m.canvas.Area, slices.Compact(trail), m.ids(), m.text())
		}
		m.stepBack(device)
		// A player who gets nowhere slows down.
		m.wait(len(trail))
	}
	m.byTouch = false
	m.resize(1280, 720, 1)
	m.wait(1).sees("Two players")
}

// stepBack points at Quit and Discard whatever the device, since Back leads away from them.
func (m *monkey) stepBack(device string) {
	switch {
	case m.has("discard"):
		m.try("discard")
	case m.kindOfScreen() == "pause":
		m.try("quit")
	case device == "keyboard":
		m.keys("Escape")
	case device == "gamepad" && !m.inGame():
		m.plugIfOut(firstPad)
		back := input.PadB
		if strings.Contains(m.text(), "Start leaves the test area") {
			back = input.PadStart
		}
		m.padOf(firstPad, back)
	case len(m.ids()) == 0:
		// The keys of the on-screen keyboard have no ids.
		m.tryWords("Cancel")
	default:
		ways := []string{"cancel", "close", "done", "menu", "back", "pause", "skip"}
		if i := slices.IndexFunc(ways, m.has); i >= 0 {
			m.try(ways[i])
		}
	}
}

// wantSavesWhole opens again all that the monkey has saved.
func (m *monkey) wantSavesWhole() {
	m.saveNow()
	r := m.restart(Options{}).click("Scores", "Lifetime statistics")
	r.home().click("Conveyor").home().click("Block editor").settle()
	warnings := r.warnings()
	if len(warnings) > 0 {
		m.t.Errorf("got the warnings %q on opening everything again, want none", warnings)
	}
	files, _ := filepath.Glob(filepath.Join(r.folder, "replays", "*"))
	for _, name := range files {
		text, _ := os.ReadFile(name)
		kept, err := replay.Parse(string(text))
		if err == nil {
			_, err = kept.Check()
		}
		want(m.t, name, err, nil)
	}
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

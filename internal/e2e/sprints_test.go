//go:build linux

package e2e

import (
	"flag"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/tetris"
)

var sprintPictures = flag.String("sprints", "", "run three Sprints in real time, and put screenshots in this folder")

// A sprinter plays by the keyboard alone, in a window or a tab.
type sprinter struct {
	screen
	name string
	// keys takes their names in X.
	keys   func(names string)
	folder func() dataFolder
	// seed is that of the last game to be planned.
	seed string
}

func needSprints(t *testing.T) {
	t.Helper()
	if *sprintPictures == "" {
		t.Skip("three Sprints take minutes; give -sprints a folder")
	}
}

func TestThreeSprintsInAWindow(t *testing.T) {
	needSprints(t)
	folder := newFolder(t)
	w := openWindow(t, folder)
	s := sprinter{screen: w.screen, name: "window", keys: w.keys, folder: func() dataFolder { return folder }}
	s.runThree()
}

func TestThreeSprintsInABrowser(t *testing.T) {
	needSprints(t)
	b := openGame(t, "")
	codes := strings.NewReplacer(
		"Up", "ArrowUp", "Down", "ArrowDown", "Left", "ArrowLeft", "Right", "ArrowRight",
		"space", "Space", "Return", "Enter", "BackSpace", "Backspace",
	)
	keys := func(names string) { b.keys(codes.Replace(names)) }
	s := sprinter{screen: b.screen, name: "browser", keys: keys, folder: b.folder}
	s.runThree()
}

func (s *sprinter) runThree() {
	s.awaitSpot("tetris")
	s.keys("Down Return")
	s.awaitSpot("start")
	s.keys("Down Right Right Down Left Up Up")
	s.photograph("setup")
	s.keys("Return")
	for run := 1; run <= 3; run++ {
		s.sprint(run)
		s.awaitWords("This run")
		s.awaitTicks(90)
		s.photograph(fmt.Sprint("results-", run))
		if run > 1 {
			s.awaitWords(fmt.Sprint("Mean of ", run-1))
		}
		s.keys("BackSpace")
	}
	wantEventually(s.t, "scores", func() int { return len(s.folder().scoreTables()[0].Entries) }, 3)
	want(s.t, "replays", len(s.folder().list("replays/*")), 3)
}

// sprint restarts until it has pieces with which its plain way of stacking reaches the goal, and plays them.
func (s *sprinter) sprint(run int) {
	// Two drops in fewer ticks would be taken for a bouncing switch.
	const ticksBetweenDrops = 4
	pieces, finishes := s.plan()
	for !finishes {
		s.keys("BackSpace")
		pieces, finishes = s.plan()
	}
	for i, keys := range pieces {
		s.keys(keys)
		s.awaitTicks(ticksBetweenDrops)
		if i == len(pieces)*6/10 {
			s.photograph(fmt.Sprint("play-", run))
		}
	}
}

// plan waits for a new game to be saved, and returns the keys for each of its pieces.
func (s *sprinter) plan() (pieces []string, finishes bool) {
	earlier := s.seed
	eventually(s.t, "a new game's first save", func() bool {
		s.seed = strings.Trim(s.folder().keyInPlay("seed"), `"`)
		return s.seed != "" && s.seed != earlier
	})
	twin := must(tetris.New(tetris.Config{Mode: tetris.Sprint, Lines: new(20), Seed: s.seed}))
	// Near the top, gravity would make the real game differ.
	const highest = 10
	for twin.Reason() == "" && twin.Height() <= highest {
		keys := bestKeys(twin)
		playKeys(twin, keys)
		pieces = append(pieces, keys)
	}
	return pieces, twin.Reason() == tetris.GoalReached
}

func (s *sprinter) photograph(name string) {
	file := must(os.Create(filepath.Join(*sprintPictures, s.name+"-"+name+".png")))
	check(s.t, "writing a screenshot", png.Encode(file, s.picture()))
	check(s.t, "closing a screenshot", file.Close())
}

//go:build linux

package e2e

import (
	"fmt"
	"image"
	"image/draw"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/tetris"
)

const ticksPerSecond = 60

func TestDraggedPartScoresAndAnotherBlockDoesNot(t *testing.T) {
	folder := folderWithPack(t, slotCode)
	w := openWindow(t, folder)
	w.click("conveyor")
	w.click("mode/arcade")

	w.moveMouse(middle(w.awaitSpot("bin/bar")))
	w.do("mousedown 1")
	w.keys("r")
	w.moveMouse(w.aimAtSlot())
	w.do("mouseup 1")

	// Rush switches itself off at each incomplete block.
	wantEventually(t, "games ended by a third miss", func() int {
		w.do("keyup space keydown space")
		return folder.gamesFinished("conveyor")
	}, 1)
	w.do("keyup space")
	game := folder.awaitFinished()
	want(t, "the blocks' points", fmt.Sprint(game.Judged), "[1 -1 -1 -1]")
	want(t, "the score", game.Score, -2)
	want(t, "the reason", game.Reason, "misses")
}

// playKeys does to a game what some keys do to the one in the window.
func playKeys(g *tetris.Game, keys string) {
	buttons := map[string]tetris.Buttons{
		"Up": tetris.TurnRight, "Left": tetris.Left, "Right": tetris.Right, "space": tetris.HardDrop,
	}
	for key := range strings.FieldsSeq(keys) {
		g.Step(tetris.Input{Pressed: buttons[key]})
	}
}

// untidiness is least for a stack that lies low and has no gaps.
func untidiness(g *tetris.Game) (cost int) {
	const perRowUp, perGap = 10, 200
	for y := range g.Height() {
		for x, kind := range g.Row(y) {
			if kind != tetris.None {
				cost += perRowUp * y
			} else if g.Row(y + 1)[x] != tetris.None {
				cost += perGap
			}
		}
	}
	return cost
}

// bestKeys returns the fewest keys that bring the piece in play to its tidiest place.
func bestKeys(g *tetris.Game) (best string) {
	least := math.MaxInt
	for turns := range 4 {
		for shift := -tetris.Width / 2; shift <= tetris.Width/2; shift++ {
			moves := strings.Repeat("Left ", max(-shift, 0)) + strings.Repeat("Right ", max(shift, 0))
			keys := strings.Repeat("Up ", turns) + moves + "space"
			trial := g.Clone()
			playKeys(trial, keys)
			if cost := untidiness(trial) + len(strings.Fields(keys)); cost < least {
				best = keys
				least = cost
			}
		}
	}
	return best
}

func TestLineIsClearedGameIsContinuedAndLost(t *testing.T) {
	folder := newFolder(t)
	w := openWindow(t, folder)
	w.click("tetris")
	w.click("start")
	folder.awaitFirstSave()
	// The saved seed tells the test which pieces are coming.
	twin := must(tetris.New(tetris.Config{Seed: strings.Trim(folder.keyInPlay("seed"), `"`)}))
	for twin.Lines() == 0 {
		keys := bestKeys(twin)
		w.keys(keys)
		playKeys(twin, keys)
	}
	wantEventually(t, "lines saved", func() int { return folder.inPlay().Lines }, twin.Lines())
	w.kill()

	w = openWindow(t, folder)
	w.click("continue")
	w.click("resume")
	wantEventually(t, "games lost", func() int {
		w.keys("space")
		return folder.gamesFinished("tetris")
	}, 1)
	game := folder.awaitFinished()
	wantAtLeast(t, "lines", game.Lines, twin.Lines())
	if game.Reason != "block-out" && game.Reason != "lock-out" {
		t.Errorf("the reason: got %q, want block-out or lock-out", game.Reason)
	}
	want(t, "the score in the table", folder.topScore().Score, game.Score)
}

func TestEditedBlockIsOnTheBeltAfterARestart(t *testing.T) {
	// A block of one hole has par 1, and so is among the first four on the belt.
	const oneHole = "EFFF"
	folder := newFolder(t)
	w := openWindow(t, folder)
	w.click("editor")
	w.keys("Right space Right space ctrl+s")
	wantEventually(t, "the saved block", folder.firstBlock, oneHole)
	w.kill()

	folder.skipLesson()
	w = openWindow(t, folder)
	w.click("conveyor")
	w.click("mode/arcade")
	eventually(t, "the edited block", func() bool {
		w.do("keydown space")
		w.awaitTicks(ticksPerSecond / 2)
		w.do("keyup space")
		// Pausing saves the belt as it stands.
		before := folder.unfinished()
		w.keys("p")
		eventually(t, "the pause to save", func() bool { return folder.unfinished() != before })
		if slices.Contains(folder.inPlay().Belt, oneHole) {
			return true
		}
		w.click("resume")
		w.awaitTicks(countdownTicks)
		return false
	})
}

// countdownTicks is how long a game counts down after a pause.
const countdownTicks = 75

func TestWindowRemembersItsSize(t *testing.T) {
	size := image.Pt(700, 900)
	folder := newFolder(t)
	w := openWindow(t, folder)
	w.do("windowsize %s %d %d", w.id, size.X, size.Y)
	wantEventually(t, "the saved size", folder.windowSize, size)
	w.kill()
	want(t, "the size after a restart", openWindow(t, folder).pixels(), size)
}

func TestStillScreenComesBackAfterBeingCovered(t *testing.T) {
	w := openWindow(t, newFolder(t), "edit")
	// Hovering would redraw, and so would the screen's first moments.
	w.parkMouse()
	w.awaitTicks(ticksPerSecond)
	pixels := func() []byte {
		part := image.NewRGBA(w.frame().Window.rectangle())
		draw.Draw(part, part.Rect, w.picture(), image.Point{}, draw.Src)
		return part.Pix
	}
	before := pixels()
	uncover := background(t, exec.Command(installed(), "tetris", "--size", "600x600", "--data-dir", t.TempDir()))
	eventually(t, "the other window", func() bool { return !slices.Equal(pixels(), before) })
	uncover()
	eventually(t, "the picture to come back", func() bool { return slices.Equal(pixels(), before) })
}

func TestLinuxArchivePlaysWhereItIsUnpacked(t *testing.T) {
	need(t, "Xvfb", "xdotool", "tar", "sha256sum")
	out := t.TempDir()
	goTool(nil, "run", "./internal/dist", "-only", "linux/"+runtime.GOARCH, "-version", "9.9", "-out", out)
	stem := "conveyor_9.9_linux_" + runtime.GOARCH
	elsewhere := t.TempDir()
	for _, command := range []*exec.Cmd{
		exec.Command("sha256sum", "-c", "checksums.txt"),
		exec.Command("tar", "-xzf", stem+".tar.gz", "-C", elsewhere),
	} {
		command.Dir = out
		runCommand(t, command)
	}
	program := filepath.Join(elsewhere, stem, "conveyor")
	want(t, "the version", runCommand(t, exec.Command(program, "--version")), "conveyor 9.9\n")
	licences := string(must(os.ReadFile(filepath.Join(elsewhere, stem, "THIRD_PARTY_LICENSES.txt"))))
	wantWithin(t, "the font's licence", licences, "SIL OPEN FONT")
	wantWithin(t, "Ebitengine's licence", licences, "hajimehoshi/ebiten")

	folder := newFolder(t)
	w := openProgram(t, exec.Command(program, "tetris", "--data-dir", folder.path))
	folder.awaitFirstSave()
	w.send("key space")
	wantEventually(t, "pieces saved", folder.piecesInPlay, 1)
	want(t, "frames that a released program told of", w.frame().Number, 0)
}

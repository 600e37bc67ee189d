package ui

import (
	"fmt"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
)

func TestTodaysOrderIsOnePressFromTheMainMenu(t *testing.T) {
	r := newRig(t, Options{}).prompted().press("today").sees("Skip").click("Skip").wait(match.Second)
	want(t, "the date of the game after the lesson", r.conveyorConfig().Seed, today)

	r.move(r.solution()[0]).click("Pause", "Quit").press("today")
	placed := 0
	for _, job := range r.conveyor().Belt() {
		placed += len(job.Parts())
	}
	want(t, "the parts that are in on coming back", placed, 1)

	r.profile.SolveDay(today, 0, r.now())
	r.home().sees("Today's order Solved").press("today").sees("December 2026")
}

func TestOnlyTheFactoryMovesInTheMenusAndCalmStillsIt(t *testing.T) {
	skipIfShort(t)
	moving := map[string]bool{"[]": true, "[Conveyor Options]": true}
	r := veteran(t)
	for _, calm := range []bool{false, true} {
		r.preferences.SetCalm(calm)
		for _, menu := range everyMenu() {
			// The editor and Tetris have tests of their own.
			if strings.Contains(menu.name, "editor") || strings.Contains(menu.name, "Tetris") {
				continue
			}
			before := menu.open(r.home().wait(input.DoubleClickTicks)).canvas.Fingerprint()
			moved := r.wait(7).canvas.Fingerprint() != before
			want(t, fmt.Sprintf("%s moves with Calm %v", menu.name, calm), moved, moving[menu.name] && !calm)
		}
	}
}

// showsAPart reports whether the colour of any part is in the first cell of a list, above its name.
func (r *rig) showsAPart(list, name string) bool {
	const step = 5
	top := r.spot(list).Area.Y
	words := r.label(name).Area
	for y := top; y < words.Y; y += step {
		for x := words.X; x < words.Right(); x += step {
			color := r.canvas.ColorAt(paint.Point{X: x, Y: y})
			for shape := conveyor.Single; shape <= conveyor.Jay; shape++ {
				if color == scenery.PartColor(r.canvas.Theme, shape) {
					return true
				}
			}
		}
	}
	return false
}

func TestThumbnailShowsTheSolutionOnlyOnceSolved(t *testing.T) {
	skipIfShort(t)
	r := veteran(t)
	puzzle := r.puzzleBook().Pack.Entries[0]
	for _, c := range []struct{ page, list, name, key string }{
		{"Puzzles", "puzzles", puzzle.Name, puzzle.Block.Code()},
		{"Orders", "orders", orderAt(1, 1).Name, orderAt(1, 1).ID()},
	} {
		shown := func() bool { return r.home().click("Conveyor", c.page).showsAPart(c.list, "1. "+c.name) }
		want(t, c.page+" before the first is solved", shown(), false)
		r.profile.Solve(c.key, 0)
		want(t, c.page+" after it", shown(), true)
	}
}

func TestEmptyListsSayWhatToDo(t *testing.T) {
	r := newRig(t, Options{Width: 320, Height: 568})
	r.click("Scores").sees("No scores yet", "Play a game").inspect("no-scores")
	r.home().click("Replays").settle().sees("No replays yet", "Play a game").inspect("no-replays")
}

package tetris_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/tetris"
)

// These are faults that players have reported in other falling-block games.

func queued(t *testing.T, letters string) *player {
	t.Helper()
	return start(t, tetris.Config{Queue: kinds(letters)})
}

func TestNewestDirectionWinsAndTheHeldOneResumes(t *testing.T) {
	p := queued(t, "O").play("3 right, 2 +right left")
	p.wantAt("left wins", "O 0 4,19 5,19 4,20 5,20")
	p.play("20 +right").wantAt("right resumes", "O 0 8,19 9,19 8,20 9,20")
}

func TestPressesInsideOneTickCount(t *testing.T) {
	p := queued(t, "O")
	p.Step(tetris.Input{Pressed: tetris.Left})
	p.Step(tetris.Input{Held: tetris.Left, Pressed: tetris.Left})
	p.wantAt("a short tap, then a release and a press", "O 0 2,19 3,19 2,20 3,20")
}

func TestButtonsInOneTickHaveAFixedOrder(t *testing.T) {
	queued(t, "T").play("cw left").wantAt("turn and move", "T R 3,18 3,19 3,20 4,19")

	p := queued(t, "T")
	ghost, _ := p.Ghost()
	p.play("hard left cw")
	i := slices.IndexFunc(p.events, func(e tetris.Event) bool { return e.Kind == tetris.Locked })
	want(t, "hard drop and move", p.events[i].Piece, ghost)

	want(t, "hold and hard drop", fmt.Sprint(queued(t, "TI").play("hold hard").Row(0)), "[. . . I I I I . . .]")
}

func TestHeldHardDropDropsOnePiece(t *testing.T) {
	want(t, "pieces", queued(t, "").play("100 hard").Stats().Pieces, 1)
}

func TestHardDropGuard(t *testing.T) {
	for wait, pieces := range map[int]int{0: 1, 5: 1, 6: 2} {
		p := start(t, tetris.Config{Piece: placed(restingT)}).play(fmt.Sprint(30+wait, ", hard"))
		want(t, fmt.Sprint("pieces after a hard drop ", wait+1, " ticks late"), p.Stats().Pieces, pieces)
	}
	want(t, "two hard drops in a row", queued(t, "").play("hard, hard").Stats().Pieces, 2)
}

func TestStallingRunsOut(t *testing.T) {
	for _, script := range []string{"cw, 5, ", "cw, ccw, ", "flip, ", "left, 9, right, 9, "} {
		p := start(t, tetris.Config{Board: board("##.#.#.#.#"), Piece: placed("T 0 0,1 1,1 2,1 1,2")})
		p.play(strings.Repeat(script, 100))
		if p.Stats().Pieces == 0 {
			t.Errorf("%q: got %s still in play, want it locked", script, p.at())
		}
	}
	p := queued(t, "T").play("cw, 20 left")
	p.play(strings.Repeat("cw, ccw, left, ", 10) + "1")
	want(t, "kicks do not restart gravity", p.until(tetris.Fell, 0), 8)
}

func TestRefusedTurnAndBlockedSpawnAreTold(t *testing.T) {
	p := start(t, tetris.Config{Rules: tetris.Basic, Piece: placed(restingT)})
	wantTicks(t, "refused", p.ticksOf(tetris.TurnRefused, tetris.TurnRight, 3), 1)
	p = start(t, tetris.Config{Board: board(rowsOf(21, "......#...")), Queue: kinds("O")})
	_, long := p.SpawnOf(tetris.I)
	_, short := p.SpawnOf(tetris.T)
	want(t, "the I is blocked", long, true)
	want(t, "the T is blocked", short, false)
}

func TestFallingAfterATurnIsNoSpin(t *testing.T) {
	c := tetris.Config{Board: board(".########."), Piece: placed("T 0 0,4 1,4 2,4 1,5")}
	want(t, "spin", start(t, c).play("cw, left, ccw, cw, left, hard").lastClear().Spin, tetris.NoSpin)
	c.Piece = placed("T 2 0,4 1,4 2,4 1,3")
	want(t, "straight after the turn", start(t, c).play("ccw, left, flip, flip, hard").lastClear().Spin, tetris.NoSpin)
}

func TestTurnHeldIntoASpawnWhereItDoesNotFit(t *testing.T) {
	c := master(0, "I")
	c.Board = board(rowsOf(19, ".....#...."))
	c.Piece = placed("O 0 0,0 1,0 0,1 1,1")
	start(t, c).lockNow().play("30 cw").wantAt("unturned", "I 0 3,19 4,19 5,19 6,19")
}

func TestTurnAndHoldAreBufferedBetweenPieces(t *testing.T) {
	p := clearing(t, tetris.Config{Queue: kinds("OT")}, 1)
	p.play("hard, cw, hold, 10").wantAt("both apply", "T R 4,18 4,19 4,20 5,19")
}

func TestNothingMovesAfterTheEnd(t *testing.T) {
	p := queued(t, "").play(strings.Repeat("hard, ", 30))
	_, marked := p.Culprit()
	before := fmt.Sprint(p.Ticks(), p.Stats(), p.Score())
	p.events = nil
	p.play("left cw hard hold undo, 100 soft")
	want(t, "the cells are marked", marked, true)
	want(t, "state", fmt.Sprint(p.Ticks(), p.Stats(), p.Score()), before)
	want(t, "events", len(p.events), 0)
}

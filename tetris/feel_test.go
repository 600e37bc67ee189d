package tetris_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/conveyor/conveyor/tetris"
)

// This file tests what revision 2 brought, and that revision 1 has none of it.

func TestGravityCannotUndoAKick(t *testing.T) {
	linesAfter := func(revision, level, wait int) int {
		p := start(t, tetris.Config{
			Revision: revision, Level: &level, Queue: kinds("O"), Piece: placed("T L 6,0 6,1 6,2 5,1"),
			Board: board(".....##### .......### ####...### #####..### ######.###"),
		})
		return p.play(fmt.Sprint(wait, ", ccw, cw, hard")).Lines()
	}
	const lockDelay = 30
	for level := 1; level <= 13; level++ {
		for wait := range lockDelay {
			want(t, fmt.Sprintf("level %d, a wait of %d", level, wait), linesAfter(2, level, wait), 2)
		}
	}
	want(t, "revision 1", linesAfter(1, 5, 21), 0)
}

// withHandling starts a game of O's, which spawn in columns 4 and 5.
func withHandling(t *testing.T, change func(*tetris.Handling)) *player {
	t.Helper()
	handling := tetris.DefaultHandling()
	change(&handling)
	return start(t, tetris.Config{Revision: 2, Queue: manyOs(), Handling: &handling})
}

func (p *player) column() int {
	piece, _ := p.Piece()
	return piece.Cells[0].X
}

func TestADirectionHeldThroughAWaitIsCharged(t *testing.T) {
	for _, test := range []struct {
		config tetris.Config
		want   int
	}{
		{tetris.Config{Revision: 2}, 1},
		{tetris.Config{Revision: 2, Handling: &tetris.Handling{DAS: 9, DASTenths: 5, SoftDrop: 20}}, 0},
		{tetris.Config{Revision: 2, Rules: tetris.Master}, 0},
		{tetris.Config{Revision: 2, Rules: tetris.Classic}, 3},
		{tetris.Config{Revision: 1}, 3},
	} {
		test.config.Queue = manyOs()
		p := start(t, test.config).play("left charged, 4 +left")
		want(t, fmt.Sprint(test.config.Rules, " at revision ", test.config.Revision), p.column(), test.want)
	}
	p := start(t, tetris.Config{Revision: 2, Queue: manyOs()}).play("charged, 5 left")
	want(t, "a charge with no direction", p.column(), 3)
	want(t, "keys", p.Stats().Keys, 1)
}

func TestABouncingSwitchDropsOnePiece(t *testing.T) {
	for _, test := range []struct {
		revision int
		guard    tetris.Ticks
		script   string
		want     int
	}{
		{2, 1, "hard, hard", 1},
		{2, 6, "hard, 2, hard", 1},
		{2, 6, "hard, 3, hard", 2},
		{2, 6, "hard, 2, hard, hard", 2},
		{2, 0, "hard, hard", 2},
		{1, 6, "hard, hard", 2},
	} {
		handling := tetris.DefaultHandling()
		handling.DropGuard = test.guard
		p := start(t, tetris.Config{Revision: test.revision, Handling: &handling}).play(test.script)
		want(t, fmt.Sprint(test), p.Stats().Pieces, test.want)
	}
}

func TestTenthsOfATickAddUp(t *testing.T) {
	p := withHandling(t, func(h *tetris.Handling) {
		h.DAS, h.DASTenths = 4, 5
		h.ARR, h.ARRTenths = 1, 5
	})
	// The repeats are due 4.5, 6 and 7.5 ticks after the press.
	wantTicks(t, "shifts", p.ticksOf(tetris.Shifted, tetris.Left, 20), 1, 6, 7, 9)

	p = withHandling(t, func(h *tetris.Handling) {
		h.DAS = 2
		h.ARR, h.ARRTenths = 0, 5
	})
	want(t, "after the first repeat", p.play("3 right").column(), 6)
	want(t, "a tick later", p.play("+right").column(), 8)
}

func TestDASCutHoldsBackRepeatsButNotPresses(t *testing.T) {
	cutOf := func(ticks tetris.Ticks) *player {
		return withHandling(t, func(h *tetris.Handling) {
			h.ARR = 0
			h.DASCut = ticks
		})
	}
	want(t, "no cut", cutOf(0).play("20 left, +left hard").column(), 0)
	want(t, "within the cut", cutOf(4).play("20 left, +left hard, 3 +left").column(), 4)
	want(t, "after the cut", cutOf(4).play("20 left, +left hard, 4 +left").column(), 0)
	want(t, "after a hold", cutOf(4).play("20 left, +left hold, 3 +left").column(), 4)
	want(t, "a press", cutOf(4).play("hard, right").column(), 5)
}

func TestSoftGuardNeedsAPressForEachPiece(t *testing.T) {
	heightAfter := func(guard bool, script string) int {
		p := withHandling(t, func(h *tetris.Handling) {
			h.SoftDrop = tetris.InstantSoftDrop
			h.SoftGuard = guard
		})
		piece, _ := p.play(script).Piece()
		return piece.Cells[0].Y
	}
	const atSpawn, onAnother = 20, 3
	want(t, "no guard", heightAfter(false, "soft, +soft hard, 2 +soft"), onAnother)
	want(t, "after a hard drop", heightAfter(true, "soft, +soft hard, 2 +soft"), atSpawn)
	want(t, "after a lock", heightAfter(true, "35 soft"), atSpawn)
	want(t, "after a hold", heightAfter(true, "soft, +soft hold, 2 +soft"), atSpawn)
	want(t, "pressed again", heightAfter(true, "soft, +soft hard, soft"), onAnother)
}

func TestModernShowsFivePiecesFromRevisionTwo(t *testing.T) {
	want(t, "revision 1", len(start(t, tetris.Config{}).Next()), 3)
	want(t, "revision 2", len(start(t, tetris.Config{Revision: 2}).Next()), 5)
	want(t, "chosen", len(start(t, tetris.Config{Revision: 2, Previews: new(2)}).Next()), 2)
	want(t, "Basic", len(start(t, tetris.Config{Revision: 2, Rules: tetris.Basic}).Next()), 1)
}

func TestWrongHandlingNamesItsOption(t *testing.T) {
	for _, test := range []struct {
		revision int
		handling tetris.Handling
		option   string
	}{
		{2, tetris.Handling{DAS: 20, DASTenths: 1}, "das"},
		{2, tetris.Handling{DAS: 0, DASTenths: 9}, "das"},
		{2, tetris.Handling{DAS: 5, ARRTenths: 10}, "arr"},
		{2, tetris.Handling{DAS: 5, DASCut: 21}, "das-cut"},
		{1, tetris.Handling{DAS: 5, DASTenths: 1}, "das"},
		{1, tetris.Handling{DAS: 5, ARRTenths: 1}, "arr"},
		{1, tetris.Handling{DAS: 5, DASCut: 1}, "das-cut"},
		{1, tetris.Handling{DAS: 5, SoftGuard: true}, "soft-guard"},
	} {
		test.handling.SoftDrop = 20
		_, err := tetris.New(tetris.Config{Revision: test.revision, Handling: &test.handling})
		if fault, ok := errors.AsType[*tetris.ConfigError](err); !ok || fault.Option != test.option {
			t.Errorf("%+v: got %v, want an error about %s", test, err, test.option)
		}
		if test.revision == 1 {
			start(t, tetris.Config{Handling: new(test.handling.ForRevision(1))})
		}
	}
}

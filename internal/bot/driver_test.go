package bot

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/tetris"
)

// A watcher is a Thinker that notes what another is asked and what it answers.
type watcher struct {
	Thinker
	asked []Situation
	best  tetris.Move
}

func (w *watcher) Think(now Situation) {
	w.asked = append(w.asked, now)
	w.Thinker.Think(now)
}

func (w *watcher) Poll() ([]tetris.Move, bool, error) {
	moves, done, err := w.Thinker.Poll()
	if len(moves) > 0 {
		w.best = moves[0]
	}
	return moves, done, err
}

// A parrot is a Thinker that always gives the same answer, which has no moves.
type parrot struct {
	done bool
	err  error
}

func (parrot) Think(Situation)                      {}
func (p parrot) Poll() ([]tetris.Move, bool, error) { return nil, p.done, p.err }

// playAlone plays a well by itself, with an attack of some rows after every tenth piece.
// It returns the well, and how many pieces locked as the Thinker's first choice said.
func playAlone(t *testing.T, config tetris.Config, level, pieces, attack int) (well *tetris.Game, asChosen int) {
	t.Helper()
	well = startVersus(t, config).Well(0).Engine
	thinker := &watcher{Thinker: newThinker(level)}
	player := hands{skill: skillOf(level), thinker: thinker}
	for well.Stats().Pieces < pieces {
		for _, event := range well.Step(player.next(well)) {
			if event.Kind != tetris.Locked {
				continue
			}
			if event.Piece.Cells == thinker.best.Piece().Cells && event.Clear.Spin == thinker.best.Spin() {
				asChosen++
			}
			if well.Stats().Pieces%10 == 0 {
				well.Receive(attack)
			}
		}
		if well.Reason() != "" {
			t.Fatalf("level %d ended by %s after %d pieces", level, well.Reason(), well.Stats().Pieces)
		}
	}
	if len(thinker.asked) != pieces {
		t.Errorf("level %d was asked %d times for %d pieces", level, len(thinker.asked), pieces)
	}
	return well, asChosen
}

func TestEachLevelKeepsItsSpeed(t *testing.T) {
	const pieces = 40
	for i, want := range []float64{0.5, 0.75, 1, 1.3} {
		well, _ := playAlone(t, tetris.Config{}, LowestLevel+i, pieces, 0)
		got := pieces * float64(tetris.Second) / float64(well.Ticks())
		if got < 0.95*want || got > 1.01*want {
			t.Errorf("level %d placed %.2f pieces a second, want %.2f", LowestLevel+i, got, want)
		}
	}
}

func TestPiecesGoWhereTheyWereMeantToUnderAnyHandlingAndGarbage(t *testing.T) {
	const pieces = 50
	slowest, fastest := tetris.HandlingLimits()
	instant := tetris.Handling{DAS: 1, SoftDrop: tetris.InstantSoftDrop, KeepDAS: true, DropGuard: 20}
	for _, handling := range []tetris.Handling{slowest, fastest, instant} {
		_, asChosen := playAlone(t, tetris.Config{Handling: &handling}, 4, pieces, 3)
		if asChosen != pieces {
			t.Errorf("with %+v, %d of %d pieces went where they were meant to", handling, asChosen, pieces)
		}
	}
}

func TestEveryLevelLastsAtTheHighestGravity(t *testing.T) {
	skipIfShort(t)
	_, highest := tetris.Modern.Levels()
	for level := LowestLevel; level <= TopLevel; level++ {
		const pieces = 100
		_, asChosen := playAlone(t, tetris.Config{Level: &highest}, level, pieces, 1)
		if asChosen < pieces*3/4 {
			t.Errorf("at level %d, only %d of %d pieces went to the first choice", level, asChosen, pieces)
		}
	}
}

func TestTheTopLevelAttacksWithSpins(t *testing.T) {
	skipIfShort(t)
	const pieces = 70
	well, _ := playAlone(t, tetris.Config{}, TopLevel, pieces, 0)
	if spins := well.Stats().Clears[tetris.FullSpin]; well.Sent() < pieces*6/10 || spins[2]+spins[3] < 5 {
		t.Errorf("sent %d rows with %d pieces, and spun %v", well.Sent(), pieces, spins)
	}
}

// playMatch returns the state hash after each second.
func playMatch(game *match.Versus, seats match.Seats) (hashes []uint32) {
	for !game.Result().Over() {
		game.Step(seats.Next(nil))
		if game.Result().Ticks%match.Second == 0 {
			hashes = append(hashes, game.Hash())
		}
	}
	return hashes
}

func TestASeedGivesTheSameMatchAndTheBetterLevelWinsEachRound(t *testing.T) {
	skipIfShort(t)
	var runs [2][]uint32
	for i := range runs {
		game := startVersus(t, tetris.Config{Seed: "twice"})
		runs[i] = playMatch(game, match.Seats{NewRival(game, 0, 1), NewRival(game, 1, 4)})
		if wins := game.Standing().Wins; wins != [...]int{0, 3} {
			t.Errorf("got the wins %v", wins)
		}
	}
	if !slices.Equal(runs[0], runs[1]) {
		t.Error("the two matches differ")
	}
}

func TestAThinkerThatFailsForfeits(t *testing.T) {
	failure := errors.New("it broke")
	game := startVersus(t, tetris.Config{})
	driver := NewDriver(game, 1, TopLevel, parrot{err: failure})
	playMatch(game, match.Seats{NewRival(game, 0, 1), driver})
	if game.Result().Reason != match.Forfeited || game.Standing().Winner != 0 || !errors.Is(driver.Err(), failure) {
		t.Errorf("got %v, the winner %d and the error %v", game.Result(), game.Standing().Winner, driver.Err())
	}
}

func TestAThinkerWithNoAnswerIsAskedAboutEachPieceOfEachRound(t *testing.T) {
	for _, done := range []bool{false, true} {
		t.Run(fmt.Sprint("done ", done), func(t *testing.T) {
			game := startVersus(t, tetris.Config{Level: new(15)})
			thinker := &watcher{Thinker: parrot{done: done}}
			playMatch(game, match.Seats{NewRival(game, 0, 1), NewDriver(game, 1, TopLevel, thinker)})
			if pieces := game.Totals(1).Stats.Pieces; len(thinker.asked) != pieces || game.Standing().Winner != 0 {
				t.Errorf("asked %d times for %d pieces, and got %+v", len(thinker.asked), pieces, game.Standing())
			}
		})
	}
}

func TestASituationHasWhatAPlayerSees(t *testing.T) {
	well := startVersus(t, tetris.Config{Queue: []tetris.Kind{tetris.S, tetris.T}}).Well(0).Engine
	well.Receive(3)
	well.Step(tetris.Input{Pressed: tetris.Hold})
	now, _ := SituationOf(well)
	queue := append([]tetris.Kind{tetris.T}, well.Next()...)
	if !slices.Equal(now.Queue, queue) || now.Position.Held != tetris.S || !now.HoldSpent || now.Incoming != 3 {
		t.Errorf("got %+v", now)
	}
}

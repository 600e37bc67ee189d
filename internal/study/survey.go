// Package study finds the pieces and the finesse faults in a replay of Tetris for one, a little at a time.
package study

import (
	"slices"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/tetris"
)

// The work of one Advance, and what a piece adds to it, are counted in ticks that place no piece.
const (
	workPerAdvance = 1200
	workPerPiece   = 40
	// workPerWorstPiece is for the randomizer that tries every piece in every place.
	workPerWorstPiece = 400
)

// A Survey plays a replay through, and notes each turn. A turn starts when a piece comes into play, and ends when
// that piece, or the one that a hold gave for it, is locked, taken back or undone.
type Survey struct {
	// scout goes through the replay once, and visitor goes back to look at single turns.
	scout, visitor *replay.Player
	pieceWork      int
	ratesFinesse   bool

	// starts and ends have a tick for each turn. The last turn has no end while it lasts.
	starts, ends []int
	// faults has the starts of the turns that wasted presses.
	faults []int
	// locked is how many pieces had been locked when the last turn started.
	locked int
}

// NewSurvey returns a survey that has not begun. It never moves the player.
func NewSurvey(player *replay.Player) *Survey {
	s := &Survey{scout: player.Fork(), visitor: player.Fork(), pieceWork: workPerPiece}
	game := tetrisOf(s.scout)
	if game.Config().Randomizer == tetris.WorstRandomizer {
		s.pieceWork = workPerWorstPiece
	}
	s.ratesFinesse = RatesFinesse(game.Engine)
	s.startTurn()
	return s
}

func tetrisOf(player *replay.Player) *match.Tetris { return player.Game.(*match.Tetris) }

// RatesFinesse reports whether a game's players count presses. A console's players tap where they could hold,
// since its repeat is slow, and under a bar there is no clock to beat.
func RatesFinesse(g *tetris.Game) bool {
	_, hasBar := g.Bar()
	return !g.Traits().Console && !hasBar
}

// Advance does a bounded amount of the work, which is small enough for one frame.
func (s *Survey) Advance() {
	for work := 0; work < workPerAdvance && !s.Done(); work++ {
		s.scout.Step()
		if slices.ContainsFunc(tetrisOf(s.scout).Events, isCostly) {
			work += s.pieceWork
		}
		s.endTurn()
		s.startTurn()
	}
}

func places(e tetris.Event) bool   { return e.Kind == tetris.Locked || e.Kind == tetris.TakenBack }
func isCostly(e tetris.Event) bool { return places(e) || e.Kind == tetris.Dealt }

func (s *Survey) inTurn() bool { return len(s.starts) > len(s.ends) }

// startTurn starts one if a new piece is in play.
func (s *Survey) startTurn() {
	if s.inTurn() {
		return
	}
	engine := tetrisOf(s.scout).Engine
	if _, inPlay := engine.Piece(); inPlay {
		s.starts = append(s.starts, s.scout.Tick())
		s.locked = engine.Stats().Pieces
	}
}

// endTurn ends the turn if the last tick did.
func (s *Survey) endTurn() {
	game := tetrisOf(s.scout)
	if !s.inTurn() || len(game.Events) == 0 {
		return
	}
	placed := slices.ContainsFunc(game.Events, places)
	// An undo of one move stays within the turn.
	undone := game.Engine.Stats().Pieces < s.locked
	if !placed && !undone {
		return
	}
	s.ends = append(s.ends, s.scout.Tick())
	if placed && s.ratesFinesse {
		if _, wasteful := game.Engine.Fault(); wasteful {
			s.faults = append(s.faults, s.starts[len(s.starts)-1])
		}
	}
}

// Done reports whether the whole replay has been surveyed.
func (s *Survey) Done() bool { return s.scout.Done() }

// Reached returns the tick that the survey has come to.
func (s *Survey) Reached() int { return s.scout.Tick() }

// Faults returns the ticks on which the wasteful turns start, as far as they are known.
func (s *Survey) Faults() []int { return s.faults }

// PieceFrom returns the start of the nearest turn after a tick, or before it if the direction is negative.
// After the last turn comes the replay's end. It reports false if there is none, or if it is not known yet.
func (s *Survey) PieceFrom(tick, direction int) (int, bool) {
	if tick > s.Reached() {
		return 0, false
	}
	start, found := neighbour(s.starts, tick, direction)
	if !found && direction > 0 && s.Done() {
		return s.Reached(), true
	}
	return start, found
}

// FaultFrom is PieceFrom for the wasteful turns. It goes round from the last to the first, and the other way.
func (s *Survey) FaultFrom(tick, direction int) (int, bool) {
	if tick > s.Reached() {
		return 0, false
	}
	start, found := neighbour(s.faults, tick, direction)
	switch {
	case found || !s.Done() || len(s.faults) == 0:
		return start, found
	case direction > 0:
		return s.faults[0], true
	}
	return s.faults[len(s.faults)-1], true
}

// neighbour returns the nearest of some sorted ticks on one side of a tick.
func neighbour(ticks []int, tick, direction int) (int, bool) {
	i, exact := slices.BinarySearch(ticks, tick)
	if direction < 0 {
		i--
	} else if exact {
		i++
	}
	if i < 0 || i >= len(ticks) {
		return 0, false
	}
	return ticks[i], true
}

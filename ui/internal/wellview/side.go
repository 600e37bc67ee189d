package wellview

import (
	"fmt"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/contestview"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/sound"
)

// A Side is one seat's well in a contest, with its name plate, meter, pieces and figures. It draws no backdrop.
type Side struct {
	contest *contestview.View
	seat    int
	// view draws the well itself, and reads the controls.
	view *View
	sideLayout
	// Hangs puts the side at the top of its area, and not in the middle.
	Hangs bool

	// observed is the well's tick whose events have been shown. A well stands still between rounds.
	observed tetris.Ticks
	// cancelled is the rows that last left the meter without rising, which shine for glowTicks more.
	cancelled, glowTicks int
	// callOutAside means that the stack has been in the way of the present call-out.
	callOutAside bool
}

// cancelGlowTicks is how long cancelled rows take to fade.
const cancelGlowTicks = 24

// NewSide returns a seat's side of a contest, which has no well until Show or ShowSmall.
func NewSide(contest *contestview.View, seat int, settings func() *profile.Settings) *Side {
	play := func(cue sound.Cue) { contest.PlayFor(seat, cue) }
	return &Side{contest: contest, seat: seat, view: New(contest.Canvas(), settings, play)}
}

// Show says which well to draw and where. A seat that needs buttons on the screen has them under the well.
func (s *Side) Show(well *match.Tetris, area paint.Rect) {
	s.begin(well, area)
	if s.needsButtons() {
		s.view.putButtonsBelow(&area)
	}
	s.arrange(area)
}

// ShowSmall is Show for a well that is only glanced at. It has its name and its meter, and nothing beside it.
func (s *Side) ShowSmall(well *match.Tetris, area paint.Rect) {
	s.begin(well, area)
	s.arrangeSmall(area)
}

// begin takes up a well, and clears the layout. Gestures count in the whole of an area.
func (s *Side) begin(well *match.Tetris, area paint.Rect) {
	s.setWell(well)
	v := s.view
	v.player = s.contest.Sitter(s.seat).Player
	v.layout = layout{area: area, field: area, buttons: v.buttons[:0]}
	s.sideLayout = sideLayout{}
}

func (s *Side) setWell(well *match.Tetris) {
	if well != s.view.match {
		s.view.setGame(well)
		s.observed = well.Engine.Ticks()
		s.glowTicks = 0
	}
}

// needsButtons reports whether the seat is played by touch, or by a mouse alone.
func (s *Side) needsButtons() bool {
	v := s.view
	return v.byTouch() || v.player != nil && len(v.player.Bindings[leftButton.action]) == 0
}

// Next returns the tick's input from the person in the seat.
func (s *Side) Next() match.Input { return s.view.Next() }

// Release forgets a gesture that is under way.
func (s *Side) Release() match.Input { return s.view.Release() }

// Field returns the area of the well.
func (s *Side) Field() paint.Rect { return s.view.inside() }

// Plate returns the area of the name plate.
func (s *Side) Plate() paint.Rect { return s.plate }

// Meter returns the top of the rows in the meter, which is where an attack lands.
func (s *Side) Meter() paint.Point {
	ready, waiting := s.view.game.Incoming()
	rows := min(ready+waiting+1, tetris.VisibleRows)
	return paint.Point{X: s.meter.Middle().X, Y: s.view.cell(0, rows-1).Y}
}

// Music returns the well's tune.
func (s *Side) Music() sound.Music { return s.view.Music() }

// Rest moves the effects on by a tick in which the well was not played.
func (s *Side) Rest() {
	s.view.Rest()
	s.glowTicks = max(0, s.glowTicks-1)
}

// Observe is called after each tick of the contest. The well's attacks fly to a target.
func (s *Side) Observe(target paint.Point) {
	v := s.view
	if v.game.Ticks() == s.observed {
		s.Rest()
		return
	}
	s.observed = v.game.Ticks()
	s.glowTicks = max(0, s.glowTicks-1)
	v.Observe()
	if v.callOut.ticksLeft == callOutTicks {
		s.callOutAside = false
	}
	if stackTop := v.cell(0, v.game.Height()-1).Y; stackTop < v.callOutArea().Bottom() {
		s.callOutAside = true
	}
	for _, e := range v.match.Events {
		if e.Kind == tetris.Attacked {
			s.showAttack(e, target)
		}
	}
}

// showAttack lights up the rows that an attack cancelled, and sends the rest off from the piece that made it.
func (s *Side) showAttack(e tetris.Event, target paint.Point) {
	if cancelled := e.Clear.Attack() - e.Steps; cancelled > 0 {
		s.cancelled = cancelled
		s.glowTicks = cancelGlowTicks
		s.view.play(sound.Cancel)
		s.view.callOut.add(fmt.Sprintf("%d cancelled", cancelled))
	}
	if e.Steps > 0 {
		at := e.Piece.Cells[0]
		s.contest.Send(s.seat, e.Steps, s.view.cell(at.X, at.Y).Middle(), target)
	}
}

// Figures returns how hard and how fast the well has been played in this round.
func (s *Side) Figures() []paint.Figure {
	g := s.view.game
	// Rates that moved on every tick would be hard to read, and drawn again each time.
	wholeSeconds := (g.Ticks() + tetris.Second - 1) / tetris.Second
	return attackFigures(g.Sent(), g.Stats().Pieces, int(wholeSeconds*tetris.Second))
}

func attackFigures(sent, pieces, ticks int) []paint.Figure {
	speed := paint.Figure{Caption: "Pieces/s", Value: wording.Ratio(pieces*match.Second, ticks), Ticking: true}
	return append(contestview.AttackFigures(sent, ticks), speed)
}

package wellview

import (
	"fmt"

	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/study"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/catalog"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// A replayStudy adds to the view of a replay: marks in the well, and a card with the keys and a note on the piece.
type replayStudy struct {
	*study.Survey
	view   *View
	player *replay.Player
	paused bool

	// turn is the one being shown. Its Number is 0 if the survey has not come to it.
	turn study.Turn
	// choice is the bot's for that turn. It has no kind until the replay is paused there.
	choice tetris.Piece

	// room is where the card may go, and inStrip says that this is under the game and not beside it.
	room    paint.Rect
	inStrip bool
}

// Study returns the study of the replay that a player is playing.
func (v *View) Study(player *replay.Player) catalog.Study {
	return &replayStudy{Survey: study.NewSurvey(player), view: v, player: player}
}

// hasFaults reports whether a study of the game would find any.
func (v *View) hasFaults() bool {
	stats := v.game.Stats()
	return study.RatesFinesse(v.game) && (stats.Efficient < stats.Pieces || stats.TakenBack > 0)
}

func (s *replayStudy) FindsFaults() bool { return study.RatesFinesse(s.view.game) }

func (s *replayStudy) Show(area paint.Rect, paused bool) {
	s.paused = paused
	s.view.Show(s.player.Game, area, nil)
	s.placeCard(area)
	s.follow()
	s.view.hidesGhost = s.showsPlaces() && s.turn.Placed.Kind != tetris.None
}

// follow looks into the turn that the replay has come to, once.
func (s *replayStudy) follow() {
	span, known := s.SpanAt(s.player.Tick())
	if !known {
		s.turn = study.Turn{}
		return
	}
	if span != s.turn.Span {
		s.turn = s.Turn(span)
		s.choice = tetris.Piece{}
	}
	if s.showsPlaces() && s.choice.Kind == tetris.None {
		s.choice, _ = s.Choice(span)
	}
}

// showsPlaces reports whether to mark the player's place and the bot's. They mean nothing once the piece has locked.
func (s *replayStudy) showsPlaces() bool {
	_, inPlay := s.view.game.Piece()
	return s.paused && inPlay && s.FindsFaults() && s.player.Tick() < s.turn.End
}

func (s *replayStudy) Draw() {
	// The replay may have moved since the layout.
	s.follow()
	if s.showsPlaces() {
		s.drawPlaces()
	}
	s.drawCard()
}

// drawPlaces outlines where the player put the piece, and dots where the bot would.
func (s *replayStudy) drawPlaces() {
	v := s.view
	c := v.canvas
	defer v.onHollow()()
	defer c.Clip(v.shownRows())()
	if s.turn.Placed.Kind != tetris.None {
		color := c.Text
		if s.turn.FaultNumber > 0 {
			color = c.Bad
		}
		for _, at := range s.turn.Placed.Cells {
			cell := v.cell(at.X, at.Y)
			c.Fill(cell, color.Fade(0.2))
			c.Outline(cell, 2, max(1.5, cell.W/12), color)
			c.Mark("placed/"+cellName(at), cell)
		}
	}
	if s.choice.Kind != tetris.None {
		for _, at := range s.choice.Cells {
			cell := v.cell(at.X, at.Y)
			c.Disc(cell.Middle(), max(2.5, cell.W/5), c.Accent)
			c.Mark("choice/"+cellName(at), cell)
		}
	}
}

func cellName(at tetris.Cell) string { return fmt.Sprintf("%d,%d", at.X, at.Y) }

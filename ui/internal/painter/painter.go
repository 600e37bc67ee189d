// Package painter is the board painter, in which a position of Tetris is drawn, pasted, copied and played in Zen.
package painter

import (
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/internal/codes/fumen"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/transfer"
)

// A Studio opens the painter. It holds the painting, so that the undo outlasts the screen.
type Studio struct {
	Stage   *screen.Stage
	Profile *profile.Profile
	Desk    *transfer.Desk
	// Play starts a game.
	Play func(match.Setup)

	// loaded is nil until the painting is first needed.
	loaded *work
	// stored is the profile's painting as it was last read or saved here.
	stored profile.Painting
}

func (s *Studio) work() *work {
	stored := *s.Profile.Painting.Get()
	switch {
	case s.loaded == nil:
		s.loaded = restore(stored)
	case !s.loaded.unsaved && !stored.Equal(s.stored):
		// A backup has been restored. An open easel holds the same pointer.
		*s.loaded = *restore(stored)
	}
	s.stored = stored
	return s.loaded
}

func (s *Studio) save() {
	w := s.work()
	if !w.unsaved {
		return
	}
	w.unsaved = false
	painting := w.toSave()
	s.stored = painting
	s.Profile.Painting.Update(func(saved *profile.Painting) { *saved = painting })
}

// Open shows the painter as it was left.
func (s *Studio) Open() { s.show(wellID) }

// OpenText shows a fumen string or a typed board, ready to play. After an error, nothing has changed.
func (s *Studio) OpenText(text string) error {
	s.finishTyping()
	err := s.work().paste(text)
	if err == nil {
		s.show(playID)
	}
	return err
}

// OpenPosition shows a position in place of the painting, which Undo brings back.
func (s *Studio) OpenPosition(position fumen.Position) {
	err := s.work().open(position)
	if err != nil {
		s.Stage.Warn(fmt.Sprintf("Could not paint from here: %v.", err))
		return
	}
	s.show(wellID)
}

// Paste opens what is on the clipboard, unless the player has gone to another screen by the time that it comes.
func (s *Studio) Paste() {
	from := s.Stage.Top()
	s.Desk.Paste(func(text string) {
		if s.Stage.Top() == from {
			s.OpenPasted(text)
		}
	})
}

// OpenPasted is OpenText, with a warning for any error.
func (s *Studio) OpenPasted(text string) {
	err := s.OpenText(text)
	if err != nil {
		s.Stage.Warn(fmt.Sprintf("Could not paste that: %v.", err))
	}
}

// Copy puts a position on the clipboard as a fumen string.
func (s *Studio) Copy(position fumen.Position) {
	code, err := fumen.Write(position)
	if err != nil {
		s.Stage.Warn(fmt.Sprintf("Could not copy that: %v.", err))
		return
	}
	s.Desk.CopyText("the fumen", "fumen", code)
}

// finishTyping closes an open field, whose old text would otherwise be written over what is about to arrive.
func (s *Studio) finishTyping() {
	top, isPainter := s.Stage.Top().(*easel)
	if isPainter && slices.Contains([]string{queueID, holdID}, top.Menu.Focused()) {
		top.Menu.Focus(playID)
		top.LayOut()
	}
}

// show goes back to a painter that is already open, so that painting and playing in turn does not pile up screens.
func (s *Studio) show(focus string) {
	s.save()
	s.Stage.Interrupt()
	shown := s.openEasel()
	if shown == nil {
		shown = newEasel(s)
		s.Stage.Push(shown)
	}
	for s.Stage.Top() != shown {
		s.Stage.Pop()
	}
	shown.Menu.Focus(focus)
}

// openEasel returns the painter's screen, if it can be reached without closing one that may hold unsaved work.
func (s *Studio) openEasel() *easel {
	// Three screens are the painter, a game and its pause. Closing more might end a race, which is not saved.
	const deepest = 3
	screens := s.Stage.Screens()
	for _, open := range slices.Backward(screens[max(0, len(screens)-deepest):]) {
		if found, isPainter := open.(*easel); isPainter {
			return found
		}
		if screen.NeedsOf(open).Stays {
			break
		}
	}
	return nil
}

func (s *Studio) play() {
	setup := match.TetrisSetupAt(s.work().page().Position)
	game, err := setup.Start()
	if err == nil && game.(*match.Tetris).Engine.Reason() != "" {
		s.Stage.Warn("The first piece has no room to appear. Erase the cells at the top of the well.")
		return
	}
	s.Play(setup)
}

// PositionOf returns where a game stands, and whether it is one of Zen. Its
// queue is the pieces in sight, and any more that the game was given to deal.
func PositionOf(game match.Game) (position fumen.Position, isZen bool) {
	well, isTetris := game.(*match.Tetris)
	if !isTetris || well.Config().Mode != tetris.Zen {
		return position, false
	}
	here := well.ZenFromHere()
	position = fumen.Position{Board: here.Board, Held: here.Held}
	if piece, inPlay := well.Engine.Piece(); inPlay {
		position.Queue = []tetris.Kind{piece.Kind}
	}
	position.Queue = append(position.Queue, piecesToCome(well)...)
	return position, true
}

func piecesToCome(well *match.Tetris) []tetris.Kind {
	dealt := 0
	for _, count := range well.Engine.Stats().Dealt {
		dealt += count
	}
	given := well.Config().Queue
	given = given[min(dealt, len(given)):]
	inSight := well.Engine.Next()
	if len(given) > len(inSight) && slices.Equal(given[:len(inSight)], inSight) {
		return given
	}
	return inSight
}

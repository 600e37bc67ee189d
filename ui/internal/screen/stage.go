package screen

import (
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/sound"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// A Stage is the window as a screen sees it: where to draw, the input, and the ways to open a screen or to
// say something. It holds nothing of the player's; a screen that needs that is given it as well.
type Stage struct {
	Canvas *paint.Canvas
	// In is the tick's input from every device.
	In *input.Player
	// Menus is what a widget.Menu needs.
	Menus *widget.Env
	// Play starts a sound.
	Play func(sound.Cue)
	// InBackground runs work off the game's goroutine, and then what it returns on it.
	InBackground func(work func() (then func()))
	Stack
	Notices
}

// BeginTick comes just after the devices have been read, before anything acts on them.
func (s *Stage) BeginTick() {
	if s.dismissPressed(s.In.Pointers) {
		// The press must not also reach whatever the notice covered.
		s.In.Tracker.Restart()
	}
	s.countAction(s.In.Frame)
}

// Update gives the top screen its tick, and enters any screen that has come to the top.
// It calls prepare before each screen's turn.
func (s *Stage) Update(prepare func(Needs)) {
	if !s.moved {
		prepare(NeedsOf(s.Top()))
		s.Top().LayOut()
		s.Top().Update()
	}
	for s.moved {
		s.moved = false
		s.band = 0
		s.dropOldNews()
		if NeedsOf(s.Top()).Undisturbed {
			s.postponeOldWarnings()
		} else {
			s.recallPostponed()
		}
		if s.Menus.TextBox != nil {
			s.Menus.TextBox.Close()
		}
		// The key or the click that opened a screen must not also act on it.
		s.In.Tracker.Restart()
		prepare(NeedsOf(s.Top()))
		s.Top().Enter()
		s.Top().LayOut()
	}
}

// EndTick comes after all that may have made a notice.
func (s *Stage) EndTick() {
	s.room = 3
	window := s.Canvas.Area
	if window.Upright() || window.Short() || !NeedsOf(s.Top()).NoticeArea.Empty() {
		s.room = 1
	}
	s.age()
	s.makeRoomForNotices()
}

// Refresh shows on the top screen what another copy of the game has saved.
func (s *Stage) Refresh() {
	if top, ok := s.Top().(Refresher); ok {
		top.Refresh()
	} else {
		s.Top().Enter()
	}
}

// Draw draws the top screen, and the notices over it.
func (s *Stage) Draw() {
	s.Top().Draw()
	s.drawNotices()
}

// MenuHints returns the line of keys for a plain menu, given what Enter and Esc do there.
func (s *Stage) MenuHints(accept, back string) []paint.Hint {
	return []paint.Hint{
		{Keys: s.In.Either("Arrows", "D-pad"), Does: "Choose"},
		{Keys: s.In.Either("Enter", "A"), Does: accept},
		{Keys: s.In.Either("Esc", "B"), Does: back},
	}
}

// UnlessTouch keeps talk of dropping files off a screen that is worked by finger.
func (s *Stage) UnlessTouch(text string) string {
	if s.In.Device == input.Touch {
		return ""
	}
	return text
}

// Once makes a button take a double click as one click. It is for a button that adds or deletes something.
func (s *Stage) Once(b widget.Button) widget.Button {
	do := b.Do
	b.Do = func() {
		if !s.In.Nav.Has(input.Accept) {
			s.In.Tracker.Restart()
		}
		do()
	}
	return b
}

// Note returns a paragraph of explanation.
func (s *Stage) Note(text string) widget.Text {
	return widget.Text{Text: text, Style: s.Canvas.Note(14.5)}
}

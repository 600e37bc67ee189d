package host

import (
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// A TextBox is the device's own line of text, laid over the picture. It brings the player's own
// keyboard, with their languages, and its own ways to select and paste.
type TextBox interface {
	// Expect says that a finger is on a field, and has the box open the moment that it lifts. The next
	// tick is too late for iOS, which raises its keyboard only while it is reporting a touch.
	Expect(line TextLine)
	// Open shows the box and gives it the keys.
	Open(line TextLine)
	// Move keeps an open box over its field.
	Move(place TextPlace)
	// Poll returns what the player has done since the box was opened.
	Poll() Typing
	// Close takes the box away, and undoes Expect.
	Close()
}

// A TextPlace is where a TextBox goes: an Area of the Window, both in layout units.
type TextPlace struct{ Area, Window paint.Rect }

// A TextLine is how a TextBox starts.
type TextLine struct {
	Place                    TextPlace
	Label, Text, Placeholder string
	// Limit and Caret count characters.
	Limit, Caret int
	// Selected means that typing replaces all of the text.
	Selected bool
	// TakesPastes sends pasted text to Typing.Pasted instead of into the line.
	TakesPastes bool
	Ink, Paper  theme.Color
}

// Typing is the state of an open TextBox.
type Typing struct {
	Text string
	// Pasted is reported once.
	Pasted string
	End    TypingEnd
}

// A TypingEnd is how the player finished with a TextBox.
type TypingEnd uint8

// The ends. Left is a tap elsewhere, or the keyboard being put away.
const (
	StillTyping TypingEnd = iota
	Confirmed
	Cancelled
	Left
)

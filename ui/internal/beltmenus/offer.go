package beltmenus

import (
	"cmp"
	"fmt"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/lesson"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/puzzles"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// An Arrival is a pack that has come by a link, a paste or a drop.
type Arrival struct {
	Pack conveyor.Pack
	// Mode is the one that its author meant. Only a link has one.
	Mode     conveyor.Mode
	Warnings []*conveyor.PackError
}

const untitled = "Shared blocks"

// offer is the dialog that says what an Arrival is.
type offer struct {
	*Menus
	Arrival
	// held is the player's pack that is the same, or nil.
	held *profile.Pack
}

// Offer says what a pack is, and lets the player play it or keep it.
func (m *Menus) Offer(arrival Arrival) {
	arrival.Pack.Title = cmp.Or(plaintext.Name(arrival.Pack.Title), untitled)
	s := &offer{Menus: m, Arrival: arrival, held: m.Profile.Holding(arrival.Pack)}
	m.Stage.ShowDialog(s.Pack.Title, s.rows)
	screen.WarnOfLines(&m.Stage.Notices, s.Warnings)
}

// modes lists the ways to play the pack, the likeliest first.
func (s *offer) modes() (modes []conveyor.Mode) {
	if s.Mode != "" {
		return []conveyor.Mode{s.Mode}
	}
	if len(s.Pack.Orders) > 0 {
		modes = append(modes, conveyor.Orders)
	}
	if len(s.Pack.Entries) > 0 {
		modes = append(modes, conveyor.Puzzles, conveyor.Arcade)
	}
	return modes
}

func (s *offer) rows() []widget.Row {
	const welcome = "Conveyor is a puzzle game in which you turn parts and fit them into the holes of blocks."
	modes := s.modes()
	rows := widget.Column(s.Stage.Note(s.contents()))
	if !s.Stage.Canvas.Area.Short() {
		rows = append(rows, widget.Row{widget.Picture{Height: 64, Draw: s.drawSample}})
	}
	var plays widget.Row
	if s.needsLesson() {
		if s.Profile.IsNew() {
			rows = append(rows, widget.Row{s.Stage.Note(welcome)})
		}
		learn := func() { s.Routes.Teach(lesson.For(s.Mode), func() { s.play(s.Mode) }) }
		button := widget.Button{ID: "learn", Label: "Learn how, then play", Primary: true, Do: learn}
		rows = append(rows, widget.Row{s.Stage.Closing(button)})
	}
	if len(modes) > 1 {
		rows = append(rows, widget.Row{s.Stage.Note("How would you like to play it?")})
	}
	for i, mode := range modes {
		plays = append(plays, s.Stage.Closing(widget.Button{
			ID: "play/" + string(mode), Label: playLabel(mode, len(modes) > 1), Primary: i == 0 && !s.needsLesson(),
			Do: func() { s.play(mode) },
		}))
	}
	keep := widget.Button{ID: "keep", Label: "Keep it", Do: s.keepIt}
	if s.held != nil {
		keep = widget.Button{ID: "keep", Label: "You have it", Disabled: true}
	}
	return append(rows, plays, widget.Row{s.Stage.Closing(keep), s.Stage.Cancel()})
}

// needsLesson is only for a link, since that may be the first that anyone sees of the game.
func (s *offer) needsLesson() bool {
	return s.Mode != "" && !s.Profile.Progress.Get().HasSeen(lesson.For(s.Mode).Name)
}

func playLabel(mode conveyor.Mode, sharesRow bool) string {
	switch {
	case sharesRow:
		return wording.Capital(mode)
	case mode == conveyor.Orders:
		return "Play the orders"
	case mode == conveyor.Puzzles:
		return "Play the puzzles"
	}
	return fmt.Sprintf("Play it in %s", wording.Capital(mode))
}

func (s *offer) contents() string {
	blocks := wording.Count(len(s.Pack.Entries), "block")
	if s.Mode == conveyor.Puzzles {
		blocks = wording.Count(len(s.Pack.Entries), "puzzle")
	}
	orders := wording.Count(len(s.Pack.Orders), "order")
	contents := fmt.Sprintf("%s and %s", blocks, orders)
	switch {
	case len(s.Pack.Orders) == 0:
		contents = blocks
	case len(s.Pack.Entries) == 0:
		contents = orders
	}
	if author := plaintext.Name(s.Pack.Author); author != "" {
		return fmt.Sprintf("A pack of %s, by %s.", contents, author)
	}
	return fmt.Sprintf("A pack of %s.", contents)
}

func (s *offer) drawSample(r paint.Rect) {
	const gap = 10
	c := s.Stage.Canvas
	r = r.Pad(0, 4)
	fitting := int((r.W + gap) / (r.H + gap))
	for _, block := range sampleOf(s.Pack, s.modes()[0] == conveyor.Orders, fitting) {
		scenery.Thumbnail(c, scenery.GridIn(c, r.CutLeft(r.H)), block, nil, scenery.NoEdge)
		r.CutLeft(gap)
	}
}

// play changes none of the player's packs, nor which of them is on the belt.
func (s *offer) play(mode conveyor.Mode) {
	pack := s.Library.Borrow(s.Pack)
	if !mode.Traits().Still {
		s.Routes.Play(match.ConveyorSetup(conveyor.Config{Mode: mode, Pack: pack.Blocks()}, pack.Title))
		return
	}
	book := puzzles.Book{Profile: s.Profile, Pack: pack, OfOrders: mode.Traits().Kit}
	s.playFrom(book, book.FirstUnsolved())
}

// keepIt opens the list of a pack that is meant as puzzles or orders, and imports any other.
func (s *offer) keepIt() {
	if s.Mode != conveyor.Puzzles && s.Mode != conveyor.Orders {
		s.Routes.Import(s.Pack)
		return
	}
	book := puzzles.Book{Profile: s.Profile, Pack: s.keep(s.Pack), OfOrders: s.Mode == conveyor.Orders}
	s.Stage.Push(s.bookPage(book, book.FirstUnsolved()))
}

// keep makes a pack one of the player's, and says under which title.
func (m *Menus) keep(pack conveyor.Pack) *profile.Pack {
	pack.Title = cmp.Or(pack.Title, untitled)
	kept := m.Routes.Keep(pack)
	m.Stage.Tell(fmt.Sprintf("%s is now one of your packs.", kept.Title))
	return kept
}

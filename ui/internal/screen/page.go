package screen

import (
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// A Page is a Screen that is a title, a menu and a way back.
type Page struct {
	Menu  widget.Menu
	Title string
	// Body describes the menu, within an area.
	Body func(paint.Rect) []widget.Panel
	// Subtitle and Hints, if set, are asked for on each frame.
	Subtitle func() string
	Hints    func() []paint.Hint
	// Back is what Esc and the back button do.
	Back func()
	// OnEnter, if set, runs when the page comes to the top, and OnTick after the menu, on whatever input it left.
	OnEnter, OnTick func()
	// Width is the most that the page takes, and Reserved the width that is kept for buttons in the header.
	Width, Reserved float64

	stage *Stage
}

// NewPage returns a page of the usual width, from which Back goes back a screen.
func (s *Stage) NewPage(title string, body func(paint.Rect) []widget.Panel) *Page {
	return &Page{stage: s, Title: title, Body: body, Back: s.Pop, Width: 1040}
}

// Enter is part of Screen.
func (p *Page) Enter() {
	if p.OnEnter != nil {
		p.OnEnter()
	}
}

// LayOut is part of Screen.
func (p *Page) LayOut() { p.Menu.LayOut(p.stage.Menus, p.panels) }

// Update is part of Screen.
func (p *Page) Update() {
	p.Menu.Update()
	switch {
	case p.stage.Moved():
		// The menu has opened or closed a screen, so the rest of the input is not this page's.
	case p.stage.In.Nav.Has(input.Back):
		p.Back()
	case p.OnTick != nil:
		p.OnTick()
		// Whatever a shortcut changes, the menu must not draw items that are gone.
		p.Menu.Refresh()
	}
}

func (p *Page) panels() []widget.Panel {
	header, body, _ := p.Areas()
	back := widget.Button{ID: "back", Label: "Back", Icon: paint.IconLeft, Do: p.Back}
	return append(p.Body(body), widget.Panel{Area: header.CutLeft(widget.ButtonHeight), Rows: widget.Column(back)})
}

// Areas divides the window. The hint line is empty when there is no room or no keys.
func (p *Page) Areas() (header, body, hints paint.Rect) {
	window := p.stage.Canvas.Area
	margin := window.Margin()
	body = p.stage.Free().Pad(margin, margin*0.7).AtMost(p.Width, window.H)
	header = body.CutTop(widget.ButtonHeight)
	body.CutTop(margin*0.5 + 4)
	// Notices that have taken the window's bottom take the place of the hints.
	if !window.Short() && p.stage.In.Device != input.Touch && p.stage.band == 0 {
		hints = body.CutBottom(paint.HintHeight)
		body.CutBottom(margin*0.4 + 4)
	}
	return header, body, hints
}

// Occupied is part of Occupant. The page can spare its title.
func (p *Page) Occupied() (areas []paint.Rect, spare paint.Rect) {
	// Two lines of a notice are a little taller than the header, and the gaps above and below it have room for that.
	const overhang = 9
	areas = p.Menu.Controls()
	header, _, _ := p.Areas()
	header.CutLeft(widget.ButtonHeight + noticeGap)
	for _, control := range areas {
		if shared := control.Within(header); !shared.Empty() {
			header.W = shared.X - header.X - noticeGap
		}
	}
	return areas, header.Pad(0, -overhang).Moved(0, 1)
}

// Draw is part of Screen.
func (p *Page) Draw() {
	c := p.stage.Canvas
	drawBackdrop(c)
	header, _, hints := p.Areas()
	header.CutLeft(widget.ButtonHeight + 14)
	header.CutRight(p.Reserved)
	title := c.Heading(28)
	subtitle := ""
	if p.Subtitle != nil {
		subtitle = p.Subtitle()
	}
	if subtitle != "" && c.Measure(p.Title, title)+c.Measure(subtitle, c.Note(15))+22 > header.W {
		c.Write(header.CutTop(26), p.Title, c.Heading(20))
		c.Write(header, subtitle, c.Note(13))
	} else {
		titleWidth := c.Write(header, p.Title, title)
		header.CutLeft(titleWidth + 22)
		c.Write(header.Moved(0, 4), subtitle, c.Note(15))
	}
	if p.Hints != nil {
		c.Hints(hints, p.Hints())
	} else {
		c.Hints(hints, p.stage.MenuHints("Select", "Back"))
	}
	p.Menu.Draw()
}

// drawBackdrop chooses the time of day at which the windows are closest to the wall, as words lie over both.
func drawBackdrop(c *paint.Canvas) {
	time := scenery.Twilight
	if c.Light() {
		time = scenery.Noon
	}
	scenery.Backdrop(c, time)
}

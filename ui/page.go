package ui

import (
	"slices"

	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// A page is a screen that is a title, a menu and a way back.
type page struct {
	*app
	menu  widget.Menu
	title string
	// subtitle and hints are asked for on each frame.
	subtitle func() string
	hints    func() []paint.Hint
	body     func(paint.Rect) []widget.Panel
	back     func()
	// refresh runs when the page comes to the top, and tick after the menu, on whatever input it left.
	refresh, tick func()
	// width is the most that the page takes, and reserved what its body wants of the header.
	width, reserved float64
}

func (a *app) newPage(title string, body func(paint.Rect) []widget.Panel) *page {
	return &page{app: a, title: title, body: body, back: a.pop, width: 1040}
}

// areas divides the window. The hint line is empty when there is no room or no keys.
func (p *page) areas() (header, body, hints paint.Rect) {
	window := p.canvas.Area
	margin := window.Margin()
	body = window.Pad(margin, margin*0.7).AtMost(p.width, window.H)
	header = body.CutTop(widget.ButtonHeight)
	body.CutTop(margin*0.5 + 4)
	if !window.Short() && p.in.Device != input.Touch {
		hints = body.CutBottom(paint.HintHeight)
		body.CutBottom(margin*0.4 + 4)
	}
	return header, body, hints
}

func (p *page) update(live bool) {
	if _, covered := p.top().(*dialog); !live && !covered && p.refresh != nil {
		p.refresh()
	}
	p.menu.Update(&p.env, p.panels)
	switch {
	case p.moved || !live:
	case p.in.Nav.Has(input.Back):
		p.back()
	case p.tick != nil:
		// Whatever a shortcut changes, the menu must not draw items that are gone.
		p.tick()
		p.menu.Refresh(p.panels)
	}
}

func (p *page) panels() []widget.Panel {
	header, body, _ := p.areas()
	back := widget.Button{Label: "Back", Icon: paint.IconLeft, Do: p.back}
	return append(p.body(body), widget.Panel{Area: header.CutLeft(widget.ButtonHeight), Rows: widget.Column(back)})
}

func (p *page) draw() {
	c := &p.canvas
	header, _, hints := p.areas()
	header.CutLeft(widget.ButtonHeight + 14)
	header.CutRight(p.reserved)
	title := c.Heading(28)
	subtitle := ""
	if p.subtitle != nil {
		subtitle = p.subtitle()
	}
	if subtitle != "" && c.Measure(p.title, title)+c.Measure(subtitle, c.Note(15))+22 > header.W {
		c.Write(header.CutTop(26), p.title, c.Heading(20))
		c.Write(header, subtitle, c.Note(13))
	} else {
		header.CutLeft(c.Write(header, p.title, title) + 22)
		c.Write(header.Moved(0, 4), subtitle, c.Note(15))
	}
	if p.hints != nil {
		c.Hints(hints, p.hints())
	} else {
		c.Hints(hints, p.menuHints("Select", "Back"))
	}
	p.menu.Draw()
}

func (a *app) menuHints(accept, back string) []paint.Hint {
	return []paint.Hint{
		{Keys: a.in.Either("Arrows", "D-pad"), Does: "Choose"},
		{Keys: a.in.Either("Enter", "A"), Does: accept},
		{Keys: a.in.Either("Esc", "B"), Does: back},
	}
}

// unlessTouch keeps talk of dropping files off a screen that is worked by finger.
func (a *app) unlessTouch(text string) string {
	if a.in.Device == input.Touch {
		return ""
	}
	return text
}

// twoColumns is the least width at which columns go side by side.
const twoColumns = 660

// columns puts two lists of rows side by side, or one under the other where that is too narrow.
func columns(body paint.Rect, left, right []widget.Row) []widget.Panel {
	if body.W < twoColumns {
		return []widget.Panel{{Area: body, Rows: slices.Concat(left, right)}}
	}
	gap := min(32, body.W/36)
	return []widget.Panel{{Area: body.Column(0, 2, gap), Rows: left}, {Area: body.Column(1, 2, gap), Rows: right}}
}

// figures lays numbers out in rows of a length.
func figures(across int, size float64, all ...paint.Figure) (rows []widget.Row) {
	for some := range slices.Chunk(all, across) {
		row := slices.Repeat(widget.Row{widget.Picture{Height: 1}}, across)
		for i, f := range some {
			row[i] = widget.Figure{Figure: f, Size: size}
		}
		rows = append(rows, row)
	}
	return rows
}

func figure(caption, value string) paint.Figure { return paint.Figure{Caption: caption, Value: value} }

func (a *app) note(text string) widget.Text {
	return widget.Text{Text: text, Style: a.canvas.Note(14.5)}
}

func space(height float64) widget.Picture { return widget.Picture{Height: height} }

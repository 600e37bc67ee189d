package scenery

import (
	"math"

	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// A Backing is a thing in the factory that a menu is fixed to. In a bare theme, each is a plain outline.
type Backing struct {
	// top and side are the room that its frame takes. The bottom takes as much as a side.
	top, side float64
	colors    func(*theme.Theme) theme.Colors
	draw      func(c *paint.Canvas, r paint.Rect, frame float64)
}

// The backings.
var (
	// Console is enamelled steel, for switches and buttons.
	Console = Backing{top: 18, side: 18, colors: OnEnamel, draw: drawConsole}
	// Paperwork is a sheet on a clipboard.
	Paperwork = Backing{top: 38, side: 26, colors: OnPaper, draw: drawPaperwork}
	// WallCalendar is a pad of paper on rings.
	WallCalendar = Backing{top: 40, side: 18, colors: OnPaper, draw: drawWallCalendar}
	// NoticeBoard is cork, for slips of paper.
	NoticeBoard = Backing{top: 22, side: 22, colors: onCork, draw: drawNoticeBoard}
	// Rack is a wooden case, for shelves.
	Rack = Backing{top: 16, side: 20, colors: onRack, draw: drawRack}
)

// frameScale makes frames thinner on a phone, where what they hold needs the room.
func frameScale(c *paint.Canvas) float64 {
	if c.Area.Upright() || c.Area.Short() {
		return 0.55
	}
	return 1
}

// Inside returns the part of an area that the frame leaves.
func (b Backing) Inside(c *paint.Canvas, r paint.Rect) paint.Rect {
	r = r.Inset(math.Round(b.side * frameScale(c)))
	r.CutTop(math.Round((b.top - b.side) * frameScale(c)))
	return r
}

// Recolor has what follows drawn in colours that show on the backing, until restore is called.
func (b Backing) Recolor(c *paint.Canvas) (restore func()) { return c.Recolor(b.colors(c.Base())) }

// Draw draws the backing over an area, and then does as Recolor does.
func (b Backing) Draw(c *paint.Canvas, r paint.Rect) (restore func()) {
	restore = b.Recolor(c)
	if c.Bare {
		c.Card(r, paint.Radius, c.Background, c.Edge)
	} else {
		c.Round(r.Moved(0, 6*frameScale(c)), 14, shadow)
		b.draw(c, r, frameScale(c))
	}
	return restore
}

// OnEnamel returns the colours for what is on a Console.
func OnEnamel(t *theme.Theme) theme.Colors {
	enamel := PaletteOf(t).Enamel
	switch {
	case t.Bare:
		return t.Colors
	case t.Light():
		colors := On(t, t.Panel.Mix(enamel, 0.26))
		colors.BackgroundLow = t.Panel.Mix(enamel, 0.32)
		colors.Accent = t.Accent.Against(colors.BackgroundLow, TextContrast)
		colors.Panel = t.Panel
		colors.Hole = t.Panel
		return colors
	}
	ground := t.Background.Mix(enamel, 0.38)
	colors := On(t, ground)
	colors.BackgroundLow = t.Background.Mix(enamel, 0.24)
	colors.Panel = ground.Darker(0.3)
	colors.Inset = ground.Darker(0.45)
	colors.Edge = ground.Mix(enamel, 0.48)
	// No panel is lighter than the ground, so the accent needs nothing to spare, and can stay the theme's own.
	colors.Accent = t.Accent.Against(ground, TextContrast)
	colors.OnAccent = t.OnAccent.Against(colors.Accent, TextContrast)
	colors.Quiet = t.Text.Mix(enamel, 0.22).Against(colors.Edge, TextContrast)
	return colors
}

// OnPaper returns the colours for what is on Paperwork, a WallCalendar or a Slip.
func OnPaper(t *theme.Theme) theme.Colors {
	if t.Bare {
		return t.Colors
	}
	p := PaletteOf(t)
	colors := On(t, p.Paper)
	colors.Panel = p.Paper.Mix(p.Wood, 0.07)
	colors.Inset = p.Paper.Mix(p.Wood, 0.12)
	// Yellow that is darkened enough for paper looks like mud, so the ink is rust.
	colors.Accent = p.Ochre.Mix(p.Hurt, 0.55).Against(colors.Inset, TextContrast)
	colors.OnAccent = p.Paper
	colors.Edge = p.Paper.Mix(p.Wood, 0.35)
	colors.Hole = p.Paper
	return colors
}

func onCork(t *theme.Theme) theme.Colors { return onWood(t, 0.36) }

func onRack(t *theme.Theme) theme.Colors { return onWood(t, 0.2) }

func onWood(t *theme.Theme, wood float64) theme.Colors {
	if t.Bare {
		return t.Colors
	}
	return On(t, t.BackgroundLow.Mix(PaletteOf(t).Wood, wood))
}

package play

import (
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// contestLayout is where the parts of a contest go.
type contestLayout struct {
	// scene stands on the floor, which is at its bottom.
	scene, paper paint.Rect
	sizes        sheetSizes
}

// describe lays the screen out as the results are, and returns its menu.
func (s *contest) describe() []widget.Panel {
	const leastWidthBeside, controlsHeight = 780, 2*widget.ButtonHeight + widget.Gap
	c := s.stage.Canvas
	window := c.Area
	rest := s.stage.Free().Pad(12, 8)
	var controls paint.Rect
	switch {
	case window.Short() && !window.Upright():
		rest = rest.AtMost(1000, rest.H)
		s.scene = rest.CutLeft(max(240, rest.W*0.42))
		rest.CutLeft(12)
		controls = s.scene.CutBottom(controlsHeight)
		s.scene.CutBottom(10)
		s.fitPaper(rest)
	case window.W < leastWidthBeside || window.W < window.H:
		rest = rest.AtMost(600, rest.H)
		controls = rest.CutBottom(controlsHeight)
		rest.CutBottom(10)
		s.scene = rest.CutTop(max(0, min(rest.H*0.26, rest.H-440)))
		spare := s.fitPaper(rest)
		s.paper.Y += spare
		s.scene.H += spare
	default:
		rest = rest.AtMost(1240, 820).Pad(12, 4)
		floor := rest.CutBottom(controlsHeight + 20)
		board := rest.CutRight(min(600, rest.W*0.54))
		rest.CutRight(24)
		s.scene = rest
		floor.CutTop(16)
		controls = floor.CutRight(board.W)
		board.CutBottom(8)
		spare := s.fitPaper(board)
		s.paper.Y += spare / 2
	}
	written := s.sheet(s.paper.W)
	body := widget.Picture{Height: written.height(), Draw: func(area paint.Rect) {
		written.draw(area.Pad(s.sizes.padding, 0))
	}}
	return []widget.Panel{
		{Area: controls, Rows: s.buttonRows()},
		{
			Area: s.sizes.writingArea(s.paper), Rows: widget.Column(body),
			Ground: func() (restore func()) { return scenery.Clipboard(c, s.paper, s.sizes.rim) },
		},
	}
}

func (s *contest) buttonRows() []widget.Row {
	all := s.buttons()
	all[0].Primary = true
	var others widget.Row
	for _, button := range all[1:] {
		others = append(others, button)
	}
	return []widget.Row{{all[0]}, others}
}

// fitPaper fits the paper to all that is written on it, and returns the height that is left under it.
func (s *contest) fitPaper(board paint.Rect) (spare float64) {
	return fitPaperTo(board, &s.paper, &s.sizes, func() float64 { return s.sheet(s.paper.W).height() })
}

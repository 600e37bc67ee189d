package widget

import "github.com/conveyor/conveyor/ui/internal/paint"

// This file is how anything that scrolls shows that there is more.

// fadeDepth is the height over which rows fade at an edge.
const fadeDepth = 36

// clipScrolled limits drawing to a view, and fades it at each end beyond which there is more.
func clipScrolled(c *paint.Canvas, view paint.Rect, scrolled, content float64) (restore func()) {
	depth := min(fadeDepth, view.H/4)
	// The fade comes on quickly, since even a little overflow would slice a line.
	const haste = 3
	above := haste * scrolled
	below := haste * (content - view.H - scrolled)
	unclip := c.Clip(view)
	unfade := c.FadeEdges(view, min(depth, above), min(depth, below))
	return func() {
		unfade()
		unclip()
	}
}

// showClearOfEdges returns how far a view must scroll to show an area, with a little of what is next to it.
func showClearOfEdges(area, view paint.Rect) float64 {
	const margin = fadeDepth + 4
	return scrollToShow(area, view.Pad(0, min(margin, (view.H-area.H)/2)))
}

func drawScrollbar(c *paint.Canvas, view paint.Rect, scrolled, content float64) {
	if content <= view.H+1 {
		return
	}
	const shortest = 24
	length := max(shortest, view.H*view.H/content)
	part := min(max(scrolled/(content-view.H), 0), 1)
	bar := paint.Rect{X: view.Right() + 3, Y: view.Y + (view.H-length)*part, W: 4, H: length}
	c.Round(bar, 2, c.Quiet.Fade(0.6))
}

package wellview

import "github.com/conveyor/conveyor/ui/internal/paint"

// NoticeArea returns the heading with the room under it or, on an upright phone, the score and the press's head.
func (v *View) NoticeArea() paint.Rect {
	if !v.top.Empty() {
		strip := v.top
		strip.CutLeft(smallHoldWidth + stripGap)
		strip.W = v.pause.X - stripGap - strip.X
		return strip.Pad(0, -1)
	}
	area := v.heading
	if area.Bottom() <= v.ceiling {
		// It is a strip above the well.
		return area
	}
	area.H = v.frame.Bottom() - area.Y
	for _, b := range v.buttons {
		if b.area.X < area.Right() {
			area.H = min(area.H, b.area.Y-buttonGap-area.Y)
		}
	}
	return area
}

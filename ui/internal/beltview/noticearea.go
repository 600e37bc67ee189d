package beltview

import "github.com/conveyor/conveyor/ui/internal/paint"

// NoticeArea returns the strip of scores, with the room above it.
func (v *View) NoticeArea() paint.Rect {
	const margin = 6
	strip := v.hud
	strip.CutTop(v.area.Y + margin - strip.Y)
	return strip
}

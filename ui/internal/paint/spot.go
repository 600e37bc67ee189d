package paint

import "slices"

// A Spot is a named area of a frame, by which a test finds a control whatever its label says.
type Spot struct {
	ID string
	// Area is the whole of it, and Visible the part that is not clipped away.
	Area, Visible Rect
}

// Mark adds a Spot to the frame. It draws nothing.
func (c *Canvas) Mark(id string, r Rect) {
	c.Spots = append(c.Spots, Spot{ID: id, Area: r, Visible: r.Within(c.clipArea())})
}

// Cover forgets the labels that an area hides, for something that is about to be drawn over them.
func (c *Canvas) Cover(r Rect) {
	c.Labels = slices.DeleteFunc(c.Labels, func(label Label) bool { return !label.Visible.Within(r).Empty() })
}

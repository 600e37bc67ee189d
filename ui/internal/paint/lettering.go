package paint

import (
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// This file is for words that are part of a Picture, which can tilt them and keep them sharp.

// Lettering returns the outlines of a line of text. The middle of its capitals is at the origin.
func (c *Canvas) Lettering(text string, s Style) (path Path) {
	f := c.font(s.Weight)
	width := c.walk(text, s, func(g sfnt.GlyphIndex, x float64) { path = path.And(f.outlines(g).Moved(x, 0)) })
	return path.changed(func(p Point) Point { return Point{(p.X - width/2) * s.Size, (p.Y + capHeight/2) * s.Size} })
}

// outlines returns a glyph in ems, with its pen at the origin.
func (f *font) outlines(index sfnt.GlyphIndex) (path Path) {
	segments, _ := f.face.LoadGlyph(&f.buffer, index, fixed.I(measuringSize), nil)
	var pen Point
	for _, s := range segments {
		arg := func(i int) Point { return Point{ems(s.Args[i].X), ems(s.Args[i].Y)} }
		points := []Point{arg(0)}
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			path = append(path, nil)
		case sfnt.SegmentOpQuadTo:
			// The fonts are TrueType, which has no other kind of curve.
			points = Curve(pen, arg(0), arg(1))
		}
		path[len(path)-1] = append(path[len(path)-1], points...)
		pen = points[len(points)-1]
	}
	return path
}

// Says adds a Label to the frame for a picture that has words in it. It draws nothing.
func (c *Canvas) Says(r Rect, text string) {
	c.Labels = append(c.Labels, Label{Text: text, Area: r, Visible: r.Within(c.clipArea())})
}

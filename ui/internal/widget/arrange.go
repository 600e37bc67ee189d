package widget

import (
	"slices"

	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// TwoColumns is the least width at which columns go side by side.
const TwoColumns = 660

// Figures lays numbers out in rows of a length.
func Figures(across int, size float64, all ...paint.Figure) (rows []Row) {
	for some := range slices.Chunk(all, across) {
		// Blanks fill up a short last row, so that its figures stay in their columns.
		row := slices.Repeat(Row{Space(1)}, across)
		for i, f := range some {
			row[i] = Figure{Figure: f, Size: size}
		}
		rows = append(rows, row)
	}
	return rows
}

// Captioned returns a value under a caption, in the usual colour.
func Captioned(caption, value string) paint.Figure {
	return paint.Figure{Caption: caption, Value: value}
}

// Space is a gap between two rows.
func Space(height float64) Picture { return Picture{Height: height} }

// Counted returns a number under a caption.
func Counted[N ~int | ~int64](caption string, n N) paint.Figure {
	return Captioned(caption, wording.Number(n))
}

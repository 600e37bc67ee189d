package catalog

import "github.com/conveyor/conveyor/ui/internal/paint"

// A Recap is what a game's view tells the results about it, once it has ended.
type Recap struct {
	// Headline gives way to that of the Outcome, if that has one.
	Headline Headline
	// Figures has the three that matter most first. The rest are for the sheet of details, as is Counts.
	Figures, Counts []paint.Figure
	// Pace is the caption of the game's chart of pace, if it has one.
	Pace string
	// Run pictures the whole game. Without one, the chart of pace stands in its place.
	Run    Chart
	Lesson Lesson
	// HasFaults means that a Study of the game has some to show.
	HasFaults bool

	// Crates has an entry for each one on the pile, which is true if it is gold. Scrap is what goes in the skip.
	Crates []bool
	Scrap  int
	// Keepsake, if it is set, draws something to stand beside the pile, twice as high as it is wide.
	Keepsake func(paint.Rect)
}

// A Chart is a picture under a caption.
type Chart struct {
	Caption string
	// Key, if it is set, explains the picture at the end of the caption's line.
	Key func(paint.Rect)
	// Lines is its height, in lines of marks.
	Lines float64
	// Draw is told how much of the picture has come in so far, from 0 to 1.
	Draw func(r paint.Rect, shown float64)
}

// A Lesson is one thing that a player can learn from their game.
type Lesson struct {
	Caption, Text string
	// Pictures are square. If there are two, an arrow leads from what was to what could have been.
	Pictures []func(paint.Rect)
}

package wellview

import (
	"fmt"

	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/catalog"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// This file finds the one thing to learn from a game.

// lesson puts lasting before scoring, and scoring before speed.
func (v *View) lesson() catalog.Lesson {
	// A few holes come from the last pieces of any lost game, and a player who clears this many can keep a stack.
	const fewHoles, manyLines = 3, 20
	g := v.game
	stats := g.Stats()
	lines := g.Lines()
	inTetrises := v.linesInTetrises()
	paysForFours := v.traits.Levels && !v.traits.Race
	switch {
	case stats.TakenBack > 0:
		return v.drillLesson()
	case stats.Pieces == 0:
		return v.teach("Next time", "Fill a row from wall to wall, and it clears.", intoAGap)
	case v.match.Config().Randomizer == tetris.WorstRandomizer:
		return v.worstPiecesLesson()
	case g.Goal().Garbage > 0:
		return v.diggingLesson()
	case v.coveredHoles() > fewHoles && lines < manyLines:
		text := fmt.Sprintf("Your stack covered %d empty cells. Turn each piece so that it leaves no gap under it.",
			v.coveredHoles())
		return v.teach("A better way", text, overAGap, intoAGap)
	case paysForFours && 2*inTetrises <= lines:
		text := fmt.Sprintf("Tetrises made %s of your %s. Keep one column open: four lines at once pay best.",
			wording.Number(inTetrises), wording.Count(lines, "line"))
		if lines == 0 {
			text = "Keep one column open for the long piece: four lines at once pay best."
		}
		return v.teach("More points", text, fourAtOnce)
	case v.traits.Console:
		text := fmt.Sprintf("Your longest wait for an I was %s. Burn a line or two to stay low until it comes.",
			wording.Count(stats.LongestDrought, "piece"))
		return v.teach("Droughts", text, fourAtOnce)
	}
	return v.speedLesson()
}

func (v *View) worstPiecesLesson() catalog.Lesson {
	stats := v.game.Stats()
	commonest, dealt := tetris.I, 0
	for kind := tetris.I; kind <= tetris.Z; kind++ {
		dealt += stats.Dealt[kind]
		if stats.Dealt[kind] > stats.Dealt[commonest] {
			commonest = kind
		}
	}
	const text = "You always get the worst piece, and %s were %v. A line comes only when every piece could make one."
	picture := func(r paint.Rect) {
		scenery.Recess(v.canvas, r)
		v.drawKind(commonest, r.Middle(), r.W/5, false)
	}
	return catalog.Lesson{
		Caption:  "Know your enemy",
		Text:     fmt.Sprintf(text, wording.Percent(stats.Dealt[commonest], dealt), commonest),
		Pictures: []func(paint.Rect){picture},
	}
}

func (v *View) diggingLesson() catalog.Lesson {
	text := fmt.Sprintf("You dug %s with %s. Stack away from the next gap, so that it stays open.",
		wording.Count(v.rowsDug(), "row"), wording.Count(v.game.Stats().Pieces, "piece"))
	return v.teach("Fewer pieces", text, onTheShaft, offTheShaft)
}

func (v *View) speedLesson() catalog.Lesson {
	stats := v.game.Stats()
	if stats.Efficient == stats.Pieces {
		return v.teach("Nothing wasted", "Every piece took the fewest presses that would do.")
	}
	const text = "%s of your %s took more presses than needed. Hold a direction to reach a wall, and turn both ways."
	clumsy := wording.Number(stats.Pieces - stats.Efficient)
	return v.teach("Fewer presses", fmt.Sprintf(text, clumsy, wording.Count(stats.Pieces, "piece")), atTheWall)
}

// coveredHoles counts the empty cells that have something above them.
func (v *View) coveredHoles() (holes int) {
	var covered [tetris.Width]bool
	for y := v.game.Height() - 1; y >= 0; y-- {
		for x, kind := range v.game.Row(y) {
			if kind != tetris.None {
				covered[x] = true
			} else if covered[x] {
				holes++
			}
		}
	}
	return holes
}

func (v *View) teach(caption, text string, diagrams ...diagram) catalog.Lesson {
	lesson := catalog.Lesson{Caption: caption, Text: text}
	for _, d := range diagrams {
		lesson.Pictures = append(lesson.Pictures, func(r paint.Rect) { d.draw(v.canvas, r) })
	}
	return lesson
}

// A diagram is a corner of a well, with one piece in it.
type diagram struct {
	stack, piece forms.Form
	kind         tetris.Kind
}

var (
	overAGap    = diagram{forms.MustParse("..../..../..../#.##"), forms.MustParse("..../.#../###./...."), tetris.T}
	intoAGap    = diagram{forms.MustParse("..../..../..../#.##"), forms.MustParse("..../..../###./.#.."), tetris.T}
	fourAtOnce  = diagram{forms.MustParse("###./###./###./###."), forms.MustParse("...#/...#/...#/...#"), tetris.I}
	onTheShaft  = diagram{forms.MustParse("..../..../#.##/###."), forms.MustParse("##../##../..../...."), tetris.O}
	offTheShaft = diagram{forms.MustParse("..../..../#.##/###."), forms.MustParse("..##/..##/..../...."), tetris.O}
	atTheWall   = diagram{forms.MustParse("..../..../..../...#"), forms.MustParse("#.../###./..../...."), tetris.J}
)

func (d diagram) draw(c *paint.Canvas, r paint.Rect) {
	grid := scenery.GridIn(c, r)
	colors := scenery.PieceColorsAt(c.Base(), theme.NoLevel)
	scenery.Recess(c, r)
	scenery.Piece(c, grid, d.stack, tetris.Garbage, colors[tetris.Garbage])
	scenery.Piece(c, grid, d.piece, d.kind, colors[d.kind])
}

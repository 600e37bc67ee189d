package play

import (
	"math"
	"slices"
	"sort"

	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// resultsLayout is where the parts of the results go. What there is no room for is empty.
type resultsLayout struct {
	// scene stands on the floor, which is at its bottom.
	scene, paper paint.Rect
	back, hints  paint.Rect
	sizes        sheetSizes
}

// sheetSizes are those of the things on the clipboard.
type sheetSizes struct {
	rim, padding, gap            float64
	number, figure, text         float64
	turner, markLine, lessonSide float64
}

// sheetSizesAt goes from the smallest at 0 to the largest at 1.
func sheetSizesAt(part float64) sheetSizes {
	between := func(least, most float64) float64 { return math.Round(least + (most-least)*part) }
	return sheetSizes{
		rim:        between(5, 12),
		padding:    between(11, 36),
		gap:        between(6, 19),
		number:     between(46, 124),
		figure:     between(17, 29),
		text:       between(13, 17),
		turner:     between(28, 34),
		markLine:   between(14, 27),
		lessonSide: between(50, 104),
	}
}

// describe lays the screen out, and returns its menu.
func (r *results) describe() []widget.Panel {
	const leastWidthBeside = 780
	c := r.stage.Canvas
	window := c.Area
	r.resultsLayout = resultsLayout{back: paint.Rect{X: 12, Y: 8, W: widget.ButtonHeight, H: widget.ButtonHeight}}
	r.place = r.placing()
	var controls []widget.Panel
	switch {
	case window.Short() && !window.Upright():
		controls = r.arrangeShort(window)
	case window.W < leastWidthBeside || window.W < window.H:
		controls = r.arrangeTall(window)
	default:
		controls = r.arrangeWide(window)
	}
	sheet := widget.Panel{Area: r.sizes.writingArea(r.paper), Rows: r.sheetRows(r.paper.W), Gap: 1}
	sheet.Ground = func() (restore func()) { return scenery.Clipboard(c, r.paper, r.sizes.rim) }
	back := widget.Panel{Area: r.back, Rows: widget.Column(r.backButton())}
	// As a panel, the confetti falls in front of the paper but behind a keyboard on the screen.
	confetti := widget.Scene(paint.Rect{}, func(paint.Rect) { r.drawConfetti() })
	return append(controls, sheet, back, confetti)
}

// arrangeWide has the scene beside the clipboard, and the controls on the floor in front of both.
func (r *results) arrangeWide(window paint.Rect) []widget.Panel {
	const floorDepth, buttonHeight = 130, 52
	// The main button is as wide as this many of the others.
	const mainWidth = 1.5
	const mostInARow = 3
	stage := window.AtMost(1320, 860).Pad(window.Margin(), 0)
	r.back.X, r.back.Y = 24, 38
	floor := stage.CutBottom(floorDepth)
	board := stage.CutRight(min(600, stage.W*0.56))
	stage.CutRight(24)
	r.scene = stage
	board.CutTop(2)
	board.CutBottom(8)
	r.fitPaper(board)
	r.paper.Y += (board.Bottom() - r.sizes.rim - r.paper.Bottom()) / 2

	floor.CutTop(16)
	buttons := floor.CutRight(board.W)
	if r.stage.In.Device != input.Touch {
		r.hints = floor.CutBottom(paint.HintHeight).Moved(0, -14)
	}
	main, others := r.buttons(buttonHeight)
	firstRow := buttons.CutTop(buttonHeight)
	mainArea := firstRow.CutLeft(firstRow.W * mainWidth / (mainWidth + float64(len(others))))
	firstRow.CutLeft(widget.Gap)
	buttons.CutTop(widget.Gap)
	name := floor.CutTop(buttonHeight)
	name.W = min(name.W-24, 420)
	return []widget.Panel{
		{Area: name, Rows: r.nameRows(), Centred: true},
		{Area: mainArea, Rows: widget.Column(main)},
		{Area: firstRow, Rows: []widget.Row{others}},
		{Area: buttons, Rows: slices.Collect(slices.Chunk(r.extraButtons(), mostInARow))},
	}
}

// arrangeShort is for a phone on its side. The scene and the controls share a column beside the clipboard.
func (r *results) arrangeShort(window paint.Rect) []widget.Panel {
	rest := window.Pad(12, 8).AtMost(1000, window.H)
	column := rest.CutLeft(max(220, rest.W*0.4))
	rest.CutLeft(12)
	controls := r.cutControls(&column)
	column.CutBottom(10)
	r.scene = column
	r.fitPaper(rest.Moved(0, -1))
	r.paper.H = rest.Bottom() - r.sizes.rim - r.paper.Y
	return controls
}

// arrangeTall gives the scene whatever height the clipboard and the controls leave.
func (r *results) arrangeTall(window paint.Rect) []widget.Panel {
	const sceneShare, leastHeightForShare = 0.19, 700
	rest := window.Pad(12, 8).AtMost(600, window.H)
	controls := r.cutControls(&rest)
	rest.CutBottom(10)
	leastScene := float64(widget.ButtonHeight)
	if window.H >= leastHeightForShare {
		leastScene = sceneShare * window.H
	}
	r.scene = rest.CutTop(leastScene)
	r.fitPaper(rest)
	spare := rest.Bottom() - r.sizes.rim - r.paper.Bottom()
	r.paper.Y += spare
	r.scene.H += spare
	return controls
}

// cutControls takes the name and the buttons off the bottom of a column.
func (r *results) cutControls(column *paint.Rect) []widget.Panel {
	main, others := r.buttons(widget.ButtonHeight)
	rows := r.nameRows()
	inPairs := append(widget.Row{main}, r.extraButtons()...)
	// A long label needs the whole of a narrow column.
	if c := r.stage.Canvas; c.Measure(main.Label, c.Strong(14)) > column.W/2-widget.Gap {
		rows = append(rows, inPairs[:1])
		inPairs = inPairs[1:]
	}
	rows = slices.AppendSeq(rows, slices.Chunk(inPairs, 2))
	rows = append(rows, others)
	height := widget.Height(r.stage.Canvas, rows, column.W)
	return []widget.Panel{{Area: column.CutBottom(height), Rows: rows}}
}

// fitPaper fits the paper to its first sheet. If that does not fit even at the smallest sizes, it scrolls.
func (r *results) fitPaper(board paint.Rect) {
	fitPaperTo(board, &r.paper, &r.sizes, func() float64 { return r.sizes.turner + r.summary(r.paper.W).height() })
}

// fitPaperTo puts a paper at the top of an area for the clipboard, with the largest sizes at which its writing fits,
// and returns the height that is left. It sets the paper and the sizes before each call of writingHeight.
func fitPaperTo(board paint.Rect, paper *paint.Rect, sizes *sheetSizes, writingHeight func() float64) (spare float64) {
	const steps, narrowest, widest = 15, 130, 590
	// The clip stands this many rims above the board.
	const clipRims = 1.8
	largest := min(1, max(0, board.W-narrowest)/(widest-narrowest))
	spareAt := func(shrinking int) float64 {
		*sizes = sheetSizesAt(largest * float64(steps-shrinking) / steps)
		*paper = board.Inset(sizes.rim)
		paper.CutTop(clipRims * sizes.rim)
		return sizes.writingArea(*paper).H - 1 - writingHeight()
	}
	leastShrinking := sort.Search(steps, func(shrinking int) bool { return spareAt(shrinking) >= 0 })
	spare = max(0, spareAt(leastShrinking))
	paper.H -= spare
	return spare
}

// writingArea is the paper from under its clip.
func (s sheetSizes) writingArea(paper paint.Rect) paint.Rect {
	paper.CutTop(1.5 * s.rim)
	paper.CutBottom(2)
	return paper
}

package wellview

import (
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// versusLayout is where the parts of Versus go that are neither side's.
type versusLayout struct {
	clock, pause, notices paint.Rect
	// head is for the press, which watches from between the sides if there is room.
	head paint.Rect
	// field is the area around the wells, or the person's well alone if the bot's is small.
	field paint.Rect
}

// arrange chooses the layout that suits an area, and those who are playing.
func (v *Versus) arrange(area paint.Rect) {
	againstBot := v.contest.OnlyPerson() == 0
	phone := area.Upright() || area.Short()
	upright := area.Upright()
	margin := area.Margin()
	area = area.Pad(max(12, margin/2), max(8, margin/2))
	v.versusLayout = versusLayout{pause: pauseIn(area)}
	switch {
	case againstBot && upright:
		v.arrangeUpright(area)
	case againstBot && phone && v.sides[0].needsButtons():
		v.arrangeBetweenThumbs(area)
	default:
		v.arrangeHalves(v.putButtonsBelow(area))
	}
	for _, side := range v.sides {
		side.view.pause = v.pause
	}
}

// putButtonsBelow gives a row of buttons to each seat that needs one, and returns the area that is left.
// A person who plays a bot has both hands on the screen, and so the whole of its width.
func (v *Versus) putButtonsBelow(area paint.Rect) paint.Rect {
	rest := area
	for seat, side := range v.sides {
		if !side.needsButtons() {
			continue
		}
		own := area.Column(seat, match.MostSeats, 2*buttonGap)
		side.view.field = own
		if v.contest.OnlyPerson() == seat {
			own = area
		}
		side.view.putButtonsBelow(&own)
		rest.H = own.H
	}
	return rest
}

// arrangeHalves gives each seat half of an area, less some room for Pause if the second would be under it.
func (v *Versus) arrangeHalves(area paint.Rect) {
	corner := area.Corner()
	v.share(area)
	first, second := v.sides[0], v.sides[1]
	underPause := func(r paint.Rect) bool { return !r.Within(v.pause.Inset(-2)).Empty() }
	if underPause(second.view.right) || underPause(second.plate) {
		if area.W > area.H {
			area.CutRight(pauseSide + stripGap)
		} else {
			area.CutTop(pauseSide + stripGap)
		}
		v.share(area)
	}
	v.placeBetweenPlates(corner)
	if between := second.view.left.X - first.view.right.Right(); between >= headWidth+2*stripGap {
		v.head = paint.Rect{X: v.clock.Middle().X - headWidth/2, Y: first.view.right.Y, W: headWidth, H: pauseSide}
	}
}

func (v *Versus) share(area paint.Rect) {
	// In a very wide window the wells stay together, where one glance takes in both.
	const widestShape = 2
	area = area.AtMost(area.H*widestShape, area.H)
	for seat, side := range v.sides {
		side.arrange(area.Column(seat, match.MostSeats, max(stripGap, area.W/50)))
	}
}

// placeBetweenPlates places what depends on two sides that are next to each other. Notices start at a corner.
func (v *Versus) placeBetweenPlates(corner paint.Point) {
	first, second := v.sides[0], v.sides[1]
	v.clock = first.plate
	v.clock.X = first.plate.Right()
	v.clock.W = second.plate.X - v.clock.X
	v.field = first.Field()
	v.field.W = second.Field().Right() - v.field.X
	v.notices = paint.Rect{X: corner.X, Y: corner.Y}
	v.notices.W = v.pause.X - stripGap - corner.X
	v.notices.H = first.plate.Bottom() - corner.Y
}

// arrangeBetweenThumbs is for a phone on its side. The bot's well has whatever width the person's leaves.
func (v *Versus) arrangeBetweenThumbs(area paint.Rect) {
	const leastThumb, widestThumb = 134, 200
	person, bot := v.sides[0], v.sides[1]
	corner := area.Corner()
	sizes := person.fit(oneColumn, area.Pad(leastThumb+stripGap+smallSideWidth/2, 0))
	thumb := min(max((area.W-2*sizes.width)/2, leastThumb), widestThumb)
	person.view.narrow = true
	left, right := area.CutLeft(thumb), area.CutRight(thumb)
	person.view.putButtonsBeside(left, right)
	area = area.Pad(stripGap, 0)

	person.view.field = area.CutLeft(sizes.width)
	person.place(oneColumn, sizes, person.view.field)
	area.CutLeft(stripGap)
	area.Y = person.plate.Y
	area.H = bot.fit(noColumns, area.AtMost(area.W, sizes.height)).height
	bot.arrangeSmall(area)
	v.placeBetweenPlates(corner)
}

// smallSideWidth is the least room for a bot's well on a phone.
const smallSideWidth = 80

// arrangeUpright is for a phone held upright. The bot's well is under the person's next pieces.
func (v *Versus) arrangeUpright(area paint.Rect) {
	const clockHeight = 28
	person, bot := v.sides[0], v.sides[1]
	top := area.CutTop(pauseSide)
	area.CutTop(stripGap)
	if person.needsButtons() {
		person.view.putButtonsBelow(&area)
	}
	form := sideForm{columns: 1, leastColumn: smallSideWidth}
	person.place(form, person.fit(form, area), area)
	person.smallHold = top.CutLeft(smallHoldWidth)
	top.CutRight(pauseSide)
	person.plate = top.Pad(stripGap, 0)
	person.plain = true
	v.notices = person.plate
	v.field = person.Field()

	column := &person.view.right
	bot.arrangeSmall(column.CutBottom(bot.fit(noColumns, column.Part(0, 0, 1, 0.5)).height))
	v.clock = column.CutBottom(clockHeight)
}

package beltview

import (
	"fmt"
	"strconv"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
)

// This file draws the choice of a tool.

func (v *View) drawOffers() {
	c := v.canvas
	c.Veil()
	player := v.soleHand().player
	if player != nil && !v.hints.Empty() {
		c.Hints(v.hints, []paint.Hint{
			{Keys: player.Either("Arrows", "D-pad"), Does: "Choose"},
			{Keys: player.Either("Enter", "A"), Does: "Take"},
			{Keys: player.Label(input.SeeBag), Does: "Your bag and tools"},
		})
	}
	layout := v.arrangeOffers()
	heading := layout.heading
	done := fmt.Sprintf("Batch %d is done", v.contract.Passed)
	if passed := v.passedBatch; passed.Batch.Quota > 0 {
		done = fmt.Sprintf("Batch %d: %d scored, %d needed", v.contract.Passed, passed.Points, passed.Batch.Quota)
	}
	v.drawTag(heading.CutTop(max(22, heading.H*0.3)).Middle(), heading.W, done, c.Good)
	title := c.Heading(min(34, heading.H*0.6, heading.W/14)).To(paint.Centre)
	c.Write(heading.CutTop(heading.H*0.75), "Take one tool, to keep", title)
	v.drawOutlook(layout.outlook)
	for i, tool := range v.contract.Offers {
		v.drawOffer(layout.card(i, len(v.contract.Offers)), i, tool)
	}
}

func (v *View) drawOffer(card paint.Rect, i int, tool conveyor.Tool) {
	c := v.canvas
	c.Mark("offer/"+strconv.Itoa(i+1), card)
	player := v.soleHand().player
	chosen := player != nil && i == v.chosen
	if chosen && card.H > card.W && !v.area.Short() {
		card = card.Moved(0, -10)
	}
	// The cards rise into place, one after another.
	if toCome := 1 - v.dealt(i); toCome > 0 {
		card = card.Moved(0, toCome*card.H/5)
		defer c.Turn(card.Middle(), toCome*0.05*float64(i-1))()
		defer c.Fade(2 * (1 - toCome))()
	}
	accent := c.Accent
	defer scenery.Sheet(c, card, 16)()
	if chosen {
		c.Outline(card.Inset(-5), 21, 5, accent)
	}
	inside := card.Inset(min(12, card.H/16))
	var ground paint.Rect
	if card.W > 1.6*card.H {
		ground = inside.CutLeft(min(inside.H, inside.W*0.32))
		inside.CutLeft(10)
	} else {
		ground = inside.CutTop(max(inside.H*0.45, inside.H-126))
	}
	color := scenery.ToolGround(c.Base(), tool)
	c.RoundGradient(ground, 10, color, color.Darker(0.3))
	side := min(ground.W, ground.H) * 0.8
	c.Picture(ground.AtMost(side, side), scenery.ToolPicture(tool))
	if player != nil && player.Label(pickAction(i)) != "" {
		corner := paint.Rect{X: ground.X + 6, Y: ground.Y + 6, W: ground.W, H: paint.HintHeight}
		c.KeyCap(&corner, player.Label(pickAction(i)))
	}
	name := inside.CutTop(min(50, inside.H*0.3))
	c.Write(name, tool.Title(), c.Heading(min(26, name.H*0.7)).To(paint.Centre))
	writeToFit(c, inside, tool.About(), c.Note(17).In(c.Text).To(paint.Centre))
}

const ticksPerCard = 4

// dealt says how far a card has come, from 0 to 1.
func (v *View) dealt(card int) float64 {
	const dealTicks = 16
	// A game that is continued or sought in a replay has no batch's end to deal from.
	if v.calm() || v.passedBatch.Batch.Quota == 0 {
		return 1
	}
	return paint.EaseOut(float64(v.offerAge-card*ticksPerCard) / dealTicks)
}

// writeToFit writes a paragraph, smaller if it would not fit.
func writeToFit(c *paint.Canvas, r paint.Rect, text string, style paint.Style) {
	const leastSize = 10
	for c.ParagraphHeight(text, style, r.W) > r.H && style.Size > leastSize {
		style.Size--
	}
	c.Paragraph(r, text, style)
}

package wellview

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
)

// A callOut is the words that greet a notable clear or a new level. It shows its parts from the top down.
type callOut struct {
	// Over the headline stands the name of a spin, or the lines of a split.
	spin, split string
	headline    string
	bonuses     []string
	ticksLeft   int
}

// A call-out lasts for callOutTicks, which include its rise into place and its fading.
const (
	callOutTicks     = 110
	callOutRiseTicks = 10
	callOutFadeTicks = 20
)

const callOutHeight = 100

var (
	spinNames  = [...]string{tetris.NoSpin: "", tetris.MiniSpin: "Mini T-spin", tetris.FullSpin: "T-spin"}
	clearNames = [mostLines + 1]string{1: "SINGLE", 2: "DOUBLE", 3: "TRIPLE", 4: "TETRIS"}
)

// callOutClear names what a lock did, unless that was no more than a plain single.
func (v *View) callOutClear(outcome tetris.Clear) {
	var bonuses []string
	if outcome.EmptyWell {
		bonuses = append(bonuses, "All clear")
	}
	if outcome.BackToBack {
		bonuses = append(bonuses, "Back-to-back")
	}
	if outcome.Combo > 0 && v.traits.Combos {
		bonuses = append(bonuses, fmt.Sprintf("Combo %d", outcome.Combo))
	}
	if outcome.Lines <= 1 && outcome.Spin == tetris.NoSpin && len(bonuses) == 0 {
		return
	}
	v.callOut = callOut{
		spin:      spinNames[outcome.Spin],
		headline:  clearNames[min(outcome.Lines, mostLines)],
		bonuses:   bonuses,
		ticksLeft: callOutTicks,
	}
}

// callOutLevel names the new level, under the clear that reached it if that was called out.
func (v *View) callOutLevel() {
	v.callOut.add(fmt.Sprintf("Level %d", v.game.Level()))
}

// add puts some words under a call-out that began on this tick, or else begins one with them.
func (call *callOut) add(words string) {
	if call.ticksLeft == callOutTicks {
		call.bonuses = append(call.bonuses, words)
	} else {
		*call = callOut{headline: strings.ToUpper(words), ticksLeft: callOutTicks}
	}
}

func (v *View) drawCallOutInWell() {
	defer v.onHollow()()
	v.drawCallOut(v.callOutArea(), paint.Centre)
}

// callOutArea is where a call-out goes in the well, which is under a new piece.
func (v *View) callOutArea() paint.Rect {
	r := v.inside().Pad(6, v.well.Cell*4)
	return r.CutTop(callOutHeight)
}

// drawCallOut writes from the top of an area.
func (v *View) drawCallOut(r paint.Rect, align paint.Align) {
	const rise = 8
	c := v.canvas
	call := v.callOut
	if call.ticksLeft == 0 {
		return
	}
	defer c.Fade(float64(call.ticksLeft) / callOutFadeTicks)()
	risen := paint.EaseOut(float64(callOutTicks-call.ticksLeft) / callOutRiseTicks)
	r.Y += c.Snap(rise * (1 - risen))

	spinStyle := c.Caption().In(c.Text).To(align)
	spinStyle.Size = 15
	c.Write(r.CutTop(20), cmp.Or(call.spin, call.split), spinStyle)
	size := min(30, r.W/4.6)
	headlineStyle := c.Heading(size).To(align)
	if call.spin != "" {
		headlineStyle.Color = v.colors[tetris.T].Against(c.Background, scenery.TextContrast)
	}
	c.Write(r.CutTop(size+6), call.headline, headlineStyle)
	for _, bonus := range call.bonuses {
		c.Write(r.CutTop(19), bonus, c.Strong(14).In(c.Accent).To(align))
	}
}

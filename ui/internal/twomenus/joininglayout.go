package twomenus

import (
	"slices"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file lays out the screen for joining.

// describe has a console for each seat, side by side or one above the other, and the rest under them.
func (j *joining) describe(body paint.Rect) []widget.Panel {
	const tallest = 620
	stacked := body.H > body.W
	gap := gapIn(body)
	if !stacked {
		body = body.AtMost(body.W, tallest)
	}
	foot := j.cutFoot(&body, stacked)
	body.CutBottom(gap)
	var panels []widget.Panel
	for seat := range match.MostSeats {
		area := body.Column(seat, match.MostSeats, gap)
		if stacked {
			area = body.Row(seat, match.MostSeats, gap)
		}
		panels = append(panels, j.seatPanel(seat, area))
	}
	return append(panels, foot...)
}

// cutFoot takes the options and the buttons off the bottom of the page. They share its width, unless it is narrow.
func (j *joining) cutFoot(body *paint.Rect, narrow bool) []widget.Panel {
	const leastHeightForNotes = 500
	c := j.stage.Canvas
	start := widget.Button{ID: startID, Label: "Start", Primary: true, Disabled: !j.ready(), Do: j.start}
	if j.underWay {
		start.Label = "Resume"
	}
	buttons := []widget.Row{{j.otherButton(), start}}
	options := widget.Column(j.optionChoices(body.H >= leastHeightForNotes)...)
	if narrow || len(options) == 0 {
		rows := slices.Concat(options, buttons)
		return []widget.Panel{{Area: body.CutBottom(widget.Height(c, rows, body.W)), Rows: rows}}
	}
	foot := body.CutBottom(widget.Height(c, options, body.Column(0, 2, gapIn(*body)).W))
	return []widget.Panel{
		{Area: foot.Column(0, 2, gapIn(foot)), Rows: options},
		{Area: foot.Column(1, 2, gapIn(foot)), Rows: buttons, Centred: true},
	}
}

func gapIn(page paint.Rect) float64 { return min(20, max(widget.Gap, page.W/60)) }

func (j *joining) otherButton() widget.Button {
	if j.hasBot() {
		return widget.Button{ID: "friend", Label: "Play a friend", Do: func() { j.chooseOpponent(match.Person) }}
	}
	return widget.Button{ID: "swap", Label: "Swap seats", Disabled: !j.canSwap(), Do: j.sofa.Swap}
}

func (j *joining) canSwap() bool {
	for seat := range match.MostSeats {
		if j.sofa.HasMouse(seat) && j.game.hasWell(match.OtherSeat(seat)) {
			return false
		}
	}
	return !j.isFree(0) || !j.isFree(1)
}

func (j *joining) optionChoices(withNotes bool) (choices widget.Row) {
	for _, option := range j.options {
		present := j.setup.Resolved().Get(option.Key)
		choice := widget.Choice{Option: widget.Option{ID: option.Key, Label: option.Label}, Value: present}
		choice.Step = func(by int) {
			changed, err := j.setup.With(option.Key, widget.Cycle(option.Values, present, by))
			j.stage.Report(err)
			j.choose(changed)
		}
		if withNotes {
			choice.Note = option.Note
		}
		choices = append(choices, choice)
	}
	return choices
}

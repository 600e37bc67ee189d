package wellmenus

import (
	"math"
	"slices"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

func (s *setUp) customPage() screen.Screen {
	page := s.stage.NewPage("Custom rules", s.describeCustom)
	page.Width = s.page.Width
	page.Subtitle = func() string { return "Starting from " + wording.Capital(s.chooser.Value(match.RulesKey)) }
	return page
}

func (s *setUp) describeCustom(body paint.Rect) []widget.Panel {
	const leastForDocket, docketWidth = 1000, 290
	var docket []widget.Panel
	if body.W >= leastForDocket {
		rows := widget.Column(widget.Picture{Draw: s.drawDocket})
		docket = []widget.Panel{{Area: body.CutRight(docketWidth), Rows: rows}}
		body.CutRight(24)
	}
	start := s.startButton()
	reset := widget.Button{ID: "reset", Label: "Usual rules", Height: start.Height, Do: func() {
		s.chooser.Choose(s.chooser.Chosen.WithUsualRules())
	}}
	footer := widget.Panel{Area: body.CutBottom(start.Height), Rows: []widget.Row{{start, reset}}}
	body.CutBottom(widget.Gap + sheetShadow)
	options := s.chooser.Chosen.CustomOptions()
	half := len(options) / 2
	rules := widget.Consoles(s.stage.Canvas, body, s.ruleRows(options[:half]), s.ruleRows(options[half:]))
	return slices.Concat(rules, []widget.Panel{footer}, docket)
}

func (s *setUp) ruleRows(options []match.Option) func(paint.Rect) []widget.Row {
	return func(paint.Rect) (rows []widget.Row) {
		for _, option := range options {
			rows = append(rows, widget.Row{s.ruleChoice(option)})
		}
		return rows
	}
}

// drawDocket draws the rule set's picture on a blueprint, over a sheet that lists the changes.
func (s *setUp) drawDocket(r paint.Rect) {
	const lineHeight = 22
	c := s.stage.Canvas
	blueprint := r.CutTop(min(170, r.H*0.3))
	scenery.Blueprint(c, blueprint)
	lookOf(s.rules()).picture(c, blueprint.Inset(20))
	r.CutTop(22)
	r.CutBottom(sheetShadow)
	defer scenery.Sheet(c, r, 12)()
	scenery.PaperClip(c, r)
	r = r.Pad(20, 18)
	c.Write(r.CutTop(32), s.sheetTitle(), c.Heading(19))
	changes := s.chooser.Setup.CustomRules()
	face, remark := scenery.Face{}, "Change any rule, and it is listed here."
	if len(changes) > 0 {
		face.Mood = scenery.Pleased
		remark = "These rules get a score table of their own."
	}
	face.Say(c, r.CutBottom(54), remark, c.Note(14))
	pitch := min(lineHeight, r.H/float64(max(len(changes), 1)))
	for _, change := range changes {
		c.Write(r.CutTop(pitch), wording.Capital(change.String()), c.Strong(min(15, math.Floor(pitch*0.8))))
	}
	for r.H >= 2*lineHeight {
		line := r.CutTop(lineHeight)
		c.Fill(line.CutBottom(1), c.Edge)
	}
}

// ruleChoice steps through a rule's values, and through leaving it to the rule set.
func (s *setUp) ruleChoice(option match.Option) widget.Choice {
	present := s.chooser.Chosen.Get(option.Key)
	shown := wording.Capital(present)
	if present == "" {
		shown = "Usual: " + wording.Capital(s.chooser.Setup.Usual(option.Key))
	}
	values := append([]string{""}, option.Values...)
	return widget.Choice{
		Option: widget.Option{ID: option.Key, Label: option.Label, Note: option.Note},
		Value:  shown,
		Step:   func(by int) { s.chooser.Set(option.Key, widget.Cycle(values, present, by)) },
	}
}

package wellmenus

import (
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

func (s *setUp) customPage() screen.Screen {
	page := s.stage.NewPage("Custom rules", s.describeCustom)
	page.Subtitle = func() string { return "Starting from " + wording.Capital(s.chooser.Value(match.RulesKey)) }
	return page
}

func (s *setUp) describeCustom(body paint.Rect) []widget.Panel {
	var rules []widget.Row
	for _, option := range s.chooser.Chosen.CustomOptions() {
		rules = append(rules, widget.Row{s.ruleChoice(option)})
	}
	start := s.startButton()
	reset := widget.Button{ID: "reset", Label: "Usual rules", Height: start.Height, Do: func() {
		s.chooser.Choose(s.chooser.Chosen.WithUsualRules())
	}}
	footer := widget.Panel{Area: body.CutBottom(start.Height), Rows: []widget.Row{{start, reset}}}
	body.CutBottom(widget.Gap)
	half := len(rules) / 2
	return append(widget.Columns(body, rules[:half], rules[half:]), footer)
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

package ui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// A customRule is one line of the Custom screen.
type customRule struct {
	key, label, note string
	values           []string
}

func texts[V ~string | ~int](values ...V) (all []string) {
	for _, v := range values {
		all = append(all, fmt.Sprint(v))
	}
	return all
}

var (
	offAndOn    = []string{"off", "on"}
	someDelays  = texts(0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 18, 20, 25, 30, 40, 50, 60, 90, 120)
	customRules = []customRule{
		{"randomizer", "Randomizer", "Bag is fairest. Worst picks what you need least.", texts(tetris.BagRandomizer.Values()...)},
		{"gravity", "Gravity", "How speed follows the level.", texts(tetris.NoGravity.Values()...)},
		{"turning", "Turning", "Whose shapes and kicks to use.", texts(tetris.SRSTurning.Values()...)},
		{"kicks", "Kicks", "Whether a blocked turn tries places nearby.", offAndOn},
		{"hold", "Hold", "A slot, or a swap with the next piece.", texts(tetris.HoldOff.Values()...)},
		{"previews", "Next", "How many pieces you see ahead.", texts(0, 1, 2, 3, 4, 5)},
		{"entry-delay", "Entry delay", "Ticks before the next piece.", someDelays},
		{"clear-delay", "Clear delay", "Ticks that a clear adds.", someDelays},
		{"lock-delay", "Lock delay", "Ticks that a piece may rest. With 0 it sticks.", someDelays},
		{"lock-reset", "Lock reset", "What restarts the lock delay.", texts(tetris.ResetNever.Values()...)},
		{"ghost", "Ghost", "Whether you see where the piece will land.", offAndOn},
		{"hard-drop", "Hard drop", "Whether one press can drop and lock.", offAndOn},
	}
)

// changedRules lists where a set-up differs from its rule set, as "key value".
func changedRules(s replay.Setup) []string {
	return slices.DeleteFunc(s.Changes(), func(change string) bool { return strings.HasPrefix(change, "level ") })
}

func (c *chooser) customPage() *page {
	p := c.newPage("Custom rules", func(body paint.Rect) []widget.Panel {
		var items []widget.Item
		for _, rule := range customRules {
			if !c.chosen.Applies(rule.key) {
				continue
			}
			present := c.chosen.Get(rule.key)
			shown := wording.Capital(present)
			if present == "" {
				shown = "Usual: " + wording.Capital(c.game().Usual(rule.key))
			}
			items = append(items, widget.Choice{Option: widget.Option{Label: rule.label, Note: rule.note}, Value: shown, Step: func(by int) {
				c.set(rule.key, widget.Cycle(append([]string{""}, rule.values...), present, by))
			}})
		}
		start := c.startButton(func() { c.report(c.begin(outing{setup: c.game()})) })
		footer := widget.Panel{Area: body.CutBottom(start.Height), Rows: []widget.Row{{start, widget.Button{Label: "Usual rules", Height: start.Height, Do: c.resetCustom}}}}
		body.CutBottom(widget.Gap)
		half := len(items) / 2
		return append(columns(body, widget.Column(items[:half]...), widget.Column(items[half:]...)), footer)
	})
	p.subtitle = func() string { return "Starting from " + wording.Capital(c.chosen.Resolved().Tetris.Rules) }
	return p
}

func (c *chooser) resetCustom() {
	var pairs []string
	for _, rule := range customRules {
		pairs = append(pairs, rule.key, "")
	}
	c.set(pairs...)
}

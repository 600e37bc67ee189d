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

var rulesNotes = map[tetris.Rules]string{
	tetris.Modern:   "Today's game: kicks, hold, ghost, hard drop, spins and combos.",
	tetris.Basic:    "Cut down: no kicks, hold or hard drop, and pieces stick at once.",
	tetris.Classic:  "After the NES game: its turning, timing, pieces and scoring.",
	tetris.Master:   "After The Grand Master: ever faster to level 999, with grades.",
	tetris.Hatetris: "No clock, and always the worst piece. One line is a feat.",
}

var tetrisModeNotes = map[tetris.Mode]string{
	tetris.Marathon: "Score all you can in 150 lines.",
	tetris.Endless:  "Play for as long as you last.",
	tetris.Sprint:   "Clear 40 lines against the clock.",
	tetris.Ultra:    "Score all you can in two minutes.",
	tetris.Dig:      "Dig through 10 rows of garbage against the clock.",
	tetris.Zen:      "No gravity or timer. It has undo and hints, which cost its ranking.",
}

var gravityNotes = map[tetris.Gravity]string{
	tetris.ModernGravity: "From a row a second, to over two a tick at level 15.",
	tetris.NESGravity:    "The console's speeds and delays, with its wall at level 29.",
	tetris.RetroGravity:  "Even delays, and no wall at level 29.",
	tetris.MasterGravity: "Rises with the level, to 20G at 500.",
	tetris.TwentyG:       "Pieces land as they appear, from the start.",
	tetris.NoGravity:     "Pieces stay up until you bring them down.",
}

// ownGravities are the speeds that some rules offer on the set-up screen itself.
var ownGravities = map[tetris.Rules][]tetris.Gravity{
	tetris.Classic: {tetris.NESGravity, tetris.RetroGravity},
	tetris.Master:  {tetris.MasterGravity, tetris.TwentyG},
}

func (a *app) tetrisSetup() *page {
	c := a.newChooser(replay.Tetris)
	return a.newPage("Tetris", func(body paint.Rect) []widget.Panel {
		resolved, changes := c.game().Resolved(), changedRules(c.game())
		custom := widget.Button{Label: "Custom rules", Note: "Change any rule; its scores are kept apart", Do: func() { a.push(c.customPage()) }}
		if len(changes) > 0 {
			custom.Note = wording.Count(len(changes), "rule") + " changed"
		}
		watch := widget.Button{Label: "Watch the bot", Note: "It plays these choices by pressing the same buttons", Do: func() {
			a.report(a.begin(outing{setup: c.game(), bot: true}))
		}}
		var summary []widget.Panel
		if body.H >= 530 && body.W >= 800 {
			rules := rulesSummary(resolved)
			summary = append(summary, widget.Panel{Area: body.CutBottom(92), Rows: figures(len(rules), 20, rules...), Framed: true, Centred: true})
			body.CutBottom(widget.Gap)
		}
		return append(columns(body, c.tetrisOptions(resolved.Tetris, changes), append(c.bestScores(), widget.Column(custom, watch)...)), summary...)
	})
}

var summarised = []string{"randomizer", "gravity", "turning", "kicks", "hold", "lock-delay", "hard-drop"}

// rulesSummary is the rules at a glance, for a player who knows the names.
func rulesSummary(resolved replay.Setup) (all []paint.Figure) {
	for _, rule := range customRules {
		if slices.Contains(summarised, rule.key) && resolved.Applies(rule.key) {
			all = append(all, figure(rule.label, wording.Capital(resolved.Get(rule.key))))
		}
	}
	return all
}

func (c *chooser) tetrisOptions(now tetris.Config, changes []string) []widget.Row {
	rules := choice("Rules", now.Rules, now.Rules.Values(), rulesNotes, c.setRules)
	if len(changes) > 0 {
		rules.Note = "Custom: " + strings.Join(changes, ", ") + "."
	}
	items := []widget.Item{
		c.startButton(func() { c.report(c.begin(outing{setup: c.game()})) }),
		rules,
		choice("Mode", now.Mode, now.Rules.Modes(), tetrisModeNotes, func(m tetris.Mode) { c.set("mode", string(m)) }),
	}
	// Master's levels are its course, not a choice of speed.
	if lowest, highest := now.Rules.Levels(); highest > lowest && now.Rules != tetris.Master {
		note := "A higher start is faster, and scores more."
		if !c.chosen.Applies("gravity") {
			note = "A higher start scores more."
		}
		items = append(items, c.number("level", "Level", note, *now.Level, lowest, highest))
	}
	if own := ownGravities[now.Rules]; own != nil && c.chosen.Applies("gravity") {
		items = append(items, choice("Speed", now.Gravity, own, gravityNotes, func(g tetris.Gravity) { c.set("gravity", string(g)) }))
	}
	if now.Rules == tetris.Modern && c.chosen.Applies("previews") {
		items = append(items, c.number("previews", "Next", "How many pieces you see ahead.", *now.Previews, 1, tetris.MaxPreviews))
	}
	return widget.Column(items...)
}

func (c *chooser) number(key, label, note string, present, lowest, highest int) widget.Choice {
	return widget.Choice{Option: widget.Option{Label: label, Note: note}, Value: fmt.Sprint(present), Step: func(by int) {
		count := highest - lowest + 1
		c.set(key, fmt.Sprint(lowest+(present-lowest+by+count)%count))
	}}
}

func (c *chooser) setRules(rules tetris.Rules) {
	c.change(func(s *settings) { s.SwitchRules(rules) })
	c.chosen = c.settings().LastSetup(replay.Tetris)
	c.set()
}

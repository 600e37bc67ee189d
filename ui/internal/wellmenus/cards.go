package wellmenus

import (
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/scoreboard"
	"github.com/conveyor/conveyor/ui/internal/theme"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file is the cards from which a rule set is chosen.

// A cardLook is a card's line and picture, and the piece whose colour tints its ground.
type cardLook struct {
	note    string
	hue     tetris.Kind
	picture func(*paint.Canvas, paint.Rect)
}

var cardLooks = map[tetris.Rules]cardLook{
	tetris.Modern:   {"Hold, spins and combos.", tetris.T, scenery.SpinSlot},
	tetris.Basic:    {"Move, turn, and that is all.", tetris.S, scenery.ToyBricks},
	tetris.Classic:  {"As on the old console.", tetris.J, scenery.Television},
	tetris.Master:   {"Ever faster, for a grade.", tetris.L, scenery.Medal},
	tetris.Hatetris: {"Always the worst piece.", tetris.Z, scenery.Imp},
}

// lookOf gives a rule set that has no look of its own a plain one.
func lookOf(rules tetris.Rules) cardLook {
	look, found := cardLooks[rules]
	if !found {
		return cardLook{hue: tetris.Garbage, picture: scenery.ToyBricks}
	}
	return look
}

func cardID(rules tetris.Rules) string { return "rules/" + string(rules) }

func (s *setUp) rules() tetris.Rules { return tetris.Rules(s.chooser.Value(match.RulesKey)) }

// findBests looks up the best result of the game that each card would lead to.
func (s *setUp) findBests() {
	saved := s.chooser.Profile
	s.table = profile.TableFor(s.chooser.WithDefaults(s.chooser.Setup))
	s.bests = map[tetris.Rules]string{}
	for _, rules := range tetris.Modern.Values() {
		setup := saved.Settings.Get().SetupWithRules(string(rules)).Pruned()
		s.bests[rules] = scoreboard.Best(saved, s.chooser.WithDefaults(setup))
	}
}

func (s *setUp) cards(height float64) (row widget.Row) {
	for _, rules := range tetris.Modern.Values() {
		row = append(row, s.card(rules, height))
	}
	return row
}

func (s *setUp) card(rules tetris.Rules, height float64) widget.Card {
	c := s.stage.Canvas
	look := lookOf(rules)
	card := widget.Card{
		ID: cardID(rules), Title: wording.Capital(rules), Note: look.note, Height: height,
		Chosen:   rules == s.rules(),
		Progress: widget.Progress{Text: "No score yet"},
		Ground:   c.Inset.Mix(c.Piece(look.hue, theme.NoLevel), 0.3),
		Picture:  func(r paint.Rect) { look.picture(c, r) },
		Do:       func() { s.chooseOrPlay(rules) },
	}
	if best := s.bests[rules]; best != "" {
		card.Progress = widget.Progress{Text: "Best " + best, Color: c.Accent}
	}
	return card
}

// chooseOrPlay takes another rule set, with the options that it last had. The card of the present one starts its game.
func (s *setUp) chooseOrPlay(rules tetris.Rules) {
	if rules == s.rules() {
		s.play()
		return
	}
	s.chooser.Profile.Settings.Update(func(settings *profile.Settings) { settings.SwitchRules(string(rules)) })
	s.load()
}

package twomenus

import (
	"fmt"

	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/seating"
	"github.com/conveyor/conveyor/ui/internal/theme"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// ChooseGame returns the page with a card for each game, and the focus on the one that was played last.
func (m *Menus) ChooseGame() screen.Screen {
	page := m.Stage.NewPage("Two players", m.cards)
	page.Width = 1200
	page.Subtitle = func() string { return "A friend beside you, or a bot" }
	page.Menu.Focus(cardID(m.Profile.Settings.Get().TwoPlayers.Game))
	return page
}

func cardID(game string) string { return "game/" + game }

// cards are side by side or, in a tall window, one above another.
func (m *Menus) cards(body paint.Rect) []widget.Panel {
	const roomyGap, tallestShape = 18, 0.4
	panel := widget.Panel{Area: body, Gap: widget.Gap, Centred: true}
	if body.W > 600 && body.H > 440 {
		panel.Gap = roomyGap
	}
	var cards widget.Row
	stacked := body.H > body.W
	for _, game := range m.Games {
		card := m.card(game)
		card.Height = min(body.H-widget.Gap, body.W*tallestShape)
		if stacked {
			card.Height = body.Row(0, len(m.Games), panel.Gap).H - 2
		}
		cards = append(cards, card)
	}
	panel.Rows = []widget.Row{cards}
	if stacked {
		panel.Rows = widget.Column(cards...)
	}
	return []widget.Panel{panel}
}

func (m *Menus) card(game Game) widget.Card {
	c := m.Stage.Canvas
	return widget.Card{
		ID: cardID(game.ID), Title: game.Title, Note: game.Blurb,
		Progress: widget.Progress{Text: m.company(game)},
		Ground:   c.Inset.Mix(c.Piece(game.Hue, theme.NoLevel), 0.5),
		Picture:  func(r paint.Rect) { game.Picture(c, r) },
		Do:       func() { m.Join(m.remembered(game), m.Routes.Play) },
	}
}

// company says whom a game would be played with.
func (m *Menus) company(game Game) string {
	setup := m.remembered(game)
	switch {
	case seating.HasBot(setup):
		return fmt.Sprintf("Bot level %d, or a friend", setup.Opponent().Level())
	case game.takesBot():
		return "A friend or a bot"
	}
	return "With a friend"
}

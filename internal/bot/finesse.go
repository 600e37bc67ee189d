package bot

import "github.com/conveyor/conveyor/tetris"

// lockWithFinesse is lock for a game that takes back a wasteful placement. If the
// route that the bot found would be refused, it goes from the start by the fewest presses.
func (b *Bot) lockWithFinesse(found option, start *searchNode, well *stack) *searchNode {
	locked := found.lock()
	fault, wasteful := locked.game.Fault()
	if !wasteful {
		return locked
	}
	now := start
	for _, press := range fault.Fewest {
		now = now.press(press, well)
		now = now.tap(noButtons, b.Rest)
	}
	return now.lock()
}

// press taps a button, or holds it until the piece can go no further.
func (s *searchNode) press(p tetris.Press, well *stack) *searchNode {
	if !p.Held {
		return s.tap(p.Button, 0)
	}
	return s.holdUntil(p.Button, func(g *tetris.Game) bool {
		piece, _ := g.Piece()
		if p.Button == tetris.SoftDrop {
			return well.landing(piece.Cells) == piece.Cells
		}
		pushed := g.Clone()
		pushed.Step(tetris.Input{Pressed: p.Button})
		after, _ := pushed.Piece()
		return after == piece
	})
}

package play

// PositionTools pass around the position of a game that is only for practice.
type PositionTools struct {
	// Copy gives the position as a fumen string, Paint opens it in the painter, and Paste opens another.
	Copy, Paint, Paste func()
}

// positionTools returns nil for a game that has none.
func (g *Game) positionTools() *PositionTools {
	return g.launcher.Routes.PositionTools(g.recorder.Game)
}

// takePositionShortcuts is for the game and its pause alike.
func (g *Game) takePositionShortcuts() {
	shortcut := g.stage.In.Shortcut
	if shortcut != 'c' && shortcut != 'v' {
		return
	}
	tools := g.positionTools()
	switch {
	case tools == nil:
	case shortcut == 'c':
		tools.Copy()
	default:
		tools.Paste()
	}
}

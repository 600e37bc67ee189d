package tetris

// LosesHighCells reports whether the rules throw away cells that lock above some row.
func LosesHighCells(g *Game) bool { return g.rules.keptRows > 0 }

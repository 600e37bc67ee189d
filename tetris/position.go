package tetris

import (
	"github.com/conveyor/conveyor/tetris/internal/finder"
	"github.com/conveyor/conveyor/tetris/internal/turning"
	"github.com/conveyor/conveyor/tetris/internal/well"
)

// A Position is what a search needs to know of a game under Modern's rules. It has no clock, colours or queue.
// It is a small plain value: assigning copies it, == compares it, and the zero value is an empty well.
type Position struct {
	// Combo is how many of the latest pieces have each cleared a row.
	Combo int
	// BackToBack means that the last clear was of four rows or a spin.
	BackToBack bool
	// Held is the piece in the hold slot. Play leaves it alone, since the caller has the queue.
	Held Kind

	height uint8
	rows   [MaxRows]well.Row
}

// Position returns the game's locked cells, held piece and streaks.
func (g *Game) Position() Position {
	return Position{
		Combo:      g.combo,
		BackToBack: g.backToBack,
		Held:       g.held,
		height:     uint8(g.stack.Height()),
		rows:       g.stack.Rows,
	}
}

// Height returns the number of rows up to the highest filled cell.
func (p *Position) Height() int { return int(p.height) }

// Row returns a bit for each filled cell of row y. The left column is the highest of the ten, so that a binary
// number reads as the row looks. Rows outside the well are empty.
func (p *Position) Row(y int) uint16 {
	if y < 0 || y >= MaxRows {
		return 0
	}
	return uint16(p.rows[y] >> well.Margin)
}

// SetRow replaces row y with cells as Row gives them. What lies outside the well is ignored.
func (p *Position) SetRow(y int, cells uint16) {
	if y < 0 || y >= MaxRows {
		return
	}
	p.rows[y] = well.Row(cells) << well.Margin & well.Full
	p.measure(max(p.Height(), y+1))
}

// measure finds the height, which is known to be no more than a limit.
func (p *Position) measure(limit int) {
	for limit > 0 && p.rows[limit-1] == 0 {
		limit--
	}
	p.height = uint8(limit)
}

// A Move is a place where a piece can lock, with the spin that it has there. Moves come from AppendMoves.
type Move struct {
	kind          Kind
	spin          Spin
	state, x, top int8
}

func moveTo(kind Kind, at turning.Position, spin Spin) Move {
	return Move{kind: kind, spin: spin, state: int8(at.State), x: int8(at.X), top: int8(at.Top)}
}

func (m Move) at() turning.Position {
	return turning.Position{State: int(m.state), X: int(m.x), Top: int(m.top)}
}

// Kind returns the piece that is played. It is None for the zero Move.
func (m Move) Kind() Kind { return m.kind }

// Spin returns the spin with which the piece locks.
func (m Move) Spin() Spin { return m.spin }

// Piece returns the piece where it locks. Of the states that cover the same cells, it has the lowest.
func (m Move) Piece() Piece {
	if m.kind == None {
		return Piece{}
	}
	return searchRules.pieceAt(m.kind, m.at())
}

// searchRules are Modern's without the half turn, which other programs do not have, or kick in their own ways.
var searchRules = func() *ruleSet {
	r := modernRules
	r.system = turning.SRS
	for kind := range r.finders {
		r.finders[kind] = finder.New(&r.system[kind], quarterTurns)
	}
	return &r
}()

// AppendMoves adds to a list each move that a new piece can reach by shifts, quarter turns and falling, if time
// were no object. A place appears once for each spin that it can have. Places wholly above the visible rows are
// left out, as they end the game. It allocates only if the list has to grow.
func (p *Position) AppendMoves(moves []Move, kind Kind) []Move {
	if !kind.isPiece() {
		return moves
	}
	stack := well.Well{Rows: p.rows, Ceiling: MaxRows}
	piece := searchRules.piece(kind)
	start := searchRules.spawnPosition(kind)
	if !piece.Fits(&stack, start) {
		return moves
	}
	if piece.Fits(&stack, below(start)) {
		start = below(start)
	}
	if kind == T {
		return appendMovesOfT(moves, &stack, start)
	}
	rests := searchRules.finderOf(kind).Find(&stack, start)
	for at := range rests.All {
		if lowest, _ := piece.Rows(at); lowest < VisibleRows {
			moves = append(moves, moveTo(kind, at, NoSpin))
		}
	}
	return moves
}

// appendMovesOfT follows one position at a time, since a spin depends on the last step.
func appendMovesOfT(moves []Move, stack *well.Well, start turning.Position) []Move {
	s := state{rules: searchRules, stack: *stack}
	piece := searchRules.piece(T)
	var seen [FullSpin + 1][turning.States][MaxRows + well.Margin]uint16
	queue := make([]Move, 0, 2048)
	visit := func(at turning.Position, turned, farKick bool) {
		if !piece.Fits(stack, at) {
			return
		}
		s.piece = falling{kind: T, at: at, turnedLast: turned, farKick: farKick}
		spin := s.spin()
		columns := &seen[spin][at.State][at.Top]
		column := uint16(1) << (at.X + well.Margin)
		if *columns&column == 0 {
			*columns |= column
			queue = append(queue, moveTo(T, at, spin))
		}
	}
	start.Top = min(start.Top, stack.Height()+well.Margin)
	visit(start, false, false)
	for i := 0; i < len(queue); i++ {
		at := queue[i].at()
		visit(below(at), false, false)
		visit(turning.Position{State: at.State, X: at.X - 1, Top: at.Top}, false, false)
		visit(turning.Position{State: at.State, X: at.X + 1, Top: at.Top}, false, false)
		for _, turn := range quarterTurns {
			if to, test, ok := piece.Turn(stack, at, turn); ok {
				visit(to, true, test == piece.FarKick)
			}
		}
		if lowest, _ := piece.Rows(at); lowest < VisibleRows && !piece.Fits(stack, below(at)) {
			moves = append(moves, queue[i])
		}
	}
	return moves
}

// Play locks one of the position's own moves, clears the full rows and brings the streaks up to date.
// The Clear has no Points, since a Position has no level. The zero Move does nothing.
func (p *Position) Play(m Move) Clear {
	if m.kind == None {
		return Clear{}
	}
	stack := well.Well{Rows: p.rows, Ceiling: MaxRows}
	rows := searchRules.settle(&stack, m.kind, m.at())
	p.rows = stack.Rows
	p.measure(max(p.Height(), int(m.top)+1))

	c := Clear{Lines: rows.Count(), Rows: uint64(rows), Spin: m.spin}
	if c.Lines == 0 {
		p.Combo = 0
		return c
	}
	difficult := c.Lines >= maxLines || m.spin != NoSpin
	c.Combo = p.Combo
	c.BackToBack = difficult && p.BackToBack
	c.EmptyWell = p.height == 0
	p.Combo++
	p.BackToBack = difficult
	return c
}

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

	stack well.Packed
}

// Position returns the game's locked cells, held piece and streaks.
func (g *Game) Position() Position {
	return Position{Combo: g.combo, BackToBack: g.backToBack, Held: g.held, stack: g.stack.Pack()}
}

// Height returns the number of rows up to the highest filled cell.
func (p *Position) Height() int { return p.stack.Height() }

// Row returns a bit for each filled cell of row y. The left column is the highest of the ten, so that a binary
// number reads as the row looks. Rows outside the well are empty.
func (p *Position) Row(y int) uint16 { return p.stack.Row(y) }

// SetRow replaces row y with cells as Row gives them. What lies outside the well is ignored.
func (p *Position) SetRow(y int, cells uint16) { p.stack.SetRow(y, cells) }

// A Move is a place where a piece can lock, with the spin that it has there. Moves come from AppendMoves.
type Move struct {
	kind  Kind
	spin  Spin
	place finder.Place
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
	return searchRules.pieceAt(m.kind, searchRules.finderOf(m.kind).Position(m.place))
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

// searchSpawns saves working out each piece's spawn for every position.
var searchSpawns = func() (spawns [turning.Kinds]turning.Position) {
	for kind := I; kind <= Z; kind++ {
		spawns[kind.index()] = searchRules.spawnPosition(kind)
	}
	return spawns
}()

// AppendMoves adds to a list each move that a new piece can reach by shifts, quarter turns and falling, if time
// were no object. A place appears once for each spin that it can have. Places wholly above the visible rows are
// left out, as they end the game. It allocates only if the list has to grow.
func (p *Position) AppendMoves(moves []Move, kind Kind) []Move {
	if !kind.isPiece() {
		return moves
	}
	var search finder.Search
	search.Run(searchRules.finderOf(kind), &p.stack, MaxRows, p.startOf(kind))
	if kind == T {
		for place, spin := range search.Spins {
			if place.Row() < VisibleRows {
				moves = append(moves, Move{kind, Spin(spin), place})
			}
		}
		return moves
	}
	for place := range search.All {
		if place.Row() < VisibleRows {
			moves = append(moves, Move{kind, NoSpin, place})
		}
	}
	return moves
}

// startOf returns where a new piece is when the player gets it: a row under its spawn, if there is room.
func (p *Position) startOf(kind Kind) turning.Position {
	spawn := searchSpawns[kind.index()]
	f := searchRules.finderOf(kind)
	if p.Height() < VisibleRows || f.Fits(&p.stack, spawn) && f.Fits(&p.stack, below(spawn)) {
		return below(spawn)
	}
	return spawn
}

// Play locks one of the position's own moves, clears the full rows and brings the streaks up to date.
// The Clear has no Points, since a Position has no level. The zero Move does nothing.
func (p *Position) Play(m Move) Clear {
	if m.kind == None {
		return Clear{}
	}
	rows := searchRules.finderOf(m.kind).Lock(&p.stack, m.place)
	if rows == 0 {
		p.Combo = 0
		return Clear{Spin: m.spin}
	}
	c := Clear{Lines: rows.Count(), Rows: uint64(rows), Spin: m.spin, EmptyWell: p.Height() == 0}
	c.extendStreaks(&p.Combo, &p.BackToBack)
	return c
}

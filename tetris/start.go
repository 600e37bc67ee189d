package tetris

import (
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/tetris/internal/deal"
	"github.com/conveyor/conveyor/tetris/internal/well"
)

// This file sets a game up: its board and its first piece.

// New starts a game, with its first piece in play. An error is a *ConfigError.
func New(c Config) (*Game, error) {
	rules, err := resolve(c)
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(c.Queue, func(k Kind) bool { return !k.isPiece() }) {
		return nil, &ConfigError{"queue", "the queue holds something that is not a piece"}
	}
	if c.Held != None && (!c.Held.isPiece() || rules.hold != HoldSlot) {
		return nil, &ConfigError{"held", "a held piece must be one of the seven, under rules with a hold slot"}
	}
	level := valueOr(c.Level, rules.lowestLevel)
	g := &Game{events: make([]Event, 0, 16), state: state{
		rules: rules,
		held:  c.Held,
		tally: tally{startLevel: level, level: level, multiplier: 1},
		stack: well.Well{Ceiling: rules.ceiling},
		queue: queue{given: slices.Clone(c.Queue), dealer: deal.New(rng.New(c.Seed))},
	}}
	g.incoming.holes = rng.New("holes " + c.Seed)
	if err := g.layBoard(c); err != nil {
		return nil, err
	}
	g.countVisit()
	if c.Piece == nil {
		g.spawn(g.take())
	} else if err := g.startWith(*c.Piece); err != nil {
		return nil, err
	}
	g.piece.hang = rules.firstHang
	g.saveUndoStep()
	return g, nil
}

// layBoard lays the Config's board, or else the mode's garbage.
func (g *Game) layBoard(c Config) error {
	board := c.Board
	if len(board) == 0 {
		board = garbage(g.rules.goal.Garbage, rng.New("garbage "+c.Seed))
	}
	if len(board) > g.rules.ceiling {
		cause := fmt.Sprintf("the board has %d rows, but this well has %d", len(board), g.rules.ceiling)
		return &ConfigError{"board", cause}
	}
	for y, row := range board {
		for x, kind := range row {
			if kind != None {
				g.colours[y][x] = min(kind, Garbage)
				g.stack.Rows[y] |= well.Column(x)
			}
		}
	}
	return nil
}

// garbage makes rows with one gap each, never above the gap before.
func garbage(rows int, chance rng.Source) [][Width]Kind {
	board := make([][Width]Kind, rows)
	gap := chance.Below(Width)
	for y := range board {
		gap = (gap + 1 + chance.Below(Width-1)) % Width
		board[y] = garbageRow(gap)
	}
	return board
}

func garbageRow(gap int) (row [Width]Kind) {
	for x := range row {
		row[x] = Garbage
	}
	row[gap] = None
	return row
}

// startWith puts the Config's own piece in play.
func (g *Game) startWith(p Piece) error {
	at, ok := g.rules.positionOf(p)
	if !ok {
		cause := fmt.Sprintf("those cells are not the shape of %v in that state under these rules", p.Kind)
		return &ConfigError{"piece", cause}
	}
	if !g.rules.piece(p.Kind).Fits(&g.stack, at) {
		return &ConfigError{"piece", "the piece overlaps the board or lies outside the well"}
	}
	g.fillQueue()
	g.putInPlay(p.Kind, at)
	g.reportDealt()
	g.noteRest()
	return nil
}

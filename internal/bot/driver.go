package bot

import (
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/tetris"
)

// A Driver is the match.Controller that plays a Thinker's moves in a seat's well, by pressing buttons.
type Driver struct {
	game  match.WellGame
	seat  int
	hands hands
}

// NewDriver returns a Driver that plays at a level's speed.
func NewDriver(game match.WellGame, seat, level int, thinker Thinker) *Driver {
	return &Driver{game: game, seat: seat, hands: hands{skill: skillOf(level), thinker: thinker}}
}

// NewRival returns our own bot of a level, to play a seat's well.
func NewRival(game match.WellGame, seat, level int) match.Controller {
	return NewDriver(game, seat, level, newThinker(level))
}

// Next is part of match.Controller. Once the Thinker has failed, it forfeits.
func (d *Driver) Next() match.Input {
	var in tetris.Input
	if well := d.game.Well(d.seat); well != nil && d.Err() == nil && !d.inBreak() {
		in = d.hands.next(well.Engine)
	}
	if d.Err() != nil {
		return match.Forfeit()
	}
	return match.TetrisInput(in, false)
}

// Err returns the Thinker's error, if it has given one.
func (d *Driver) Err() error { return d.hands.err }

func (d *Driver) inBreak() bool {
	contest, ok := d.game.(match.Contest)
	return ok && contest.Standing().Break > 0
}

package replay

import "github.com/conveyor/conveyor/internal/match"

// A cursor is the Controller that plays a replay's inputs. A copy goes on from the same place.
type cursor struct {
	// runs is what is left, and played is how many ticks of the first have gone by.
	runs   []run
	played int32
}

var _ match.Controller = (*cursor)(nil)

func (c *cursor) done() bool { return len(c.runs) == 0 }

// Next returns no input once the replay has ended.
func (c *cursor) Next() match.Input {
	if c.done() {
		return match.Input{}
	}
	current := &c.runs[0]
	in := current.input
	if c.played > 0 {
		in = in.Holding()
	}
	c.played++
	if c.played == current.ticks {
		c.runs = c.runs[1:]
		c.played = 0
	}
	return in
}

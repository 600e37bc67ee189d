package play

import (
	"fmt"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/replay"
)

// withStandIn returns a recorded game as it is to be played on. An outside bot's command is never recorded, so our
// best bot takes its seat.
func withStandIn(r *replay.Replay) *replay.Replay {
	if r.Setup.Opponent() != match.Program {
		return r
	}
	changed := *r
	changed.Setup = r.Setup.Against(match.TopBot)
	return &changed
}

func (l *Launcher) tellOfStandIn(r *replay.Replay) {
	if r.Setup.Opponent() == match.Program {
		const words = "A saved game never runs an outside bot, so our level %d takes its seat."
		l.Stage.Tell(fmt.Sprintf(words, match.TopBot))
	}
}

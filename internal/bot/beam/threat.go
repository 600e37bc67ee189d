package beam

import "github.com/conveyor/conveyor/tetris"

// A threat is the garbage that a node has to reckon with. Nobody knows where its holes will be,
// so rows that rise during the search are only counted, and never laid in the well.
type threat struct{ incoming, risen int }

// follow lets a clear cancel incoming rows, and any other move bring them up.
func (t *threat) follow(outcome tetris.Clear) {
	switch {
	case t.incoming == 0:
	case outcome.Lines > 0:
		t.incoming = max(t.incoming-outcome.Attack(), 0)
	default:
		t.risen += t.incoming
		t.incoming = 0
	}
}

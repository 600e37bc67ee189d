package match_test

import (
	"fmt"
	"testing"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/tetris"
)

func TestASeatGetsOnlyTheHandlingOfItsRevision(t *testing.T) {
	plain := tetris.Handling{DAS: 7, ARR: 1, SoftDrop: 20}
	fine := plain
	fine.DASTenths, fine.ARRTenths, fine.DASCut, fine.SoftGuard = 5, 5, 2, true
	for _, c := range []struct {
		setup match.Setup
		seat  int
	}{
		{match.VersusSetup(match.Person), 0},
		{match.VersusSetup(match.Person), 1},
		{match.DuelSetup(match.Person), match.WellSeat},
	} {
		// Revision 0 is that of a new game, which gets the newest once its seats are filled.
		for revision, wanted := range []tetris.Handling{fine, plain, fine} {
			name := fmt.Sprintf("%s, seat %d, revision %d", c.setup.Name(), c.seat, revision)
			game, err := c.setup.WithRevision(revision).WithSeatHandling(c.seat, fine).Current().Start()
			if err != nil {
				t.Fatalf("%s: got %v, want it to start", name, err)
			}
			want(t, name, *game.(match.WellGame).Well(c.seat).Config().Handling, wanted)
		}
	}
}

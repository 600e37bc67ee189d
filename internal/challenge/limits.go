package challenge

import (
	"errors"
	"fmt"
	"strings"

	"github.com/conveyor/conveyor/internal/codes/sealed"
	"github.com/conveyor/conveyor/internal/match"
)

// A challenge is played as soon as it is opened, and a few letters can stand for days of input.
// So its limits are lower than a replay's, and are checked before the first tick.
const (
	maxTicks  = 4 * 60 * 60 * match.Second
	maxActs   = 100_000
	maxCostly = 300
)

// ErrTooLong is the cause of an error for a game that is over one of those limits.
var ErrTooLong = errors.New("would take too long to check")

var (
	errTooManyTicks  = tooLong("4 hours of play")
	errTooManyActs   = tooLong("100,000 presses and moves")
	errTooManyCostly = tooLong("300 hints")
)

func tooLong(limit string) error {
	return sealed.Challenge.Blame(fmt.Errorf("%w: it is over the limit of %s", ErrTooLong, limit))
}

func checkSize(ticks, acts int) error {
	switch {
	case ticks > maxTicks:
		return errTooManyTicks
	case acts > maxActs:
		return errTooManyActs
	}
	return nil
}

func (in input) checkLimits(setup match.Setup) error {
	costly := 0
	for _, a := range in.acts {
		if setup.IsCostly(a.input()) {
			costly++
		}
	}
	if costly > maxCostly {
		return errTooManyCostly
	}
	return checkSize(in.ticks, len(in.acts))
}

// hasManyBareLines reports whether a header has more lines with no key than the rows of any picture.
// Others are wrapped lines, which Make never writes, and which are slow to read in their thousands.
func hasManyBareLines(header string) bool {
	const most = 100
	bare := 0
	for line := range strings.Lines(header) {
		if !strings.Contains(line, ":") {
			bare++
		}
	}
	return bare > most
}

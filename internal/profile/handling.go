package profile

import (
	"cmp"
	"fmt"
	"math"
	"strconv"

	"github.com/conveyor/conveyor/tetris"
)

// Handling is how one player's buttons feel in Tetris.
type Handling struct {
	DAS FineTicks `toml:"das"`
	ARR FineTicks `toml:"arr"`
	// SoftDrop is 0 for instant.
	SoftDrop  int  `toml:"soft-drop"`
	KeepDAS   bool `toml:"keep-das"`
	DropGuard int  `toml:"drop-guard"`
	DASCut    int  `toml:"das-cut"`
	SoftGuard bool `toml:"soft-guard"`
}

// FineTicks is a time in ticks, to the nearest tenth.
type FineTicks float64

// TenthsInATick is how finely FineTicks are divided.
const TenthsInATick = 10

// Tenths returns the whole time in tenths of a tick.
func (t FineTicks) Tenths() int { return int(math.Round(float64(t) * TenthsInATick)) }

// String gives the time as "7" or "7.5".
func (t FineTicks) String() string {
	return strconv.FormatFloat(float64(t.Tenths())/TenthsInATick, 'f', -1, 64)
}

// MarshalTOML leaves the point out of a whole number, which the first release can then read too.
func (t FineTicks) MarshalTOML() ([]byte, error) { return []byte(t.String()), nil }

func usualHandling() Handling {
	usual := tetris.DefaultHandling()
	return Handling{
		DAS: FineTicks(usual.DAS), ARR: FineTicks(usual.ARR), SoftDrop: usual.SoftDrop, DropGuard: int(usual.DropGuard),
	}
}

// HandlingOf returns a seat's. A lone player has the first seat.
func (s *Settings) HandlingOf(seat int) *Handling {
	if seat == 0 {
		return &s.Handling
	}
	return &s.SecondHandling
}

// TetrisHandling returns the first player's handling as the game takes it.
func (s *Settings) TetrisHandling() *tetris.Handling { return s.Handling.ForGame() }

// ForGame returns the handling as the game takes it.
func (h Handling) ForGame() *tetris.Handling {
	return &tetris.Handling{
		DAS:       tetris.Ticks(h.DAS.Tenths() / TenthsInATick),
		DASTenths: h.DAS.Tenths() % TenthsInATick,
		ARR:       tetris.Ticks(h.ARR.Tenths() / TenthsInATick),
		ARRTenths: h.ARR.Tenths() % TenthsInATick,
		SoftDrop:  cmp.Or(h.SoftDrop, tetris.InstantSoftDrop),
		KeepDAS:   h.KeepDAS,
		DropGuard: tetris.Ticks(h.DropGuard),
		DASCut:    tetris.Ticks(h.DASCut),
		SoftGuard: h.SoftGuard,
	}
}

func (h *Handling) fieldReaders() map[string]*valueReader {
	lowest, highest := tetris.HandlingLimits()
	return map[string]*valueReader{
		"das":        betweenInTenths(&h.DAS, lowest.DAS, highest.DAS),
		"arr":        betweenInTenths(&h.ARR, lowest.ARR, highest.ARR),
		"soft-drop":  betweenOrInstant(&h.SoftDrop, lowest.SoftDrop, highest.SoftDrop),
		"keep-das":   trueOrFalse(&h.KeepDAS),
		"drop-guard": between(&h.DropGuard, int(lowest.DropGuard), int(highest.DropGuard)),
		"das-cut":    between(&h.DASCut, int(lowest.DASCut), int(highest.DASCut)),
		"soft-guard": trueOrFalse(&h.SoftGuard),
	}
}

func betweenInTenths(field *FineTicks, low, high tetris.Ticks) *valueReader {
	should := fmt.Sprintf("from %d to %d, in tenths at the finest", low, high)
	return checked(field, should, func(t FineTicks) bool {
		return t >= FineTicks(low) && t <= FineTicks(high) && t == FineTicks(t.Tenths())/TenthsInATick
	})
}

func betweenOrInstant(field *int, low, high int) *valueReader {
	should := fmt.Sprintf("from %d to %d, or 0 for instant", low, high)
	return checked(field, should, func(n int) bool { return n == 0 || (n >= low && n <= high) })
}

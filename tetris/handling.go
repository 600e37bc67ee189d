package tetris

import (
	"cmp"
	"fmt"
)

// Handling is how a player likes the buttons to feel. It applies to Modern,
// Basic and Hatetris; Classic and Master keep their own timings.
type Handling struct {
	// DAS is the delay from a press to its first repeat, 1 to 20.
	DAS Ticks
	// ARR is the time between repeats, 0 to 6; 0 goes straight to the wall.
	ARR Ticks
	// SoftDrop multiplies gravity, 5 to 40, or is InstantSoftDrop.
	SoftDrop int
	// KeepDAS carries the delay already served over a change of direction.
	KeepDAS bool
	// DropGuard is how long a hard drop is ignored after a piece locks by itself, 0 to 20.
	// From revision 2, any value above 0 also ignores a second hard drop within three ticks of the first.
	DropGuard Ticks

	// The rest came with revision 2. DASTenths and ARRTenths add 0 to 9 tenths of a tick, within the ranges above.
	DASTenths, ARRTenths int
	// DASCut is how long a held direction does not repeat after a piece appears, 0 to 20.
	DASCut Ticks
	// SoftGuard keeps a held soft drop from carrying into the next piece.
	SoftGuard bool
}

// InstantSoftDrop is the Handling.SoftDrop that goes straight to the floor.
const InstantSoftDrop = -1

const fastestSoftDrop = 40

// HandlingLimits returns the lowest and the highest value of each number in a Handling.
// InstantSoftDrop is allowed besides.
func HandlingLimits() (lowest, highest Handling) {
	lowest = Handling{DAS: 1, SoftDrop: 5}
	highest = Handling{DAS: 20, ARR: 6, SoftDrop: fastestSoftDrop, DropGuard: 20, DASCut: 20}
	return lowest, highest
}

// DefaultHandling returns the Handling of a Config that has none.
func DefaultHandling() Handling { return Handling{DAS: 10, ARR: 2, SoftDrop: 20, DropGuard: 6} }

// ForRevision returns the Handling without the settings that New would refuse under that Config.Revision.
func (h Handling) ForRevision(revision int) Handling {
	if revision < feelRevision {
		h.DASTenths = 0
		h.ARRTenths = 0
		h.DASCut = 0
		h.SoftGuard = false
	}
	return h
}

const tenthsInATick = 10

func (h *Handling) dasInTenths() int { return int(h.DAS)*tenthsInATick + h.DASTenths }
func (h *Handling) arrInTenths() int { return int(h.ARR)*tenthsInATick + h.ARRTenths }

// repeatsOn returns how many repeats fall on the tick at which a button has been held for so long.
// With an ARR of 0 that is enough to cross the well.
func (h *Handling) repeatsOn(held Ticks) int {
	if h.arrInTenths() == 0 && int(held)*tenthsInATick >= h.dasInTenths() {
		return Width
	}
	return h.repeatsBy(held) - h.repeatsBy(held-1)
}

// repeatsBy counts all the repeats of a button that has been held for so long.
func (h *Handling) repeatsBy(held Ticks) int {
	sinceFirst := int(held)*tenthsInATick - h.dasInTenths()
	if sinceFirst < 0 {
		return 0
	}
	return 1 + sinceFirst/h.arrInTenths()
}

// firstRepeat is how long a button has been held on the tick of its first repeat.
func (h *Handling) firstRepeat() Ticks { return h.DAS + Ticks(min(h.DASTenths, 1)) }

func (h Handling) check(revision int) error {
	if h.SoftDrop == InstantSoftDrop {
		h.SoftDrop = fastestSoftDrop
	}
	lowest, highest := HandlingLimits()
	return cmp.Or(
		checkTenths("das", h.DAS, h.DASTenths, lowest.DAS, highest.DAS),
		checkTenths("arr", h.ARR, h.ARRTenths, lowest.ARR, highest.ARR),
		checkRange("soft-drop", h.SoftDrop, lowest.SoftDrop, highest.SoftDrop, ""),
		checkRange("drop-guard", h.DropGuard, lowest.DropGuard, highest.DropGuard, ""),
		checkRange("das-cut", h.DASCut, lowest.DASCut, highest.DASCut, ""),
		h.checkRevision(revision),
	)
}

// checkTenths is checkRange for a time that may have a fraction.
func checkTenths(option string, whole Ticks, tenths int, lowest, highest Ticks) error {
	switch {
	case tenths == 0:
		return checkRange(option, whole, lowest, highest, "")
	case tenths < 0 || tenths >= tenthsInATick:
		return &ConfigError{option, fmt.Sprintf("%s has %d tenths of a tick; it can have 0 to 9", option, tenths)}
	case whole < lowest || whole >= highest:
		cause := fmt.Sprintf("%s %d.%d is not valid; choose from %d to %d", option, whole, tenths, lowest, highest)
		return &ConfigError{option, cause}
	}
	return nil
}

func (h Handling) checkRevision(revision int) error {
	const needs = " needs revision 2 of the rules"
	switch {
	case revision >= feelRevision:
		return nil
	case h.DASTenths != 0:
		return &ConfigError{"das", "das in tenths of a tick" + needs}
	case h.ARRTenths != 0:
		return &ConfigError{"arr", "arr in tenths of a tick" + needs}
	case h.DASCut != 0:
		return &ConfigError{"das-cut", "das-cut" + needs}
	case h.SoftGuard:
		return &ConfigError{"soft-guard", "soft-guard" + needs}
	}
	return nil
}

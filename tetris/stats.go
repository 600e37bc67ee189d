package tetris

import "math/bits"

// Stats counts what a player has done in one game.
type Stats struct {
	// Pieces is the pieces locked, and Efficient those of them that were placed
	// with the fewest presses.
	Pieces, Efficient int
	// Keys is every press but Undo.
	Keys int
	// Dealt is indexed by Kind.
	Dealt [Z + 1]int
	// Clears is indexed by Spin and then by lines.
	Clears     [FullSpin + 1][5]int
	EmptyWells int
	// LongestCombo is the highest Clear.Combo.
	LongestCombo int
	// TakenBack is the wasteful placements that a Drill has refused. They are not among the Pieces.
	TakenBack int
	// Drought is the pieces dealt since the last I, and LongestDrought the most that there have been.
	Drought, LongestDrought int
	// Burned is the lines cleared since the last clear of four.
	Burned int
}

func (s *Stats) count(c Clear) {
	s.Pieces++
	s.Clears[c.Spin][min(c.Lines, maxLines)]++
	s.LongestCombo = max(s.LongestCombo, c.Combo)
	if c.EmptyWell {
		s.EmptyWells++
	}
	s.Burned += c.Lines
	if c.Lines >= maxLines {
		s.Burned = 0
	}
}

func (s *Stats) countDealt(kind Kind) {
	s.Dealt[kind]++
	s.Drought++
	if kind == I {
		s.Drought = 0
	}
	s.LongestDrought = max(s.LongestDrought, s.Drought)
}

func (s *state) countKeys(pressed Buttons) {
	s.stats.Keys += bits.OnesCount16(uint16(pressed &^ (Undo | Charged)))
}

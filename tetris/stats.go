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
}

func (s *Stats) count(c Clear) {
	s.Pieces++
	s.Clears[c.Spin][min(c.Lines, maxLines)]++
	s.LongestCombo = max(s.LongestCombo, c.Combo)
	if c.EmptyWell {
		s.EmptyWells++
	}
}

func (s *state) countKeys(pressed Buttons) {
	s.stats.Keys += bits.OnesCount16(uint16(pressed &^ (Undo | Charged)))
}

// ratePresses compares the shifts and turns spent on the piece with the fewest that would do.
func (s *state) ratePresses() {
	p := s.piece
	if p.presses > 0 {
		fewest, found := s.rules.finderOf(p.kind).FewestPresses(&s.stack, p.start, p.at)
		if found && p.presses > fewest {
			return
		}
	}
	s.stats.Efficient++
}

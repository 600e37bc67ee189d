package match

// Quarters is how many splits a race for lines has.
const Quarters = 4

// Splits are the ticks at which a race passed each quarter of its lines. One that it has not passed is zero.
type Splits [Quarters]int

// Passed counts the quarters that are done.
func (s Splits) Passed() (count int) {
	for count < Quarters && s[count] > 0 {
		count++
	}
	return count
}

// LinesAt returns the lines that end a quarter, from 0, or zero if the game is no race for lines.
func (t *Tetris) LinesAt(quarter int) int {
	if !t.traits.Race {
		return 0
	}
	return t.Engine.Goal().Lines * (quarter + 1) / Quarters
}

// noteSplits gives the present tick to each quarter that has just been passed.
func (t *Tetris) noteSplits() {
	if t.LinesAt(0) == 0 {
		return
	}
	for quarter := t.splits.Passed(); quarter < Quarters && t.Engine.Lines() >= t.LinesAt(quarter); quarter++ {
		t.splits[quarter] = int(t.Engine.Ticks())
	}
}

package tetris

var (
	// clearAttack is the rows that a clear sends, indexed by spin and lines.
	// A mini that clears three lines counts as a full spin. Four lines are beyond a T.
	clearAttack = [...][maxLines + 1]int{
		NoSpin:   {0, 0, 1, 2, 4},
		MiniSpin: {0, 0, 1, 6, 6},
		FullSpin: {0, 2, 4, 6, 6},
	}
	// comboAttack is what a combo adds, indexed by Clear.Combo. A longer combo adds as much as the last.
	comboAttack = [...]int{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5}
)

const (
	backToBackAttack = 1
	// emptyWellAttack replaces all the rest.
	emptyWellAttack = 10
)

// Attack returns the rows that the clear sends in Versus, before any of them cancel incoming rows.
func (c Clear) Attack() int {
	if c.Lines == 0 {
		return 0
	}
	if c.EmptyWell {
		return emptyWellAttack
	}
	rows := clearAttack[c.Spin][min(c.Lines, maxLines)]
	rows += comboAttack[min(c.Combo, len(comboAttack)-1)]
	if c.BackToBack {
		rows += backToBackAttack
	}
	return rows
}

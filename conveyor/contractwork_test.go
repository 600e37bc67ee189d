package conveyor

import (
	"slices"

	"github.com/conveyor/conveyor/forms"
)

// A workTable is the planner's eye for a block: about how many moves its holes will take with one bag.
// Par would not do, since it takes for granted that the right parts come.
type workTable struct {
	bag Kit
	// known is indexed by holes, in hundredths of a move. Those not yet worked out are 0.
	known [formCount]int16
}

// costOfPassing is less than a move, since a part that one block cannot use often suits another.
const costOfPassing = 30

var workTables = map[Kit]*workTable{}

func workTableFor(bag Kit) *workTable {
	if workTables[bag] == nil {
		workTables[bag] = &workTable{bag: bag}
	}
	return workTables[bag]
}

func (w *workTable) workIn(holes forms.Form) int {
	if holes != forms.Empty && w.known[holes] == 0 {
		w.known[holes] = int16(w.workOut(holes))
	}
	return int(w.known[holes])
}

// workOut supposes that parts are drawn at random, and that the block takes the best few and passes the others on.
func (w *workTable) workOut(holes forms.Form) int {
	// taking has, for each part that fits, the work if that part comes and is put in its best place.
	var taking []int
	for _, slot := range w.bag.Slots() {
		var works []int
		for _, s := range allSpots()[slot.Shape] {
			if !s.hanging && s.cells&^holes == forms.Empty {
				works = append(works, valueOfMove+w.workIn(holes&^s.cells))
			}
		}
		if slot.Shape == Single {
			// Singles run short, so using one costs more than its move.
			works = []int{slices.Min(works) + valueOfSingle}
		}
		if len(works) > 0 {
			taking = append(taking, slices.Repeat([]int{slices.Min(works)}, slot.Count)...)
		}
	}
	slices.Sort(taking)
	var works []int
	sum := 0
	for i, work := range taking {
		sum += work
		taken := i + 1
		passed := w.bag.Parts() - taken
		works = append(works, (sum+passed*costOfPassing)/taken)
	}
	return slices.Min(works)
}

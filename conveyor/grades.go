package conveyor

import "github.com/conveyor/conveyor/internal/rng"

// The size of a Contract.
const (
	Batches     = 8
	BatchBlocks = 6
	Grades      = 5
)

// A Batch is the terms of six blocks of a Contract.
type Batch struct {
	// Quota is the points that its blocks must reach.
	Quota int
	// Moves is how many there are between two of its blocks.
	Moves                 int
	LowestPar, HighestPar int
}

// terms are what a Contract asks, and what it starts the player with.
type terms struct {
	batches [Batches]Batch
	bag     Kit
	// hurry is how many moves early the last block of each batch comes.
	hurry int
}

var usualTerms = terms{
	batches: [Batches]Batch{
		{Quota: 2, Moves: 6, LowestPar: 2, HighestPar: 3},
		{Quota: 3, Moves: 5, LowestPar: 3, HighestPar: 3},
		{Quota: 3, Moves: 5, LowestPar: 3, HighestPar: 4},
		{Quota: 4, Moves: 5, LowestPar: 3, HighestPar: 4},
		{Quota: 4, Moves: 5, LowestPar: 4, HighestPar: 4},
		{Quota: 5, Moves: 5, LowestPar: 4, HighestPar: 4},
		{Quota: 5, Moves: 5, LowestPar: 4, HighestPar: 5},
		{Quota: 5, Moves: 5, LowestPar: 4, HighestPar: 5},
	},
	bag: Kit{Single: 3, Bar: 2, Corner: 3, Tee: 2},
}

// A handicap is what one grade adds to those before it.
type handicap struct {
	about string
	apply func(*terms)
}

var handicaps = [Grades]handicap{
	{"The usual terms.", func(*terms) {}},
	{"Your bag starts with a third tee.", func(t *terms) { t.bag[Tee]++ }},
	{"The first four quotas are one point higher.", func(t *terms) {
		for i := range t.batches[:4] {
			t.batches[i].Quota++
		}
	}},
	{"The last block of each batch comes two moves early.", func(t *terms) { t.hurry = 2 }},
	{"The last two quotas are one point higher.", func(t *terms) {
		t.batches[Batches-2].Quota++
		t.batches[Batches-1].Quota++
	}},
}

// AboutGrade says, in a sentence, what a grade adds to those before it. Its wording may change.
// It is empty for a number that is no grade.
func AboutGrade(grade int) string {
	if grade < 1 || grade > Grades {
		return ""
	}
	return handicaps[grade-1].about
}

func termsOf(grade int) *terms {
	t := usualTerms
	for _, h := range handicaps[:grade] {
		h.apply(&t)
	}
	return &t
}

// batchOf returns the batch, counted from 0, of the block with that number.
func batchOf(number int) int { return (number - 1) / BatchBlocks }

// movesBefore returns how many moves a block is behind the one ahead of it.
func (t *terms) movesBefore(number int) int {
	moves := t.batches[batchOf(number)].Moves
	if number%BatchBlocks == 0 {
		return moves - t.hurry
	}
	return moves
}

// blocks makes all the blocks of a Contract. Half of a batch has each of its pars, so luck decides only their order.
func (t *terms) blocks(seed string) []Block {
	generator := NewGenerator("contract blocks " + seed)
	chance := rng.New("contract pars " + seed)
	var blocks []Block
	for _, batch := range t.batches {
		var pars []int
		for range BatchBlocks / 2 {
			pars = append(pars, batch.LowestPar, batch.HighestPar)
		}
		rng.Shuffle(&chance, pars)
		for _, par := range pars {
			block, _ := generator.Next(par)
			blocks = append(blocks, block)
		}
	}
	return blocks
}

package conveyor

// The size of a Contract.
const (
	contractBatches = 8
	blocksPerBatch  = 6
	highestGrade    = 5
)

// ContractBatches returns how many batches a Contract has under the newest revision of the rules.
func ContractBatches() int { return contractBatches }

// BlocksPerBatch returns how many blocks a batch of a Contract has under the newest revision of the rules.
func BlocksPerBatch() int { return blocksPerBatch }

// HighestGrade returns the highest Config.Grade that this release can play. The lowest is 1.
func HighestGrade() int { return highestGrade }

// A Batch is the terms for a run of BlocksPerBatch blocks of a Contract, whose points must add up to a quota.
type Batch struct {
	// Quota is the points that its blocks must reach.
	Quota int
	// Moves is how many moves the player has between two of its blocks.
	Moves int
	// LowestPar and HighestPar are the range of its blocks' pars.
	LowestPar, HighestPar int
	// Singles is how many parts of the shape Single it takes to fill all of its blocks on par.
	Singles int
}

// terms are what a Contract asks, and what it starts the player with.
type terms struct {
	batches [contractBatches]Batch
	bag     Kit
	// hurry is how many moves early the last block of each batch comes.
	hurry int
}

// usualTerms press on two things by turns: the batches with four moves are short of time,
// and those that need many singles are short of them. Six plain blocks meet any of these quotas.
var usualTerms = terms{
	batches: [contractBatches]Batch{
		{Quota: 2, Moves: 6, LowestPar: 2, HighestPar: 3, Singles: 2},
		{Quota: 3, Moves: 5, LowestPar: 3, HighestPar: 3, Singles: 3},
		{Quota: 3, Moves: 5, LowestPar: 3, HighestPar: 4, Singles: 5},
		{Quota: 4, Moves: 5, LowestPar: 4, HighestPar: 4, Singles: 8},
		{Quota: 5, Moves: 4, LowestPar: 3, HighestPar: 4, Singles: 8},
		{Quota: 5, Moves: 5, LowestPar: 5, HighestPar: 5, Singles: 13},
		{Quota: 6, Moves: 4, LowestPar: 4, HighestPar: 5, Singles: 15},
		{Quota: 6, Moves: 4, LowestPar: 5, HighestPar: 5, Singles: 17},
	},
	bag: Kit{Single: 3, Bar: 2, Corner: 3, Tee: 2},
}

// A handicap is what one grade adds to those before it.
type handicap struct {
	about string
	apply func(*terms)
}

var handicaps = [highestGrade]handicap{
	{"The usual terms.", func(*terms) {}},
	{"The first four quotas are one point higher.", func(t *terms) { raiseQuotas(t.batches[:4]) }},
	{"Your bag starts with an ess and a zed in it.", func(t *terms) {
		t.bag[Ess]++
		t.bag[Zed]++
	}},
	{"The last block of each batch comes two moves early.", func(t *terms) { t.hurry = 2 }},
	{"The last two quotas are 7, so you need a tool that earns points.", func(t *terms) { raiseQuotas(t.batches[6:]) }},
}

func raiseQuotas(batches []Batch) {
	for i := range batches {
		batches[i].Quota++
	}
}

// AboutGrade says, in a sentence, what a grade adds to those before it. Its wording may change.
// It is empty for a number that is no grade.
func AboutGrade(grade int) string {
	if grade < 1 || grade > highestGrade {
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
func batchOf(number int) int { return (number - 1) / blocksPerBatch }

// movesBefore returns how many moves a block is behind the one ahead of it.
func (t *terms) movesBefore(number int) int {
	moves := t.batches[batchOf(number)].Moves
	if number%blocksPerBatch == 0 {
		return moves - t.hurry
	}
	return moves
}

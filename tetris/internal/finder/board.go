package finder

import "github.com/conveyor/conveyor/tetris/internal/well"

// A board has a bit for each cell of the well, laid out as in a well.Packed. Adding a number to a bit's index
// is a step across the well: one is a column to the left, and well.RowBits is a row up.
//
// There is a spare word under the floor and another above the well, so that a step off either end needs no test.
type board [1 + well.Words + 1]uint64

// The indexes of a board's words that lie inside the well.
const (
	bottomWord = 1
	topWord    = well.Words
)

// wordOfRow returns the index of the word that has row y.
func wordOfRow(y int) int { return bottomWord + y/well.RowsInWord }

// step returns what is added to a bit's index to go so many cells to the right and up.
func step(right, up int) int { return up*well.RowBits - right }

// at returns, for each bit of a word, the bit that lies one step away from it. A step is under four rows long.
func (b *board) at(word, step int) uint64 {
	first := uint(word*well.WordBits + step)
	i := first / well.WordBits
	return straddle(b[i], b[i+1], first)
}

// straddle returns the 64 bits that start partway through one word and run on into the next.
func straddle(low, high uint64, first uint) uint64 {
	// Shifting in two parts keeps each count under 64, which spares the processor a test.
	const last = well.WordBits - 1
	return low>>(first&last) | high<<1<<(^first&last)
}

// flood adds to some places all that shifting and falling lead to, through the free places of one word.
func flood(places, free uint64) uint64 {
	freeTwoDeep := free & (free >> well.RowBits)
	for {
		// A fall of one row and then one of two cover every fall within a word.
		places |= places >> well.RowBits & free
		places |= places >> (2 * well.RowBits) & freeTwoDeep
		// Shifting twice makes for fewer rounds, and most floods then need only one.
		places |= (places<<1 | places>>1) & free
		places |= (places<<1 | places>>1) & free
		further := (places<<1 | places>>1 | places>>well.RowBits) & free &^ places
		if further == 0 {
			return places
		}
		places |= further
	}
}

// fallenFrom returns where the places in a word's lowest row would fall to, in the word under it.
func fallenFrom(above uint64) uint64 { return above << (well.WordBits - well.RowBits) }

package well

import "math/bits"

// The layout of a Packed stack. Its words make one long row of bits, in which the cell at (x, y) is bit
// y*RowBits + Width-1-x. The six spare bits of each row keep a sideways shift from running into the next row.
const (
	WordBits   = 64
	RowBits    = 16
	RowsInWord = WordBits / RowBits
	Words      = MaxHeight / RowsInWord

	// EachRow has the lowest bit of each row of a word, so multiplying a row by it fills the word with copies.
	EachRow uint64 = 0x0001_0001_0001_0001
	// Inside is the bits of a word that stand for cells.
	Inside = fullRow * EachRow

	fullRow = 1<<Width - 1
)

// A Packed is a stack with four rows to a word, for searches that copy and change millions of them.
type Packed struct {
	words  [Words]uint64
	height uint8
}

// Pack returns the stack in its packed form.
func (w *Well) Pack() Packed {
	p := Packed{height: uint8(w.Height())}
	for y, row := range w.Rows[:p.height] {
		p.words[y/RowsInWord] |= uint64(row>>Margin) << (y % RowsInWord * RowBits)
	}
	return p
}

// Height returns the number of rows up to the highest filled cell.
func (p *Packed) Height() int { return int(p.height) }

// Word returns four rows, counting words from the floor. Above the well they are empty.
func (p *Packed) Word(i int) uint64 {
	if uint(i) >= Words {
		return 0
	}
	return p.words[i]
}

// Row returns the cells of row y, the left one highest. Rows outside the well are empty.
func (p *Packed) Row(y int) uint16 {
	if uint(y) >= MaxHeight {
		return 0
	}
	return uint16(p.words[uint(y)/RowsInWord] >> (uint(y) % RowsInWord * RowBits))
}

// SetRow replaces row y. What lies outside the well is ignored.
func (p *Packed) SetRow(y int, cells uint16) {
	if y < 0 || y >= MaxHeight {
		return
	}
	changed := p.Row(y) ^ cells&fullRow
	p.words[y/RowsInWord] ^= uint64(changed) << (y % RowsInWord * RowBits)
	p.height = max(p.height, uint8(y+1))
	p.dropEmptyTop()
}

func (p *Packed) dropEmptyTop() {
	for p.height > 0 && p.Row(p.Height()-1) == 0 {
		p.height--
	}
}

// Lock adds a word of cells, moved up to start at a bit of the stack. Then it clears, and returns the full rows.
func (p *Packed) Lock(cells uint64, bit uint) Lines {
	word := bit / WordBits
	shift := bit % WordBits
	p.words[word] |= cells << shift
	if word+1 < Words {
		p.words[word+1] |= cells >> (WordBits - shift)
	}
	lastBit := bit + uint(bits.Len64(cells)) - 1
	p.height = max(p.height, uint8(lastBit/RowBits+1))

	// Adding one to a row carries into its spare bits only if the row is full.
	var carries uint64
	for _, rows := range p.words[:(p.height+RowsInWord-1)/RowsInWord] {
		carries |= rows + EachRow
	}
	if carries&^Inside == 0 {
		return 0
	}
	return p.clear()
}

func (p *Packed) clear() (cleared Lines) {
	for y := p.Height() - 1; y >= 0; y-- {
		if p.Row(y) == fullRow {
			cleared |= 1 << y
			p.remove(y)
		}
	}
	p.dropEmptyTop()
	return cleared
}

// remove takes out row y, and lowers those above it.
func (p *Packed) remove(y int) {
	staying := uint64(1)<<(y%RowsInWord*RowBits) - 1
	for i := y / RowsInWord; i*RowsInWord < p.Height(); i++ {
		lowered := p.words[i]>>RowBits | p.Word(i+1)<<(WordBits-RowBits)
		p.words[i] = p.words[i]&staying | lowered&^staying
		staying = 0
	}
	p.height--
}

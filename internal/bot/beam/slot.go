package beam

// A slot is a place that a T can be spun into. Its cells are those of three rows, from row y upward.
type slot struct {
	y     int
	cells [3]uint16
	// upright tells the slot of a triple from that of a double.
	upright bool
}

// slotHeadroom is how far above a slot's middle row its roof can be.
const slotHeadroom = 3

// findSlot returns the highest slot that is open to the sky. Each test is made on all ten columns at once.
// In the pictures a # must be filled, a dot must be empty, and t is the T. Their mirror images count too.
//
//	flat   upright
//	        #...
//	        ....
//	#..    #t#
//	ttt     tt
//	#t#    #t
func (s *stack) findSlot() (found slot, ok bool) {
	// covered has a bit for each column with a filled cell above row y. coveredHigher is the same for row y+1.
	var covered, coveredHigher uint16
	for y := s.height - 2; y >= 1 && coveredHigher != fullRow; y-- {
		coveredHigher = covered
		covered |= s.rows[y+1]
		if covered&^s.rows[y] == 0 {
			continue // every slot has a roof over its middle row
		}
		if middles := s.flatSlots(y, fullRow&^covered); middles != 0 {
			middle := lowestBit(middles)
			return slot{y: y - 1, cells: [3]uint16{middle, middle<<1 | middle | middle>>1}}, true
		}
		if spine, tip := s.uprightSlot(y, fullRow&^coveredHigher); spine != 0 {
			return slot{y: y - 1, cells: [3]uint16{spine, spine | tip, spine}, upright: true}, true
		}
	}
	return slot{}, false
}

// flatSlots returns the cells of row y that could be the middle of a T that points down.
func (s *stack) flatSlots(y int, open uint16) uint16 {
	under, empty, over := s.rows[y-1], fullRow&^s.rows[y], s.rows[y+1]
	notch := ^under & (under << 1) & (under >> 1)
	room := empty & (empty << 1) & (empty >> 1)
	halfRoof := over<<1&(open>>1) | over>>1&(open<<1)
	return notch & room & halfRoof & open
}

// uprightSlot returns the column of an upright T whose middle is in row y, and the column that it points to.
// The T slides in under the roof, and a turn kicks it two rows down.
func (s *stack) uprightSlot(y int, open uint16) (spine, tip uint16) {
	under, row, over, entry, roof := s.rows[y-1], s.rows[y], s.rows[y+1], s.rows[y+2], s.rows[y+3]
	shaft := roof &^ (under | row | over | entry)
	if shaft == 0 {
		return 0, 0
	}
	const highWall, lowWall = (fullRow + 1) >> 1, 1
	ledge := over &^ row & open
	backed := over & under
	if spines := shaft & (ledge >> 1) & (open >> 2) & (open >> 3) & (backed<<1 | lowWall); spines != 0 {
		return lowestBit(spines), lowestBit(spines) << 1
	}
	spines := shaft & (ledge << 1) & (open << 2) & (open << 3) & (backed>>1 | highWall)
	return lowestBit(spines), lowestBit(spines) >> 1
}

func lowestBit(cells uint16) uint16 { return cells & -cells }

// linesOf counts the rows that a T in the slot would clear.
func (s *stack) linesOf(t slot) (lines int) {
	for i, cells := range t.cells {
		if s.rows[t.y+i]|cells == fullRow {
			lines++
		}
	}
	return lines
}

// spinInto plays a T into the slot.
func (s *stack) spinInto(t slot) {
	for i, cells := range t.cells {
		s.rows[t.y+i] |= cells
	}
	kept := t.y
	for _, row := range s.rows[t.y:s.height] {
		if row != fullRow {
			s.rows[kept] = row
			kept++
		}
	}
	clear(s.rows[kept:s.height])
	s.height = kept
}

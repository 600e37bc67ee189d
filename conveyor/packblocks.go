package conveyor

import (
	"errors"
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/forms"
)

// This file makes a pack's entries out of rows and codes.

// A band is the rows of one block, or of several that stand side by side.
type band struct {
	firstLine, rows int
	drawings        []drawing
	// spoiled means that a fault has been reported, and the rest of the rows are passed over.
	spoiled bool
}

func (b *band) addRow(r row) error {
	if stray := slices.IndexFunc(r.cells, func(cell rune) bool { return !isMark(cell) }); stray >= 0 {
		return fmt.Errorf("stray character %q; %s", r.cells[stray], markAdvice)
	}
	if b.rows == 0 {
		b.drawings = make([]drawing, max(r.blocks, 1))
	}
	switch {
	case len(r.cells) != forms.Size*len(b.drawings):
		return fmt.Errorf("the row has %d cells; it needs %d", len(r.cells), forms.Size*len(b.drawings))
	case b.rows == forms.Size:
		return errors.New("the block has more than 4 rows; put a blank line between blocks")
	}
	rowStart := b.rows * forms.Size
	for i := range b.drawings {
		left := i * forms.Size
		copy(b.drawings[i][rowStart:], r.cells[left:left+forms.Size])
	}
	return nil
}

func (p *packReader) readRow(line packLine) {
	p.begun = true
	if p.band.rows == 0 {
		p.band.firstLine = line.number
	}
	if !p.band.spoiled {
		if err := p.band.addRow(line.row); err != nil {
			p.spoil(line.number, err)
			p.band.spoiled = true
		}
	}
	p.band.rows++
}

// endBand makes entries of the rows so far, if there are any.
func (p *packReader) endBand() {
	ended := p.band
	p.band = band{}
	switch {
	case ended.rows == 0:
	case ended.spoiled:
		p.startEntry()
	case ended.rows < forms.Size:
		p.spoil(ended.firstLine, p.tooFewRows(ended))
		p.startEntry()
	default:
		for _, d := range ended.drawings {
			p.addDrawing(ended.firstLine, d)
		}
	}
}

func (p *packReader) tooFewRows(b band) error {
	short := fmt.Errorf("the block has only %d of its 4 rows", b.rows)
	free := p.lastFree
	linesBetween := b.firstLine - free.number - 1
	if free.number > 0 && linesBetween == p.lines.usualGap {
		return fmt.Errorf("%w; %.40q above it is not a row, so it was read as text", short, free.text)
	}
	return short
}

func (p *packReader) addDrawing(line int, d drawing) {
	block, doubt, err := d.block()
	if err != nil {
		p.spoil(line, err)
		p.startEntry()
		return
	}
	if doubt != nil {
		p.warn(line, doubt)
	}
	p.add(line, block)
}

func (p *packReader) readCodes(line int, codes []string) {
	p.begun = true
	p.lastCodesLine = line
	for _, code := range codes {
		form, err := forms.ParseCode(code)
		if err != nil {
			p.spoil(line, err)
			p.startEntry()
			continue
		}
		p.add(line, Block(form))
	}
}

// add gives a block the name and comments that wait for it.
func (p *packReader) add(line int, block Block) {
	switch err := block.Check(); {
	case p.fatal != nil:
	case err != nil:
		p.spoil(line, fmt.Errorf("%w (%s)", err, block.Code()))
	case p.blocks == MaxPackBlocks:
		p.fatal = &PackError{line, errTooMany}
	case p.inOrder():
		p.blocks++
		p.addToOrder(line, block)
	default:
		p.blocks++
		p.next.Block = block
		p.pack.Entries = append(p.pack.Entries, p.next)
		p.entryLines = append(p.entryLines, line)
	}
	p.startEntry()
}

func (p *packReader) startEntry() {
	p.next = Entry{}
	p.nameLine = 0
}

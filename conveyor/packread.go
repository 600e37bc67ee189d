package conveyor

import (
	"errors"
	"fmt"
	"io"
)

// ReadPack reads a pack as people type, paste and save them; docs/packs.md has
// the format. What is wrong with the text comes as a *PackError. The warnings
// are for what was understood but may not be what the writer meant.
func ReadPack(r io.Reader) (pack Pack, warnings []*PackError, err error) {
	p, err := readWholePack(r)
	if err != nil {
		return Pack{}, nil, err
	}
	return p.pack, p.faults, nil
}

// readWholePack is readAnyPack for a text that must lose nothing.
func readWholePack(r io.Reader) (*packReader, error) {
	p, err := readAnyPack(r)
	if err != nil {
		return nil, err
	}
	fault := firstSkipped(p.faults)
	if fault != nil {
		return nil, fault
	}
	return p, nil
}

// SalvagePack reads what it can of a pack that ReadPack may refuse. It leaves
// out each faulty block or order, and lists it among the warnings as a fault whose
// Skipped method reports true. It lists at most 1,000 of those. It fails only if no
// block or order can be read, if the format is newer, or if the pack is over a limit.
func SalvagePack(r io.Reader) (pack Pack, faults []*PackError, err error) {
	p, err := readAnyPack(r)
	if err != nil {
		return Pack{}, nil, err
	}
	return p.pack, p.faults, nil
}

// readAnyPack returns a reader that has been through the whole text.
func readAnyPack(r io.Reader) (*packReader, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxPackBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > MaxPackBytes {
		return nil, &PackError{1, errTooBig}
	}
	text, err := decode(data)
	if err != nil {
		return nil, &PackError{1, err}
	}
	text = withoutQuoting(text)
	text = withoutTables(text)
	text = fillBlankCells(text)
	p := &packReader{lines: scanLines(text, watcherOf(r, len(text)))}
	p.hasPlainBlocks = p.lines.findsBlocks()
	return p, p.readAll()
}

// watcherOf returns what to tell, now and then, how much of a text is left to scan, or nil. The game's own source
// asks for that, to show its progress and to let a browser draw during the seconds that a huge pack takes.
func watcherOf(source io.Reader, size int) func(left int) {
	watched, ok := source.(interface{ Scanned(done, all int) })
	if !ok {
		return nil
	}
	return func(left int) { watched.Scanned(size-left, size) }
}

// maxSkipped keeps a large file that is no pack from filling the memory with faults.
const maxSkipped = 1000

func firstSkipped(faults []*PackError) *PackError {
	for _, fault := range faults {
		if fault.Skipped() {
			return fault
		}
	}
	return nil
}

type packReader struct {
	lines lineScanner
	pack  Pack

	faults  []*PackError
	skipped int
	// fatal is a fault that ends the reading.
	fatal *PackError

	// hasPlainBlocks means that the text has a row or the key for codes somewhere.
	hasPlainBlocks bool
	// begun is set by the first sign of a block; the header ends there.
	begun bool
	// heading is where in the header the first line of free text went, if headingLine is not 0.
	heading, headingLine int
	// lastFree is the newest line of free text, and lastCodesLine the number of the newest line of codes.
	lastFree      packLine
	lastCodesLine int
	sketch        sketch

	// The block being read.
	next     Entry
	nameLine int
	band     band

	order openOrder
	// entryLines and orderLines have the line that each of the pack's loose blocks and orders starts on.
	entryLines, orderLines []int
	// blocks is how many have been read, with those of orders.
	blocks int
}

func (p *packReader) warn(line int, cause error) {
	p.faults = append(p.faults, &PackError{line, cause})
}

// skip reports that something is left out of the pack.
func (p *packReader) skip(line int, cause error) {
	p.skipped++
	if p.skipped <= maxSkipped {
		p.warn(line, skippedError{cause})
	}
}

func (p *packReader) readAll() error {
	lastLine := 1
	for line := range p.lines.all {
		p.read(line)
		lastLine = line.number
		if p.fatal != nil {
			break
		}
	}
	p.endBand()
	p.dropWaitingName()
	p.endOrder()
	if p.fatal != nil {
		return p.fatal
	}
	if p.pack.isEmpty() {
		return p.whyEmpty(lastLine)
	}
	p.pack.Footer = p.next.Comments
	p.takeHeading()
	return nil
}

// whyEmpty picks the fault that best explains a pack with no block.
func (p *packReader) whyEmpty(lastLine int) error {
	if fault := firstSkipped(p.faults); fault != nil {
		return fault
	}
	for _, fault := range p.faults {
		if errors.Is(fault, errLikeCode) || errors.Is(fault, errLikeBlock) {
			return &PackError{fault.Line, fmt.Errorf("%w, as %w", errNoBlock, fault.Err)}
		}
	}
	return &PackError{lastLine, errNoBlock}
}

func (p *packReader) read(line packLine) {
	if p.lines.endsBlock(line, p.band.rows) {
		p.endBand()
	}
	if line.garbled {
		p.warn(line.number, errors.New("a control character was replaced"))
	}
	underText := p.follows(line, p.lastFree.number)
	switch {
	case line.kind == fenceLine:
		// A fence holds nothing of the pack.
	case line.kind == commentLine:
		p.next.Comments = append(p.next.Comments, line.value)
	case line.kind == keyLine:
		p.readKey(line)
	case p.band.rows > 0 || p.lines.startsBlock(line, underText):
		p.readRow(line)
	case p.continuesKit(line):
		p.addToKit(line.number, withoutListMark(line.text))
	default:
		p.readFree(line)
		return
	}
	p.sketch = sketch{}
}

// follows reports whether a line comes straight after the line with an earlier number.
func (p *packReader) follows(line packLine, earlier int) bool {
	onlyBlanksBetween := line.number-earlier-1 == line.gap
	return earlier > 0 && onlyBlanksBetween && line.gap <= p.lines.usualGap
}

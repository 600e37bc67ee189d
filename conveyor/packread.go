package conveyor

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/conveyor/conveyor/forms"
)

// ReadPack reads a pack as people type, paste and save them; docs/packs.md has
// the format. What is wrong with the text comes as a *PackError. The warnings
// are for what was understood but may not be what the writer meant.
func ReadPack(r io.Reader) (pack Pack, warnings []*PackError, err error) {
	pack, warnings, err = SalvagePack(r)
	if err != nil {
		return Pack{}, nil, err
	}
	if fault := firstSkipped(warnings); fault != nil {
		return Pack{}, nil, fault
	}
	return pack, warnings, nil
}

// SalvagePack reads what it can of a pack that ReadPack may refuse. It leaves
// out each faulty block, and lists it among the warnings as a fault whose Skipped
// method reports true. It fails only if no block can be read, if the format is
// newer, or if the pack is over a limit.
func SalvagePack(r io.Reader) (pack Pack, faults []*PackError, err error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxPackBytes+1))
	if err != nil {
		return Pack{}, nil, err
	}
	if len(data) > MaxPackBytes {
		return Pack{}, nil, &PackError{1, errTooBig}
	}
	text, err := decode(data)
	if err != nil {
		return Pack{}, nil, &PackError{1, err}
	}
	p := packReader{usualGap: usualGap(text), line: 1}
	for line := range packLines(text) {
		if err := p.read(line); err != nil {
			return Pack{}, nil, err
		}
		if p.fatal != nil {
			return Pack{}, nil, p.fatal
		}
	}
	if err := p.finish(); err != nil {
		return Pack{}, nil, err
	}
	return p.pack, p.warnings, nil
}

func firstSkipped(faults []*PackError) *PackError {
	for _, fault := range faults {
		if fault.Skipped() {
			return fault
		}
	}
	return nil
}

type packReader struct {
	pack     Pack
	warnings []*PackError
	usualGap int
	line     int
	fatal    error

	// begun is set by the first sign of a block; only above it is text free.
	begun bool
	// heading is where in the header the first line of free text went, counted from 1.
	heading, headingLine int
	// lastFree is the last line of free text, which an error may be down to.
	lastFree packLine

	// The block being read.
	next     Entry
	nameLine int
	rows     int
	rowsLine int
	spoiled  bool
}

func (p *packReader) fail(line int, cause error) error {
	if cause == nil {
		return nil
	}
	if errors.Is(cause, ErrNewerFormat) || errors.Is(cause, errTooMany) {
		p.fatal = &PackError{line, cause}
		return p.fatal
	}
	p.warnings = append(p.warnings, &PackError{line, skippedError{cause}})
	return nil
}

func (p *packReader) dropBlock() {
	p.next = Entry{}
	p.nameLine = 0
	p.rows = 0
	p.spoiled = false
}

func (p *packReader) spoil(cause error) error {
	p.spoiled = true
	return p.fail(p.line, cause)
}

func cutName(name string) string {
	runes := []rune(name)
	return strings.TrimSpace(string(runes[:min(len(runes), MaxNameLength)]))
}

func (p *packReader) warn(cause error) { p.warnings = append(p.warnings, &PackError{p.line, cause}) }

func (p *packReader) read(line packLine) error {
	p.line = line.number
	key, value, isKey := splitKey(line.text)
	comment, isComment := strings.CutPrefix(line.text, "//")
	// A double-spaced file may have lost its wider gaps, so there four rows also end a block.
	if line.gap > p.usualGap || isKey || isFence(line.text) || p.rows == forms.Size && (line.gap > 0 || isComment) {
		if err := p.endBlock(); err != nil {
			return err
		}
	}
	if line.garbled {
		p.warn(errors.New("a control character was replaced"))
	}
	switch {
	case isFence(line.text):
	case isComment:
		p.next.Comments = append(p.next.Comments, strings.TrimSpace(comment))
	case isKey:
		return p.key(key, value, line.text)
	case p.begun || looksLikeRow(line.text):
		return p.row(cellMarks(line.text))
	default:
		p.commentsToHeader()
		p.pack.Header, p.lastFree = append(p.pack.Header, line.text), line
		if p.heading == 0 {
			p.heading, p.headingLine = len(p.pack.Header), p.line
		}
	}
	return nil
}

func (p *packReader) commentsToHeader() {
	if !p.begun {
		p.pack.Header, p.next.Comments = append(p.pack.Header, p.next.Comments...), nil
	}
}

func (p *packReader) key(key, value, whole string) error {
	switch key {
	case "format":
		p.commentsToHeader()
		return p.fail(p.line, checkFormat(value))
	case "title", "author":
		p.commentsToHeader()
		field := map[string]*string{"title": &p.pack.Title, "author": &p.pack.Author}[key]
		if *field != "" && *field != value {
			p.warn(fmt.Errorf("a second %s is kept only as a comment", key))
			p.next.Comments = append(p.next.Comments, whole)
		}
		*field = cmp.Or(*field, cutName(value))
		return p.fail(p.line, checkLength(key, value))
	case "name":
		if err := p.noNameWaits(); err != nil {
			return err
		}
		p.begun, p.next.Name, p.nameLine = true, cutName(value), p.line
		return p.fail(p.line, checkLength(key, value))
	case "codes", "code":
		return p.codes(value)
	}
	p.warn(fmt.Errorf("unknown key %.40q; the keys are format, title, author, name and codes", key))
	p.next.Comments = append(p.next.Comments, whole)
	return nil
}

func checkFormat(value string) error {
	switch n, err := strconv.Atoi(value); {
	case err != nil || n < 1:
		return fmt.Errorf("format %.40q is not a version number", value)
	case n > packFormat:
		return fmt.Errorf("%w: it has format %d, and this one reads format %d", ErrNewerFormat, n, packFormat)
	}
	return nil
}

func (p *packReader) noNameWaits() error {
	if p.nameLine == 0 {
		return nil
	}
	defer p.dropBlock()
	return p.fail(p.nameLine, fmt.Errorf("the name %q has no block under it", p.next.Name))
}

func (p *packReader) codes(list string) error {
	p.begun = true
	for code := range strings.FieldsFuncSeq(list, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		solid, err := forms.ParseCode(code)
		if err != nil {
			p.dropBlock()
			if err := p.fail(p.line, err); err != nil {
				return err
			}
			continue
		}
		p.next.Block = Block(solid)
		if err := p.add(p.line); err != nil {
			return err
		}
	}
	return nil
}

func (p *packReader) row(marks string) error {
	if p.begun = true; p.rows == 0 {
		p.rowsLine = p.line
	}
	p.rows++
	if p.spoiled {
		return nil
	}
	x := 0
	for _, mark := range marks {
		if !strings.ContainsRune(solidMarks+holeMarks, mark) {
			advice := ""
			if p.rows == 1 && !looksLikeRow(marks) {
				advice = `, and other text needs "name:", "codes:" or "//" before it`
			}
			return p.spoil(fmt.Errorf("stray character %q; a cell is # for solid or . for a hole%s", mark, advice))
		}
		solid := forms.Piece(strings.ContainsRune(solidMarks, mark))
		p.next.Block = Block(p.next.Block.Solid().With(forms.Point{X: x, Y: p.rows - 1}, solid))
		x++
	}
	if n := utf8.RuneCountInString(marks); n != forms.Size {
		return p.spoil(fmt.Errorf("the row has %d cells; it needs 4", n))
	}
	if p.rows > forms.Size {
		return p.spoil(errors.New("the block has more than 4 rows; put a blank line between blocks"))
	}
	return nil
}

func (p *packReader) endBlock() error {
	if p.spoiled {
		p.dropBlock()
	}
	switch p.rows {
	case 0:
		return nil
	case forms.Size:
		return p.add(p.rowsLine)
	}
	short := fmt.Errorf("the block has only %d of its 4 rows", p.rows)
	if free := p.lastFree; free.number > 0 && free.number+1+p.usualGap == p.rowsLine {
		short = fmt.Errorf("%w; %.40q above it is not a row, so it was read as text", short, free.text)
	}
	p.dropBlock()
	return p.fail(p.rowsLine, short)
}

func (p *packReader) add(line int) error {
	defer p.dropBlock()
	if err := p.next.Block.Check(); err != nil {
		return p.fail(line, fmt.Errorf("%w (%s)", err, p.next.Block.Code()))
	}
	if len(p.pack.Entries) == MaxPackBlocks {
		return p.fail(line, errTooMany)
	}
	p.pack.Entries = append(p.pack.Entries, p.next)
	return nil
}

func (p *packReader) finish() error {
	if err := p.endBlock(); err != nil {
		return err
	}
	if err := p.noNameWaits(); err != nil {
		return err
	}
	if len(p.pack.Entries) == 0 {
		if fault := firstSkipped(p.warnings); fault != nil {
			return fault
		}
		if code, _, _ := strings.Cut(strings.ReplaceAll(p.lastFree.text, ",", " "), " "); isCode(code) {
			return &PackError{p.lastFree.number, fmt.Errorf(`%w; share codes need "codes:" before them`, errNoBlock)}
		}
		return &PackError{p.line, errNoBlock}
	}
	p.pack.Footer = p.next.Comments
	if p.pack.Title != "" || p.heading == 0 {
		return nil
	}
	header := p.pack.Header
	p.pack.Title = cutName(header[p.heading-1])
	p.pack.Header = append(append([]string(nil), header[:p.heading-1]...), header[p.heading:]...)
	return p.fail(p.headingLine, checkLength("first line, which stands for the title,", header[p.heading-1]))
}

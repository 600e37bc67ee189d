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
	}
	if err := p.finish(); err != nil {
		return Pack{}, nil, err
	}
	return p.pack, p.warnings, nil
}

type packReader struct {
	pack     Pack
	warnings []*PackError
	usualGap int
	line     int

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
}

func (p *packReader) fail(line int, cause error) error {
	if cause == nil {
		return nil
	}
	return &PackError{line, cause}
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
		*field = cmp.Or(*field, value)
		return p.fail(p.line, checkLength(key, value))
	case "name":
		if err := p.noNameWaits(); err != nil {
			return err
		}
		p.begun, p.next.Name, p.nameLine = true, value, p.line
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
	return p.fail(p.nameLine, fmt.Errorf("the name %q has no block under it", p.next.Name))
}

func (p *packReader) codes(list string) error {
	p.begun = true
	for code := range strings.FieldsFuncSeq(list, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		solid, err := forms.ParseCode(code)
		if err != nil {
			return p.fail(p.line, err)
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
	x := 0
	for _, mark := range marks {
		if !strings.ContainsRune(solidMarks+holeMarks, mark) {
			advice := ""
			if p.rows == 0 && !looksLikeRow(marks) {
				advice = `, and other text needs "name:", "codes:" or "//" before it`
			}
			return p.fail(p.line, fmt.Errorf("stray character %q; a cell is # for solid or . for a hole%s", mark, advice))
		}
		solid := forms.Piece(strings.ContainsRune(solidMarks, mark))
		p.next.Block = Block(p.next.Block.Solid().With(forms.Point{X: x, Y: p.rows}, solid))
		x++
	}
	if n := utf8.RuneCountInString(marks); n != forms.Size {
		return p.fail(p.line, fmt.Errorf("the row has %d cells; it needs 4", n))
	}
	if p.rows++; p.rows > forms.Size {
		return p.fail(p.line, errors.New("the block has more than 4 rows; put a blank line between blocks"))
	}
	return nil
}

func (p *packReader) endBlock() error {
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
	return p.fail(p.rowsLine, short)
}

func (p *packReader) add(line int) error {
	if err := p.next.Block.Check(); err != nil {
		return p.fail(line, fmt.Errorf("%w (%s)", err, p.next.Block.Code()))
	}
	if len(p.pack.Entries) == MaxPackBlocks {
		return p.fail(line, errTooMany)
	}
	p.pack.Entries = append(p.pack.Entries, p.next)
	p.next, p.nameLine, p.rows = Entry{}, 0, 0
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
		if code, _, _ := strings.Cut(strings.ReplaceAll(p.lastFree.text, ",", " "), " "); isCode(code) {
			return p.fail(p.lastFree.number, fmt.Errorf(`%w; share codes need "codes:" before them`, errNoBlock))
		}
		return p.fail(p.line, errNoBlock)
	}
	p.pack.Footer = p.next.Comments
	if p.pack.Title != "" || p.heading == 0 {
		return nil
	}
	header := p.pack.Header
	p.pack.Title = header[p.heading-1]
	p.pack.Header = append(append([]string(nil), header[:p.heading-1]...), header[p.heading:]...)
	return p.fail(p.headingLine, checkLength("first line, which stands for the title,", p.pack.Title))
}

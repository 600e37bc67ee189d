package conveyor

import (
	"errors"
	"slices"
	"unicode/utf8"

	"github.com/conveyor/conveyor/forms"
)

// This file reads the lines that have no key and are not rows: bare codes, titles and talk.

var (
	errLikeCode  = errors.New(`this was read as text; share codes need "codes:" before them`)
	errLikeBlock = errors.New("this was read as text; a block is four lines of four cells, and " + markAdvice)
)

// readFree reads a line as codes if it can, and otherwise keeps it in the header or as a comment.
func (p *packReader) readFree(line packLine) {
	if codes := line.codes(); p.areCodes(line, codes) {
		p.readCodes(line.number, codes)
		return
	}
	// Above a pack's own blocks, a sentence such as "Based on: 8D73" is only about them.
	isPreface := !p.begun && p.hasPlainBlocks
	if codes := line.listedCodes(); codes != nil && !isPreface {
		p.next.Comments = append(p.next.Comments, line.text)
		p.readCodes(line.number, codes)
		return
	}
	p.warnOfLookalike(line.message())
	p.warnOfParts(line)
	p.lastFree = line
	if p.begun {
		p.next.Comments = append(p.next.Comments, line.text)
		return
	}
	p.commentsToHeader()
	if p.headingLine == 0 && !line.isDivider() {
		p.headingLine = line.number
		p.heading = len(p.pack.Header)
	}
	p.pack.Header = append(p.pack.Header, line.text)
}

// areCodes decides whether a line of words that are all spelled like codes means them so.
func (p *packReader) areCodes(line packLine, words []string) bool {
	switch {
	case len(words) == 0:
		return false
	case p.follows(line, p.lastCodesLine), line.isListItem() && p.lines.nextListsCode():
		return true
	case !slices.ContainsFunc(words, isSurelyCode):
		return false
	case len(words) > 1 || p.begun || p.headingLine > 0 || p.pack.Title != "":
		return true
	}
	// One word, where the title would stand above a pack, is the title.
	return !p.lines.findsBlocks()
}

// warnOfLookalike warns of free text that looks like a block or a code.
func (p *packReader) warnOfLookalike(line packLine) {
	p.sketch.extend(line)
	switch {
	case line.mentionsCode(), p.begun && line.mayMentionCode():
		p.warn(line.number, errLikeCode)
	case p.sketch.warned:
		// One warning is enough for a drawing.
	case line.mentionsRow():
		p.warn(line.number, errLikeBlock)
		p.sketch.warned = true
	case p.sketch.lines >= forms.Size-1:
		p.warn(p.sketch.firstLine, errLikeBlock)
		p.sketch.warned = true
	}
}

// A sketch is a run of free lines that may be a block drawn in some other way.
type sketch struct {
	firstLine, lines int
	warned           bool
}

// extend adds a line to the run. A line of plain text ends it, and so does a gap after a warning.
func (s *sketch) extend(line packLine) {
	sketchy := line.isSketchy()
	if !sketchy || s.warned && line.gap > 0 {
		*s = sketch{}
	}
	if s.lines == 0 || line.gap > 0 {
		s.firstLine = line.number
	}
	if sketchy {
		s.lines++
	}
}

// takeHeading makes the first line of free text the title, if there is none and it is short enough.
func (p *packReader) takeHeading() {
	if p.pack.Title != "" || p.headingLine == 0 {
		return
	}
	header := p.pack.Header
	if utf8.RuneCountInString(header[p.heading]) <= MaxNameLength {
		p.pack.Title = header[p.heading]
		p.pack.Header = slices.Concat(header[:p.heading], header[p.heading+1:])
	}
}

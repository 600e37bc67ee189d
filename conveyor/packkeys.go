package conveyor

import (
	"fmt"
	"slices"
	"strings"
)

// This file reads the lines that have a key.

// commentsToHeader gives the waiting comments to the header, if no block has begun.
func (p *packReader) commentsToHeader() {
	if !p.begun {
		p.pack.Header = append(p.pack.Header, p.next.Comments...)
		p.next.Comments = nil
	}
}

func (p *packReader) readKey(line packLine) {
	switch line.key {
	case "format":
		p.commentsToHeader()
		p.readFormat(line)
	case "title":
		p.readOnce(line, &p.pack.Title)
	case "author":
		p.readOnce(line, &p.pack.Author)
	case "name":
		p.readName(line)
	case "codes", "code":
		p.readCodes(line.number, codeWords(line.value))
	default:
		p.readOtherKey(line)
	}
}

func (p *packReader) readName(line packLine) {
	if p.inOrder() {
		p.keepNameAsComment(line)
		return
	}
	p.dropWaitingName()
	p.begun = true
	p.next.Name = p.shortValue(line)
	p.nameLine = line.number
}

// readOtherKey reads a key that format 1 does not know.
func (p *packReader) readOtherKey(line packLine) {
	switch {
	case p.lines.orderKeys && line.key == "order":
		p.startOrder(line)
	case p.lines.orderKeys && line.key == "kit":
		p.readKit(line)
	default:
		p.warn(line.number, unknownKey(line))
		p.next.Comments = append(p.next.Comments, line.text)
	}
}

// unknownKey also says so if the value looks like blocks, as in a chat's "Ann: 8D73".
func unknownKey(line packLine) error {
	value := parseUnlabelled(line.value)
	switch {
	case value.mentionsRow():
		return fmt.Errorf("%w (%.40q is an unknown key)", errLikeBlock, line.key)
	case slices.ContainsFunc(value.codes(), isSurelyCode):
		return fmt.Errorf("%w (%.40q is an unknown key)", errLikeCode, line.key)
	case line.key == "order" || line.key == "kit":
		return fmt.Errorf(`unknown key %q; a pack with orders needs the line "format: 2"`, line.key)
	}
	return fmt.Errorf("unknown key %.40q; the keys are format, title, author, name, codes, order and kit", line.key)
}

// readOnce reads a key that a pack has only one of.
func (p *packReader) readOnce(line packLine, field *string) {
	p.commentsToHeader()
	value := p.shortValue(line)
	if *field != "" && *field != value {
		p.warn(line.number, fmt.Errorf("a second %s is kept only as a comment", line.key))
		p.next.Comments = append(p.next.Comments, line.text)
		return
	}
	*field = value
}

// shortValue returns a key's value, cut to the limit for names.
func (p *packReader) shortValue(line packLine) string {
	if err := checkLength(line.key, line.value); err != nil {
		p.skip(line.number, err)
		kept := []rune(line.value)[:MaxNameLength]
		return strings.TrimSpace(string(kept))
	}
	return line.value
}

func (p *packReader) dropWaitingName() {
	if p.nameLine > 0 {
		p.skip(p.nameLine, fmt.Errorf("the name %q has no block under it", p.next.Name))
		p.startEntry()
	}
}

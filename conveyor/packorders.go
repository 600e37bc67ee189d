package conveyor

import (
	"errors"
	"fmt"
)

// This file makes a pack's orders out of its lines.

// An openOrder is the order being read.
type openOrder struct {
	Order
	// line is that of the key "order", and is 0 before the first.
	line int
	// kitLine is that of the key "kit". The list may go on below it, as far as kitEnd.
	kitLine, kitEnd int
	// spoiled means that a fault has been reported. Less any block or part it is another puzzle, so all is left out.
	spoiled bool
}

func (p *packReader) inOrder() bool { return p.order.line > 0 }

// spoil reports a fault in a block or a kit, which also costs the order that it is in.
func (p *packReader) spoil(line int, cause error) {
	p.skip(line, cause)
	p.order.spoiled = true
}

func (p *packReader) startOrder(line packLine) {
	p.dropWaitingName()
	p.endOrder()
	p.begun = true
	p.order = openOrder{line: line.number}
	p.order.Name = p.shortValue(line)
	p.commentsToOrder()
}

// commentsToOrder gives the order the waiting comments, since its blocks have none of their own.
func (p *packReader) commentsToOrder() {
	p.order.Comments = append(p.order.Comments, p.next.Comments...)
	p.startEntry()
}

// keepNameAsComment takes a name within an order.
func (p *packReader) keepNameAsComment(line packLine) {
	p.warn(line.number, errors.New("a block of an order has no name, so this is kept only as a comment"))
	p.next.Comments = append(p.next.Comments, line.text)
	p.commentsToOrder()
}

func (p *packReader) readKit(line packLine) {
	switch {
	case !p.inOrder():
		p.skip(line.number, errors.New(`the kit belongs to no order; put an "order:" line above it`))
	case p.order.kitLine > 0:
		p.spoil(line.number, errors.New(`the order has a kit already; each order starts with an "order:" line`))
	default:
		p.order.kitLine = line.number
		p.addToKit(line.number, line.value)
	}
}

func (p *packReader) addToKit(line int, text string) {
	p.commentsToOrder()
	p.order.kitEnd = line
	more, doubt, err := guessKit(text)
	if err == nil && p.order.Kit.Parts()+more.Parts() > MaxKitParts {
		err = errKitTooBig
	}
	if err != nil {
		p.spoil(line, err)
		return
	}
	if doubt != nil {
		p.warn(line, fmt.Errorf(`%w (it was read as "%v")`, doubt, more))
	}
	for shape, count := range more {
		p.order.Kit[shape] += count
	}
}

// continuesKit reports whether a free line goes on with the kit above it, as a list does or a wrapped line.
func (p *packReader) continuesKit(line packLine) bool {
	if !p.follows(line, p.order.kitEnd) || line.codes() != nil {
		return false
	}
	more, _, err := guessKit(withoutListMark(line.text))
	return line.isListItem() || err == nil && more.Parts() > 0
}

// warnOfParts warns of free text straight under a kit that may have been meant as more of it.
func (p *packReader) warnOfParts(line packLine) {
	if p.follows(line, p.order.kitEnd) && namesPart(line.text) {
		p.warn(line.number, errors.New("this was read as text, and not as more of the kit; "+kitAdvice))
	}
}

func (p *packReader) addToOrder(line int, block Block) {
	p.commentsToOrder()
	p.order.Blocks = append(p.order.Blocks, block)
	if len(p.order.Blocks) == MaxOrderBlocks+1 {
		const message = "this is a fourth block, over the limit of %d for an order; loose blocks go above the orders"
		p.spoil(line, fmt.Errorf(message, MaxOrderBlocks))
	}
}

// endOrder adds the open order to the pack, if there is one and it is whole.
func (p *packReader) endOrder() {
	ended := p.order
	switch {
	case !p.inOrder() || ended.spoiled:
	case ended.kitLine == 0:
		p.skip(ended.line, errors.New(`the order has no kit; give it a line such as "kit: 2 corner, bar"`))
	case ended.Kit.Parts() == 0:
		p.skip(ended.kitLine, errKitEmpty)
	case len(ended.Blocks) == 0:
		p.skip(ended.line, errors.New("the order has no block under it"))
	default:
		p.pack.Orders = append(p.pack.Orders, ended.Order)
		p.orderLines = append(p.orderLines, ended.line)
	}
}

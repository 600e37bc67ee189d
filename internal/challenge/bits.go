package challenge

import "math"

// This file is an arithmetic coder. It narrows a range of numbers by the odds of each bit, and writes
// one number from what is left, so a bit that was expected takes far less room than a bit. It is part of the format.

// odds is what has been learnt about one question. The zero odds are even.
type odds struct{ yes, no uint32 }

// learn counts an answer. Old answers fade, so that the odds follow a player who changes pace.
func (o *odds) learn(yes bool) {
	const memory = 1024
	if yes {
		o.yes++
	} else {
		o.no++
	}
	if o.yes+o.no == memory {
		o.yes /= 2
		o.no /= 2
	}
}

// A span is the range that is left, with both its ends. The bytes above it have been settled.
type span struct{ low, high uint32 }

func wholeSpan() span { return span{0, math.MaxUint32} }

// split returns the highest number that means yes. Each answer starts with half a count, so neither is ruled out.
func (s span) split(o odds) uint32 {
	share := uint64(s.high-s.low) * uint64(2*o.yes+1) / uint64(2*(o.yes+o.no)+2)
	return s.low + uint32(share)
}

func (s *span) narrow(split uint32, yes bool) {
	if yes {
		s.high = split
	} else {
		s.low = split + 1
	}
}

// topShift brings the top byte of a span's end to the bottom.
const topShift = 24

// settle takes off the top byte, if both ends agree on it.
func (s *span) settle() (top byte, settled bool) {
	top = byte(s.low >> topShift)
	if top != byte(s.high>>topShift) {
		return 0, false
	}
	s.low <<= 8
	s.high = s.high<<8 | math.MaxUint8
	return top, true
}

// A coder writes or reads the answers to questions. Both are one method,
// so that the questions are asked by the same code either way, and cannot come to differ.
type coder interface {
	// bit returns the answer. A writer is given it, and a reader ignores what it is given.
	bit(o *odds, yes bool) bool
}

type bitWriter struct {
	span
	data []byte
}

func newBitWriter() *bitWriter { return &bitWriter{span: wholeSpan()} }

func (w *bitWriter) bit(o *odds, yes bool) bool {
	w.narrow(w.split(*o), yes)
	o.learn(yes)
	for top, settled := w.settle(); settled; top, settled = w.settle() {
		w.data = append(w.data, top)
	}
	return yes
}

// finish adds a byte that lies within the span when zeros follow it, as they do for a bitReader.
func (w *bitWriter) finish() []byte { return append(w.data, byte(w.high>>topShift)) }

type bitReader struct {
	span
	// number is the part of the written number that lines up with the span, and rest is what follows.
	number uint32
	rest   []byte
}

func newBitReader(data []byte) *bitReader {
	const bytesInNumber = 4
	r := &bitReader{span: wholeSpan(), rest: data}
	for range bytesInNumber {
		r.takeByte()
	}
	return r
}

func (r *bitReader) takeByte() {
	r.number <<= 8
	if len(r.rest) > 0 {
		r.number |= uint32(r.rest[0])
		r.rest = r.rest[1:]
	}
}

func (r *bitReader) bit(o *odds, _ bool) bool {
	split := r.split(*o)
	yes := r.number <= split
	r.narrow(split, yes)
	o.learn(yes)
	for _, settled := r.settle(); settled; _, settled = r.settle() {
		r.takeByte()
	}
	return yes
}

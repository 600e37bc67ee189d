package challenge

import (
	"math/bits"

	"github.com/conveyor/conveyor/internal/codes/sealed"
	"github.com/conveyor/conveyor/internal/match"
)

// This file says which questions describe a game's input, and which of them share their odds.
// It is part of the format, so nothing in it may change within a version.

func (in input) encode() []byte {
	w := newBitWriter()
	m := newModel(w)
	m.size(in.ticks, len(in.acts))
	for _, a := range in.acts {
		m.act(a)
	}
	return w.finish()
}

func decode(data []byte) (input, error) {
	m := newModel(newBitReader(data))
	ticks, count := m.size(0, 0)
	err := checkSize(ticks, count)
	if err != nil {
		return input{}, err
	}
	in := input{ticks: ticks}
	for range count {
		a := m.act(act{})
		if a.kind > moveKind || a.tick >= ticks {
			return input{}, sealed.Challenge.Blame(sealed.ErrAltered)
		}
		in.acts = append(in.acts, a)
	}
	return in, nil
}

// A model passes each number through a coder. Its methods take what to write, and return what was written or read.
type model struct {
	coder coder
	odds  map[topic]*numberOdds
	// last is the act before, and lastMove the move before.
	last     act
	lastMove match.Move
}

func newModel(c coder) *model { return &model{coder: c, odds: map[topic]*numberOdds{}} }

// A topic is a sort of number, in circumstances that say something about it.
type topic struct {
	about subject
	given int
}

type subject int

const (
	aboutSize subject = iota
	aboutKind
	aboutWait
	aboutRepeat
	aboutHold
	aboutVerb
	aboutTarget
	// aboutDetail is followed by a subject for each further detail of a move.
	aboutDetail
)

func (m *model) size(ticks, acts int) (int, int) {
	ticks = m.number(topic{about: aboutSize}, ticks)
	acts = m.number(topic{about: aboutSize}, acts)
	return ticks, acts
}

func (m *model) act(a act) act {
	before := int(m.last.kind)
	a.kind = actKind(m.number(topic{aboutKind, before}, int(a.kind)))
	// Pressing one key again has a rhythm of its own.
	wait := topic{aboutWait, before}
	if a.kind == m.last.kind {
		wait.about = aboutRepeat
	}
	a.tick = m.last.tick + m.number(wait, a.tick-m.last.tick)
	switch {
	case a.kind.isHeld():
		a.held = 1 + m.number(topic{aboutHold, int(a.kind)}, a.held-1)
	case a.kind == moveKind:
		a.move = m.move(a.move)
	}
	m.last = a
	return a
}

func (m *model) move(move match.Move) match.Move {
	last := m.lastMove
	move.Verb = uint8(m.number(topic{aboutVerb, int(last.Verb)}, int(move.Verb)))
	move.Target = last.Target + int32(m.signed(topic{aboutTarget, int(move.Verb)}, int(move.Target-last.Target)))
	given := int(move.Verb)
	for i, detail := range move.Details {
		move.Details[i] = int8(m.signed(topic{aboutDetail + subject(i), given}, int(detail)))
		// The first detail, such as a part, limits the others, such as its place.
		given = int(move.Details[0])
	}
	m.lastMove = move
	return move
}

// signed passes 0, 1, -1, 2, -2 and so on as 0, 1, 2, 3, 4.
func (m *model) signed(t topic, n int) int {
	folded := -2 * n
	if n > 0 {
		folded = 2*n - 1
	}
	folded = m.number(t, folded)
	if folded%2 == 1 {
		return (folded + 1) / 2
	}
	return -folded / 2
}

const (
	// mostDigits keeps every number, and the sum of any two, within 32 bits.
	mostDigits = 28
	// learntDigits is how many of a number's leading digits have odds. The later ones are as good as random.
	learntDigits = 4
)

// numberOdds is what has been learnt about one topic.
type numberOdds struct {
	// longer is whether a number has more than so many digits after its leading 1.
	longer [mostDigits]odds
	// digits is indexed by that length, and then by the digits so far.
	digits [mostDigits + 1][1 << learntDigits]odds
}

// number passes a number from 0 as one more than it, in binary: how many digits follow the leading 1, and then those.
func (m *model) number(t topic, n int) int {
	o := m.odds[t]
	if o == nil {
		o = &numberOdds{}
		m.odds[t] = o
	}
	written := uint(n + 1)
	length := 0
	for length < mostDigits && m.coder.bit(&o.longer[length], length+1 < bits.Len(written)) {
		length++
	}
	soFar := 1
	for place := length - 1; place >= 0; place-- {
		digitOdds := &odds{}
		if soFar < 1<<learntDigits {
			digitOdds = &o.digits[length][soFar]
		}
		soFar *= 2
		if m.coder.bit(digitOdds, written>>place&1 == 1) {
			soFar++
		}
	}
	return soFar - 1
}

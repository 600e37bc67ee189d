// Package rng is the games' source of chance. Replays depend on every number
// it gives, so it is fixed here and not left to a library that may change.
package rng

import "math/bits"

// A Source is a SplitMix64 generator. Copying it copies the stream.
type Source uint64

// New starts a stream from any text.
func New(seed string) Source {
	var state uint64
	for i := range len(seed) {
		state = Mix(state + golden + uint64(seed[i]))
	}
	return Source(state)
}

// golden is SplitMix64's step, 2^64 divided by the golden ratio.
const golden = 0x9E3779B97F4A7C15

// Mix scrambles x so that each bit of it affects every bit of the result.
func Mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xBF58476D1CE4E5B9
	x = (x ^ x>>27) * 0x94D049BB133111EB
	return x ^ x>>31
}

// Next returns 64 random bits.
func (s *Source) Next() uint64 {
	*s += golden
	return Mix(uint64(*s))
}

// Below returns a number from 0 to n-1.
func (s *Source) Below(n int) int {
	high, _ := bits.Mul64(s.Next(), uint64(n))
	return int(high)
}

// Shuffle puts items in a random order.
func Shuffle[T any](s *Source, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := s.Below(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}

// Permute returns place i of the shuffle of 0 to n-1 that key names. It needs
// no list, so a game can reshuffle without allocating and stay cheap to copy.
func Permute(key uint64, i, n int) int {
	halfBits := bits.Len(uint(n))/2 + 1
	// feistel shuffles a range that is larger than n, so repeat it until the result is below n.
	place := feistel(key, uint64(i), halfBits)
	for place >= uint64(n) {
		place = feistel(key, place, halfBits)
	}
	return int(place)
}

// feistel is a Feistel network: for each key, it maps the numbers of twice halfBits bits one to one.
func feistel(key, x uint64, halfBits int) uint64 {
	const rounds = 6
	mask := uint64(1)<<halfBits - 1
	left, right := x>>halfBits, x&mask
	for round := range uint64(rounds) {
		noise := Mix(key+round*golden+right) & mask
		left, right = right, left^noise
	}
	return left<<halfBits | right
}

package profile

import (
	"errors"
	"slices"
)

// A splice puts some items in the place of others in a list. At counts from 0, in the list as earlier splices left it.
type splice[T any] struct {
	At   int `json:"at"`
	Drop int `json:"drop,omitempty"`
	Put  []T `json:"put,omitempty"`
}

// splicesBetween returns splices that lead from one list to another, and how many items they put.
// They are the fewest for the changes that an editor makes, but not for every pair of lists.
func splicesBetween[T any](from, to []T, same func(a, b T) bool) (splices []splice[T], items int) {
	for len(from) > 0 && len(to) > 0 && same(from[len(from)-1], to[len(to)-1]) {
		from = from[:len(from)-1]
		to = to[:len(to)-1]
	}
	for at := 0; len(from) > 0 || at < len(to); {
		drop, put := 1, 1
		if len(from) == 0 || at == len(to) || !same(from[0], to[at]) {
			drop, put = nextAgreement(from, to[at:], same)
			splices = append(splices, splice[T]{At: at, Drop: drop, Put: to[at : at+put]})
			items += put
		}
		from = from[drop:]
		at += put
	}
	return splices, items
}

// nextAgreement returns how many items of each list to pass over before the two go on alike, or else all of them.
func nextAgreement[T any](a, b []T, same func(a, b T) bool) (inA, inB int) {
	// One item that is the same proves little, since a pack may repeat its blocks.
	const farthest, proof = 32, 4
	for distance := 1; distance <= farthest; distance++ {
		for inA := range distance + 1 {
			inB := distance - inA
			inReach := inA+proof <= len(a) && inB+proof <= len(b)
			if inReach && slices.EqualFunc(a[inA:inA+proof], b[inB:inB+proof], same) {
				return inA, inB
			}
		}
	}
	return len(a), len(b)
}

// checkSplices makes sure that splices stay within a list of some length.
func checkSplices[T any](length int, splices []splice[T]) error {
	for _, s := range splices {
		if s.At < 0 || s.Drop < 0 || s.At > length || s.Drop > length-s.At {
			return errors.New("it changes a place that is not there")
		}
		length += len(s.Put) - s.Drop
	}
	return nil
}

// spliced applies splices that have been checked, in the list's own memory.
func spliced[T any](list []T, splices []splice[T]) []T {
	for _, s := range splices {
		list = slices.Replace(list, s.At, s.At+s.Drop, s.Put...)
	}
	return list
}

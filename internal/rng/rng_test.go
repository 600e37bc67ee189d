package rng

import "testing"

func TestStreamIsSplitMix64(t *testing.T) {
	var s Source
	for _, want := range []uint64{0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F} {
		if got := s.Next(); got != want {
			t.Errorf("got %X, want %X", got, want)
		}
	}
}

func TestPermuteVisitsEachPlaceOnce(t *testing.T) {
	for n := 1; n < 300; n++ {
		seen := map[int]bool{}
		for i := range n {
			if place := Permute(uint64(n), i, n); place >= 0 && place < n {
				seen[place] = true
			}
		}
		if len(seen) != n {
			t.Fatalf("%d of %d places visited", len(seen), n)
		}
	}
}

package scenery

import "testing"

func TestPileHasAPlaceOfItsOwnForEachThing(t *testing.T) {
	room := area(100, 50, 240, 120)
	for _, count := range []int{1, 6, 7, 22, 100, 300} {
		pile := PileOf(count, room, 36)
		for i := range count {
			place := pile.Place(i)
			if place.Within(room) != place {
				t.Fatalf("%d of %d: got %v, want it within %v", i, count, place, room)
			}
			for earlier := range i {
				if shared := place.Within(pile.Place(earlier)); !shared.Empty() {
					t.Fatalf("%d of %d: got %v, which overlaps %d", i, count, place, earlier)
				}
			}
		}
	}
}

func TestPileStopsGrowingWhenItIsFull(t *testing.T) {
	const many = 100_000
	room := area(0, 0, 240, 120)
	pile := PileOf(many, room, 36)
	if place := pile.Place(many - 1); place.Within(room) != place || place.W < 7 {
		t.Errorf("got %v, want a crate that can be seen within %v", place, room)
	}
}

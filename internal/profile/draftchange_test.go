package profile

import (
	"slices"
	"testing"

	"github.com/conveyor/conveyor/internal/rng"
)

func sameNumber(a, b int) bool { return a == b }

func TestSplicesLeadFromOneListToTheOther(t *testing.T) {
	chance := rng.New("splices")
	for range 2000 {
		kinds := 1 + chance.Below(20)
		some := func(most int) (list []int) {
			for range chance.Below(most) {
				list = append(list, chance.Below(kinds))
			}
			return list
		}
		from := some(100)
		to := slices.Clone(from)
		for range chance.Below(5) {
			at := chance.Below(len(to) + 1)
			to = slices.Replace(to, at, min(len(to), at+chance.Below(4)), some(4)...)
		}
		splices, _ := splicesBetween(from, to, sameNumber)
		if err := checkSplices(len(from), splices); err != nil {
			t.Fatalf("from %v to %v: %v", from, to, err)
		}
		if got := spliced(slices.Clone(from), splices); !slices.Equal(got, to) {
			t.Fatalf("from %v: got %v, want %v", from, got, to)
		}
	}
}

func TestMovingAnItemFarPutsOnlyThatItem(t *testing.T) {
	from := make([]int, 1000)
	for i := range from {
		from[i] = i
	}
	for _, to := range [][]int{slices.Concat(from[1:], from[:1]), slices.Concat(from[999:], from[:999])} {
		if _, items := splicesBetween(from, to, sameNumber); items != 1 {
			t.Errorf("items put: got %d, want 1", items)
		}
	}
}

func FuzzApplyDraftChange(f *testing.F) {
	f.Add([]byte(`{"stamp":"a","blocks":[{"at":1,"drop":1,"put":[{"solid":3}]},{"at":3,"put":[{"solid":4}]}]}`))
	f.Add([]byte(`{"orders":[{"at":0,"put":[{"solids":[36863]}]}],"time":"2026-12-25T12:00:00Z"}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		before := []draftBlock{{Solid: 1}, {Solid: 2}, {Solid: 3}}
		d := draft{Blocks: slices.Clone(before)}
		changed, err := applyDraftChange(d, text)
		if err != nil && !slices.EqualFunc(d.Blocks, before, draftBlock.equals) {
			t.Errorf("blocks after the error %q: got %v, want %v", err, d.Blocks, before)
		}
		if err := changed.checkOrders(); err != nil {
			t.Errorf("the draft would not be read again: %v", err)
		}
	})
}

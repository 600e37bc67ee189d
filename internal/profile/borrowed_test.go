package profile

import (
	"fmt"
	"slices"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/store"
)

func TestTheLatestBorrowedPacksOutlastTheGame(t *testing.T) {
	titles := func(p *Profile) (all []string) {
		for _, pack := range p.Borrowed() {
			all = append(all, pack.Title)
		}
		return all
	}
	folder := t.TempDir()
	p := Open(store.Open(folder))
	one := []conveyor.Entry{{Name: "Ledge", Block: 0x8FFF}}
	for _, number := range []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 5} {
		p.Borrow(conveyor.Pack{Title: fmt.Sprint(number), Entries: one})
	}
	p.Borrow(conveyor.Pack{Title: "Huge", Entries: slices.Repeat(one, 20_000)})
	p.Store.Flush()

	if got, wanted := fmt.Sprint(titles(p)), "[Huge 5 9 8 7 6 4 3]"; got != wanted {
		t.Errorf("in the same run: got %s, want %s", got, wanted)
	}
	later := Open(store.Open(folder))
	if got, wanted := fmt.Sprint(titles(later)), "[5 9 8 7 6 4 3 2]"; got != wanted {
		t.Errorf("in the next run: got %s, want %s", got, wanted)
	}
	if got, wanted := len(later.Packs()), len(builtInPacks); got != wanted {
		t.Errorf("packs: got %d, want only the %d built-in ones", got, wanted)
	}
}

package deal

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/tetris/internal/turning"
	"github.com/conveyor/conveyor/tetris/internal/well"
)

const million = 1_000_000

func letters(d Dealer, pick func(*Dealer) turning.Kind, n int) string {
	dealt := make([]byte, n)
	for i := range dealt {
		dealt[i] = turning.Letters[pick(&d)]
	}
	return string(dealt)
}

func longest(runs []string) (n int) {
	for _, run := range runs {
		n = max(n, len(run))
	}
	return n
}

func wantPercent(t *testing.T, what string, count int, want, within float64) {
	t.Helper()
	if got := 100 * float64(count) / million; math.Abs(got-want) > within {
		t.Errorf("%s: %.2f%%, want %.2f%%", what, got, want)
	}
}

func repeats(dealt string) (n int) {
	for i := 1; i < len(dealt); i++ {
		if dealt[i] == dealt[i-1] {
			n++
		}
	}
	return n
}

func TestBagBounds(t *testing.T) {
	dealt := letters(New(1), (*Dealer).Bag, million)
	if drought := longest(strings.Split(dealt, "I")); drought != 12 {
		t.Errorf("at most %d pieces between two I's, want 12", drought)
	}
	endsRun := func(r rune) bool { return r != 'S' && r != 'Z' }
	if run := longest(strings.FieldsFunc(dealt, endsRun)); run != 4 {
		t.Errorf("the longest run of S and Z is %d, want 4", run)
	}
}

func TestUniform(t *testing.T) {
	dealt := letters(New(1), (*Dealer).Uniform, million)
	for _, letter := range turning.Letters {
		wantPercent(t, string(letter), strings.Count(dealt, string(letter)), 100.0/7, 0.15)
	}
	wantPercent(t, "repeats", repeats(dealt), 100.0/7, 0.15)
}

func TestHistory(t *testing.T) {
	wantPercent(t, "repeats", repeats(letters(New(1), (*Dealer).History, million)), 2.42, 0.06)
	for seed := range 500 {
		dealer := New(rng.New(fmt.Sprint(seed)))
		first := letters(dealer, (*Dealer).History, 1)
		if !strings.ContainsAny(first, "IJLT") {
			t.Fatalf("seed %d starts with %s, want I, J, L or T", seed, first)
		}
	}
}

func TestNES(t *testing.T) {
	const wanted = "ZILTJTZTJZOTOZJTJZOTOIJZ"
	if got := letters(Dealer{register: 0x8988}, (*Dealer).NES, len(wanted)); got != wanted {
		t.Errorf("from the console's state: got %s, want %s", got, wanted)
	}
	// Pieces spawn at uneven times in real play.
	delay := rng.Source(1)
	dealt := letters(New(1), func(d *Dealer) turning.Kind {
		for range 1 + delay.Below(40) {
			d.Tick()
		}
		return d.NES()
	}, million)
	// An ideal second draw would repeat 1 time in 28; the register's two draws share bits.
	wantPercent(t, "repeats", repeats(dealt), 100.0/28, 0.75)
	for _, letter := range turning.Letters {
		wantPercent(t, string(letter), strings.Count(dealt, string(letter)), 100.0/7, 1.5)
	}
	for register := 2; register < 1<<16; register++ {
		d := Dealer{register: uint16(register)}
		for range 17 {
			d.Tick()
		}
		if d.register == 0 {
			t.Fatalf("the register sticks at 0 from %#x", register)
		}
	}
}

func TestVisitsKeepTheirPast(t *testing.T) {
	var before, after *Visits
	for i := range 3000 {
		if i == 1000 {
			before = after
		}
		after = after.Add(&well.Well{Rows: [well.MaxHeight]well.Row{well.Row(i % 1000)}})
	}
	seen := &well.Well{Rows: [well.MaxHeight]well.Row{7}}
	unseen := &well.Well{Rows: [well.MaxHeight]well.Row{7, 7}}
	if got := fmt.Sprint(before.Count(seen), after.Count(seen), after.Count(unseen)); got != "1 3 0" {
		t.Errorf("counts %s, want 1 3 0", got)
	}
}

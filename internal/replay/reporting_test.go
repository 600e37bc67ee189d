package replay

import "testing"

func TestLongPassesRestEveryTenSeconds(t *testing.T) {
	r, err := Parse("conveyor-replay 1\ngame: tetris\nmode: zen\ninput:\n3000\n")
	if err != nil {
		t.Fatal(err)
	}
	checking, indexing := 0, 0
	_, checkErr := r.CheckResting(func() { checking++ })
	_, indexErr := NewPlayerResting(r, func() { indexing++ })
	if checkErr != nil || indexErr != nil {
		t.Fatal(checkErr, indexErr)
	}
	// The index has tick 0 too.
	if checking != 5 || indexing != 6 {
		t.Errorf("got %d rests in the check and %d in the index, want 5 and 6", checking, indexing)
	}
}

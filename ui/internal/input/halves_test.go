package input

import "testing"

func TestEachHalfHasEveryActionOnKeysOfItsOwn(t *testing.T) {
	for _, half := range []DeviceID{LeftKeysID, RightKeysID} {
		bindings, _ := NewHalfBindings(half, nil)
		for a := range Actions {
			if !a.ForTwo() {
				continue
			}
			if len(bindings[a]) == 0 {
				t.Errorf("half %d has no key for %s", half, a.ID())
			}
			for _, c := range bindings[a] {
				if got, _ := HalfOf(c); got != half {
					t.Errorf("%v for %s: got half %d, want %d", c, a.ID(), got, half)
				}
				if other, clashes := bindings.Clash(a, c); clashes {
					t.Errorf("%v is for both %s and %s", c, a.ID(), other.ID())
				}
			}
		}
	}
}

func TestAHalfRefusesAKeyFromOutsideIt(t *testing.T) {
	changes := map[string][]string{"tetris-hard": {"Enter"}, "tetris-hold": {"Escape"}, "tetris-cw": {"G"}}
	bindings, faults := NewHalfBindings(LeftKeysID, changes)
	if len(faults) != 2 {
		t.Errorf("got the faults %q, want one for Enter and one for Escape", faults)
	}
	for action, wanted := range map[Action]string{HardDrop: "Space", Hold: "E", TurnRight: "G"} {
		if got := bindings[action][0].String(); got != wanted {
			t.Errorf("%s: got %s, want %s", action.ID(), got, wanted)
		}
	}
}

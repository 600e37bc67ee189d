package tetris_test

import (
	"fmt"
	"testing"

	"github.com/conveyor/conveyor/tetris"
)

func traitsOf(t *testing.T, c tetris.Config) tetris.Traits {
	t.Helper()
	g, err := tetris.New(c)
	if err != nil {
		t.Fatal(err)
	}
	return g.Traits()
}

func TestTraitsGiveTheDelaysOfTheManual(t *testing.T) {
	for _, c := range []struct {
		config      tetris.Config
		entry, wipe [2]tetris.Ticks
	}{
		{tetris.Config{}, [2]tetris.Ticks{0, 0}, [2]tetris.Ticks{12, 12}},
		{tetris.Config{Mode: tetris.Sprint}, [2]tetris.Ticks{0, 0}, [2]tetris.Ticks{0, 0}},
		{tetris.Config{Rules: tetris.Classic}, [2]tetris.Ticks{10, 18}, [2]tetris.Ticks{17, 20}},
		{tetris.Config{Rules: tetris.Master}, [2]tetris.Ticks{30, 30}, [2]tetris.Ticks{41, 41}},
	} {
		traits := traitsOf(t, c.config)
		entry := [2]tetris.Ticks{traits.EntryDelay.Shortest, traits.EntryDelay.Longest}
		wipe := [2]tetris.Ticks{traits.ClearDelay.Shortest, traits.ClearDelay.Longest}
		if entry != c.entry || wipe != c.wipe {
			t.Errorf("%s %s: got %v and %v, want %v and %v", c.config.Rules, c.config.Mode, entry, wipe, c.entry, c.wipe)
		}
	}
}

func TestMastersGhostLastsUntilLevel100(t *testing.T) {
	if traits := traitsOf(t, tetris.Config{Rules: tetris.Master}); !traits.Ghost || traits.GhostUntil != 100 {
		t.Errorf("got ghost %v until %d, want true until 100", traits.Ghost, traits.GhostUntil)
	}
}

func TestGameStartsWithAHeldPiece(t *testing.T) {
	g, err := tetris.New(tetris.Config{Held: tetris.I, Queue: []tetris.Kind{tetris.O}})
	if err != nil {
		t.Fatal(err)
	}
	g.Step(tetris.Input{Pressed: tetris.Hold})
	piece, _ := g.Piece()
	held, _ := g.Held()
	if piece.Kind != tetris.I || held != tetris.O {
		t.Errorf("got %v in play and %v held, want I and O", piece.Kind, held)
	}
	if _, err := tetris.New(tetris.Config{Rules: tetris.Classic, Held: tetris.I}); err == nil {
		t.Error("Classic took a held piece, want an error")
	}
}

func TestEachRuleSetSaysWhatItHas(t *testing.T) {
	const layout = "race %v, help %v, combos %v, levels %v, console %v, headroom %d"
	for _, c := range []struct {
		config tetris.Config
		want   string
	}{
		{tetris.Config{Mode: tetris.Dig}, fmt.Sprintf(layout, true, false, true, true, false, 1)},
		{tetris.Config{Rules: tetris.Basic}, fmt.Sprintf(layout, false, false, false, true, false, 0)},
		{tetris.Config{Rules: tetris.Basic, Mode: tetris.Zen}, fmt.Sprintf(layout, false, true, false, true, false, 2)},
		{tetris.Config{Rules: tetris.Classic}, fmt.Sprintf(layout, false, false, false, true, true, 0)},
		{tetris.Config{Rules: tetris.Master}, fmt.Sprintf(layout, false, false, true, true, false, 0)},
		{tetris.Config{Rules: tetris.Hatetris}, fmt.Sprintf(layout, false, false, false, false, false, 0)},
	} {
		has := traitsOf(t, c.config)
		got := fmt.Sprintf(layout, has.Race, has.Help, has.Combos, has.Levels, has.Console, has.Headroom)
		if got != c.want {
			t.Errorf("%s %s: got %s, want %s", c.config.Rules, c.config.Mode, got, c.want)
		}
	}
}

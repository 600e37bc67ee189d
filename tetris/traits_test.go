package tetris_test

import (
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
	between := func(shortest, longest tetris.Ticks) tetris.Delay {
		return tetris.Delay{Shortest: shortest, Longest: longest}
	}
	for name, c := range map[string]struct {
		config      tetris.Config
		entry, wipe tetris.Delay
	}{
		"modern":  {tetris.Config{}, between(0, 0), between(12, 12)},
		"sprint":  {tetris.Config{Mode: tetris.Sprint}, between(0, 0), between(0, 0)},
		"classic": {tetris.Config{Rules: tetris.Classic}, between(10, 18), between(17, 20)},
		"master":  {tetris.Config{Rules: tetris.Master}, between(30, 30), between(41, 41)},
	} {
		traits := traitsOf(t, c.config)
		want(t, name+" entry delay", traits.EntryDelay, c.entry)
		want(t, name+" clear delay", traits.ClearDelay, c.wipe)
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
	type has struct {
		race, help, combos, levels, console bool
		headroom                            int
	}
	for _, c := range []struct {
		config tetris.Config
		want   has
	}{
		{tetris.Config{Mode: tetris.Dig}, has{race: true, combos: true, levels: true, headroom: 1}},
		{tetris.Config{Rules: tetris.Basic}, has{levels: true}},
		{tetris.Config{Rules: tetris.Basic, Mode: tetris.Zen}, has{help: true, levels: true, headroom: 2}},
		{tetris.Config{Rules: tetris.Classic}, has{levels: true, console: true}},
		{tetris.Config{Rules: tetris.Master}, has{combos: true, levels: true}},
		{tetris.Config{Rules: tetris.Hatetris}, has{}},
	} {
		traits := traitsOf(t, c.config)
		got := has{traits.Race, traits.Hints, traits.Combos, traits.Levels, traits.Console, traits.Headroom}
		if got != c.want {
			t.Errorf("%s %s: got %+v, want %+v", c.config.Rules, c.config.Mode, got, c.want)
		}
	}
}

package replay_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/tetris"
)

func tetrisWith(t *testing.T, options string) replay.Setup {
	t.Helper()
	setup := replay.Setup{Game: replay.Tetris}
	for option := range strings.SplitSeq(options, ", ") {
		key, value, _ := strings.Cut(option, " ")
		want(t, option, setup.Set(key, value), nil)
	}
	return setup
}

func TestSpellingOutAUsualValueIsNoChange(t *testing.T) {
	for options, changes := range map[string]string{
		"ghost on, entry-delay 0, clear-delay 12, lock-delay 30": "[]",
		"mode sprint, clear-delay 0":                             "[]",
		"rules basic, ghost off":                                 "[]",
		"rules master, entry-delay 30, clear-delay 41":           "[]",
		"rules classic, gravity retro, entry-delay 10":           "[gravity retro]",
		"mode sprint, clear-delay 12":                            "[clear-delay 12]",
		"rules classic, entry-delay 10":                          "[entry-delay 10]",
		"rules master, ghost on":                                 "[ghost on]",
	} {
		want(t, options, fmt.Sprint(tetrisWith(t, options).Changes()), changes)
	}
}

func TestOptionsThatDoNotApplyArePruned(t *testing.T) {
	for options, changes := range map[string]string{
		"mode zen, gravity 20g, lock-delay 5, lock-reset never": "[]",
		"rules classic, kicks on, lock-reset never":             "[]",
		"rules classic, turning srs, kicks on":                  "[turning srs kicks on]",
		"rules hatetris, previews 3":                            "[]",
		"gravity 20g, lock-reset never":                         "[gravity 20g lock-reset never]",
	} {
		want(t, options, fmt.Sprint(tetrisWith(t, options).Pruned().Changes()), changes)
	}
}

func TestZenKeepsTheHeldPiece(t *testing.T) {
	r, err := replay.Parse("conveyor-replay 1\ngame: tetris\nqueue: IOT\ninput:\n1 hold\n")
	if err != nil {
		t.Fatal(err)
	}
	played, _ := replay.TakeOver(r, 1, time.Unix(0, 0))
	zen, err := replay.Record(replay.Setup{Game: replay.Tetris, Tetris: r.ZenFrom(played.Tetris)}, time.Unix(0, 0))
	if err != nil {
		t.Fatal(err)
	}
	again, err := replay.Parse(string(zen.Snapshot().Format()))
	if err != nil {
		t.Fatal(err)
	}
	want(t, "held in Zen's own replay", again.Tetris.Held, tetris.I)
}

package match_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/tetris"
)

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}

// setupWith takes options such as "rules classic, level 9".
func setupWith(t *testing.T, kind match.Kind, options string) match.Setup {
	t.Helper()
	setup, _ := match.Usual(kind)
	for option := range strings.SplitSeq(options, ", ") {
		key, value, _ := strings.Cut(option, " ")
		var err error
		setup, err = setup.With(key, value)
		want(t, option, err, nil)
	}
	return setup
}

func tetrisWith(t *testing.T, options string) match.Setup {
	t.Helper()
	return setupWith(t, match.TetrisKind, options)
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

func TestBadOptionLeavesTheSetupAsItWas(t *testing.T) {
	setup := tetrisWith(t, "level 3")
	changed, err := setup.With("level", "high")
	want(t, "error", fmt.Sprint(err), `level "high" is not a whole number of a sensible size`)
	want(t, "level", changed.Get("level"), "3")
}

func TestSetupNeverChanges(t *testing.T) {
	setup := tetrisWith(t, "level 3, seed a")
	changed, err := setup.Seeded("b").With("level", "4")
	want(t, "error", err, nil)
	want(t, "the copy", changed.Get("level")+changed.Get(match.SeedKey), "4b")
	want(t, "the original", setup.Get("level")+setup.Get(match.SeedKey), "3a")
}

func TestErrorNamesTheOptionAtFault(t *testing.T) {
	want(t, "in Tetris", match.KeyAtFault(tetrisWith(t, "level 99").Check()), "level")
	want(t, "in Conveyor", match.KeyAtFault(setupWith(t, match.ConveyorKind, "overhang odd").Check()), "overhang")
}

func TestRulesAreGivenTheRevision(t *testing.T) {
	for _, kind := range match.Kinds() {
		usual, _ := match.Usual(kind)
		newest := usual.NewestRevision()
		want(t, "revision of a Setup that names none", usual.Revision(), 1)
		want(t, "revision of a new game", usual.Current().Revision(), newest)
		want(t, "the newest starts", usual.Current().Check(), nil)

		// Only the rules themselves can refuse a revision.
		future := usual.WithRevision(newest + 1)
		want(t, "option at fault", match.KeyAtFault(future.Check()), "revision")
		want(t, "a named revision stays", future.Current().Revision(), newest+1)
		want(t, "revision of another game like it", future.Again().Current().Revision(), newest)
	}
}

func TestSeedIsQuotedOnlyWhenALineCouldNotHoldIt(t *testing.T) {
	for seed, text := range map[string]string{
		"plain words": `plain words`,
		" spaced":     `" spaced"`,
		"two\nlines":  `"two\nlines"`,
		`"quoted"`:    `"\"quoted\""`,
		"a // b":      `"a // b"`,
	} {
		want(t, "text", match.TetrisSetup(tetris.Config{}).Seeded(seed).Get(match.SeedKey), text)
		config, _ := match.TetrisConfig(tetrisWith(t, "seed "+text))
		want(t, "seed", config.Seed, seed)
	}
}

func keysOf(options []match.Option) string {
	var keys []string
	for _, option := range options {
		keys = append(keys, option.Key)
	}
	return strings.Join(keys, " ")
}

func TestSetupScreenOffersWhatTheRulesLeaveOpen(t *testing.T) {
	for options, keys := range map[string]string{
		"rules modern":   "rules mode level previews",
		"rules classic":  "rules mode level gravity",
		"rules master":   "rules mode gravity",
		"rules hatetris": "rules mode",
	} {
		want(t, options, keysOf(tetrisWith(t, options).MainOptions()), keys)
	}
	want(t, "Shift", keysOf(setupWith(t, match.ConveyorKind, "mode shift").MainOptions()), "mode overhang")
	want(t, "Puzzles", keysOf(setupWith(t, match.ConveyorKind, "mode puzzles").MainOptions()), "mode")
}

func TestEveryValueOnOfferCanBeChosen(t *testing.T) {
	for _, rules := range tetris.Modern.Values() {
		setup := match.TetrisSetup(tetris.Config{Rules: rules})
		for _, option := range slices.Concat(setup.MainOptions(), setup.CustomOptions()) {
			for _, value := range option.Values {
				chosen, err := setup.With(option.Key, value)
				want(t, fmt.Sprintf("%s %s under %s", option.Key, value, rules), cmp.Or(err, chosen.Check()), nil)
			}
		}
	}
}

func TestCustomRulesLeaveOutTheLevel(t *testing.T) {
	setup := tetrisWith(t, "level 5, ghost off")
	want(t, "custom rules", fmt.Sprint(setup.CustomRules()), "[ghost off]")
	want(t, "changes under the usual rules", fmt.Sprint(setup.WithUsualRules().Changes()), "[level 5]")
}

func TestTableIsNamedAfterItsSetup(t *testing.T) {
	table := tetrisWith(t, "rules classic, level 9").Table()
	want(t, "table", table, match.Table{
		ID: "tetris/classic/endless/level 9", Title: "Tetris Endless", Detail: "Classic rules, level 9",
	})
	want(t, "kind", match.KindOfTable(table.ID), match.TetrisKind)
}

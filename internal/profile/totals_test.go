package profile_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
)

func TestEveryKindHasItsPlaceInTheSavedData(t *testing.T) {
	for _, kind := range match.Kinds() {
		folder := t.TempDir()
		p := open(folder)
		usual, _ := match.Usual(kind)
		chosen := usual.Resolved()
		p.Settings.Update(func(s *profile.Settings) { s.RememberSetup(chosen) })
		p.CountPart(kind, nil, nil)
		want(t, "notices", notices(p), "")

		p = open(folder)
		want(t, "mode", p.Settings.Get().LastSetup(kind).Get(match.ModeKey), chosen.Get(match.ModeKey))
		want(t, "games", p.Totals.Get().Of(kind)[profile.GamesKey], 1)
	}
}

func TestCountPartAddsWhatWasGained(t *testing.T) {
	reading := func(parts, streak int64) []match.Count {
		return []match.Count{{Key: "parts", Value: parts}, {Key: "longest_streak", Value: streak, Best: true}}
	}
	p := open(t.TempDir())
	p.CountPart(match.ConveyorKind, reading(2, 0), reading(5, 4))
	p.CountPart(match.ConveyorKind, reading(0, 0), reading(1, 3))
	// Here undo has gone back past the start, and the streak was there before it.
	p.CountPart(match.ConveyorKind, reading(9, 7), reading(8, 7))
	counts := p.Totals.Get().Of(match.ConveyorKind)
	want(t, "games", counts[profile.GamesKey], 3)
	want(t, "parts", counts["parts"], 4)
	want(t, "longest streak", counts["longest_streak"], 4)
	notices(p)
}

func TestStatisticsAreWrittenWithTheKeysOfTheFirstRelease(t *testing.T) {
	keysIn := func(folder string, more ...string) string {
		keys := regexp.MustCompile(`"\w+":`).FindAllString(contents(folder, "statistics.json"), -1)
		keys = append(keys, more...)
		slices.Sort(keys)
		return strings.Join(keys, " ")
	}
	folder := t.TempDir()
	p := open(folder)
	p.CountPart(match.ConveyorKind, nil, nil)
	notices(p)
	addedSince := []string{`"batches":`, `"contracts_won":`, `"orders":`, `"rows_sent":`, `"bot_beaten":`}
	addedSince = append(addedSince, `"duel":`, `"games":`, `"ticks":`, `"belt_rounds":`, `"well_rounds":`)
	addedSince = append(addedSince, `"taken_back":`)
	want(t, "keys", keysIn(folder), keysIn("testdata/release-1", addedSince...))
}

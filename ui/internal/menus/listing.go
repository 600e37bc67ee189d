package menus

import (
	"fmt"
	"strings"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/wording"
)

// A listing is a kept game as the replay browser shows it.
type listing struct{ title, detail, outcome string }

func listingOf(kept profile.SavedReplay) listing {
	l := listing{title: plaintext.Name(kept.ID)}
	r := kept.Header
	if r == nil {
		return l
	}
	table := profile.TableFor(r.Setup)
	var details []string
	if !r.Date.IsZero() {
		details = append(details, r.Date.Local().Format("2 Jan 15:04"))
		l.title = table.Title
	}
	switch {
	case r.Result == nil:
		// A replay that was written by hand need not say how it ends.
	case r.Setup.Traits().Opposed:
		l.outcome = fmt.Sprintf("%d – %d", r.Result.Wins[0], r.Result.Wins[1])
		details = append(details, wording.Clock(r.Result.Ticks))
		if r.Result.Reason == match.Forfeited {
			details = append(details, "forfeited")
		}
	case r.Setup.Traits().Puzzles:
		details = append(details, wording.Clock(r.Result.Ticks))
	case !r.Setup.Traits().Race:
		l.outcome = wording.Number(r.Result.Score)
		details = append(details, wording.Clock(r.Result.Ticks))
	case r.Result.Reason == match.GoalReached:
		l.outcome = wording.Stopwatch(r.Result.Ticks)
	case r.Unfinished():
		details = append(details, wording.Clock(r.Result.Ticks))
	default:
		details = append(details, wording.Clock(r.Result.Ticks), "goal not reached")
	}
	if r.Unfinished() {
		details = append(details, "unfinished")
	} else if r.Unranked && profile.HasTable(r.Setup) {
		details = append(details, "unranked")
	}
	if match.HasEarlierRules(table.ID) {
		details = append(details, "earlier rules")
	}
	l.detail = strings.Join(append(details, table.Detail), ", ")
	return l
}

package beltview

import (
	"fmt"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/catalog"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// Entry returns how Conveyor appears on the screens that serve every game.
func Entry() catalog.Entry {
	return catalog.Entry{
		Kind:  match.ConveyorKind,
		Title: "Conveyor",
		Blurb: "Arcade, contracts, orders and puzzles",
		Scope: input.InConveyor,
		PointerHelp: "Mouse: drag a part, or click it and click again. The wheel or a right click turns it. " +
			"Touch: drag, and tap a second finger to turn.",
		Detail:   func(s match.Summary) string { return fmt.Sprint(s.OnPar, " on par") },
		Lifetime: lifetime,
	}
}

func lifetime(total profile.Counts) []paint.Figure {
	return []paint.Figure{
		widget.Counted("Games", total[profile.GamesKey]),
		widget.Captioned("Time played", wording.Clock(total["ticks"])),
		widget.Counted("Complete", total["complete"]),
		widget.Counted("Missed", total["missed"]),
		widget.Counted("On par", total["on_par"]),
		widget.Captioned("Share on par", wording.Percent(total["on_par"], total["complete"])),
		widget.Counted("Parts", total["parts"]),
		widget.Counted("Best streak", total["longest_streak"]),
		widget.Counted("Batches", total["batches"]),
		widget.Counted("Contracts won", total["contracts_won"]),
		widget.Counted("Orders solved", total["orders"]),
	}
}

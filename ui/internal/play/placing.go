package play

import (
	"cmp"
	"fmt"

	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/scoreboard"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file is an ended game's place in its table.

const nameID = "name"

func (r *results) rank() int { return r.profile.Scores.Get().Table(r.table).Rank(r.record.ID) }

// placing gives the game's place, or says why it has none.
func (r *results) placing() string {
	rank := r.rank()
	best := scoreboard.Best(r.profile, r.record.Setup)
	switch {
	case r.played.standing == profile.HasNoTable:
		return ""
	case rank == 0 && best == "":
		return r.whyNoEntry()
	case rank == 0:
		return fmt.Sprintf("%s The best is %s.", r.whyNoEntry(), best)
	case rank > 1:
		return fmt.Sprintf("Number %d in the table. The best is %s.", rank, best)
	case r.played.formerBest == "":
		return "A new best! It is the first in its table."
	}
	return fmt.Sprintf("A new best! The old one was %s.", r.played.formerBest)
}

var noEntryReasons = map[profile.Standing]string{
	profile.Eligible:       "That is not among the table's ten best.",
	profile.AlreadyScored:  "This game had already ended once, and only its first ending counts.",
	profile.TakenOver:      "A game that is taken over from a replay is unranked.",
	profile.Staged:         "A game that starts from a given position is unranked.",
	profile.Helped:         "A game with a hint or an undo is unranked.",
	profile.RaceUnfinished: "A race enters the table only if it is finished.",
	profile.NoPoints:       "A score must be above 0 to enter the table.",
}

func (r *results) whyNoEntry() string {
	if r.played.request.Purpose.byBot() {
		return "The bot's games are unranked."
	}
	return noEntryReasons[r.played.standing]
}

// nameRows asks for a name, if the game has a place to put it.
func (r *results) nameRows() []widget.Row {
	if r.rank() == 0 {
		return nil
	}
	return widget.Column(widget.Field{
		ID: nameID, Label: "Your name", Compact: true, Placeholder: r.usualName, Value: r.typedName,
		Change: r.setName, Set: r.setName, Enter: r.focusMainButton,
	})
}

// setName keeps the name as it is typed, so that leaving in the middle loses none of it.
func (r *results) setName(name string) {
	r.typedName = name
	r.profile.SetScoreName(r.record.ID, cmp.Or(name, r.usualName))
}

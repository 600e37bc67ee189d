// Package catalog describes each kind of game to the screens that must not tell one from another.
package catalog

import (
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// An Entry is how one kind of game appears on the screens that serve every kind.
type Entry struct {
	Kind match.Kind
	// Title and Blurb are its button on the main menu.
	Title, Blurb string
	// Scope selects its actions on the Controls page, and PointerHelp explains its mouse and touch there.
	Scope       input.Scope
	PointerHelp string
	// Detail returns the few words that stand beside a score in its tables.
	Detail func(match.Summary) string
	// Lifetime returns its figures for the lifetime statistics.
	Lifetime func(profile.Counts) []paint.Figure
}

// Games is every kind of game, in the order of the main menu.
type Games []Entry

// Of returns a kind's entry. It is zero for a kind from a later release.
func (all Games) Of(kind match.Kind) Entry {
	for _, entry := range all {
		if entry.Kind == kind {
			return entry
		}
	}
	return Entry{}
}

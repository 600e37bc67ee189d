package replay

import (
	"fmt"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/tetris"
)

// This file says what a Setup's options come to in play.

// Changes lists the options that differ from what the rules and mode would choose, as "key value".
func (s Setup) Changes() (changes []string) {
	usual := Setup{
		Game:     s.Game,
		Tetris:   tetris.Config{Rules: s.Tetris.Rules, Mode: s.Tetris.Mode},
		Conveyor: conveyor.Config{Mode: s.Conveyor.Mode},
	}.Resolved()
	resolved := s.Resolved()
	for _, key := range s.Keys() {
		value := resolved.Get(key)
		if key == "seed" || key == "pack" || value == usual.Get(key) {
			continue
		}
		// Resolving leaves a few options empty, and spelling out what they come to is no change.
		if usual.Get(key) == "" && value == s.Usual(key) {
			continue
		}
		changes = append(changes, key+" "+value)
	}
	return changes
}

// Usual returns what an option comes to when it is left to the rules: its text, or words such as "10 to 18".
func (s Setup) Usual(key string) string {
	s = s.without(key)
	traits := s.tetrisTraits()
	switch {
	case key == "entry-delay":
		return delayText(traits.EntryDelay)
	case key == "clear-delay":
		return delayText(traits.ClearDelay)
	case key == "ghost" && traits.GhostUntil > 0:
		return fmt.Sprint("to level ", traits.GhostUntil)
	case key == "ghost":
		return onOff(traits.Ghost)
	}
	s = s.Resolved()
	return s.Get(key)
}

func delayText(d tetris.Delay) string {
	if d.Shortest == d.Longest {
		return fmt.Sprint(d.Shortest)
	}
	return fmt.Sprintf("%d to %d", d.Shortest, d.Longest)
}

// Applies reports whether an option has any bearing on the game, given the others.
func (s Setup) Applies(key string) bool {
	traits := s.tetrisTraits()
	switch key {
	case "gravity", "lock-delay":
		return !traits.Relaxed
	case "lock-reset":
		return traits.LockTimer
	case "kicks":
		return traits.CanKick
	case "previews":
		return traits.CanPreview
	}
	return true
}

// Pruned returns the Setup without the options that do not apply.
func (s Setup) Pruned() Setup {
	for _, key := range s.Keys() {
		if s.Get(key) != "" && !s.Applies(key) {
			s = s.without(key)
		}
	}
	return s
}

func (s Setup) without(key string) Setup {
	// Every option takes the empty text, and an unknown key has nothing to remove.
	_ = s.Set(key, "")
	return s
}

// tetrisTraits are zero for a game that cannot start.
func (s Setup) tetrisTraits() tetris.Traits {
	g, err := tetris.New(s.Tetris)
	if err != nil {
		return tetris.Traits{}
	}
	return g.Traits()
}

package screen

import (
	"slices"
)

// A Stack is the open screens. The first is the main menu, which always stays.
type Stack struct {
	screens []Screen
	moved   bool
}

// Top returns the screen that is showing.
func (s *Stack) Top() Screen { return s.screens[len(s.screens)-1] }

// Screens returns them all, from the bottom. The caller must not change the list.
func (s *Stack) Screens() []Screen { return s.screens }

// Push opens a screen over the present one.
func (s *Stack) Push(screen Screen) {
	s.screens = append(s.screens, screen)
	s.moved = true
}

// Pop goes back a screen.
func (s *Stack) Pop() { s.Leave(s.Top()) }

// Leave closes a screen, with any above it.
func (s *Stack) Leave(screen Screen) {
	if i := slices.Index(s.screens, screen); i > 0 {
		for _, leaving := range s.screens[i:] {
			if closer, ok := leaving.(Closer); ok {
				closer.Close()
			}
		}
		s.screens = slices.Delete(s.screens, i, len(s.screens))
		s.moved = true
	}
}

// ToMenu closes every screen, but stops at one that Stays.
func (s *Stack) ToMenu() {
	for len(s.screens) > 1 && !NeedsOf(s.Top()).Stays {
		s.Pop()
	}
}

// Reenter has the top screen entered again, because something that it lists has changed.
func (s *Stack) Reenter() { s.moved = true }

// Moved reports whether a screen is waiting to be entered. The old one must then leave the rest of the input alone.
func (s *Stack) Moved() bool { return s.moved }

// Interrupt gets the top screen ready for something from outside to cover it.
func (s *Stack) Interrupt() {
	if top, ok := s.Top().(Interruptible); ok {
		top.Interrupt()
	}
}

// Keep has every screen save what it holds of the player's.
func (s *Stack) Keep() {
	for _, screen := range s.screens {
		if keeper, ok := screen.(Keeper); ok {
			keeper.Keep()
		}
	}
}

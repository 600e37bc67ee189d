package conveyor

import (
	"errors"

	"github.com/conveyor/conveyor/forms"
)

// A Block is a Form that never turns. Its present Pieces are solid squares,
// and the absent ones are holes.
type Block forms.Form

// ParseBlock reads a share code, and checks that the block can be played.
func ParseBlock(code string) (Block, error) {
	f, err := forms.ParseCode(code)
	if err != nil {
		return 0, err
	}
	return Block(f), Block(f).Check()
}

// Solid returns the solid squares.
func (b Block) Solid() forms.Form { return forms.Form(b) }

// Holes returns the squares to fill.
func (b Block) Holes() forms.Form { return b.Solid().Invert() }

// Code returns the block's share code.
func (b Block) Code() string { return b.Solid().Code() }

// Check returns why the block cannot be played, or nil.
func (b Block) Check() error {
	switch b.Solid() {
	case forms.Full:
		return errors.New("the block has no hole")
	case forms.Empty:
		return errors.New("the block has no solid square")
	}
	return nil
}

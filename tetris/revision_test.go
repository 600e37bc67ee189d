package tetris_test

import (
	"errors"
	"testing"

	"github.com/conveyor/conveyor/tetris"
)

func TestRevisionZeroIsTheFirst(t *testing.T) {
	g, err := tetris.New(tetris.Config{Revision: 0})
	if err != nil {
		t.Fatal(err)
	}
	if g.Revision() != 1 {
		t.Errorf("got revision %d, want 1", g.Revision())
	}
}

func TestUnknownRevisionIsRefused(t *testing.T) {
	for _, revision := range []int{-1, tetris.NewestRevision() + 1} {
		_, err := tetris.New(tetris.Config{Revision: revision})
		if fault, ok := errors.AsType[*tetris.ConfigError](err); !ok || fault.Option != "revision" {
			t.Errorf("revision %d: got %v, want an error about the revision", revision, err)
		}
	}
}

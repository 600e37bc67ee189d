package conveyor_test

import (
	"errors"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
)

func TestRevisionZeroIsTheFirst(t *testing.T) {
	g, err := conveyor.New(conveyor.Config{Revision: 0, Mode: conveyor.Daily})
	if err != nil {
		t.Fatal(err)
	}
	if g.Revision() != 1 {
		t.Errorf("got revision %d, want 1", g.Revision())
	}
}

func TestUnknownRevisionIsRefused(t *testing.T) {
	for _, revision := range []int{-1, conveyor.NewestRevision() + 1} {
		_, err := conveyor.New(conveyor.Config{Revision: revision, Mode: conveyor.Daily})
		if fault, ok := errors.AsType[*conveyor.ConfigError](err); !ok || fault.Option != "revision" {
			t.Errorf("revision %d: got %v, want an error about the revision", revision, err)
		}
	}
}

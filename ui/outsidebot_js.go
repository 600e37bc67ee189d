package ui

import (
	"errors"

	"github.com/conveyor/conveyor/internal/match"
)

// A browser cannot run a program, and leaving the protocol out keeps the download small.
type outsideBot struct{}

func (*outsideBot) rivalRunning(string) (func(match.Game) match.Controller, error) {
	return nil, errors.New("a browser cannot run an outside bot")
}

func (*outsideBot) stop() {}

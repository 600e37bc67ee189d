//go:build !js

package ui

import (
	"fmt"
	"os"

	"github.com/conveyor/conveyor/internal/bot"
	"github.com/conveyor/conveyor/internal/bot/protocol"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/seating"
)

// An outsideBot seats someone else's program, afresh for each match.
type outsideBot struct {
	// latest is the only one that can still be playing, or nil before the first match.
	latest *protocol.Client
}

// rivalRunning returns what makes the rival for each match against a command.
func (o *outsideBot) rivalRunning(command string) (func(match.Game) match.Controller, error) {
	return func(game match.Game) match.Controller {
		o.latest = protocol.NewProgram(command, os.Stderr).Start()
		// The top level has no limit on its speed, so the program plays as fast as it answers.
		driver := bot.NewDriver(game.(match.WellGame), seating.BotSeat, bot.TopLevel, o.latest)
		return outsideRival{Driver: driver, client: o.latest}
	}, nil
}

// stop gives a program that is still playing its moment to quit.
func (o *outsideBot) stop() {
	if o.latest != nil {
		o.latest.Close()
		<-o.latest.Ended()
	}
}

// An outsideRival is a program in its seat. The game's screen closes it when the match is over or is left.
type outsideRival struct {
	*bot.Driver
	client *protocol.Client
}

// Next also tells of a forfeit on standard error, where the bot's author sees it beside the bot's own words.
func (r outsideRival) Next() match.Input {
	in := r.Driver.Next()
	if in.Forfeits() {
		fmt.Fprintln(os.Stderr, "conveyor:", r.Err())
	}
	return in
}

func (r outsideRival) Close() { r.client.Close() }

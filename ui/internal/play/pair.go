package play

import (
	"fmt"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/catalog"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/seating"
)

// A pair is the two who play a game for two: two people, or a person and a bot.
type pair struct {
	board   BoardForTwo
	sofa    *seating.Sofa
	setup   match.Setup
	sitters [match.MostSeats]catalog.Sitter
	// rival is the bot, or nil.
	rival match.Controller
}

func (g *Game) newPair() *pair {
	p := &pair{board: g.board.(BoardForTwo), sofa: g.launcher.Sofa, setup: g.recorder.Setup()}
	p.sitters = p.sofa.Sitters(p.setup)
	switch {
	case !seating.HasBot(p.setup):
	case g.request.NewRival != nil:
		p.rival = g.request.NewRival(g.recorder.Game)
	default:
		p.rival = g.launcher.NewRival(g.recorder.Game)
	}
	return p
}

// byTwoPeople reports whether the devices are divided between two seats.
func (g *Game) byTwoPeople() bool { return g.pair != nil && g.pair.rival == nil }

// Close stops a bot that is a program of its own. It is part of screen.Closer, and may be called again.
func (g *Game) Close() {
	if g.pair == nil {
		return
	}
	if program, ok := g.pair.rival.(interface{ Close() }); ok {
		program.Close()
	}
}

// hands is the controller of a person's seat.
type hands struct {
	board BoardForTwo
	seat  int
}

func (h hands) Next() match.Input { return h.board.NextOf(h.seat) }

func (p *pair) controllers() match.Seats {
	seats := match.Seats{hands{p.board, 0}, hands{p.board, 1}}
	if p.rival != nil {
		seats[seating.BotSeat] = p.rival
	}
	return seats
}

// seat tells the board who is playing, which changes when someone joins again.
func (p *pair) seat() {
	if p.rival == nil {
		for seat := range p.sitters {
			p.sitters[seat].Player = p.sofa.Player(seat)
		}
	}
	p.board.Seat(p.sitters)
}

// keepControls stops a key that plays one seat from also pausing or muting, as it may for a lone player.
func (p *pair) keepControls(everyone *input.Frame) {
	if p.rival != nil {
		return
	}
	for _, sitter := range p.sitters {
		sitter.Player.KeepFrom(everyone, input.InBoth)
	}
}

func (p *pair) release() []match.Input {
	putBacks := make([]match.Input, match.MostSeats)
	for seat, sitter := range p.sitters {
		if sitter.Player != nil {
			putBacks[seat] = p.board.ReleaseOf(seat)
		}
	}
	return putBacks
}

// rounds returns how they stand, if the game is one seat against the other.
func (g *Game) rounds() (standing match.Standing, opposed bool) {
	if contest, ok := g.recorder.Game.(match.Contest); ok {
		return contest.Standing(), true
	}
	return standing, false
}

// verdict says who has won a match. It counts as won unless a bot has beaten the only person there.
func (p *pair) verdict(result match.Result, standing match.Standing) verdict {
	if result.Reason == match.Quit {
		return verdict{"Match ended", "It was stopped before anyone had won.", true}
	}
	title, why := p.board.Defeat()
	if result.Reason == match.Forfeited {
		why = p.aboutForfeit(standing.Winner)
	}
	return verdict{title, why, p.rival == nil || standing.Winner != seating.BotSeat}
}

func (p *pair) aboutForfeit(winner int) string {
	if failing, ok := p.rival.(interface{ Err() error }); ok && failing.Err() != nil {
		return wording.Capital(failing.Err().Error()) + "."
	}
	if winner == match.Nobody {
		return "Both seats gave up the match."
	}
	return fmt.Sprintf("%s gave up the match.", p.sitters[match.OtherSeat(winner)].Name)
}

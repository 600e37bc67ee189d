package contestview

import (
	"fmt"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/sound"
)

// This file is the break between two rounds: a banner says who won, and then a count leads to the next.

// The count takes the last beats of a break.
const beats, beatTicks = 3, 30

const bannerFallTicks = 14

// beatsLeft returns the number that the count shows, which is more than beats before the count begins.
func beatsLeft(s match.Standing) int { return (s.Break + beatTicks - 1) / beatTicks }

// soundBreak plays the sound, if any, for the tick that led from one standing to the next.
func (v *View) soundBreak(before, now match.Standing) {
	switch {
	case before.Break == 0 && now.Break > 0:
		v.play(v.roundCue(now.LastWinner))
	case before.Break > 0 && now.Break == 0:
		v.play(sound.Whistle)
	case beatsLeft(now) < beatsLeft(before) && beatsLeft(now) <= beats:
		v.play(sound.Point)
	}
}

// roundCue is glad unless the round was drawn, or a bot took it from a person.
func (v *View) roundCue(winner int) sound.Cue {
	if winner == match.Nobody || v.OnlyPerson() == match.OtherSeat(winner) {
		return sound.Wince
	}
	return sound.RoundWon
}

func (v *View) drawBreak(field paint.Rect) {
	const fall, fullSize, margin = 40, 32, 12
	c := v.canvas
	size := min(fullSize, c.Area.W/17, c.Area.H/14)
	middle := field.Middle()
	if left := beatsLeft(v.standing); left <= beats {
		head := paint.Around(middle.Add(0, 3.6*size), 3.25*size, 3*size)
		scenery.Countdown(c, head, fmt.Sprint(left), 1+beats-left, beats)
	}

	if !c.Calm {
		fallen := paint.EaseOut(float64(v.breakAge) / bannerFallTicks)
		middle.Y -= c.Snap(fall * (1 - fallen))
		defer c.Fade(fallen)()
	}
	stripes := c.Steel
	if winner := v.standing.LastWinner; winner != match.Nobody {
		stripes = scenery.SeatColor(c.Base(), winner)
	}
	title := v.roundTitle()
	style := c.Heading(size).To(paint.Centre)
	width := min(c.Area.W-2*margin, c.Measure(title, style)+4.6*size)
	banner := paint.Around(middle, width, 3.2*size)
	banner.X = min(max(banner.X, margin), c.Area.W-margin-width)
	words := scenery.Barrier(c, banner, stripes)
	c.Write(words.CutTop(words.H*0.6), title, style)
	c.Write(words, v.tally(), c.Strong(max(12, size*0.55)).In(c.Quiet).To(paint.Centre))
}

func (v *View) roundTitle() string {
	winner := v.standing.LastWinner
	switch winner {
	case match.Nobody:
		return "The round is a draw"
	case v.OnlyPerson():
		return "You win the round"
	}
	return fmt.Sprintf("Round to %s", v.sitters[winner].Name)
}

// tally gives the rounds that each seat has won, and what is at stake next.
func (v *View) tally() string {
	s := v.standing
	onePointShort := s.ToWin - 1
	switch {
	case min(s.Wins[0], s.Wins[1]) == onePointShort:
		return fmt.Sprintf("%d – %d, the next round decides", s.Wins[0], s.Wins[1])
	case max(s.Wins[0], s.Wins[1]) == onePointShort:
		return fmt.Sprintf("%d – %d, match point", s.Wins[0], s.Wins[1])
	}
	return fmt.Sprintf("%d – %d, first to %d", s.Wins[0], s.Wins[1], s.ToWin)
}

// Defeat names the winner of a match that has ended, and gives the rounds.
func (v *View) Defeat() (title, why string) {
	s := v.standing
	why = fmt.Sprintf("The rounds went %d – %d.", s.Wins[0], s.Wins[1])
	switch s.Winner {
	case match.Nobody:
		return "A draw", why
	case v.OnlyPerson():
		return "You win", why
	}
	if v.OnlyPerson() != match.Nobody {
		return "The bot wins", why
	}
	return fmt.Sprintf("Match to %s", v.sitters[s.Winner].Name), why
}

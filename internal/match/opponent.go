package match

import (
	"fmt"
	"strconv"
	"strings"
)

// OpponentKey is the key of the option that gives the second seat to a bot. It is empty for a person.
const OpponentKey = "opponent"

// An Opponent is who plays the second seat of a Contest: a Person, a Program, or else the level of our own bot.
// The rules never read it, since a bot's buttons are recorded like anyone's.
type Opponent int

// The opponents that are not our own bot, and the range of its levels.
const (
	Person Opponent = 0
	// Program is an outside bot. A Setup never holds its command, so that no file or link can run one.
	Program Opponent = -1

	LowestBot Opponent = 1
	TopBot    Opponent = 6
)

const programWord = "program"

// Level returns that of our own bot, or 0 for any other opponent.
func (o Opponent) Level() int { return max(0, int(o)) }

// String gives the option's text.
func (o Opponent) String() string {
	switch o {
	case Person:
		return ""
	case Program:
		return programWord
	}
	return strconv.Itoa(int(o))
}

// detail says who is playing, under a game's title.
func (o Opponent) detail() string {
	switch o {
	case Person:
		return "Two players"
	case Program:
		return "Against an outside bot"
	}
	return fmt.Sprintf("Against a level %d bot", o)
}

func parseOpponent(text string) (Opponent, error) {
	switch strings.ToLower(text) {
	case "":
		return Person, nil
	case programWord:
		return Program, nil
	}
	level, err := ParseNumber[Opponent](text)
	if err != nil || level < LowestBot || level > TopBot {
		return Person, fmt.Errorf("%.40q is not valid; choose a level from %d to %d", text, LowestBot, TopBot)
	}
	return level, nil
}

func opponentField(place *Opponent) field {
	return field{
		get: func() string { return place.String() },
		set: func(text string) (err error) {
			*place, err = parseOpponent(text)
			return err
		},
	}
}

func botLevels[C choices](C) []string { return numbers(int(LowestBot), int(TopBot)) }

// Opponent returns who plays the second seat. It is a Person in any game that is not a Contest.
func (s Setup) Opponent() Opponent {
	// The text came from an Opponent, so it can be read.
	opponent, _ := parseOpponent(s.Get(OpponentKey))
	return opponent
}

// Against returns the Setup with another opponent. One that its kind of game cannot have changes nothing.
func (s Setup) Against(opponent Opponent) Setup {
	s, _ = s.With(OpponentKey, opponent.String())
	return s
}

package protocol

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/conveyor/conveyor/internal/bot"
	"github.com/conveyor/conveyor/tetris"
)

// A conversation is the game's side of the protocol. Each of its errors ends it, and says what the bot did.
type conversation struct {
	program Program
	link    *link
	// known is the game as the bot has it, or nil before the first start.
	known *table
	// offered is the legal moves of the bot's last suggestion.
	offered []turn
}

// hold greets the bot and then puts each question to it. It always ends with an error.
func (c *conversation) hold(questions <-chan question) error {
	err := c.greet()
	if err != nil {
		return err
	}
	for {
		q, err := awaitInSilence(c.link, questions)
		if err != nil {
			return err
		}
		moves, err := c.ask(q.situation)
		if err != nil {
			return err
		}
		q.answer <- moves
	}
}

func (c *conversation) greet() error {
	limit := c.program.StartLimit
	_, err := c.link.expect(typeInfo, limit)
	if err != nil {
		return err
	}
	err = c.link.say(limit, message{Type: typeRules})
	if err != nil {
		return err
	}
	_, err = c.link.expect(typeReady, limit)
	return err
}

func (c *conversation) ask(situation bot.Situation) ([]tetris.Move, error) {
	now := table{position: situation.Position, queue: situation.Queue}
	if situation.HoldSpent || situation.NoHold {
		// The protocol cannot forbid a hold. But with a twin of the piece in the slot, a hold changes nothing.
		now.position.Held = now.queue[0]
	}
	err := c.link.say(c.program.MoveLimit, c.news(now)...)
	if err != nil {
		return nil, err
	}
	c.known = &now
	suggested, err := c.suggestions(situation.Hurry > 0)
	if err != nil {
		return nil, err
	}
	return c.judge(suggested)
}

// news returns the messages that bring the bot up to date. It keeps its search if one of its moves has led here.
// Anything else, such as rising garbage or a new round, starts it afresh.
func (c *conversation) news(now table) []message {
	if c.known == nil {
		return []message{now.start()}
	}
	played := slices.IndexFunc(c.offered, func(t turn) bool { return t.after.leadsTo(now) })
	if played < 0 {
		return []message{{Type: typeStop}, now.start()}
	}
	t := c.offered[played]
	news := []message{{Type: typePlay, Move: t.named}}
	for _, kind := range now.queue[len(t.after.queue):] {
		news = append(news, message{Type: typeNewPiece, Piece: piece(kind)})
	}
	return news
}

// suggestions asks again when it gets no moves, since a bot that has only just been started may have none yet.
func (c *conversation) suggestions(isUrgent bool) ([]move, error) {
	const mostTries = 10
	for try := range mostTries {
		pause := c.program.ThinkingTime
		if isUrgent && try == 0 {
			pause = 0
		}
		_, err := awaitInSilence(c.link, time.After(pause))
		if err != nil {
			return nil, err
		}
		err = c.link.say(c.program.MoveLimit, message{Type: typeSuggest})
		if err != nil {
			return nil, err
		}
		answer, err := c.link.expect(typeSuggestion, c.program.MoveLimit)
		if err != nil || len(answer.Moves) > 0 {
			return answer.Moves, err
		}
	}
	return nil, nil
}

// judge returns the legal moves among those suggested, in their order.
func (c *conversation) judge(suggested []move) (moves []tetris.Move, err error) {
	// This is more than a piece and the held one have between them, in all but the strangest wells.
	const mostMoves = 256
	var firstFault error
	c.offered = nil
	for _, m := range suggested[:min(len(suggested), mostMoves)] {
		t, fault := c.known.try(m)
		firstFault = cmp.Or(firstFault, fault)
		if fault == nil {
			c.offered = append(c.offered, t)
			moves = append(moves, t.move)
		}
	}
	// Games differ on where a piece appears and on what tops out. So a bot that is
	// left with no legal move near the top only drops the piece, and does not forfeit.
	const nearTheTop = tetris.VisibleRows - 2
	switch {
	case len(moves) > 0, c.known.position.Height() >= nearTheTop:
		return moves, nil
	case firstFault != nil:
		return nil, fmt.Errorf("its move is illegal, as %w", firstFault)
	}
	return nil, errors.New("it offered no move")
}

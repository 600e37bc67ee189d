package protocol

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"
	"time"

	"github.com/conveyor/conveyor/internal/bot"
	"github.com/conveyor/conveyor/tetris"
)

// A Program is someone else's bot, and the terms on which it plays.
type Program struct {
	// Command is run by the system's shell.
	Command string
	// Log gets what the bot writes to its standard error, a line at a time.
	Log io.Writer
	// ThinkingTime passes between telling the bot of a piece and asking for its move. Many bots
	// search until they are asked, and then answer at once. A piece that is about to land leaves no time for it.
	ThinkingTime time.Duration
	// StartLimit is how long the bot may take over each answer before the game, and MoveLimit over each move.
	StartLimit, MoveLimit time.Duration
}

// NewProgram returns a Program on the usual terms.
func NewProgram(command string, log io.Writer) Program {
	return Program{
		Command: command, Log: log,
		ThinkingTime: 100 * time.Millisecond, StartLimit: 10 * time.Second, MoveLimit: 5 * time.Second,
	}
}

// A Client is a running Program as a bot.Thinker. All the waiting is done on a goroutine of its own.
type Client struct {
	// questions holds the latest one that the bot has not yet been asked.
	questions chan question
	// answer is that of the latest question.
	answer chan []tetris.Move

	closing   chan struct{}
	closeOnce sync.Once
	// failed is closed once err has been set, and ended once no process is left.
	failed, ended chan struct{}
	err           error
}

type question struct {
	situation bot.Situation
	// answer has room for the moves, in case nobody is waiting for them any more.
	answer chan<- []tetris.Move
}

// Start runs the program, and returns at once. Whatever goes wrong, starting included, comes from Poll.
func (p Program) Start() *Client {
	c := &Client{
		questions: make(chan question, 1),
		closing:   make(chan struct{}),
		failed:    make(chan struct{}),
		ended:     make(chan struct{}),
	}
	go c.run(p)
	return c
}

func (c *Client) run(p Program) {
	defer close(c.ended)
	l, err := connect(p, c.closing)
	if err != nil {
		c.fail(err)
		return
	}
	defer l.disconnect()
	talk := conversation{program: p, link: l}
	err = talk.hold(c.questions)
	if errors.Is(err, errClosed) {
		l.sayGoodbye()
		return
	}
	c.fail(err)
}

func (c *Client) fail(cause error) {
	c.err = fmt.Errorf("the bot forfeits: %w", cause)
	close(c.failed)
}

// Think is part of bot.Thinker.
func (c *Client) Think(situation bot.Situation) {
	select {
	case <-c.questions:
		// That one is out of date.
	default:
	}
	// The caller may reuse its queue.
	situation.Queue = slices.Clone(situation.Queue)
	c.answer = make(chan []tetris.Move, 1)
	c.questions <- question{situation, c.answer}
}

// Poll is part of bot.Thinker. Its error is a sentence for the player.
func (c *Client) Poll() (moves []tetris.Move, done bool, err error) {
	select {
	case <-c.failed:
		return nil, true, c.err
	case moves = <-c.answer:
		return moves, true, nil
	default:
		return nil, false, nil
	}
}

// Close tells the bot to quit, and kills whatever is left of it a moment later. It returns at once.
func (c *Client) Close() { c.closeOnce.Do(func() { close(c.closing) }) }

// Ended is closed once the bot's processes are gone, after Close or a forfeit.
func (c *Client) Ended() <-chan struct{} { return c.ended }

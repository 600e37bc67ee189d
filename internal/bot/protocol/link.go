package protocol

import (
	"errors"
	"fmt"
	"time"

	"github.com/conveyor/conveyor/internal/subprocess"
)

// A link carries messages to and from a bot's process. It trusts the bot with nothing: no wait is without a limit.
type link struct {
	process *subprocess.Process
	// heard has the bot's messages and then what ended them, in order. trouble has what befalls it otherwise.
	heard   chan hearing
	trouble chan error
	// closing is closed when the game has done with the bot, and gone when the link has.
	closing <-chan struct{}
	gone    chan struct{}
	// logEnded is closed once all of the bot's standard error has been passed on.
	logEnded chan struct{}
}

type hearing struct {
	message message
	err     error
}

// grace is how long a bot that is on its way out gets to finish.
const grace = 300 * time.Millisecond

var errClosed = errors.New("the game has done with the bot")

func connect(p Program, closing <-chan struct{}) (*link, error) {
	process, err := subprocess.Start(p.Command)
	if err != nil {
		return nil, fmt.Errorf("it could not be started: %w", err)
	}
	l := &link{
		process:  process,
		heard:    make(chan hearing),
		trouble:  make(chan error),
		closing:  closing,
		gone:     make(chan struct{}),
		logEnded: make(chan struct{}),
	}
	go l.listen()
	go l.passOnLog(p.Log)
	go l.watchForExit()
	return l, nil
}

// sayGoodbye gives the bot a moment to quit by itself.
func (l *link) sayGoodbye() {
	go func() {
		// A bot that does not hear this is killed all the same.
		_ = send(l.process.Stdin, message{Type: typeQuit})
		_ = l.process.Stdin.Close()
	}()
	closesSoon(l.process.Exited())
}

func (l *link) disconnect() {
	close(l.gone)
	// A bot's last words often say why it failed.
	closesSoon(l.logEnded)
	l.process.Kill()
}

func closesSoon(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	case <-time.After(grace):
		return false
	}
}

// say sends messages.
func (l *link) say(limit time.Duration, messages ...message) error {
	sent := make(chan error, 1)
	go func() { sent <- send(l.process.Stdin, messages...) }()
	stoppedReading := errors.New("it stopped reading its input")
	late, cancel := after(limit)
	defer cancel()
	select {
	case err := <-sent:
		if err != nil {
			return l.exitOr(stoppedReading)
		}
		return nil
	case <-late:
		return stoppedReading
	case err := <-l.trouble:
		return err
	case <-l.closing:
		return errClosed
	}
}

// expect waits for a message of one type.
func (l *link) expect(wanted string, limit time.Duration) (message, error) {
	late, cancel := after(limit)
	defer cancel()
	select {
	case h := <-l.heard:
		if h.err == nil && h.message.Type == wanted {
			return h.message, nil
		}
		return message{}, h.fault()
	case <-late:
		return message{}, fmt.Errorf("it sent no %q message within %g seconds", wanted, limit.Seconds())
	case err := <-l.trouble:
		return message{}, err
	case <-l.closing:
		return message{}, errClosed
	}
}

// awaitInSilence waits for something else, at a time when the bot should have nothing to say.
func awaitInSilence[T any](l *link, awaited <-chan T) (value T, err error) {
	select {
	case value = <-awaited:
		return value, nil
	case h := <-l.heard:
		return value, h.fault()
	case err = <-l.trouble:
		return value, err
	case <-l.closing:
		return value, errClosed
	}
}

// fault says what is wrong with something that was heard and not asked for.
func (h hearing) fault() error {
	switch {
	case h.err != nil:
		return h.err
	case h.message.Type != typeError:
		return fmt.Errorf("it sent %q out of turn", h.message.Type)
	case h.message.Reason == "unsupported_rules":
		return errors.New("it does not play by these rules")
	}
	return fmt.Errorf("it reported the error %.60q", h.message.Reason)
}

// after closes a channel once a time has passed. It counts the ticks of a ticker, which drops those that come while
// this program is stopped, so that suspending the game does not use up the bot's time.
func after(limit time.Duration) (late <-chan struct{}, cancel func()) {
	const steps = 20
	passed := make(chan struct{})
	cancelled := make(chan struct{})
	go func() {
		ticker := time.NewTicker(limit / steps)
		defer ticker.Stop()
		for range steps {
			select {
			case <-ticker.C:
			case <-cancelled:
				return
			}
		}
		close(passed)
	}()
	return passed, func() { close(cancelled) }
}

package protocol

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/conveyor/conveyor/internal/plaintext"
)

// This file has the goroutines that watch a bot's process for a link.

// listen reads the bot's standard output.
func (l *link) listen() {
	lines := newLineReader(&floodGauge{from: l.process.Stdout})
	for {
		m, err := l.nextMessage(lines)
		select {
		case l.heard <- hearing{m, err}:
		case <-l.gone:
			return
		}
		if err != nil {
			return
		}
	}
}

// nextMessage passes over blank lines, and messages that we do not know a bot to send.
func (l *link) nextMessage(lines *lineReader) (message, error) {
	for {
		line, err := lines.next()
		switch {
		case errors.Is(err, errFlood), errors.Is(err, errLongLine):
			return message{}, errors.New("it flooded its standard output")
		case err != nil:
			return message{}, l.exitOr(errors.New("it closed its standard output"))
		}
		line = bytes.TrimSpace(line)
		if len(line) == 0 {
			continue
		}
		m, err := parse(line)
		switch {
		case errors.Is(err, errNotAnObject):
			return message{}, fmt.Errorf("it wrote %.30q, which is not a JSON object", line)
		case err != nil:
			return message{}, fmt.Errorf("it sent a malformed message (%w)", err)
		}
		switch m.Type {
		case typeInfo, typeReady, typeError, typeSuggestion:
			return m, nil
		}
	}
}

// passOnLog reads the bot's standard error.
func (l *link) passOnLog(log io.Writer) {
	defer close(l.logEnded)
	lines := newLineReader(&floodGauge{from: l.process.Stderr})
	for {
		line, err := lines.next()
		switch {
		case errors.Is(err, errFlood), errors.Is(err, errLongLine):
			l.report(errors.New("it flooded its standard error"))
			return
		case err != nil:
			return
		}
		fmt.Fprintf(log, "bot: %.500s\n", plaintext.Line(string(bytes.TrimRight(line, "\r\n"))))
	}
}

// watchForExit is for a bot that leaves a child behind, which keeps its output open.
func (l *link) watchForExit() {
	<-l.process.Exited()
	// Whatever it said before it went comes first.
	closesSoon(l.gone)
	l.report(l.exit())
}

func (l *link) report(trouble error) {
	select {
	case l.trouble <- trouble:
	case <-l.gone:
	}
}

// exitOr explains a broken pipe, which is most often the first sign of an exit.
func (l *link) exitOr(otherwise error) error {
	if closesSoon(l.process.Exited()) {
		return l.exit()
	}
	return otherwise
}

func (l *link) exit() error {
	status := l.process.ExitStatus()
	switch {
	case l.process.NotFound():
		return errors.New("its command was not found")
	case status < 0:
		return errors.New("it crashed or was killed")
	}
	return fmt.Errorf("it exited with status %d", status)
}

// The most that a bot may write to one stream in a second.
const (
	floodLines = 5000
	floodBytes = 4 << 20
)

var errFlood = errors.New("too much was written")

// A floodGauge is a reader that fails with errFlood when too much comes through it at once.
type floodGauge struct {
	from io.Reader
	// lines and bytes are those of the second that began at since.
	since        time.Time
	lines, bytes int
}

func (g *floodGauge) Read(buffer []byte) (int, error) {
	n, err := g.from.Read(buffer)
	if time.Since(g.since) > time.Second {
		*g = floodGauge{from: g.from, since: time.Now()}
	}
	g.lines += bytes.Count(buffer[:n], []byte{'\n'})
	g.bytes += n
	if g.lines > floodLines || g.bytes > floodBytes {
		return 0, errFlood
	}
	return n, err
}

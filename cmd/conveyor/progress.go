//go:build !js

package main

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"golang.org/x/term"
)

// progressInterval is how often the line is drawn. Work that ends sooner shows nothing.
const progressInterval = 500 * time.Millisecond

// A progressMeter keeps one line of a terminal saying how long work is getting on.
type progressMeter struct {
	label    string
	stopping chan struct{}
	drawing  sync.WaitGroup

	mu          sync.Mutex
	done, total int
}

// startProgress shows progress on standard error if that is a terminal. A file or a pipe gets none.
func startProgress(label string) *progressMeter {
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		return startProgressOn(io.Discard, label)
	}
	return startProgressOn(os.Stderr, label)
}

func startProgressOn(terminal io.Writer, label string) *progressMeter {
	m := &progressMeter{label: label, stopping: make(chan struct{})}
	m.drawing.Go(func() { m.draw(terminal) })
	return m
}

// set says how far the work has got. Without it the line shows only the time.
func (m *progressMeter) set(done, total int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.done = done
	m.total = total
}

// stop returns when the line has been wiped, so that what is printed next stands alone.
func (m *progressMeter) stop() {
	close(m.stopping)
	m.drawing.Wait()
}

// draw uses only carriage returns and spaces, which every terminal understands.
func (m *progressMeter) draw(terminal io.Writer) {
	start := time.Now()
	ticker := time.NewTicker(progressInterval)
	defer ticker.Stop()
	width := 0
	for {
		select {
		case <-ticker.C:
			line := m.line(time.Since(start))
			width = max(width, len(line))
			fmt.Fprintf(terminal, "\r%-*s", width, line)
		case <-m.stopping:
			if width > 0 {
				fmt.Fprintf(terminal, "\r%*s\r", width, "")
			}
			return
		}
	}
}

func (m *progressMeter) line(elapsed time.Duration) string {
	m.mu.Lock()
	defer m.mu.Unlock()
	elapsed = elapsed.Truncate(time.Second)
	if m.total == 0 {
		return fmt.Sprintf("%s: %v", m.label, elapsed)
	}
	return fmt.Sprintf("%s: %d%% after %v", m.label, 100*m.done/m.total, elapsed)
}

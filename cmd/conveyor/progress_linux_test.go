package main

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// openTerminal returns the two ends of a pseudo-terminal: what a program writes to one is read from the other.
func openTerminal(t *testing.T) (program, screen *os.File) {
	t.Helper()
	screen, err := os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0)
	if err != nil {
		t.Skip("this system has no pseudo-terminals:", err)
	}
	t.Cleanup(func() { _ = screen.Close() })
	if err := unix.IoctlSetPointerInt(int(screen.Fd()), unix.TIOCSPTLCK, 0); err != nil {
		t.Fatal(err)
	}
	number, err := unix.IoctlGetUint32(int(screen.Fd()), unix.TIOCGPTN)
	if err != nil {
		t.Fatal(err)
	}
	program, err = os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|unix.O_NOCTTY, 0)
	if err != nil {
		t.Fatal(err)
	}
	return program, screen
}

func TestLongCommandsShowProgressOnATerminal(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for a real progress line to be drawn")
	}
	// Each of these would run for many minutes, and is stopped once it has shown a percentage.
	for label, args := range map[string][]string{
		"Counting":   {"perft", "TIOLJSZT"},
		"Generating": {"blocks", "generate", "--par", "7", "--count", "100000"},
	} {
		t.Run(label, func(t *testing.T) {
			program, screen := openTerminal(t)
			ctx, stop := context.WithTimeout(t.Context(), time.Minute)
			defer stop()
			command := exec.CommandContext(ctx, "conveyor", args...)
			command.Stderr = program
			if err := command.Start(); err != nil {
				t.Fatal(err)
			}
			// With our copy closed, reading ends when the command does.
			_ = program.Close()
			want := regexp.MustCompile(label + `: \d+% after`)
			if !want.MatchReader(bufio.NewReader(screen)) {
				t.Errorf("got no progress on the terminal, want a line like %q", want)
			}
			stop()
			_ = command.Wait()
		})
	}
}

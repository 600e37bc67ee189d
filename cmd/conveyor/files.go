//go:build !js

package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/challenge"
	"github.com/conveyor/conveyor/internal/codes"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/store"
)

// A failure is bad input or a fault, which exits 1. Any other error is bad usage, which exits 2.
type failure struct {
	file string
	err  error
}

// failed blames an error, if there is one, on a file, or with "" on nothing.
func failed(file string, err error) error {
	if err == nil {
		return nil
	}
	return &failure{file, err}
}

func (f *failure) Unwrap() error { return f.err }

func (f *failure) Error() string {
	if e, ok := errors.AsType[*conveyor.PackError](f.err); ok {
		return fmt.Sprintf("%s:%d: %v", f.file, e.Line, e.Err)
	}
	if e, ok := errors.AsType[*replay.Error](f.err); ok {
		return fmt.Sprintf("%s:%d: %v", f.file, e.Line, e.Err)
	}
	return fmt.Sprintf("%s: %v", cmp.Or(f.file, "conveyor"), store.Cause(f.err))
}

// withFile opens a file, or standard input for "-", and blames it for any error.
func withFile(name string, use func(io.Reader) error) error {
	if name == "-" {
		return failed(name, use(os.Stdin))
	}
	file, err := os.Open(name)
	if err != nil {
		return failed(name, err)
	}
	return failed(name, cmp.Or(use(file), file.Close()))
}

// packText returns the pack file that a reader has, or has the link of. The pack's reader refuses one that is too big.
func packText(r io.Reader) ([]byte, error) {
	text, err := io.ReadAll(io.LimitReader(r, conveyor.MaxPackBytes+1))
	if err != nil {
		return nil, err
	}
	return codes.Unlink(text)
}

func readPack(name string) (pack conveyor.Pack, err error) {
	err = withFile(name, func(r io.Reader) error {
		text, err := packText(r)
		if err != nil {
			return err
		}
		var warnings []*conveyor.PackError
		pack, warnings, err = conveyor.ReadPack(bytes.NewReader(text))
		warnOfPack(name, warnings)
		return err
	})
	return pack, err
}

// analyzePack is readPack, and also solves the pack's orders.
func analyzePack(name string) (pack conveyor.Pack, analyses []conveyor.OrderAnalysis, err error) {
	err = withFile(name, func(r io.Reader) error {
		// The meter must wait for the text, which may be being typed at the same terminal.
		text, err := packText(r)
		if err != nil {
			return err
		}
		var warnings []*conveyor.PackError
		meter := startProgress("Checking")
		pack, analyses, warnings, err = conveyor.AnalyzePack(bytes.NewReader(text))
		meter.stop()
		warnOfPack(name, warnings)
		return err
	})
	return pack, analyses, err
}

func warnOfPack(name string, warnings []*conveyor.PackError) {
	for _, w := range warnings {
		warn(name, w.Line, w.Err)
	}
}

func writePack(out io.Writer, pack conveyor.Pack) error {
	text, err := pack.Format()
	if err == nil {
		_, err = out.Write(text)
	}
	return failed("", err)
}

// readGame reads a file or, if there is no such file, a challenge that was given in place of its name.
// The challenge is nil for any other game.
func readGame(name string) (r *replay.Replay, sent *challenge.Challenge, err error) {
	return readGameAndText(name, io.Discard)
}

// readGameAndText is readGame that also copies out the text that it reads.
func readGameAndText(name string, out io.Writer) (r *replay.Replay, sent *challenge.Challenge, err error) {
	read := func(text io.Reader) (err error) {
		r, sent, err = codes.ReadGame(io.TeeReader(text, out))
		return err
	}
	if _, noFile := os.Stat(name); noFile != nil && codes.LooksLikeCode(name) {
		err = read(strings.NewReader(name))
		if atLine, ok := errors.AsType[*replay.Error](err); ok {
			// An argument has no lines to name.
			err = atLine.Err
		}
		return r, sent, failed("", err)
	}
	whole, warnings := profile.WholeGameAt(name)
	for _, warning := range warnings {
		fmt.Fprintln(os.Stderr, plaintext.Line(fmt.Sprintf("%s: warning: %s", name, warning)))
	}
	if whole != nil {
		err = failed(name, read(bytes.NewReader(whole)))
	} else {
		err = withFile(name, read)
	}
	if err != nil {
		return nil, nil, err
	}
	for _, w := range r.Warnings {
		warn(name, w.Line, w.Err)
	}
	return r, sent, nil
}

func readReplay(name string) (*replay.Replay, error) {
	r, _, err := readGame(name)
	return r, err
}

func warn(file string, line int, cause error) {
	fmt.Fprintln(os.Stderr, plaintext.Line(fmt.Sprintf("%s:%d: warning: %v", file, line, cause)))
}

func printJSON[Report any](out io.Writer, report Report) error {
	return failed("", json.NewEncoder(out).Encode(report))
}

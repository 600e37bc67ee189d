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

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/codes"
	"github.com/conveyor/conveyor/internal/plaintext"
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

func readPack(name string) (pack conveyor.Pack, err error) {
	err = withFile(name, func(r io.Reader) (err error) {
		var warnings []*conveyor.PackError
		pack, warnings, err = conveyor.ReadPack(r)
		warnOfPack(name, warnings)
		return err
	})
	return pack, err
}

// analyzePack is readPack, and also solves the pack's orders.
func analyzePack(name string) (pack conveyor.Pack, analyses []conveyor.Analysis, err error) {
	err = withFile(name, func(r io.Reader) error {
		// The meter must wait for the text, which may be being typed at the same terminal.
		text, err := io.ReadAll(io.LimitReader(r, conveyor.MaxPackBytes+1))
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

func readReplay(name string) (r *replay.Replay, err error) {
	err = withFile(name, func(text io.Reader) (err error) {
		r, err = codes.ReadReplay(text)
		return err
	})
	if err != nil {
		return nil, err
	}
	for _, w := range r.Warnings {
		warn(name, w.Line, w.Err)
	}
	return r, nil
}

func warn(file string, line int, cause error) {
	fmt.Fprintln(os.Stderr, plaintext.Line(fmt.Sprintf("%s:%d: warning: %v", file, line, cause)))
}

func printJSON[Report any](out io.Writer, report Report) error {
	return failed("", json.NewEncoder(out).Encode(report))
}

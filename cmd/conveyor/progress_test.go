//go:build !js

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// The clock in these tests is synctest's, so a sleep takes no time.

func TestProgressIsDrawnOnOneLineAndWiped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var terminal strings.Builder
		meter := startProgressOn(&terminal, "Work")
		time.Sleep(progressInterval * 3 / 2)
		meter.set(1, 4)
		time.Sleep(progressInterval)
		meter.stop()
		want := "\rWork: 0s\rWork: 25% after 1s\r                  \r"
		if got := terminal.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}

func TestShortWorkShowsNoProgress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var terminal strings.Builder
		meter := startProgressOn(&terminal, "Work")
		time.Sleep(progressInterval / 2)
		meter.stop()
		if got := terminal.String(); got != "" {
			t.Errorf("got %q, want nothing", got)
		}
	})
}

func TestProgressStaysOutOfAFile(t *testing.T) {
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	if err != nil {
		t.Fatal(err)
	}
	stderr := os.Stderr
	os.Stderr = log
	defer func() { os.Stderr = stderr }()
	synctest.Test(t, func(*testing.T) {
		meter := startProgress("Work")
		time.Sleep(time.Minute)
		meter.stop()
	})
	if err := log.Close(); err != nil {
		t.Fatal(err)
	}
	if got, err := os.ReadFile(log.Name()); err != nil || len(got) > 0 {
		t.Errorf("got %q and error %v, want an empty file", got, err)
	}
}

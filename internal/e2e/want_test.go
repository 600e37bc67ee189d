//go:build linux

package e2e

import (
	"cmp"
	"strings"
	"testing"
	"time"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// check ends the test if one of its own steps has failed.
func check(t *testing.T, step string, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%s: %v", step, err)
	}
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}

func wantAtLeast[T cmp.Ordered](t *testing.T, what string, got, least T) {
	t.Helper()
	if got < least {
		t.Errorf("%s: got %v, want at least %v", what, got, least)
	}
}

func wantAtMost[T cmp.Ordered](t *testing.T, what string, got, most T) {
	t.Helper()
	if got > most {
		t.Errorf("%s: got %v, want at most %v", what, got, most)
	}
}

func wantWithin(t *testing.T, what, got, part string) {
	t.Helper()
	if !strings.Contains(got, part) {
		t.Errorf("%s: got %.2000q, want it to hold %q", what, got, part)
	}
}

// patience is far longer than any machine should need.
const patience = time.Minute

// poll asks until the answer is yes, and reports false if it runs out of patience.
func poll(done func() bool) bool {
	const interval = 10 * time.Millisecond
	deadline := time.Now().Add(patience)
	for !done() {
		if time.Now().After(deadline) {
			return false
		}
		time.Sleep(interval)
	}
	return true
}

// eventually waits for something that a program running in real time should do.
func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	if !poll(done) {
		t.Fatal("gave up waiting for " + what)
	}
}

// wantEventually waits for a value, and if it never comes, says what came last.
func wantEventually[T comparable](t *testing.T, what string, get func() T, wanted T) {
	t.Helper()
	var got T
	came := poll(func() bool {
		got = get()
		return got == wanted
	})
	if !came {
		t.Fatalf("gave up waiting for %s: got %v, want %v", what, got, wanted)
	}
}

//go:build !js

package main

import (
	"os"
	"slices"
	"strings"
	"testing"
)

func TestFatalErrorGoesInABoxOnlyWithoutStandardError(t *testing.T) {
	var boxes []string
	showBox := func(message string) { boxes = append(boxes, message) }

	var console strings.Builder
	reportFatal("cannot\nstart", &console, showBox)
	if console.String() != "cannot start\n" || len(boxes) > 0 {
		t.Errorf("with a console: got %q and the boxes %q, want one line and no box", console.String(), boxes)
	}

	var missing *os.File
	reportFatal("cannot\nstart", missing, showBox)
	if want := []string{"cannot start"}; !slices.Equal(boxes, want) {
		t.Errorf("with no console: got the boxes %q, want %q", boxes, want)
	}
}

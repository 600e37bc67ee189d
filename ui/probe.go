//go:build probe

package ui

import (
	"encoding/json"

	"github.com/conveyor/conveyor/ui/internal/paint"
)

// A probedFrame tells the tests in internal/e2e what is on the screen. Only they build with the probe tag.
type probedFrame struct {
	// Number counts the frames drawn, and Ticks the ticks played.
	Number, Ticks int
	Window        paint.Rect
	Labels        []paint.Label
	Spots         []paint.Spot
}

var framesProbed int

// probeFrame shows the tests the frame that has just been drawn.
func probeFrame(canvas *paint.Canvas, ticks int) {
	framesProbed++
	text, err := json.Marshal(probedFrame{
		Number: framesProbed,
		Ticks:  ticks,
		Window: canvas.Area,
		Labels: canvas.Labels,
		Spots:  canvas.Spots,
	})
	if err == nil {
		err = publishFrame(text)
	}
	if err != nil {
		panic(err)
	}
}

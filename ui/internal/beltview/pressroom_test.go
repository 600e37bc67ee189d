package beltview

import (
	"testing"

	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
)

func TestThePressStaysUnderThePlateOfMisses(t *testing.T) {
	v := &View{canvas: &paint.Canvas{}}
	v.arrangeHUD(&paint.Rect{W: 1280, H: 720})
	// A team's belt is this high, since its benches are tall.
	v.belt = track{scenery.Belt{Area: paint.Rect{Y: 190, W: 1280, H: 250}, Cell: 46}}
	v.arrangeMachines(180, 0)
	if bottom := v.hud.Y + figurePlateHeight(figureSize); v.press.Y < bottom {
		t.Errorf("got the press's top at %v, want it under the plate, which ends at %v", v.press.Y, bottom)
	}
}

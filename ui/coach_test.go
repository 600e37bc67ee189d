package ui

import "testing"

func TestCoachSaysToLiftAPartThatHangsOutOfAnIncompleteBlock(t *testing.T) {
	r := inLesson(t).keys("Digit2 Right Enter").wantParts("the bar hangs out", "bar 0 2,1", false)
	r.sees("A part hangs out").lacks("Pick the bar")
}

func TestCoachSaysThatABlockScoredNothing(t *testing.T) {
	r := inLesson(t).keys("Digit1 Enter Right Digit2 Enter Right Enter").sees("would score 0")
	judged := func() bool { return r.conveyor().Stats().Complete == 1 }
	r.repeatUntil("the block is judged", judged, func() { r.rush(5) })
	r.sees("A block scored 0", "The corner fits")
	r.keys("Digit3 R R Enter").lacks("scored 0")
}

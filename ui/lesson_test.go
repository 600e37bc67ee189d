package ui

import "testing"

func inLesson(t *testing.T) *rig {
	return newRig(t, Options{}).click("Conveyor", "Arcade").sees("Drag the blue bar")
}

// rush holds Space for some ticks.
func (r *rig) rush(ticks int) *rig {
	return r.hold(control("Space")).wait(ticks).release(control("Space"))
}

func TestHintAfterTheLessonsBlocksAreFilled(t *testing.T) {
	r := inLesson(t).keys("Digit2 Enter").rush(61).keys("Digit3 R R Enter").rush(61).keys("Digit4 Enter Digit3 Enter")
	r.rush(70).keys("H").wait(1).sees("Complete!")
	want(t, "blocks on the belt", len(r.conveyor().Belt()), 2)
}

func TestRestartedLessonIsStillTheLesson(t *testing.T) {
	r := inLesson(t).keys("Digit2 Enter").drop("a.blocks", "codes: 8D73").click("Restart").sees("Drag the blue bar")
	r.click("Skip").sees("Misses")
}

func TestEscapePausesTheLesson(t *testing.T) {
	r := inLesson(t).keys("Escape").sees("Paused", "The lesson").keys("Escape").sees("Drag the blue bar")
	r.keys("P").click("Skip the lesson").sees("Misses")
}

func TestLessonDoesNotPraiseABlockThatScoresNothing(t *testing.T) {
	r := inLesson(t).keys("Digit1 Enter Right Digit2 Enter")
	r.keys("Right Enter").wantParts("the bar hangs out", "single 0 1,1; bar 0 2,1", false)
	r.sees("would score 0").lacks("Complete!")
}

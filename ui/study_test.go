package ui

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/input"
)

// The notes on the two faults of the replay that watchFaults opens. They are its second piece and its fourth.
const (
	firstFault  = "Piece 2: T Fault 1 of 2: 4 presses, where 1 would do: hold right."
	secondFault = "Piece 4: L (hold) Fault 2 of 2: 3 presses, where 1 would do: turn left."
)

// watchFile opens a replay, paused at its start.
func (r *rig) watchFile(path string) *rig {
	r.t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		r.t.Fatal(err)
	}
	return r.drop("game.replay", string(text)).wait(2).keys("Space Home")
}

func (r *rig) watchFaults() *rig { return r.watchFile("../internal/study/testdata/faults.replay") }

// marked lists the ends of the ids that start with a prefix.
func (r *rig) marked(prefix string) string {
	var names []string
	for _, spot := range r.canvas.Spots {
		if name, ok := strings.CutPrefix(spot.ID, prefix); ok {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return strings.Join(names, " ")
}

func TestViewerStepsByPieceAndByFaultOnEveryDevice(t *testing.T) {
	type steps struct{ pieceBack, pieceOn, faultBack, faultOn func() }
	r := newRig(t, Options{}).watchFaults()
	key := func(names string) func() { return func() { r.keys(names) } }
	pad := func(c input.Control) func() { return func() { r.pad(c) } }
	button := func(id string) func() { return func() { r.press(id) } }
	shiftF := func() { r.hold(control("ShiftLeft")).write("F").release(control("ShiftLeft")) }
	plainF := func() { r.write("f") }
	for _, device := range []steps{
		{key("PageUp"), key("PageDown"), shiftF, plainF},
		{key("ShiftLeft+Left"), key("ShiftLeft+Right"), shiftF, plainF},
		{pad(input.PadLeftTrigger), pad(input.PadRightTrigger), pad(input.PadX), pad(input.PadY)},
		{button("piece-back"), button("piece-on"), button("fault-back"), button("fault-on")},
	} {
		r.keys("Home Space")
		for _, step := range []struct {
			do   func()
			sees string
		}{
			{device.pieceOn, firstFault}, {device.pieceOn, "Piece 3: O No fault here; 2 in all."},
			{device.pieceBack, firstFault}, {device.pieceBack, "Piece 1: I"}, {device.pieceBack, "Piece 1: I"},
			{device.faultOn, firstFault}, {device.faultOn, secondFault}, {device.faultOn, firstFault},
			{device.faultBack, secondFault}, {device.faultBack, firstFault},
		} {
			step.do()
			want(t, "the play button", r.sees(step.sees).wordsOn("play"), "Play")
		}
	}
}

func TestViewerMarksFaultsKeysAndPlaces(t *testing.T) {
	r := newRig(t, Options{}).watchFaults()
	want(t, "the marks on the bar", r.marked("fault/"), "105 51")
	want(t, "the keys at the start", r.marked("down/"), "")
	want(t, "the keys on the first tick", r.write(".").marked("down/"), "tetris-left")
	want(t, "the keys at the first lock", r.keys("PageDown").marked("down/"), "tetris-hard")
	want(t, "the player's place", r.marked("placed/"), "7,0 8,0 8,1 9,0")
	want(t, "the cells of the bot's place", len(strings.Fields(r.sees("bot").marked("choice/"))), 4)
	want(t, "the bot's place during play", r.keys("Space").lacks("bot").marked("choice/"), "")
}

func TestRulesWithoutFinesseGetKeysAndSteppingOnly(t *testing.T) {
	for _, rules := range []string{"classic", "hatetris"} {
		text := "conveyor-replay 1\ngame: tetris\nrules: " + rules + "\ninput:\n1 left\n1 right\n" +
			strings.Repeat("9 soft\n1\n", 60)
		r := newRig(t, Options{}).drop("game.replay", text).wait(2).keys("Space Home").write(".")
		want(t, rules+": the keys", r.marked("down/"), "tetris-left")
		r.keys("PageDown").sees("Piece 2:").write("f").sees("Piece 2:").lacks("Fault", "fault", "bot")
		want(t, rules+": the marks", r.marked("fault/")+r.marked("choice/"), "")
	}
}

func TestResultsLeadToTheFaults(t *testing.T) {
	start := func() *rig {
		return newRig(t, well(tetris.Config{}, "IT")).wait(countdownTicks)
	}
	start().lose().wait(stampTicks).lacks("Watch faults")
	r := start().keys("Space Left Right").wait(5).lose().wait(stampTicks).press("watch-faults").wait(3)
	r.sees("Piece 2: T Fault 1 of 1: 2 presses, where 0 would do: just drop it.")
	want(t, "after Enter, the play button", r.keys("Enter").sees("Fault 1 of 1").wordsOn("play"), "Play")
}

func TestLongReplayPlaysWhileItIsSurveyed(t *testing.T) {
	const text = "conveyor-replay 1\ngame: tetris\nmode: zen\ninput:\n1 hard\n99999\n1 left\n1 right\n1 hard\n9\n"
	r := newRig(t, Options{}).drop("long.replay", text).wait(3).sees("Reading: ")
	want(t, "the play button", r.wordsOn("play"), "Pause")
	r.keys("End PageUp").sees("Reading: ").wait(90).write("f").sees("Fault 1 of 1")
}

func TestTimesOfHoursKeepClearOfTheSeekBar(t *testing.T) {
	const text = "conveyor-replay 1\ngame: tetris\nmode: zen\ninput:\n1 left\n1 right\n1 hard\n216000\n"
	r := newRig(t, Options{}).drop("long.replay", text).wait(3).keys("Space End")
	// The first fault's mark is at the start of the track.
	r.keepsClear("the seek bar", r.spot("fault/0").Area.Pad(-12, 0), r.canvas.Labels)
}

func TestTourOfAStudy(t *testing.T) {
	atEverySize(t, func(r *rig) {
		r.watchFaults().press("fault-on").press("fault-on").inspect("fault")
		r.press("piece-back").inspect("clean")
		r.home().watchClassic().press("piece-on").inspect("classic")
	})
}

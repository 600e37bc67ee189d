package ui

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

func still(t *testing.T, queue string) *rig {
	return newRig(t, well(tetris.Config{Gravity: tetris.NoGravity}, queue))
}

func (r *rig) gameTicks() int { return r.recorder().Result().Ticks }

func (r *rig) put(name, text string) {
	r.t.Helper()
	err := r.profile.Store.Files.Write(name, []byte(text))
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) dropOnly(name, text string) *rig {
	r.reading.Dropped = fstest.MapFS{name: {Data: []byte(text)}}
	return r.wait(1).wait(2)
}

func TestDefaultKeysAndButtons(t *testing.T) {
	for keys, piece := range map[string]string{
		"Left A":      "T 0 {2 20}",
		"Right D":     "T 0 {6 20}",
		"Up W X":      "T 3 {4 20}",
		"Z":           "T 3 {4 20}",
		"V":           "T 2 {3 19}",
		"C":           "O 0 {4 20}",
		"ShiftLeft":   "O 0 {4 20}",
		"ShiftRight":  "O 0 {4 20}",
		"Space":       "O 0 {4 20}",
		"Down S Down": "T 0 {4 19}",
	} {
		want(t, keys, still(t, "TO").keys(keys).piece(), piece)
	}
	r := still(t, "TOT").pad(input.PadLeftBumper, input.PadUp, input.PadA, input.PadA, input.PadB, input.PadLeft)
	want(t, "gamepad", r.piece(), "T 1 {3 20}")
}

func TestTapShorterThanATickCounts(t *testing.T) {
	r := still(t, "O")
	r.reading.Tapped[ebiten.KeyLeft] = true
	want(t, "piece", r.wait(1).piece(), "O 0 {3 20}")
}

func TestPauseHidesTheGameAndSwallowsTheResumeKey(t *testing.T) {
	r := still(t, "TO").keys("P").sees("Paused")
	before := r.gameTicks()
	r.wait(100).lacks("Next")
	r.hold(control("Space")).wait(10).sees("Next", "3")
	want(t, "ticks while paused and counting down", r.gameTicks(), before)
	want(t, "piece", r.wait(countdownTicks).piece(), "T 0 {4 20}")
	wantAbove(t, "ticks when running again", r.gameTicks(), before)
	r.keys("Escape").sees("Paused").keys("NumpadEnter").sees("Next")
}

func TestLostFocusPausesAndTheGamepadIsIgnored(t *testing.T) {
	r := still(t, "T")
	r.reading.Focused = false
	r.wait(1).sees("Paused").pad(input.PadA).sees("Paused")
}

func TestStickAndUnplugging(t *testing.T) {
	r := still(t, "O")
	r.reading.Gamepads = 1
	r.reading.Stick = paint.Point{X: 0.3, Y: 0.3}
	r.hold(input.PadLeft).wait(30).release(input.PadLeft)
	want(t, "brushed while the D-pad is held", r.piece(), "O 0 {0 20}")
	r.reading.Stick = paint.Point{X: 0.9, Y: 0.6}
	want(t, "pushed", r.wait(40).piece(), "O 0 {8 20}")
	r.reading.Gamepads = 0
	r.wait(1).sees("Paused")
}

func TestWobblingStickIsOnePress(t *testing.T) {
	r := still(t, "O")
	for _, lean := range []float64{0.55, 0.45, 0.55, 0.45, 0.55} {
		r.reading.Stick.X = lean
		r.wait(1)
	}
	want(t, "piece", r.piece(), "O 0 {5 20}")
}

func TestBackspaceRestartsTetrisOnceForEachPress(t *testing.T) {
	r := still(t, "TO").keys("Space Backspace")
	want(t, "after a tap", r.piece(), "T 0 {4 20}")
	r.keys("Space")
	want(t, "after a hold", r.hold(control("Backspace")).wait(3*restartTicks).piece(), "T 0 {4 20}")
	wantAbove(t, "ticks since the only restart", r.gameTicks(), restartTicks)
}

func TestGermanKeyboard(t *testing.T) {
	r := newRig(t, Options{})
	r.printed = map[ebiten.Key]string{ebiten.KeyZ: "y", ebiten.KeyY: "z"}
	want(t, "starting", r.open(well(tetris.Config{Mode: tetris.Zen}, "TO")), nil)
	r.wait(1).sees("Y Turn left").keys("Space")
	want(t, "Control and the printed Y", r.keys("ControlLeft+Z").piece(), "O 0 {4 20}")
	want(t, "Control and the printed Z", r.keys("ControlLeft+Y").piece(), "T 0 {4 20}")
	want(t, "the position alone", r.keys("Z").piece(), "T 3 {4 20}")
}

func TestRebinding(t *testing.T) {
	r := newRig(t, Options{}).click("Controls", "Game", "Hold").sees("Press a key")
	r.keys("Z").sees("Clash: Z is also Turn left")
	r.click("Hold").keys("Z").click("Turn left").keys("ControlLeft")
	r.click("Hard drop").keys("Escape").sees("Controls")
	r = r.restart(well(tetris.Config{}, "T"))
	want(t, "Control as a button", r.keys("ControlLeft+A").piece(), "T 3 {3 20}")
	r = r.restart(Options{}).click("Controls", "Game", "Reset these controls")
	want(t, "after a reset", len(r.settings().Keys), 0)
}

func TestHandlingHasATestArea(t *testing.T) {
	r := newRig(t, Options{}).click("Settings", "Tetris handling").sees("10 ticks, 167 ms")
	twoTicksLess := strings.Repeat("Left ", 20)
	r.keys(twoTicksLess+"Down "+twoTicksLess).sees("8 ticks, 133 ms", "0 ticks, 0 ms")
	r = r.restart(well(tetris.Config{}, "O")).hold(control("Left")).wait(8)
	want(t, "ARR 0 in the next game", r.piece(), "O 0 {0 20}")
}

func TestContinueAfterACrashOrAClose(t *testing.T) {
	r := newRig(t, Options{}).click("Tetris", "Start").keys("Space Left Space").wait(250)
	played := r.gameTicks()
	score := r.recorder().Result().Score
	r = r.restart(Options{}).keys("Enter").sees("Paused")
	const twoSeconds = 120
	wantAbove(t, "ticks kept after a crash", r.gameTicks(), played-twoSeconds-1)
	want(t, "score", r.recorder().Result().Score, score)
	want(t, "ranked", r.recorder().Ranked(), true)

	played = r.keys("Enter").wait(countdownTicks + 37).gameTicks()
	r.saveNow()
	want(t, "after closing the window", r.restart(Options{}).click("Continue").gameTicks(), played)

	r = r.restart(Options{}).click("Tetris", "Start").wait(5)
	r.press("pause", "quit").click("Replays").settle().sees("unfinished")
	want(t, "from the replays", r.keys("Enter").settle().click("Continue").gameTicks(), played)
}

func TestGameOverNameAndScores(t *testing.T) {
	r := newRig(t, Options{}).click("Tetris", "Start").lose().sees(" out. ", "A new best!", "Pace")
	r.hold(control("M")).write("m").release(control("M")).write("ia").keys("Enter")
	want(t, "a typed M mutes", r.preferences.Silenced(), false)
	r.keys("Enter").sees("Next").lose().sees("mia")

	r.pad(input.PadA).sees("Shift").pad(input.PadA, input.PadRight, input.PadA, input.PadStart)
	r = r.restart(Options{}).click("Scores").sees("mia", "Qw")
	r.click("mia").settle().wait(2).sees("Take over")
	r.keys("Escape").click("Lifetime statistics").sees("Games 2")
}

func TestResultsWaitForTheKeysToBeQuiet(t *testing.T) {
	r := newRig(t, Options{}).click("Tetris", "Start")
	r.pressUntilOver("Space")
	for range 20 {
		r.keys("Space").write("x").wait(7)
	}
	r.wait(quietTicks).settle().sees("A new best!", "Player")
}

func TestContinuedGameKeepsItsBlocks(t *testing.T) {
	r := belted(t, ledge).keys("Digit2 Enter").rush(200).keys("P")
	r.restart(Options{}).click("Continue", "End and score").sees("Every block on par", "which cost 3 points")
}

func TestRaceCountsDownUnlessItIsFromTheCommandLine(t *testing.T) {
	r := newRig(t, well(tetris.Config{Mode: tetris.Sprint}, "")).wait(9)
	want(t, "ticks from the command line", r.gameTicks(), 9)
	want(t, "ticks after a restart", r.keys("P").click("Restart").wait(shortCountdownTicks-5).gameTicks(), 0)
}

func TestHelpSaysThatItCostsTheRanking(t *testing.T) {
	newRig(t, well(tetris.Config{Mode: tetris.Zen}, "")).keys("H").sees("unranked")
}

func TestBotNeverScores(t *testing.T) {
	skipIfShort(t)
	r := newRig(t, Options{}).click("Tetris", "Mode", "Mode", "Watch the bot")
	r.repeatUntil("the game is over", r.recorder().Over, func() { r.wait(10) })
	r.wait(endingTicks+stampTicks).settle().sees("Finished", "unranked")
	want(t, "tables", len(r.profile.Scores.Get().Tables), 0)
	want(t, "games", r.profile.Totals.Get().Tetris["games"], 0)
	r.restart(Options{}).click("Tetris").sees("Sprint")
}

func TestViewer(t *testing.T) {
	text, err := os.ReadFile("../internal/replay/testdata/classic.replay")
	if err != nil {
		t.Fatal(err)
	}
	r := newRig(t, Options{})
	board := r.tapNextBoard()
	tick := func() int { return board.shown.Result().Ticks }
	r.drop("game.replay", string(text)).keys("Space Home").wait(9)
	want(t, "paused at the start", tick(), 0)
	r.keys("Right Right").press("step-on", "step-on", "step-back")
	want(t, "after seeking and stepping", tick(), 601)
	r.press("speed", "play").wait(9)
	want(t, "at double speed", tick(), 621)
	r.press("play").click("Take over").sees("unranked")
	want(t, "ticks when taken over", r.gameTicks(), tick())
	want(t, "ranked when taken over", r.recorder().Ranked(), false)
	r.keys("P").click("Quit").drop("bad.replay", "conveyor-replay 1\ngame: chess").sees("line 2")
}

func TestZenFromAReplay(t *testing.T) {
	const position = "conveyor-replay 1\ngame: tetris\nqueue: IO\nboard:\n###....###\ninput:\n"
	r := newRig(t, Options{Replay: strings.NewReader(position)})
	r.click("Try in Zen").sees("Zen").keys("H Space")
	want(t, "lines", r.tetris().Lines(), 1)
}

func TestHatetrisCodeIsWrittenAtTheEnd(t *testing.T) {
	r := newRig(t, well(tetris.Config{Rules: tetris.Hatetris}, ""))
	r.pressUntilOver("Down")
	r.wait(endingTicks).settle().sees("Copy code")
	code, _ := os.ReadFile(filepath.Join(r.folder, "exports", "hatetris-0.txt"))
	want(t, "code", string(code), "௨ටໃݹ௨ටໃݹठ\n")
}

func TestCustomRulesAreRemembered(t *testing.T) {
	r := newRig(t, Options{}).click("Tetris", "Custom rules", "Randomizer", "Randomizer")
	r = r.restart(Options{}).click("Tetris").sees("1 rule changed", "Custom: randomizer uniform")
	r.click("Start").sees("Custom Modern")
	want(t, "randomizer", r.tetrisConfig().Randomizer, tetris.UniformRandomizer)
}

func TestOwnThemes(t *testing.T) {
	r := newRig(t, Options{})
	r.put("themes/sea.toml", "name = \"Sea\"\n[colors]\naccent = \"#00ffff\"\n")
	r.put("themes/bad.toml", "name = \"Bad\"\n[colors]\naccent = \"teal\"\n")
	r.click("Settings").wait(1).sees("themes/bad.toml: line 3").keys("Left").sees("Sea")
	want(t, "accent at the next start", r.restart(Options{}).canvas.Accent.R, 0)
	want(t, "Classic's own", newRig(t, well(tetris.Config{Rules: tetris.Classic}, "")).canvas.Name, "Retro")
}

func TestSharpAndReadableOnAnyScreen(t *testing.T) {
	r := newRig(t, Options{})
	for _, c := range []struct{ width, height, density, scale float64 }{
		{1280, 720, 1, 1}, {1280, 720, 2, 2}, {3840, 2160, 1, 3}, {1920, 1080, 2, 3}, {390, 844, 3, 3},
	} {
		width, _ := r.resize(c.width, c.height, c.density)
		want(t, fmt.Sprintf("pixels across for %+v", c), width, c.width*c.density)
		want(t, fmt.Sprintf("scale for %+v", c), r.canvas.Scale(), c.scale)
	}
	// A fast screen draws more often, which must change nothing.
	r = still(t, "T")
	before := r.gameTicks()
	for range 144 {
		r.draw()
	}
	want(t, "ticks", r.gameTicks(), before)
}

func TestLinks(t *testing.T) {
	r := newRig(t, Options{})
	r.followLink("blocks=8D73%2Cf9bf")
	want(t, "blocks", fmt.Sprintf("%X", r.conveyorConfig().Pack), "[8D73 F9BF]")
	r.followLink("blocks=8D7")
	r.wait(1).sees(`This link is broken: "8D7"`)
}

func TestResultsShowTheScoreAfterTheCostOfStopping(t *testing.T) {
	r := belted(t, ledge).keys("P").click("End and score").settle().wait(endingTicks * 4)
	want(t, "the recorded score is on the screen", strings.Contains(r.text(), " -3 "), true)
	r.sees("which cost 3 points")
}

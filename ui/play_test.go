package ui

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

func still(t *testing.T, queue string) *rig {
	return newRig(t, well(tetris.Config{Gravity: tetris.NoGravity}, queue))
}

func (r *rig) gameTicks() int { return r.recorder().Result().Ticks }

func (r *rig) put(name, text string) {
	if err := r.profile.Store.Files.Write(name, []byte(text)); err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) drop(name, text string) *rig {
	r.reading.Dropped = fstest.MapFS{name: {Data: []byte(text)}}
	return r.wait(1).wait(2)
}

func TestDefaultKeysAndButtons(t *testing.T) {
	for keys, piece := range map[string]string{
		"Left A": "T 0 {2 20}", "Right D": "T 0 {6 20}", "Up W X": "T 3 {4 20}", "Z": "T 3 {4 20}", "V": "T 2 {3 19}",
		"C": "O 0 {4 20}", "ShiftLeft": "O 0 {4 20}", "ShiftRight": "O 0 {4 20}", "Space": "O 0 {4 20}", "Down S Down": "T 0 {4 19}",
	} {
		want(t, keys, still(t, "TO").keys(keys).piece(), piece)
	}
	want(t, "gamepad", still(t, "TOT").pad(input.PadLeftBumper, input.PadUp, input.PadA, input.PadA, input.PadB, input.PadLeft).piece(), "T 1 {3 20}")
}

func TestTapShorterThanATickCounts(t *testing.T) {
	r := still(t, "O")
	r.reading.Tapped[ebiten.KeyLeft] = true
	want(t, "piece", r.wait(1).piece(), "O 0 {3 20}")
}

func TestPauseHidesTheGameAndSwallowsTheResumeKey(t *testing.T) {
	r := still(t, "TO").keys("P").sees("Paused")
	before := r.gameTicks()
	want(t, "the queue shows", strings.Contains(r.wait(100).text(), "Next"), false)
	r.hold(control("Space")).wait(10).sees("Next", "3")
	want(t, "ticks while paused and counting down", r.gameTicks(), before)
	want(t, "piece", r.wait(countdownTicks).piece(), "T 0 {4 20}")
	want(t, "running again", r.gameTicks() > before, true)
	r.keys("Escape").sees("Paused").keys("NumpadEnter").sees("Next")
}

func TestLostFocusPausesAndTheGamepadIsIgnored(t *testing.T) {
	r := still(t, "T")
	r.reading.Focused = false
	r.wait(1).sees("Paused").pad(input.PadA).sees("Paused")
}

func TestStickAndUnplugging(t *testing.T) {
	r := still(t, "O")
	r.reading.Gamepads, r.reading.Stick = 1, paint.Point{X: 0.3, Y: 0.3}
	want(t, "brushed while the D-pad is held", r.hold(input.PadLeft).wait(30).release(input.PadLeft).piece(), "O 0 {0 20}")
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

func TestFingerScrollsPastASliderOrSlidesIt(t *testing.T) {
	r := newRig(t, Options{Width: 390, Height: 844})
	r.byTouch = true
	music, _ := r.click("Settings").find("Music")
	track := music.Area.Middle().Add(250, 30)
	r.point(track, true).point(track.Add(-20, 0), true).point(track.Add(-400, 0), true).letGo()
	want(t, "after a slide", r.settings().Sound.Music, 0)
	r.point(track, true).point(track.Add(2, -60), true).letGo()
	moved, _ := r.find("Music")
	want(t, "after a scroll", fmt.Sprint(r.settings().Sound.Music, moved.Area.Y < music.Area.Y), "0 true")
}

func TestHoldingBackspaceRestarts(t *testing.T) {
	r := still(t, "TO").keys("Space Backspace")
	want(t, "after a tap", r.piece(), "O 0 {4 20}")
	want(t, "after a hold", r.hold(control("Backspace")).wait(3*restartTicks).piece(), "T 0 {4 20}")
	want(t, "only once", r.gameTicks() > restartTicks, true)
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
	r.click("Hold").keys("Z").click("Turn left").keys("ControlLeft").click("Hard drop").keys("Escape").sees("Controls")
	r = r.restart(well(tetris.Config{}, "T"))
	want(t, "Control as a button", r.keys("ControlLeft+A").piece(), "T 3 {3 20}")
	r = r.restart(Options{}).click("Controls", "Game", "Reset these controls")
	want(t, "after a reset", len(r.settings().Keys), 0)
}

func TestHandlingHasATestArea(t *testing.T) {
	r := newRig(t, Options{}).click("Settings", "Tetris handling").sees("10 ticks, 167 ms")
	r.keys("Left Left Down Left Left").sees("8 ticks, 133 ms", "0 ticks, 0 ms")
	want(t, "ARR 0 in the next game", r.restart(well(tetris.Config{}, "O")).hold(control("Left")).wait(8).piece(), "O 0 {0 20}")
}

func TestGestures(t *testing.T) {
	at := func(x, y float64) paint.Point { return paint.Point{X: x, Y: y} }
	swipe := func(r *rig, from, to paint.Point) {
		for i := range 7 {
			r.point(from.Towards(to, float64(i)/6), true)
		}
		r.letGo().wait(15)
	}
	for piece, gesture := range map[string]func(*rig){
		"T 0 {3 20}": func(r *rig) { r.clickAt(at(40, 300)) },
		"T 0 {5 20}": func(r *rig) { r.clickAt(at(350, 300)) },
		"T 0 {4 20}": func(r *rig) { r.clickAt(at(195, 300)).wait(40).clickAt(at(195, 300)) },
		"T 1 {4 20}": func(r *rig) { r.clickAt(at(195, 300)).wait(5).clickAt(at(195, 300)) },
		"T 0 {7 20}": func(r *rig) { swipe(r, at(150, 300), at(245, 310)) },
		"T 0 {4 15}": func(r *rig) { swipe(r, at(150, 300), at(155, 400)) },
		"T 0 {1 20}": func(r *rig) { r.point(at(250, 300), true).point(at(150, 300), true).letGo().wait(5) },
		"T 0 {1 16}": func(r *rig) {
			r.point(at(250, 200), true).point(at(250, 400), true).point(at(150, 400), true).letGo().wait(15)
		},
		"O 0 {4 20}": func(r *rig) { swipe(r, at(150, 400), at(145, 300)) },
		"T 1 {4 19}": func(r *rig) {
			r.clickAt(at(195, 300)).click("Left", "Right", "Turn left", "Half turn", "Turn right", "Turn left", "Down", "Down", "Down")
		},
	} {
		o := well(tetris.Config{Gravity: tetris.NoGravity}, "TO")
		o.Width, o.Height = 390, 844
		r := newRig(t, o)
		r.byTouch = true
		gesture(r)
		want(t, "piece", r.piece(), piece)
	}
}

func TestContinueAfterACrashOrAClose(t *testing.T) {
	r := newRig(t, Options{}).click("Tetris", "Start").keys("Space Left Space").wait(250)
	played, score := r.gameTicks(), r.recorder().Result().Score
	r = r.restart(Options{}).keys("Enter").sees("Paused")
	want(t, "at most two seconds behind", played-r.gameTicks() <= 120, true)
	want(t, "score and ranking", fmt.Sprint(r.recorder().Result().Score, r.recorder().Ranked()), fmt.Sprint(score, true))

	played = r.keys("Enter").wait(countdownTicks + 37).gameTicks()
	r.saveNow()
	want(t, "after closing the window", r.restart(Options{}).click("Continue").gameTicks(), played)

	r = r.restart(Options{}).click("Tetris", "Start").wait(5).click("Pause", "Quit", "Replays").settle().sees("unfinished")
	want(t, "from the replays", r.keys("Enter").settle().click("Continue").gameTicks(), played)
}

func TestGameOverNameAndScores(t *testing.T) {
	r := newRig(t, Options{}).click("Tetris", "Start").lose().sees(" out ", "A new best!", "Pace")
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

func TestContinuedGameKeepsItsLastBlocks(t *testing.T) {
	r := belted(t, ledge).keys("Digit2 Enter").hold(control("Space")).wait(200).release(control("Space")).keys("P")
	r.restart(Options{}).click("Continue", "End and score").sees("+1")
}

func TestRaceCountsDownUnlessItIsFromTheCommandLine(t *testing.T) {
	r := newRig(t, well(tetris.Config{Mode: tetris.Sprint}, "")).wait(9)
	want(t, "ticks from the command line", r.gameTicks(), 9)
	want(t, "ticks after a restart", r.keys("P").click("Restart").wait(countdownTicks-5).gameTicks(), 0)
}

func TestHelpSaysThatItCostsTheRanking(t *testing.T) {
	newRig(t, well(tetris.Config{Mode: tetris.Zen}, "")).keys("H").sees("unranked")
}

func TestBotNeverScores(t *testing.T) {
	r := newRig(t, Options{}).click("Tetris", "Mode", "Mode", "Watch the bot")
	r.repeatUntil("the game is over", r.recorder().Over, func() { r.wait(10) })
	r.wait(endingTicks).settle().sees("Finished", "unranked")
	want(t, "tables and games", fmt.Sprint(len(r.profile.Scores.Get().Tables), r.profile.Totals.Get().Tetris["games"]), "0 0")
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
	r.keys("Right Right").click("Step on", "Step on", "Step back")
	want(t, "after seeking and stepping", tick(), 601)
	r.click("1×", "Play").wait(9)
	want(t, "at double speed", tick(), 621)
	r.click("Pause", "Take over").sees("unranked")
	want(t, "taken over", fmt.Sprint(r.gameTicks(), r.recorder().Ranked()), fmt.Sprint(tick(), false))
	r.keys("P").click("Quit").drop("bad.replay", "conveyor-replay 1\ngame: chess").sees("line 2")
}

func TestZenFromAReplay(t *testing.T) {
	r := newRig(t, Options{Replay: strings.NewReader("conveyor-replay 1\ngame: tetris\nqueue: IO\nboard:\n###....###\ninput:\n")})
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
	r = r.restart(Options{}).click("Tetris").sees("1 rule changed", "Custom: randomizer uniform").click("Start").sees("Custom Modern")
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
	for _, c := range [][4]float64{{1280, 720, 1, 1}, {1280, 720, 2, 2}, {3840, 2160, 1, 3}, {1920, 1080, 2, 3}, {390, 844, 3, 3}} {
		width, _ := r.resize(c[0], c[1], c[2])
		want(t, fmt.Sprint("pixels and scale at ", c[:3]), [2]float64{width, r.canvas.Scale()}, [2]float64{c[0] * c[2], c[3]})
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
	want(t, "blocks", slices.Equal(r.conveyorConfig().Pack, []conveyor.Block{0x8D73, 0xF9BF}), true)
	r.followLink("blocks=8D7")
	r.wait(1).sees(`This link is broken: "8D7"`)
}

// lacks fails if any of the texts is on the screen.
func (r *rig) lacks(texts ...string) *rig {
	r.t.Helper()
	for _, text := range texts {
		if strings.Contains(r.text(), text) {
			r.t.Errorf("%q is on the screen, and should not be: %s", text, r.text())
		}
	}
	return r
}

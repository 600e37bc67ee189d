package ui

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/bot"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/beltview"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/play"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

var pictures = flag.String("pictures", "", "save a picture of each screen in this `folder`; needs a display")

// inWindow runs the tests inside a frame, the only place where pixels can be read back.
type inWindow struct {
	tests *testing.M
	code  int
}

func (w *inWindow) Update() error {
	w.code = w.tests.Run()
	return ebiten.Termination
}
func (*inWindow) Draw(*ebiten.Image)         {}
func (*inWindow) Layout(int, int) (int, int) { return 1, 1 }

func TestMain(m *testing.M) {
	flag.Parse()
	// Only tests sample their allocations, and here that takes a sixth of the time. -memprofilerate turns it back on.
	runtime.MemProfileRate = 0
	if *pictures == "" {
		os.Exit(m.Run())
	}
	w := &inWindow{tests: m}
	err := ebiten.RunGame(w)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		w.code = 1
	}
	os.Exit(w.code)
}

func (r *rig) savePicture(name string) {
	r.t.Helper()
	size := r.pixel(paint.Point{X: r.canvas.Area.W, Y: r.canvas.Area.H})
	screen := ebiten.NewImage(int(math.Round(size.X)), int(math.Round(size.Y)))
	defer screen.Deallocate()
	r.canvas.Present(screen)
	pixels := image.NewRGBA(screen.Bounds())
	screen.ReadPixels(pixels.Pix)

	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	want(r.t, "encoding a picture", encoder.Encode(&file, pixels), nil)
	path := filepath.Join(*pictures, name+".png")
	want(r.t, "saving a picture", os.WriteFile(path, file.Bytes(), 0o644), nil)
}

// leastContrast is lower for large text, whose capitals are at least 14 units high.
func leastContrast(label paint.Label) float64 {
	const large = 14
	if label.Area.H >= large {
		return scenery.ShapeContrast
	}
	return scenery.TextContrast
}

// inspect fails for text that is faint, cut short, off the window, on top of other text or meant for another device,
// and for an id that is used twice.
func (r *rig) inspect(name string) {
	r.t.Helper()
	r.clearNotices()
	r.draw()
	r.wantUniqueIDs(name)
	labels := r.canvas.Labels
	for i, a := range labels {
		if r.stage.In.Device == input.Touch && strings.Contains(strings.ToLower(a.Text), "drop a file") {
			r.t.Errorf("%s: %q asks for a mouse", name, a.Text)
		}
		if contrast, known := r.canvas.Contrast(a); known && contrast < leastContrast(a) {
			r.t.Errorf("%s: %q has a contrast of %.2f, want %v", name, a.Text, contrast, leastContrast(a))
		}
		if a.Shortened {
			r.t.Errorf("%s: %q is cut short", name, a.Text)
		}
		// What scrolls may be cut at the top or the bottom, but nothing at the sides.
		if !a.Visible.Empty() && a.Visible.W < a.Area.W-1 || a.Area.X < 0 || a.Area.Right() > r.canvas.Area.W {
			r.t.Errorf("%s: %q is clipped", name, a.Text)
		}
		for _, b := range labels[:i] {
			if shared := a.Visible.Within(b.Visible); shared.W > 0.5 && shared.H > 0.5 {
				r.t.Errorf("%s: %q overlaps %q", name, a.Text, b.Text)
			}
		}
	}
	if *pictures != "" {
		r.savePicture(strings.ReplaceAll(strings.TrimPrefix(r.t.Name(), "Test"), "/", "-") + "-" + name)
	}
}

// byBot starts a game that the bot has played for a while, and hands it to the player.
func (r *rig) byBot(config tetris.Config, ticks int) *rig {
	config.Seed = "tour"
	board := r.tapNextBoard()
	r.launcher.Start(play.Request{Setup: match.TetrisSetup(config), KeepSeed: true})
	r.wait(1)
	board.bot = r.tourBot()
	r.wait(ticks)
	board.bot = nil
	if ticks > 0 {
		r.dropUnfinished()
	}
	return r.wait(1)
}

func (r *rig) tourBot() match.Controller {
	return &bot.Seat{Bot: bot.Bot{Rest: 4}, Game: r.recorder().Game.(*match.Tetris)}
}

// dropUnfinished forgets the saved game, as a game that is really the bot's leaves none.
func (r *rig) dropUnfinished() {
	r.profile.Store.Flush()
	want(r.t, "removing the save", r.profile.Store.Files.Remove("unfinished.replay"), nil)
	r.profile.Refresh()
}

// onBelt starts a game with three blocks on the belt, the first complete and the second begun.
func (r *rig) onBelt(mode conveyor.Mode) *rig {
	r.start(Options{Conveyor: &conveyor.Config{Mode: mode, Pack: beltview.DemoBlocks, Seed: "tour"}})
	r.until("three blocks are on the belt", func() bool { return len(r.conveyor().Belt()) >= 3 })
	for missing, job := range r.conveyor().Belt()[:2] {
		r.place(job.Number, job.Block.BestWay()[:job.Block.Par()-missing])
	}
	return r.wait(300)
}

func (r *rig) hint() *rig {
	if r.byTouch {
		return r.click("Hint")
	}
	return r.keys("H")
}

func (r *rig) home() *rig {
	if screens := r.stage.Screens(); len(screens) > 1 {
		r.stage.Leave(screens[1])
	}
	r.stage.Reenter()
	return r.wait(1)
}

// atEverySize runs a test in a new app for each size, by touch in the small ones.
func atEverySize(t *testing.T, test func(*rig)) {
	sizes := [][2]int{
		{320, 568}, {390, 844}, {568, 320}, {640, 360}, {844, 390},
		{700, 900}, {820, 600}, {1280, 720}, {2560, 1440}, {3840, 2160},
	}
	for _, size := range firstIfShort(sizes) {
		t.Run(fmt.Sprintf("%dx%d", size[0], size[1]), func(t *testing.T) {
			r := newRig(t, Options{Width: size[0], Height: size[1]})
			r.byTouch = size[0] <= 700 || size[1] < 400
			test(r.touchNothing())
		})
	}
}

func TestTour(t *testing.T) {
	atEverySize(t, func(r *rig) {
		tourGames(r)
		tourMenus(r)
		tourEditor(r)
	})
}

// keepsClear fails if any of the labels is in an area.
func (r *rig) keepsClear(what string, area paint.Rect, labels []paint.Label) {
	r.t.Helper()
	for _, label := range labels {
		if !label.Visible.Within(area).Empty() {
			r.t.Errorf("%q overlaps %s", label.Text, what)
		}
	}
}

func TestNewPieceHasRoomAboveTheWell(t *testing.T) {
	atEverySize(t, func(r *rig) {
		queue := []tetris.Kind{tetris.T}
		for _, c := range []tetris.Config{{Queue: queue}, {Queue: queue, Rules: tetris.Basic, Mode: tetris.Zen}} {
			r.home().byBot(c, 0)
			piece, _ := r.tetris().Piece()
			well := r.spot("well").Area
			height := float64(piece.Cells[0].Y+1-tetris.VisibleRows) * well.H / tetris.VisibleRows
			above := paint.Rect{X: well.X, Y: well.Y - height, W: well.W, H: height}
			if height <= 0 || above.Y < 0 {
				r.t.Errorf("got the piece's rows at %v, want them above the well and in the window", above)
			}
			r.clearNotices()
			r.keepsClear("the piece's rows", above, r.wait(1).canvas.Labels)
		}
	})
}

func tourGames(r *rig) {
	r.inspect("menu")
	r.click("Conveyor").inspect("setup-conveyor")
	r.click("Arcade").wait(60).inspect("lesson")
	r.home().onBelt(conveyor.Arcade).inspect("arcade")
	r.wait(800).click("Pause").inspect("pause")
	r.click("End and score").settle().wait(stampTicks).inspect("over-conveyor")
	r.home().onBelt(conveyor.Zen).hint().inspect("zen")
	r.home().openPuzzles(r.puzzleBook().From(0))
	r.wait(1).inspect("puzzles")
	r.keys("End Enter").hint().inspect("puzzle")

	r.home().click("Tetris").inspect("setup-tetris")
	r.click("Custom rules").inspect("custom")
	for _, rules := range tetris.Modern.Values() {
		ticks := 1500
		if rules == tetris.Hatetris {
			// The bot would have lost by then.
			ticks = 400
		}
		r.home().byBot(tetris.Config{Rules: rules}, ticks).inspect(string(rules))
	}
	r.end().inspect("over-hatetris")
	r.home().byBot(tetris.Config{Mode: tetris.Zen, Previews: new(5)}, 600).inspect("tetris-zen")
	r.home().byBot(tetris.Config{Mode: tetris.Sprint, Gravity: tetris.NESGravity}, 900).inspect("sprint")
	r.home().byBot(tetris.Config{Rules: tetris.Basic, Mode: tetris.Zen}, 0).inspect("basic-zen")
	r.home().byBot(tetris.Config{}, 3000).lose().wait(stampTicks).touchNothing().inspect("over-tetris")
	r.click("Player").inspect("name")
	r.keys("Escape").press("watch").wait(2).wait(700).inspect("viewer")
}

func tourMenus(r *rig) {
	r.home().onBelt(conveyor.Shift).click("Pause", "Quit").inspect("menu-continue")
	r.click("Scores").inspect("scores")
	r.click("Lifetime statistics").inspect("statistics")
	r.home().click("Replays").settle().inspect("replays")
	r.home().click("Controls").inspect("controls")
	r.home().click("Settings").inspect("settings")
	r.click("Tetris handling").inspect("handling")
}

// TestThemes takes the tour again in each of the other themes.
func TestThemes(t *testing.T) {
	skipIfShort(t)
	for _, id := range theme.BuiltIn()[1:] {
		t.Run(id, func(t *testing.T) {
			r := newRig(t, Options{})
			r.profile.Settings.Update(func(s *profile.Settings) { s.SetTheme(id) })
			r.wait(1)
			want(t, "theme", r.canvas.Name, theme.Load(id).Name)
			tourGames(r)
			tourMenus(r)
			tourBelt(r.home())
			tourResults(r.home())
			tourBanners(r.home())
			tourForTwo(r.home())
			tourPainter(r.home())
			r.home()
			tourEditor(r)
		})
	}
}

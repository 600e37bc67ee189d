//go:build linux

package e2e

import (
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/conveyor/conveyor/internal/store"
	"github.com/conveyor/conveyor/tetris"
)

// A window is the ordinary binary on the X server, at the screen's top left.
type window struct {
	t       *testing.T
	id      string
	command *exec.Cmd
	kill    func()
}

func openWindow(t *testing.T, folder string, arguments ...string) *window {
	t.Helper()
	need(t, "Xvfb", "xdotool")
	return openProgram(t, exec.Command(must(installed()), append(arguments, "--data-dir", folder)...))
}

func openProgram(t *testing.T, command *exec.Cmd) *window {
	t.Helper()
	w := &window{t: t, command: command, kill: background(t, command)}
	eventually(t, "the window", func() bool {
		out, _ := exec.Command("xdotool", "search", "--onlyvisible", "--name", "^Conveyor$").Output()
		w.id, _, _ = strings.Cut(string(out), "\n")
		return w.id != ""
	})
	eventually(t, "the first picture", func() bool {
		w.do("windowmove %s 0 0 windowfocus %[1]s", w.id)
		return screen().At(2, 2) == backgroundColor
	})
	return w
}

func (w *window) do(format string, values ...any) *window {
	w.t.Helper()
	arguments := strings.Fields(fmt.Sprintf(format, values...))
	if out, err := exec.Command("xdotool", arguments...).CombinedOutput(); err != nil {
		w.t.Fatalf("xdotool: %v: %s", err, out)
	}
	// Two presses of a key in one tick would be one, and a loaded machine has long ticks.
	time.Sleep(150 * time.Millisecond)
	return w
}

func (w *window) keys(names string) *window {
	for name := range strings.FieldsSeq(names) {
		w.do("key %s", name)
	}
	return w
}

// screen reads the X server's frame buffer, which it keeps as an XWD file.
func screen() image.Image {
	data := must(os.ReadFile(filepath.Join(scratch, "Xvfb_screen0")))
	field := func(i int) int { return int(binary.BigEndian.Uint32(data[4*i:])) }
	const headerSize, width, height, stride, colors = 0, 4, 5, 12, 19
	picture := &image.RGBA{
		Pix:    data[field(headerSize)+12*field(colors):],
		Stride: field(stride),
		Rect:   image.Rect(0, 0, field(width), field(height)),
	}
	for pixel := range slices.Chunk(picture.Pix, 4) {
		pixel[0], pixel[2], pixel[3] = pixel[2], pixel[0], 0xFF
	}
	return picture
}

// fillSlot drags the bar from the bin, turns it, and drops it in the moving block.
func (w *window) fillSlot() {
	var holes image.Point
	look := func() (ok bool) {
		holes, ok = holesIn(screen(), beltArea)
		return ok
	}
	eventually(w.t, "a block", look)
	w.do("mousemove %d %d mousedown 1", barInBin.X, barInBin.Y).keys("r")
	eventually(w.t, "a block", look)
	w.do("mousemove %d %d", holes.X+8, holes.Y).do("mouseup 1")
}

func TestDraggedPartScoresAndAnotherBlockDoesNot(t *testing.T) {
	folder := withPack(t, slotCode)
	w := openWindow(t, folder).keys("Return Return")
	w.fillSlot()
	// Rush switches itself off at each incomplete block.
	eventually(t, "the third miss", func() bool {
		w.do("keyup space keydown space")
		return saved(folder).Totals.Get().Conveyor.Games == 1
	})
	w.do("keyup space")
	report := finished(t, folder)
	want(t, "the game", fmt.Sprint(report.Judged, report.Score, report.Reason), "[1 -1 -1 -1] -2misses")
}

func press(g *tetris.Game, keys string) {
	buttons := map[string]tetris.Buttons{
		"Up": tetris.TurnRight, "Left": tetris.Left, "Right": tetris.Right, "space": tetris.HardDrop,
	}
	for key := range strings.FieldsSeq(keys) {
		g.Step(tetris.Input{Pressed: buttons[key]})
	}
}

// keysFor returns a way to bring the piece in play to the place that lies lowest and leaves no gap.
func keysFor(g *tetris.Game) (best string) {
	least := 1 << 30
	for turns := range 4 {
		for shift := -5; shift <= 5; shift++ {
			trial := g.Clone()
			moves := strings.Repeat("Left ", max(-shift, 0)) + strings.Repeat("Right ", max(shift, 0))
			keys := strings.Repeat("Up ", turns) + moves + "space"
			press(trial, keys)
			cost := strings.Count(keys, " ")
			for y := range trial.Height() {
				for x, kind := range trial.Row(y) {
					if kind != tetris.None {
						cost += 10 * y
					} else if trial.Row(y + 1)[x] != tetris.None {
						cost += 200
					}
				}
			}
			if cost < least {
				best, least = keys, cost
			}
		}
	}
	return best
}

func TestLineIsClearedGameIsContinuedAndLost(t *testing.T) {
	folder := t.TempDir()
	w := openWindow(t, folder).keys("Down Return Return")
	eventually(t, "the game", func() bool { return saved(folder).Unfinished() != nil })
	// The saved seed tells the test which pieces are coming.
	twin := must(saved(folder).Unfinished().Start()).Tetris
	for twin.Lines() == 0 {
		keys := keysFor(twin)
		w.keys(keys)
		press(twin, keys)
	}
	eventually(t, "the line to be saved", func() bool { return inPlay(folder).Lines == twin.Lines() })
	w.kill()

	w = openWindow(t, folder).keys("Return Return")
	eventually(t, "the game to be lost", func() bool {
		w.keys("space")
		return saved(folder).Totals.Get().Tetris.Games == 1
	})
	report := finished(t, folder)
	want(t, "lines", report.Lines >= twin.Lines(), true)
	want(t, "topped out", strings.HasSuffix(report.Reason, "lock-out"), true)
	want(t, "score in the table", saved(folder).Scores.Get().Tables[0].Entries[0].Score, report.Score)
}

func TestEditedBlockIsOnTheBeltAfterARestart(t *testing.T) {
	folder := t.TempDir()
	// Ledge becomes a block of one hole, which has par 1 and so is among the first four.
	w := openWindow(t, folder).keys("Down Down Return Right space Right space ctrl+s")
	eventually(t, "the pack to be saved", func() bool { return saved(folder).ChosenPack().Own })
	w.kill()

	w = openWindow(t, folder).keys("Return Return Escape")
	eventually(t, "the edited block", func() bool {
		// Pausing saves the belt as it stands.
		w.do("keydown space sleep 0.5 keyup space").keys("p")
		met := slices.Contains(inPlay(folder).Belt, "EFFF")
		w.keys("p").do("sleep 1.2")
		return met
	})
}

func TestWindowRemembersItsSize(t *testing.T) {
	folder := t.TempDir()
	w := openWindow(t, folder)
	w.do("windowsize %s 700 900", w.id)
	eventually(t, "the size to be saved", func() bool { return saved(folder).Settings.Get().Window.Width == 700 })
	w.kill()
	geometry := must(exec.Command("xdotool", "getwindowgeometry", openWindow(t, folder).id).Output())
	want(t, "size", strings.Contains(string(geometry), "700x900"), true)
}

func TestStillScreenComesBackAfterBeingCovered(t *testing.T) {
	// The mouse keeps away, as hovering would redraw.
	openWindow(t, t.TempDir(), "edit").do("mousemove 1390 990 sleep 1")
	middle := func() color.Color { return screen().At(700, 400) }
	before := middle()
	uncover := background(t, exec.Command(must(installed()), "tetris", "--size", "600x600", "--data-dir", t.TempDir()))
	eventually(t, "the other window", func() bool { return middle() != before })
	uncover()
	eventually(t, "the picture", func() bool { return middle() == before })
}

// loudest records a moment from a sound server, and returns the peak of its samples.
func loudest(t *testing.T, server string, during func()) (peak int) {
	file := must(os.Create(filepath.Join(t.TempDir(), "sound.raw")))
	recorder := exec.Command("parec", "--server", server, "--device", "out.monitor",
		"--format", "s16le", "--latency-msec", "20")
	recorder.Stdout = file
	stop := background(t, recorder)
	size := func() int64 { return must(file.Stat()).Size() }
	eventually(t, "the recording to start", func() bool { return size() > 0 })
	during()
	end := size() + 100_000
	eventually(t, "the recording to catch up", func() bool { return size() > end })
	stop()
	for sample := range slices.Chunk(must(os.ReadFile(file.Name()))[:end&^1], 2) {
		peak = max(peak, int(int16(binary.LittleEndian.Uint16(sample))))
	}
	return peak
}

func TestSoundReachesARealServerAndMuteSilencesIt(t *testing.T) {
	need(t, "Xvfb", "xdotool", "pulseaudio", "parec")
	folder, home := t.TempDir(), t.TempDir()
	socket := filepath.Join(home, "socket")
	daemon := exec.Command("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no",
		"-L", "module-null-sink sink_name=out norewinds=1",
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+socket)
	daemon.Env = append(os.Environ(), "HOME="+home, "XDG_RUNTIME_DIR="+home)
	stopDaemon := background(t, daemon)
	eventually(t, "the sound server", func() bool {
		return exec.Command("pactl", "--server", "unix:"+socket, "info").Run() == nil
	})
	t.Setenv("PULSE_SERVER", "unix:"+socket)
	want(t, "writing the settings", store.Open(folder).Write("settings.toml", []byte("[sound]\nmusic = 0\n")), nil)

	w := openWindow(t, folder, "tetris", "--gravity", "none")
	record := func(keys string) int { return loudest(t, "unix:"+socket, func() { w.keys(keys) }) }
	idle, cues := record(""), record("Left Up space")
	w.keys("m")
	muted := record("Right Up space")
	t.Logf("peaks out of 32767: %d idle, %d with cues, %d muted", idle, cues, muted)
	want(t, "only the cues are heard", idle == 0 && cues > 3000 && muted == 0, true)

	w.keys("m")
	stopDaemon()
	w.keys("space space")
	eventually(t, "the game to go on without its sound server", func() bool { return inPlay(folder).Pieces == 4 })
}

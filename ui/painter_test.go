package ui

import (
	"fmt"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/internal/codes/fumen"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/host"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// twoPages shows a T on the floor with the comment "abc", and then the board that the T leaves.
const twoPages = "v115@vhBVQYDABUYCAAAA"

func openPainter(t *testing.T) *rig { return newRig(t, Options{}).click("Tetris").press("painter") }

// cellToPaint returns the middle of a cell of the painter's well, counted from the bottom left.
func (r *rig) cellToPaint(x, y float64) paint.Point {
	well := r.spot("well").Area
	side := well.W / tetris.Width
	return paint.Point{X: well.X + (x+0.5)*side, Y: well.Bottom() - (y+0.5)*side}
}

// paintRow drags across in a single tick.
func (r *rig) paintRow(y, from, to float64) *rig {
	end := r.cellToPaint(to, y)
	return r.point(r.cellToPaint(from, y), true).point(end, true).point(end, false)
}

func (r *rig) pasteText(text string) *rig { return r.copied(text).keys("ControlLeft+V").wait(1) }

// onClipboard reads the fumen there, and spells it as its rows from the floor up, the held piece and the queue.
func (r *rig) onClipboard() string {
	r.t.Helper()
	text, _ := r.desk.Clipboard.Paste()
	pages, err := fumen.Read(text)
	if err != nil {
		r.t.Fatalf("copied %q: %v", text, err)
	}
	var rows []string
	for _, row := range pages[0].Board {
		rows = append(rows, spellKinds(row[:]))
	}
	return fmt.Sprintf("%s [%v] %s", strings.Join(rows, "/"), pages[0].Held, spellKinds(pages[0].Queue))
}

func spellKinds(kinds []tetris.Kind) string {
	var letters strings.Builder
	for _, kind := range kinds {
		letters.WriteString(kind.String())
	}
	return letters.String()
}

func (r *rig) wantPosition(what, wanted string) *rig {
	r.t.Helper()
	want(r.t, what, r.copied("").keys("ControlLeft+C").wait(1).onClipboard(), wanted)
	return r
}

// tetrisReady is a row with a gap for an I, which comes first in a queue that is longer than the previews.
func tetrisReady(t testing.TB) string {
	const grey = tetris.Garbage
	queue, _ := tetris.ParseKinds("IOJLSZTIOJ")
	board := [][tetris.Width]tetris.Kind{{grey, grey, grey, 0, 0, 0, 0, grey, grey, grey}, {tetris.L}}
	code, err := fumen.Write(fumen.Position{Board: board, Held: tetris.T, Queue: queue})
	want(t, "writing a fumen", err, nil)
	return code
}

const tetrisReadySpelt = "###....###/L......... [T] IOJLSZTIOJ"

func TestPaintingByPointer(t *testing.T) {
	for _, byTouch := range []bool{false, true} {
		r := newRig(t, Options{})
		r.byTouch = byTouch
		r.click("Tetris").press("painter").paintRow(0, 0, 8).press("brush/t").paintRow(1, 7, 14)
		r.wantPosition("two strokes", "#########./.......TTT [.] ")
		r.touchNothing().paintRow(1, 7, 8).press("brush/eraser").paintRow(0, 1, 2)
		r.wantPosition("rubbed out", "#..######./.........T [.] ")
		r.press("clear").wantPosition("cleared", " [.] ")
		r.press("undo", "undo", "undo").wantPosition("undone", "#########./.......TTT [.] ")
	}
}

func TestPaintingByKeys(t *testing.T) {
	r := openPainter(t).write("s").hold(control("Space")).keys("Right Right").release(control("Space"))
	r.keys("Up Space Down Left Backspace").wantPosition("the board", "S.S......./..S....... [.] ")
	r.press("queue").write("t").write("io").keys("Enter").press("hold").write("z").keys("Enter")
	r.press("hold").write("j").keys("Enter").wantPosition("the pieces", "S.S......./..S....... [J] TIO")
	r.keys("ControlLeft+Z ControlLeft+Z ControlLeft+Z").wantPosition("undone", "S.S......./..S....... [.] ")
	r.press("queue").write("t").write("x").keys("Enter").sees("'x' is not a piece")
	r.wantPosition("after a wrong letter", "S.S......./..S....... [.] T")
}

func TestPaintingByGamepad(t *testing.T) {
	r := openPainter(t).pad(input.PadA, input.PadY, input.PadY, input.PadRight, input.PadA, input.PadStart)
	row := r.tetris().Row(0)
	want(t, "the floor's row", spellKinds(row[:]), "#I........")
	want(t, "the mode", r.tetrisConfig().Mode, tetris.Zen)
}

func TestAFumenOpensHoweverItComes(t *testing.T) {
	code := tetrisReady(t)
	ways := map[string]func(*rig){
		"main menu": func(r *rig) { r.pasteText("Try this: " + code) },
		"set-up":    func(r *rig) { r.click("Tetris").pasteText(code) },
		"field":     func(r *rig) { r.click("Tetris").press("painter", "queue").write("z").pasteText(code) },
		"Zen":       func(r *rig) { r.start(well(tetris.Config{Mode: tetris.Zen}, "")).pasteText(code) },
		"drop":      func(r *rig) { r.receive(host.File{Name: "a.txt", Data: []byte(code)}) },
		"link":      func(r *rig) { r.followLink(code) },
		"file":      func(r *rig) { r.start(Options{Replay: strings.NewReader(code + "\n")}) },
	}
	for name, open := range ways {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, Options{})
			open(r)
			r.wait(1).sees("Board painter").keys("Enter").wantPosition("in play", tetrisReadySpelt)
			want(t, "the piece in play", r.piece()[:1], "I")
		})
	}
}

func TestPlayingAndPaintingInTurn(t *testing.T) {
	r := newRig(t, Options{}).pasteText(tetrisReady(t)).keys("Enter Space").wait(40)
	const cleared = "L......... [T] OJLSZTIOJ"
	r.wantPosition("after a line", cleared).copied("").keys("Escape").press("copy-fumen").wait(1)
	want(t, "copied from the pause", r.onClipboard(), cleared)
	r.press("paint").sees("Board painter").wantPosition("painted from there", cleared)
	want(t, "open screens", len(r.stage.Screens()), 2)
	r.press("undo", "play").keys("Escape").press("quit").sees("Board painter")
	r.wantPosition("after quitting", tetrisReadySpelt)
}

func TestOnlyZenPassesPositionsAround(t *testing.T) {
	r := newRig(t, well(tetris.Config{}, "")).pasteText(twoPages).keys("ControlLeft+C Escape")
	r.sees("Paused").lacks("fumen", "Paint")
}

func TestPagesKeepTheirPaintThroughARestart(t *testing.T) {
	r := openPainter(t).pasteText(twoPages).sees("Page 1 of 2", "abc").paintRow(0, 0, 1)
	r.press("next-page").sees("Page 2 of 2").wantPosition("page 2", "...TTT..../....T..... [.] ")
	r = r.restart(Options{}).click("Tetris").press("painter").sees("Page 2 of 2")
	r.keys("PageUp PageUp").sees("Page 1 of 2").wantPosition("page 1", "##........ [.] ")
}

func TestABadPasteLosesNothing(t *testing.T) {
	r := openPainter(t).pasteText(tetrisReady(t))
	r.pasteText(twoPages[:10]).sees("page 1 of the fumen string").wantPosition("kept", tetrisReadySpelt)
	for _, text := range []string{"", "hello", strings.Repeat("X_________\n", 24)} {
		r.clearNotices()
		r.pasteText(text).sees("Could not paste that").wantPosition("kept", tetrisReadySpelt)
	}
	r.pasteText("|X_________|\n|XX__XXXXXX|").wantPosition("a board", "##..######/#......... [T] IOJLSZTIOJ")
	r.press("undo").wantPosition("undone", tetrisReadySpelt)
}

func TestABoardWithNoRoomIsNotPlayed(t *testing.T) {
	r := openPainter(t).pasteText(strings.Repeat("XXXXXXXXX_\n", 23)).press("play")
	r.sees("Board painter", "no room")
}

func TestTourOfThePainter(t *testing.T) { atEverySize(t, tourPainter) }

func tourPainter(r *rig) {
	r.click("Tetris").inspect("painter-setup")
	r.press("painter").inspect("painter-blank")
	r.followLink(twoPages)
	r.wait(1).press("brush/s").paintRow(0, 0, 2).inspect("painter-pages")
	r.followLink("v115@vhCWSYVAFLDmClcJSAVDEHBEooRBKoAVB6AAAAUoBT?pB")
	r.wait(1).inspect("painter-quiz")
	r.press("play").click("Pause").inspect("painter-pause")
}

func TestACopiedQueueFollowsTheHold(t *testing.T) {
	const board = "###....###/L........."
	r := newRig(t, Options{}).pasteText(tetrisReady(t)).keys("Enter C")
	r.wantPosition("after a swap", board+" [I] TOJLSZTIOJ")
	r.home().start(well(tetris.Config{Mode: tetris.Zen}, "IOJLSZTIOJ")).keys("C")
	r.wantPosition("after filling the hold", " [I] OJLSZTIOJ")
}

func TestAPaintedFullRowGoesAtTheFirstLock(t *testing.T) {
	r := openPainter(t).paintRow(0, 0, 9).press("play").keys("Space").wait(40)
	want(t, "lines", r.tetris().Lines(), 1)
}

func TestATypedBoardOpensFromTheMainMenu(t *testing.T) {
	for _, board := range []string{"X_________\nXX__XXXXXX", "#.........\n##..######", "|X         |\n|XX  XXXXXX|"} {
		r := newRig(t, Options{}).pasteText(board).sees("Board painter")
		r.wantPosition(board, "##..######/#......... [.] ")
	}
}

func TestReplacedPaintingsComeBackAfterARestart(t *testing.T) {
	r := openPainter(t).paintRow(0, 0, 1).pasteText(twoPages).pasteText(tetrisReady(t))
	r = r.restart(Options{}).click("Tetris").press("painter")
	r.press("undo").sees("Page 1 of 2")
	r.press("undo").wantPosition("two pastes ago", "##........ [.] ")
	r = r.restart(Options{}).click("Tetris").press("painter")
	r.press("undo").wantPosition("round to the newest", tetrisReadySpelt)
}

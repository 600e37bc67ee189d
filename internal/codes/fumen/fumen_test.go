package fumen_test

import (
	"errors"
	"fmt"
	"net/url"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/internal/codes/fumen"
	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/tetris"
)

// boardText has the top row first.
func boardText(board [][tetris.Width]tetris.Kind) string {
	var rows []string
	for _, row := range slices.Backward(board) {
		rows = append(rows, letters(row[:]...))
	}
	return strings.Join(rows, "/")
}

func letters(kinds ...tetris.Kind) (text string) {
	for _, kind := range kinds {
		text += kind.String()
	}
	return text
}

func quizText(p fumen.Position) string {
	if len(p.Queue) == 0 {
		return ""
	}
	return fmt.Sprintf("#Q=[%s](%v)%s", strings.Trim(p.Held.String(), "."), p.Queue[0], letters(p.Queue[1:]...))
}

func wrapped(text string, width int, joint string) string {
	var lines []string
	// The version is never cut.
	lines = append(lines, text[:len("v115@")])
	for line := range slices.Chunk([]byte(text[len("v115@"):]), width) {
		lines = append(lines, string(line))
	}
	return lines[0] + strings.Join(lines[1:], joint)
}

// asSent returns a string in the forms in which it reaches a player.
func asSent(code string) []string {
	return []string{
		code,
		"\ufeff " + code + "\r\n",
		"https://example.com/fumen/?" + code,
		"https://example.com/#?d=" + code + "&lng=en",
		"https://example.com/?" + code + "#english.js",
		"https://example.com/view?d=" + url.QueryEscape(code),
		"[this one](https://example.com/?" + code + ") is harder",
		"Try " + code + " and tell me what you think.",
		"Try " + code + ".\n\nThanks,\nAnn",
		"`" + code + "`",
		code + "\nv115@vhAAgH",
		code + ",v115@vhAAgH",
		code + " T-Spin first",
		code + "\nTETR.IO has it too",
		wrapped(code, 7, "\r\n"),
		wrapped(code, 20, " "),
		wrapped(code, 11, "\u200b"),
		"> " + wrapped(code, 30, "\n> ") + "\n\nI could not do it",
	}
}

func TestReferenceStrings(t *testing.T) {
	data, err := os.ReadFile("../../../../shared/data/fumens.tsv")
	if err != nil {
		t.Skip("the outside reference data is not beside this checkout:", err)
	}
	rows := strings.Split(strings.TrimSpace(string(data)), "\n")[1:]
	if len(rows) != 80 {
		t.Fatalf("got %d strings, want 80", len(rows))
	}
	for _, row := range rows {
		cells := strings.Split(row, "\t")
		for _, text := range asSent(cells[0]) {
			pages, err := fumen.Read(text)
			if err != nil {
				t.Errorf("%q: %v", text, err)
				continue
			}
			first := pages[0]
			last := pages[len(pages)-1]
			count := fmt.Sprint(len(pages))
			got := []string{count, boardText(first.Board), boardText(last.Board), quizText(first.Position)}
			if want := cells[1:5]; !slices.Equal(got, want) {
				t.Errorf("%q: got %q, want %q", text, got, want)
			}
		}
	}
}

// These spell strings from the format's description, and share no code with the package.

func number(n, length int) (text string) {
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
	for range length {
		text += string(alphabet[n%64])
		n /= 64
	}
	return text
}

func run(change, cells int) string { return number((change+8)*240+cells-1, 2) }

// sameField is followed by so many pages that have no field.
func sameField(more int) string { return run(0, 240) + number(more, 1) }

const (
	south = iota
	east
	north
	west
)

const (
	rise = 1 << iota
	mirror
	_
	hasComment
	noLock
)

func action(piece byte, facing, x, y, flags int) string {
	cell := (22-y)*10 + x
	return number(strings.IndexByte(".ILOZTJS", piece)+8*(facing+4*(cell+240*flags)), 3)
}

func comment(text string) string {
	spelt := number(len(text), 2)
	for group := range slices.Chunk([]byte(text), 4) {
		n := 0
		for _, character := range slices.Backward(group) {
			n = n*96 + int(character-' ')
		}
		spelt += number(n, 5)
	}
	return spelt
}

var nothing = action('.', south, 0, 0, 0)

func read(t *testing.T, text string) []fumen.Page {
	t.Helper()
	pages, err := fumen.Read(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return pages
}

func TestEachPieceLocksAroundItsStoredCell(t *testing.T) {
	// Each is stored at 1,2. The rows are 3 down to 0, and the columns 0 to 3.
	for piece, want := range map[byte][4]string{
		'T': {
			north: ".T../TTT./..../....", east: ".T../.TT./.T../....",
			south: "TTT./.T../....", west: ".T../TT../.T../....",
		},
		'L': {
			north: "..L./LLL./..../....", east: ".L../.L../.LL./....",
			south: "LLL./L.../....", west: "LL../.L../.L../....",
		},
		'J': {
			north: "J.../JJJ./..../....", east: ".JJ./.J../.J../....",
			south: "JJJ./..J./....", west: ".J../.J../JJ../....",
		},
		'O': {
			north: ".OO./.OO./....", east: ".OO./.OO./....",
			south: ".OO./.OO./....", west: ".OO./.OO./....",
		},
		'I': {
			north: "IIII/..../....", east: ".I../.I../.I../.I..",
			south: "IIII/..../....", west: ".I../.I../.I../.I..",
		},
		'S': {
			north: ".SS./SS../....", east: "S.../SS../.S../....",
			south: ".SS./SS../....", west: "S.../SS../.S../....",
		},
		'Z': {
			north: "ZZ../.ZZ./....", east: "..Z./.ZZ./.Z../....",
			south: "ZZ../.ZZ./....", west: "..Z./.ZZ./.Z../....",
		},
	} {
		for facing, rows := range want {
			pages := read(t, "v115@"+sameField(1)+action(piece, facing, 1, 2, 0)+nothing)
			want := strings.ReplaceAll(rows, "/", "....../") + "......"
			if got := boardText(pages[1].Board); got != want {
				t.Errorf("%c facing %d: got %s, want %s", piece, facing, got, want)
			}
		}
	}
}

func TestWhatAPageLeavesForTheNext(t *testing.T) {
	// The floor's row is "....######", with "L" above its right end, and the garbage row is "#.........".
	field := run(0, 219) + run(2, 1) + run(0, 4) + run(8, 7) + run(0, 9)
	for _, test := range []struct {
		name  string
		flags int
		want  string
	}{
		{"a full row clears", 0, ".........L"},
		{"garbage rises", rise, ".........L/#........."},
		{"the rows are mirrored last", rise | mirror, "L........./.........#"},
		{"nothing happens without a lock", noLock | rise | mirror, ".........L/....######"},
	} {
		pages := read(t, "v115@"+field+action('I', north, 1, 0, test.flags)+sameField(0)+nothing)
		if got, want := boardText(pages[0].Board), ".........L/....######"; got != want {
			t.Errorf("%s: the first page has %s, want %s", test.name, got, want)
		}
		if got := boardText(pages[1].Board); got != test.want {
			t.Errorf("%s: got %s, want %s", test.name, got, test.want)
		}
	}
}

func TestVersion110HasFewerRows(t *testing.T) {
	const cells = 220
	field := number(8*cells+200-1, 2) + number(16*cells+3-1, 2) + number(8*cells+17-1, 2)
	tOnTop := number(5+8*(north+4*191), 3)
	pages := read(t, "v110@"+field+tOnTop+number(8*cells+cells-1, 2)+"A"+"AAA")
	if got, want := boardText(pages[1].Board), ".T......../TTT......./###......."; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAQuizMovesOnByEachLockedPiece(t *testing.T) {
	pages := read(t, "v115@"+sameField(5)+
		action('T', north, 1, 0, hasComment)+comment("%23Q%3D%5B%5D%28T%29IOSZ%3BGo")+
		action('O', north, 4, 1, 0)+ // The I goes into the empty hold.
		action('S', north, 7, 1, noLock)+
		action('I', north, 1, 5, 0)+ // The I comes out for the S.
		action('Z', north, 7, 1, 0)+
		nothing)
	want := []string{"#Q=[](T)IOSZ", "#Q=[](I)OSZ", "#Q=[I](S)Z", "#Q=[I](S)Z", "#Q=[S](Z)", "#Q=[](S)"}
	for i, page := range pages {
		if got := quizText(page.Position); got != want[i] || page.Comment != "Go" {
			t.Errorf("page %d: got %s and %q, want %s and Go", i+1, got, page.Comment, want[i])
		}
	}
}

func TestCommentsLoseTheirEscapes(t *testing.T) {
	escaped := comment("a%20%E9%u0416%uD83D%uDE00 5%")
	pages := read(t, "v115@"+sameField(1)+action('.', 0, 0, 0, hasComment)+escaped+nothing)
	for _, page := range pages {
		if want := "a éЖ😀 5%"; page.Comment != want {
			t.Errorf("got %q, want %q", page.Comment, want)
		}
	}
}

func TestAStringIsFoundHoweverItWasSent(t *testing.T) {
	code := "v115@" + run(0, 220) + run(8, 9) + run(0, 11) + action('T', north, 4, 1, hasComment) +
		comment("#Q=[I](T)SZ") + sameField(1) + action('S', north, 1, 2, 0) + nothing
	want := read(t, code)
	for _, text := range asSent(code) {
		if got := read(t, text); !reflect.DeepEqual(got, want) || !fumen.IsIn(text) {
			t.Errorf("%q: got %v, want %v", text, got, want)
		}
	}
}

func TestABrokenStringNamesItsFault(t *testing.T) {
	whole := sameField(0) + nothing
	for text, want := range map[string]string{
		"v115@":                            "nothing after its @",
		"v105@" + whole:                    "version 105",
		"v115@" + whole[:5]:                "page 1 of the fumen string is cut short",
		"v115@" + sameField(2) + nothing:   "page 2 of the fumen string is cut short",
		"v115@vh*AAgH":                     "stray character '*'",
		"v115@" + whole + "é" + whole:      "stray character 'é'",
		"v115@" + run(0, 9) + run(0, 240):  "too many cells",
		"v115@" + run(-1, 240) + nothing:   "no known colour",
		"v115@" + whole + "\n" + whole[:4]: "page 2 of the fumen string is cut short",

		"v115@" + sameField(0) + action('T', north, 0, 0, 0):                  "piece outside the well",
		"v115@" + sameField(0) + action('.', 0, 0, 0, hasComment) + "FAAAAAA": "cut short",
		"v115@" + strings.Repeat(whole, 10_001):                               "more than 10000 pages",
	} {
		_, err := fumen.Read(text)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want an error with %q", text, err, want)
		}
	}
	const mail = "Write to david115@example.com"
	_, err := fumen.Read(mail)
	if !errors.Is(err, fumen.ErrNotFound) || fumen.IsIn(mail) {
		t.Errorf("%q: got %v, want %v", mail, err, fumen.ErrNotFound)
	}
}

func randomPosition(chance *rng.Source) (p fumen.Position) {
	for range chance.Below(24) {
		var row [tetris.Width]tetris.Kind
		variety := 1 + chance.Below(int(tetris.Garbage)+1)
		for x := range row {
			row[x] = tetris.Garbage - tetris.Kind(chance.Below(variety))
		}
		p.Board = append(p.Board, row)
	}
	p.Held = tetris.Kind(chance.Below(int(tetris.Garbage)))
	for range chance.Below(3) * chance.Below(40) {
		p.Queue = append(p.Queue, tetris.I+tetris.Kind(chance.Below(7)))
	}
	return p
}

func wantRoundTrip(t *testing.T, want fumen.Position) {
	t.Helper()
	code, err := fumen.Write(want)
	if err != nil {
		t.Fatal(err)
	}
	pages := read(t, code)
	got := pages[0].Position
	isSame := slices.Equal(got.Board, want.Board) && got.Held == want.Held && slices.Equal(got.Queue, want.Queue)
	if len(pages) != 1 || !isSame {
		t.Fatalf("%s: got %v, want one page with %v", code, pages, want)
	}
}

func TestAWrittenPositionReadsBack(t *testing.T) {
	chance := rng.New("positions")
	wantRoundTrip(t, fumen.Position{})
	for range 1000 {
		wantRoundTrip(t, randomPosition(&chance))
	}
}

func TestAnEmptyWellIsWrittenAsEditorsWriteIt(t *testing.T) {
	got, err := fumen.Write(fumen.Position{})
	if want := "v115@vhAAgH"; got != want || err != nil {
		t.Errorf("got %q and %v, want %q", got, err, want)
	}
}

func TestWhatTheFormatCannotHoldIsRefused(t *testing.T) {
	for want, p := range map[string]fumen.Position{
		"24 rows high": {Board: slices.Repeat([][tetris.Width]tetris.Kind{{tetris.T}}, 24)},
		"too long":     {Queue: slices.Repeat([]tetris.Kind{tetris.T}, 5000)},
	} {
		_, err := fumen.Write(p)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	quiz := action('T', north, 1, 0, hasComment|rise|mirror) + comment("%23Q=[I](T)SZ;%u0416")
	field := run(0, 220) + run(8, 9) + run(0, 11)
	for _, text := range asSent("v115@" + field + quiz + sameField(1) + nothing + nothing) {
		f.Add(text)
	}
	f.Add("v110@7eAAAA")
	f.Fuzz(func(t *testing.T, text string) {
		pages, err := fumen.Read(text)
		if (err == nil) == (len(pages) == 0) {
			t.Fatalf("got %d pages and the error %v, want one or the other", len(pages), err)
		}
		const surelyFits = 4000
		if err == nil && len(pages[len(pages)-1].Queue) < surelyFits {
			wantRoundTrip(t, pages[len(pages)-1].Position)
		}
	})
}

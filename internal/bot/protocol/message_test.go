package protocol

import (
	"bytes"
	"fmt"
	"reflect"
	"strings"
	"testing"
)

const emptyRow = `[null,null,null,null,null,null,null,null,null,null]`

// boardText returns a board with these rows at its bottom, each drawn with dots for its empty cells.
func boardText(bottom ...string) string {
	var rows []string
	for _, row := range bottom {
		cells := `["` + strings.Join(strings.Split(row, ""), `","`) + `"]`
		rows = append(rows, strings.ReplaceAll(cells, `"."`, "null"))
	}
	for len(rows) < boardRows {
		rows = append(rows, emptyRow)
	}
	return "[" + strings.Join(rows, ",") + "]"
}

func startText(hold, queue string, bottom ...string) string {
	const format = `{"type":"start","hold":%s,"queue":%s,"combo":0,"back_to_back":false,"board":%s}`
	return fmt.Sprintf(format, hold, queue, boardText(bottom...))
}

func moveText(letter, facing string, x, y int, spin string) string {
	const format = `{"location":{"type":%q,"orientation":%q,"x":%d,"y":%d},"spin":%q}`
	return fmt.Sprintf(format, letter, facing, x, y, spin)
}

func playText(move string) string { return `{"type":"play","move":` + move + `}` }

// everyMessage has one of each type, spelled as we write it.
var everyMessage = []string{
	`{"type":"info","name":"Mock","version":"1","author":"Us","features":[]}`,
	`{"type":"rules"}`,
	`{"type":"ready"}`,
	`{"type":"error","reason":"unsupported_rules"}`,
	startText("null", `["I","J","L","O","S","T","Z"]`),
	startText(`"T"`, `["O"]`, "GGG.GGGGGG", "G........."),
	`{"type":"suggest"}`,
	`{"type":"suggestion","moves":[` + moveText("T", "south", 3, 1, "full") + `]}`,
	playText(moveText("I", "west", 9, 1, "none")),
	`{"type":"new_piece","piece":"Z"}`,
	`{"type":"stop"}`,
	`{"type":"quit"}`,
}

func written(t *testing.T, m message) string {
	t.Helper()
	var line bytes.Buffer
	if err := send(&line, m); err != nil {
		t.Fatal(err)
	}
	return line.String()
}

func parsed(t *testing.T, line string) message {
	t.Helper()
	m, err := parse([]byte(line))
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return m
}

func TestEveryMessageIsWrittenAsItWasRead(t *testing.T) {
	for _, line := range everyMessage {
		if got := written(t, parsed(t, line)); got != line+"\n" {
			t.Errorf("got %s, want %s", got, line)
		}
	}
}

func TestWhatIsUnknownIsPassedOver(t *testing.T) {
	for line, want := range map[string]message{
		`{"type":"weather","queue":3,"move":"on"}`:             {Type: "weather"},
		`{"type":"suggest","moves":7,"TYPE":"quit"}`:           {Type: typeSuggest},
		`{"type":"rules","randomizer":{"type":"seven_bag"}}`:   {Type: typeRules},
		`{"type":"new_piece","piece":"I","colour":["a",null]}`: {Type: typeNewPiece, Piece: 1},
	} {
		if got := parsed(t, line); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, want %+v", line, got, want)
		}
	}
}

var malformed = map[string]string{
	`hello`:                                `it is not a JSON object`,
	`null`:                                 `it is not a JSON object`,
	`["suggest"]`:                          `it is not a JSON object`,
	`{"type":"stop"}{"type":"stop"}`:       `it is not a JSON object`,
	`{}`:                                   `"type" is missing`,
	`{"type":4}`:                           `"type" must be text`,
	`{"type":"new_piece"}`:                 `in new_piece, "piece" is missing`,
	`{"type":"new_piece","piece":"G"}`:     `in new_piece, "G" is not a piece; choose from I, J, L, O, S, T, Z`,
	`{"type":"suggestion","moves":[null]}`: `in suggestion, "moves" must be a list of moves`,
	startText("null", `[null]`):            `in start, "" is not a piece; choose from I, J, L, O, S, T, Z`,
	startText("null", `"IO"`):              `in start, "queue" must be a list of letters`,
	startText("null", `[]`, "GG"):          `in start, row 0 of the board needs 10 cells, and has 2`,
	startText("null", `[]`, "?........."):  `in start, row 0 of the board has "?", but a cell is a capital`,

	`{"type":"start","queue":[],"board":[]}`:        `in start, the board needs 40 rows, and has 0`,
	`{"type":"start","queue":[],"combo":-1}`:        `in start, "combo" must be a whole number from 0 to 65535`,
	playText(`{"location":{"type":"T"}}`):           `in play, "orientation" is missing`,
	playText(moveText("T", "up", 0, 0, "none")):     `in play, "up" is not an orientation`,
	playText(moveText("T", "north", 0, 0, "super")): `in play, "super" is not a spin`,
}

func TestAMalformedLineHasItsCauseNamed(t *testing.T) {
	for line, want := range malformed {
		_, err := parse([]byte(line))
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.80s: got %v, want %s", line, err, want)
		}
	}
}

// FuzzParse checks that whatever is read can be written and read back, and that any move can be judged.
func FuzzParse(f *testing.F) {
	for _, line := range everyMessage {
		f.Add(line)
	}
	for line := range malformed {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		m, err := parse([]byte(line))
		if err != nil {
			return
		}
		again := parsed(t, written(t, m))
		if !reflect.DeepEqual(again, m) {
			t.Fatalf("got %+v, want %+v", again, m)
		}
		if m.Type != typePlay {
			return
		}
		played, err := tableOf(message{Queue: []piece{m.Move.Location.Piece}}).try(m.Move)
		if err == nil && played.move.Piece().Cells != m.Move.Location.cells() {
			t.Fatalf("got %v, want %v", played.move.Piece().Cells, m.Move.Location.cells())
		}
	})
}

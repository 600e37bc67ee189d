package replay_test

import (
	"strings"
	"testing"

	"github.com/conveyor/conveyor/internal/replay"
)

// twoPages has the row "###...####" and the quiz #Q=[I](T)SZ. Its T locks flat on the left, above that row.
const twoPages = "v115@bhC8CeD8Je1JYXAFLDmClcJSAVDVSAVG88AYe88A5sDCAvhAAAA"

func TestAFumenSetsThePosition(t *testing.T) {
	const (
		line   = "fumen: " + twoPages + "\n"
		first  = "queue: TSZ held: I board: ###...####"
		second = "queue: SZ held: I board: .T........ TTT....... ###...####"
	)
	wrapped := "fumen:\n" + twoPages[:3] + "\n" + twoPages[3:20] + "\n  " + twoPages[20:] + "\n"
	for keys, wanted := range map[string]string{
		line:                  first,
		line + "page: 1\n":    first,
		line + "page: 2\n":    second,
		"page: 2\n" + line:    second,
		wrapped + "page: 2\n": second,
		line + "queue: OO\n":  "queue: OO held: I board: ###...####",
		"held: L\n" + line:    "queue: TSZ held: L board: ###...####",

		"queue:\nheld:\n" + line:                         "board: ###...####",
		"fumen: https://example.com/?" + twoPages + "\n": first,
	} {
		for _, head := range []string{tetrisHead, tetrisHead + "mode: versus\n", "conveyor-replay 1\ngame: duel\n"} {
			r := read(t, head+keys+"input:\n")
			want(t, head+keys, positionOf(r.Setup), wanted)
			want(t, "written again", positionOf(read(t, string(r.Format())).Setup), wanted)
		}
	}
}

func TestABadFumenKeyNamesItsLineAndFault(t *testing.T) {
	const line = "fumen: " + twoPages + "\n"
	for keys, wanted := range map[string]string{
		line + "page: 3\n":            "line 4: there is no page 3; the fumen string ends at page 2",
		"page: 0\n" + line:            "line 3: page \"0\" is not a page's number",
		"page: 1\n":                   "line 3: a page needs a line",
		line + "board:\nXXXX____XX\n": "line 3: fumen and board both set the board",
		"board: XXXX____XX\n" + line:  "line 4: fumen and board both set the board",
		"fumen: v115@vhAAg\n":         "line 3: page 1 of the fumen string is cut short",
		"fumen:\n":                    "line 3: there is no fumen string here",
		line + "queue TIO\n":          `line 4: "queue TIO" is not "key: value"`,
		line + "rules: classic\n":     "line 3: the fumen string does not suit these rules: a held piece",
	} {
		_, err := replay.Parse(tetrisHead + keys + "input:\n")
		if err == nil || !strings.Contains(err.Error(), wanted) {
			t.Errorf("%q: got %v, want an error with %q", keys, err, wanted)
		}
	}
}

package replay_test

import (
	"strings"
	"testing"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/tetris"
)

// positionOf returns the lines of a Setup's header from its queue, held piece or board on, joined by spaces.
func positionOf(setup match.Setup) string {
	lines := setup.Header()
	for i, line := range lines {
		key, _, _ := replay.SplitKey(line)
		if key == "queue" || key == "held" || key == "board" {
			return strings.Join(lines[i:], " ")
		}
	}
	return ""
}

func TestUnderscoresAreEmptyCells(t *testing.T) {
	r := read(t, tetrisHead+"board:\nXXXX____XX\ninput:\n1\n")
	want(t, "the position", positionOf(r.Setup), "board: ####....##")
}

func TestABoardReadsAsPlayersPostIt(t *testing.T) {
	const wanted = "board: ..TO.....# ####....##"
	for _, picture := range []string{
		"..to.....x\n####....##",
		"__TO_____X\nXXXX____XX",
		"--TO-----G\nGGGG----gg",
		"00TO000001\n1111000011",
		". . T O . . . . . X\nX X X X . . . . X X",
		"0\t0\tT\tO\t0\t0\t0\t0\t0\t1\n1\t1\t1\t1\t0\t0\t0\t0\t1\t1",
		"|__TO_____X|\n|XXXX____XX|",
		"|  TO     X|\n|XXXX\u00a0\u00a0\u00a0\u00a0XX|",
		"+----------+\n|  TO     X|\n|XXXX    XX|\n+----------+",
		"____________\n|  TO     X|\n|XXXX    XX|\n ---------- ",
		"| . . T O . . . . . X |\n| X X X X . . . . X X |",
		"|    T O           X|\n|X X X X         X X|",
		"|     T O           X |\n| X X X X         X X |",
		"| | |T|O| | | | | |X|\n|X|X|X|X| | | | |X|X|",
	} {
		r := read(t, tetrisHead+"board:\n"+picture+"\ninput:\n")
		want(t, picture, positionOf(r.Setup), wanted)

		quoted := "> " + strings.ReplaceAll(picture, "\n", " \r\n> \u200b")
		fenced := "\ufeff```text\n" + picture + "\n```\n"
		for _, pasted := range []string{picture, fenced, "Board:\n" + picture, quoted} {
			board, err := match.ParseBoard(pasted)
			if err != nil {
				t.Errorf("%q: %v", pasted, err)
			}
			want(t, pasted, positionOf(match.TetrisSetup(tetris.Config{Board: board})), wanted)
		}
	}
}

func TestTenDashesWithoutWallsAreARow(t *testing.T) {
	r := read(t, tetrisHead+"board:\nXX--------\n----------\ninput:\n")
	want(t, "the position", positionOf(r.Setup), "board: ##........ ..........")
}

func TestABadBoardNamesItsFault(t *testing.T) {
	for text, wanted := range map[string]string{
		"\n":                               "there is no board here",
		"XXXX____XX\nXXXX___XX":            "line 2: the board's row has 9 cells",
		"XXXX____XX\n___________":          "line 2: the board's row has 11 cells",
		"X X X X . . . X X":                "has 9 cells",
		"|XXXX XX|":                        "has 7 cells",
		"|XXXX    XX":                      "a wall on one side only",
		"XXXX    XX":                       "only in a row between walls",
		"XXXX??__XX":                       "stray character '?'",
		strings.Repeat("X", 1000):          "far too long",
		strings.Repeat("X_________\n", 99): "the board has more than",
	} {
		_, err := match.ParseBoard(text)
		if err == nil || !strings.Contains(err.Error(), wanted) {
			t.Errorf("%.40q: got %v, want an error with %q", text, err, wanted)
		}
	}
}
